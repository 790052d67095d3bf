/* The library handle that the hipBLAS and hipSPARSE test doubles have in common. */
#pragma once

#include "abi.h"

#include <stdlib.h>

struct context {
    hipStream_t stream;
    int device_mode;
};

/* A real library faults when a scalar is not where the pointer mode says. A double reports it. */
static inline int agrees_with_mode(void *handle, const void *scalar) {
    return scalar && double_is_device(scalar) == ((struct context *)handle)->device_mode;
}

/* A routine that is not queued must still come after the stream's earlier work. */
static inline void wait_for_turn(void *handle) {
    double_finish(((struct context *)handle)->stream);
}

#define DEFINE_CONTEXT(library)                                                                    \
    library##Status_t library##Create(library##Handle_t *handle) {                                 \
        *handle = calloc(1, sizeof(struct context));                                               \
        return 0;                                                                                  \
    }                                                                                              \
    library##Status_t library##Destroy(library##Handle_t handle) {                                 \
        hipDeviceSynchronize(); /* as cuBLAS does */                                               \
        free(handle);                                                                              \
        return 0;                                                                                  \
    }                                                                                              \
    library##Status_t library##SetStream(library##Handle_t handle, hipStream_t stream) {           \
        ((struct context *)handle)->stream = stream;                                               \
        return 0;                                                                                  \
    }                                                                                              \
    library##Status_t library##GetStream(library##Handle_t handle, hipStream_t *stream) {          \
        *stream = ((struct context *)handle)->stream;                                              \
        return 0;                                                                                  \
    }                                                                                              \
    library##Status_t library##SetPointerMode(library##Handle_t handle,                            \
                                              library##PointerMode_t mode) {                       \
        ((struct context *)handle)->device_mode = mode;                                            \
        return 0;                                                                                  \
    }                                                                                              \
    library##Status_t library##GetPointerMode(library##Handle_t handle,                            \
                                              library##PointerMode_t *mode) {                      \
        *mode = ((struct context *)handle)->device_mode;                                           \
        return 0;                                                                                  \
    }
