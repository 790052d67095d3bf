/* A test double for a ROCm library. It records what arrives, and needs no GPU. */
#include <complex.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define WORDS(f) SIX(f, a), SIX(f, b), SIX(f, c), SIX(f, d), SIX(f, e), SIX(f, g)
#define SIX(f, p) f(p##0), f(p##1), f(p##2), f(p##3), f(p##4), f(p##5)
#define DECLARED(name) uint64_t name
#define NAMED(name) name

struct {
    int calls, status, pointer_mode, getter_status, getter_calls;
    uint64_t stream, words[36];
    void (*during)(void);
} state;

/* Stands for any routine of integers and pointers. Words past the last argument mean nothing. */
__attribute__((no_sanitize_address)) int record(WORDS(DECLARED))
{
    uint64_t words[] = {WORDS(NAMED)};
    for (int index = 0; index < 36; index++)
        state.words[index] = words[index];
    state.calls++;
    if (state.during)
        state.during();
    return state.status;
}

int get_pointer_mode(void *handle, int *mode)
{
    state.getter_calls++;
    *mode = state.pointer_mode;
    return state.getter_status;
}

int get_stream(void *handle, uint64_t *stream)
{
    *stream = state.stream;
    return 0;
}

/* Handles are heap blocks, so a second destroy or a use after it is a real fault. */
int live_handles;
bool announce_destroys;

int create(void **handle)
{
    *handle = calloc(1, 8);
    __atomic_add_fetch(&live_handles, 1, __ATOMIC_SEQ_CST);
    return 0;
}

int destroy(void *handle)
{
    if (announce_destroys)
        dprintf(1, "destroyed\n");
    free(handle);
    __atomic_sub_fetch(&live_handles, 1, __ATOMIC_SEQ_CST);
    return state.status;
}

int touch(volatile uint64_t *handle)
{
    usleep(20);
    return (int)*handle;
}

/* Values of every class, where the C compiler decides how they travel. */
typedef struct { uint32_t x, y, z; } dim3;
typedef struct { uint64_t width, height, depth; } extent;
typedef struct { float weight; int32_t count; double scale; } mixed;

const char *describe_numbers(int8_t a, float b, uint16_t c, double d, bool e, float complex f,
                             double complex g, char h, int64_t i, const char *j)
{
    static char text[256];
    snprintf(text, sizeof text, "%d %g %u %g %d %g%+gj %g%+gj %c %ld %s", a, b, c, d, e, crealf(f),
             cimagf(f), creal(g), cimag(g), h, (long)i, j);
    return text;
}

extent scale_structs(dim3 grid, extent size, mixed by)
{
    return (extent){grid.x * size.width * by.weight, grid.y * size.height * by.count,
                    grid.z * size.depth * by.scale};
}

mixed double_mixed(mixed value)
{
    return (mixed){2 * value.weight, 2 * value.count, 2 * value.scale};
}
float halve(float value) { return value / 2; }
int8_t low_byte(int64_t value) { return (int8_t)value; }

/* Callbacks run on a thread of their own while the caller waits, as in a stream synchronise. */
static struct {
    void (*function)(uint64_t stream, int status, void *data);
    uint64_t stream;
    void *data;
} queued;

int enqueue(uint64_t stream, void *function, void *data)
{
    queued.function = function;
    queued.stream = stream;
    queued.data = data;
    return state.status;
}

static void *run_queued(void *forever)
{
    do
        queued.function(queued.stream, state.status, queued.data);
    while (forever);
    return NULL;
}

int synchronize(void)
{
    pthread_t thread;
    return pthread_create(&thread, NULL, run_queued, NULL) || pthread_join(thread, NULL);
}

int run_forever(void)
{
    pthread_t thread;
    return pthread_create(&thread, NULL, run_queued, &queued) || pthread_detach(thread);
}
