/* Preloaded into the sweep. It finds the addresses that a C++ object keeps. */
#define _GNU_SOURCE
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { ADDRESS_BITS = 47, GRAIN = 16, LARGEST_SEARCHED = 1 << 16, DEEPEST = 3 };

/* A bit for each address where a live block from `new` starts. */
static _Atomic unsigned char *starts;

static _Atomic unsigned char *byte_for(uintptr_t address) {
    if (!starts)
        starts = mmap(NULL, ((size_t)1 << ADDRESS_BITS) / GRAIN / 8, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return &starts[address / GRAIN / 8];
}

static int bit_for(uintptr_t address) { return 1 << (address / GRAIN % 8); }

/* Zeroed, so that an address found in it was put there by its owner. */
void *operator_new(size_t size) __asm__("_Znwm");
void *operator_new(size_t size) {
    void *block = calloc(1, size ? size : 1);
    if (!block) abort();
    *byte_for((uintptr_t)block) |= bit_for((uintptr_t)block);
    return block;
}

void operator_delete(void *block) __asm__("_ZdlPv");
void operator_delete(void *block) {
    if (block) *byte_for((uintptr_t)block) &= ~bit_for((uintptr_t)block);
    free(block);
}

static int is_block(uintptr_t address) {
    return !(address >> ADDRESS_BITS) && address % GRAIN == 0 &&
           *byte_for(address) & bit_for(address);
}

static int search(uintptr_t block, uintptr_t start, size_t size, int depth) {
    if (!is_block(block) || malloc_usable_size((void *)block) > LARGEST_SEARCHED) return 0;
    uintptr_t *words = (uintptr_t *)block;
    for (size_t index = 0; index < malloc_usable_size(words) / sizeof *words; index++)
        if (words[index] - start < size || (depth && search(words[index], start, size, depth - 1)))
            return 1;
    return 0;
}

/* Whether the object, or a block that it points to, holds an address in this range. */
int heap_holds(uintptr_t object, uintptr_t start, size_t size) {
    return search(object, start, size, DEEPEST);
}
