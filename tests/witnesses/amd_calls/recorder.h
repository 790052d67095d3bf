/* Preloaded into one of AMD's test programs, this writes a line for each call that succeeds.
 * record.py adds one ROUTINE for each routine, and reads the lines. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Spare arguments do no harm, so one prototype serves every routine. */
#define TEN(t, x) t x##0, t x##1, t x##2, t x##3, t x##4, t x##5, t x##6, t x##7, t x##8, t x##9
#define WORDS(t) TEN(t, a), TEN(t, b), TEN(t, c), TEN(t, d)
#define FLOATS(t) t f0, t f1, t f2, t f3
typedef uint64_t (*function)(WORDS(uint64_t), FLOATS(double));

struct routine {
    const char *name;
    const char *kinds; /* of each word: int, long, handle, pointer, scalar, table or output */
    const char *get_pointer_mode;
    function real;
};

enum { PADDING = 4096, LARGEST_ELEMENT = 16 };

struct allocation {
    const char *start;
    size_t size;
    _Bool is_on_gpu;
};
_Bool emulator_allocation(const void *address, const char **start, size_t *size, _Bool *is_on_gpu);
void *emulator_bytes(const void *address, size_t size);

/* All zeros for ordinary host memory. */
static struct allocation allocation_of(const void *address) {
    struct allocation found = {0};
    emulator_allocation(address, &found.start, &found.size, &found.is_on_gpu);
    return found;
}

/* Some programs put 4,096 elements after an array, and once or twice as many before it. Those are
   not the routine's to use. */
static size_t padding_after(const char *pointer) {
    size_t offset = pointer - allocation_of(pointer).start;
    size_t times = atoi(getenv("PADDINGS_BEFORE")), padding = times ? offset / times : 0;
    int is_padding = padding >= PADDING && padding <= PADDING * LARGEST_ELEMENT &&
                     !(offset & (offset - 1)) &&
                     offset + padding <= allocation_of(pointer).size;
    return is_padding ? padding : 0;
}

static long room_at(const char *pointer, size_t padding) {
    return allocation_of(pointer).start + allocation_of(pointer).size - padding - pointer;
}

static char *put_place(char *line, const char *pointer) {
    if (!pointer) return stpcpy(line, " 0");
    if ((uintptr_t)pointer < PADDING) return stpcpy(line, " x");
    if (!allocation_of(pointer).is_on_gpu)
        return stpcpy(line, allocation_of(pointer).start ? " b" : " h");
    return line + sprintf(line, " d%ld", room_at(pointer, padding_after(pointer)));
}

static char *put_items(char *line, char *table) {
    if (!allocation_of(table).is_on_gpu) return line;
    long count = room_at(table, padding_after(table)) / sizeof(char *), least = -1;
    char **items = emulator_bytes(table, 0);
    for (long index = 0; index < count; index++) {
        if (!items[index]) return stpcpy(line, "/0");
        if (!allocation_of(items[index]).is_on_gpu) return line;
        long room = room_at(items[index], padding_after(items[0]));
        least = least < 0 || room < least ? room : least;
    }
    return least < 0 ? line : line + sprintf(line, "/%ld", least);
}

static char *put_bytes(char *line, const char *scalar) {
    *line++ = '=';
    for (int index = 0; index < LARGEST_ELEMENT && (uintptr_t)scalar > PADDING; index++) {
        unsigned char *byte = allocation_of(scalar).is_on_gpu ? emulator_bytes(scalar + index, 1)
                                                              : (void *)(scalar + index);
        if (!byte) break;
        line += sprintf(line, "%02x", *byte);
    }
    return line;
}

static char handle_state(const struct routine *routine, void *handle) {
    if (!handle || !routine->get_pointer_mode[0]) return 'h';
    _Bool (*is_measuring)(void *) = dlsym(RTLD_NEXT, "rocblas_is_device_memory_size_query");
    int (*get_mode)(void *, int *) = dlsym(RTLD_NEXT, routine->get_pointer_mode), mode = 0;
    get_mode(handle, &mode);
    int measuring = !strncmp(routine->get_pointer_mode, "rocblas", 7) && is_measuring(handle);
    return "hdHD"[mode + 2 * measuring];
}

static void write_line(const char *line, size_t size) {
    static int file;
    if (!file) file = open(getenv("RECORDED_CALLS"), O_WRONLY | O_APPEND | O_CREAT, 0644);
    if (write(file, line, size) < 0) abort();
}

static uint64_t record(struct routine *routine, WORDS(uint64_t), FLOATS(double)) {
    uint64_t words[] = {WORDS()};
    char line[2048], *end = line;
    end += sprintf(end, "%s %c", routine->name, handle_state(routine, (void *)a0));
    for (const char *kind = routine->kinds; *kind; kind++) {
        uint64_t word = words[kind - routine->kinds];
        if (*kind == 'i' || *kind == 'l')
            end += sprintf(end, " %ld", *kind == 'i' ? (long)(int)word : (long)word);
        else if (*kind == 'h')
            end = stpcpy(end, word ? " +" : " 0");
        else
            end = put_place(end, (char *)word);
        if (*kind == 't') end = put_items(end, (char *)word);
        if (*kind == 's') end = put_bytes(end, (char *)word);
    }
    *end++ = '\n';
    if (!routine->real) routine->real = (function)dlsym(RTLD_NEXT, routine->name);
    uint64_t result = routine->real(WORDS(), FLOATS());
    int measured = strchr("HD", line[strlen(routine->name) + 1]) && SIZE_STATUS((int)result);
    if ((int)result == 0 || measured) write_line(line, end - line);
    return result;
}

#define ROUTINE(name, kinds, get_pointer_mode)                                                     \
    uint64_t name(WORDS(uint64_t), FLOATS(double)) {                                               \
        static struct routine routine = {#name, kinds, get_pointer_mode};                          \
        return record(&routine, WORDS(), FLOATS());                                                \
    }
