/* A test double of the HIP runtime: memory, copies and fills.
 *
 * Host memory stands in for device memory. */
#include "hip_state.h"

#include <stdlib.h>
#include <string.h>

struct allocation {
    struct allocation *next;
    char *start; /* NULL if the address is in no allocation */
    size_t size;
    int device;
    int allocator; /* the device that was current, which for pinned memory is not `device` */
};

static struct allocation *allocations;
static _Atomic long live_allocations;
static _Atomic size_t in_use;

static struct allocation allocation_holding(const void *pointer) {
    pthread_mutex_lock(&state_lock);
    struct allocation *each = allocations;
    while (each && (uintptr_t)pointer - (uintptr_t)each->start >= each->size) each = each->next;
    struct allocation found = each ? *each : (struct allocation){.device = PINNED};
    pthread_mutex_unlock(&state_lock);
    return found;
}

int double_is_device(const void *pointer) { return allocation_holding(pointer).device != PINNED; }
int double_allocation_device(const void *pointer) { return allocation_holding(pointer).device; }
size_t double_allocation_size(const void *pointer) { return allocation_holding(pointer).size; }
long double_live_allocations(void) { return live_allocations; }

static int overruns(const void *pointer, size_t size) {
    struct allocation found = allocation_holding(pointer);
    return found.start && size > found.size - (size_t)((const char *)pointer - found.start);
}

static hipError_t allocate(void **pointer, size_t size, int device) {
    *pointer = NULL;
    if (size == 0) return hipSuccess;
    char *bytes = size > DEVICE_MEMORY - in_use ? NULL : calloc(1, size);
    if (!bytes) return failure(hipErrorOutOfMemory);
    struct allocation *added = malloc(sizeof *added);
    *added = (struct allocation){.start = bytes, .size = size, .device = device};
    added->allocator = current_device();
    *pointer = size <= 1 << 20 ? memset(bytes, 0xCD, size) : bytes;
    pthread_mutex_lock(&state_lock);
    added->next = allocations;
    allocations = added;
    pthread_mutex_unlock(&state_lock);
    live_allocations++;
    in_use += size;
    return hipSuccess;
}

static hipError_t release(void *pointer) {
    pthread_mutex_lock(&state_lock);
    struct allocation **link = &allocations;
    while (*link && (*link)->start != pointer) link = &(*link)->next;
    struct allocation *found = *link;
    if (found) *link = found->next;
    pthread_mutex_unlock(&state_lock);
    if (!found) return failure(hipErrorInvalidValue);
    live_allocations--;
    in_use -= found->size;
    free(found->start);
    free(found);
    return hipSuccess;
}

static hipError_t allocate_now(void **pointer, size_t size, int device) {
    *pointer = NULL;
    if (would_spoil_capture()) return failure(hipErrorStreamCaptureUnsupported);
    return allocate(pointer, size, device);
}

hipError_t hipMalloc(void **pointer, size_t size) {
    return allocate_now(pointer, size, current_device());
}

hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
    return allocate_now(pointer, size, PINNED);
}

hipError_t hipMallocManaged(void **pointer, size_t size, unsigned flags) {
    return allocate_now(pointer, size, PINNED);
}

hipError_t hipFree(void *pointer) {
    if (!pointer) return hipSuccess;
    if (would_spoil_capture()) return failure(hipErrorStreamCaptureUnsupported);
    finish_device(allocation_holding(pointer).allocator);
    return release(pointer);
}

hipError_t hipHostRegister(void *pointer, size_t size, unsigned flags) { return hipSuccess; }

hipError_t hipHostUnregister(void *pointer) { return hipSuccess; }

hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }

hipError_t hipMallocAsync(void **pointer, size_t size, hipStream_t stream) {
    return allocate(pointer, size, current_device());
}

static void run_release(void *pointer) { release(*(void **)pointer); }

/* A graph may run again, so what it frees stays. */
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
    hipStreamCaptureStatus status;
    hipStreamIsCapturing(stream, &status);
    if (pointer && status == hipStreamCaptureStatusNone)
        double_enqueue(stream, run_release, &pointer, sizeof pointer);
    return hipSuccess;
}

/* Pinned memory is not recorded by device, so it stays. */
hipError_t hipDeviceReset(void) {
    for (struct allocation *each = allocations, *next; each; each = next) {
        next = each->next;
        if (each->device == current_device()) hipFree(each->start);
    }
    return hipSuccess;
}

struct copy {
    void *destination;
    const void *source; /* or NULL, for what is `staged` */
    size_t size;
    char staged[];
};

static void run_copy(void *arguments) {
    struct copy *copy = arguments;
    memmove(copy->destination, copy->source ? copy->source : copy->staged, copy->size);
}

/* HIP goes by the addresses, not the kind. */
static hipError_t queue_copy(void *destination, const void *source, size_t size, hipStream_t stream,
                             int reads_pageable_now) {
    if (size == 0) return hipSuccess;
    if (overruns(destination, size) || overruns(source, size)) return failure(hipErrorInvalidValue);
    size_t staged = reads_pageable_now && stream && !allocation_holding(source).start ? size : 0;
    struct copy *copy = malloc(sizeof *copy + staged);
    *copy = (struct copy){destination, staged ? NULL : source, size};
    memcpy(copy->staged, source, staged);
    double_enqueue(stream, run_copy, copy, sizeof *copy + staged);
    free(copy);
    return hipSuccess;
}

hipError_t hipMemcpyAsync(void *destination, const void *source, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
    return queue_copy(destination, source, size, stream, 1);
}

hipError_t hipMemcpyWithStream(void *destination, const void *source, size_t size,
                               hipMemcpyKind kind, hipStream_t stream) {
    hipError_t error = hipMemcpyAsync(destination, source, size, kind, stream);
    double_finish(stream);
    return error;
}

hipError_t hipMemcpy(void *destination, const void *source, size_t size, hipMemcpyKind kind) {
    finish_blocking_streams();
    return hipMemcpyAsync(destination, source, size, kind, NULL);
}

hipError_t hipMemcpyPeerAsync(void *destination, int destination_device, const void *source,
                              int source_device, size_t size, hipStream_t stream) {
    return hipMemcpyAsync(destination, source, size, hipMemcpyDeviceToDevice, stream);
}

/* Unlike a 1-D copy, it reads pageable memory only when its turn comes. */
hipError_t hipMemcpy2DAsync(void *destination, size_t destination_pitch, const void *source,
                            size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind,
                            hipStream_t stream) {
    hipError_t error = hipSuccess;
    for (size_t row = 0; row < height && !error; row++)
        error = queue_copy((char *)destination + row * destination_pitch,
                           (const char *)source + row * source_pitch, width, stream, 0);
    return error;
}

hipError_t hipMemcpy2D(void *destination, size_t destination_pitch, const void *source,
                       size_t source_pitch, size_t width, size_t height, hipMemcpyKind kind) {
    finish_blocking_streams();
    return hipMemcpy2DAsync(destination, destination_pitch, source, source_pitch, width, height,
                            kind, NULL);
}

struct fill {
    void *destination;
    int value;
    size_t size;
};

static void run_fill(void *arguments) {
    struct fill *fill = arguments;
    memset(fill->destination, fill->value, fill->size);
}

hipError_t hipMemsetAsync(void *destination, int value, size_t size, hipStream_t stream) {
    if (size == 0) return hipSuccess;
    if (overruns(destination, size)) return failure(hipErrorInvalidValue);
    struct fill fill = {destination, value, size};
    double_enqueue(stream, run_fill, &fill, sizeof fill);
    return hipSuccess;
}

hipError_t hipMemset(void *destination, int value, size_t size) {
    return hipMemsetAsync(destination, value, size, NULL);
}
