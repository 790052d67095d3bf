/* A test double of the HIP runtime: devices and memory. Host memory stands in for device memory. */
#include "hip_state.h"

#include <stdlib.h>
#include <string.h>

enum { DEVICE_COUNT = 2, PINNED = -1, LARGEST_SCRIBBLED = 1 << 20 };
static const size_t DEVICE_MEMORY = (size_t)6 << 30;

struct allocation {
    struct allocation *next;
    char *start;
    size_t size;
    int device;
};

static struct allocation *allocations;
static _Atomic long live_allocations;
static _Thread_local int current_device;

static struct allocation allocation_holding(const void *pointer) {
    struct allocation found = {.device = PINNED};
    pthread_mutex_lock(&state_lock);
    for (struct allocation *each = allocations; each; each = each->next)
        if ((uintptr_t)pointer - (uintptr_t)each->start < each->size) found = *each;
    pthread_mutex_unlock(&state_lock);
    return found;
}

int double_is_device(const void *pointer) { return allocation_holding(pointer).device != PINNED; }
int double_allocation_device(const void *pointer) { return allocation_holding(pointer).device; }
size_t double_allocation_size(const void *pointer) { return allocation_holding(pointer).size; }
long double_live_allocations(void) { return live_allocations; }

static hipError_t allocate(void **pointer, size_t size, int device) {
    *pointer = NULL;
    if (would_spoil_capture()) return hipErrorStreamCaptureUnsupported;
    if (size == 0) return hipSuccess;
    if (size > DEVICE_MEMORY || !(*pointer = malloc(size))) return hipErrorOutOfMemory;
    if (size <= LARGEST_SCRIBBLED) memset(*pointer, 0xCD, size);
    struct allocation *added = malloc(sizeof *added);
    pthread_mutex_lock(&state_lock);
    *added = (struct allocation){allocations, *pointer, size, device};
    allocations = added;
    pthread_mutex_unlock(&state_lock);
    live_allocations++;
    return hipSuccess;
}

hipError_t hipMalloc(void **pointer, size_t size) {
    return allocate(pointer, size, current_device);
}

hipError_t hipHostMalloc(void **pointer, size_t size, unsigned flags) {
    return allocate(pointer, size, PINNED);
}

hipError_t hipFree(void *pointer) {
    if (!pointer) return hipSuccess;
    if (would_spoil_capture()) return hipErrorStreamCaptureUnsupported;
    finish_all_streams();
    pthread_mutex_lock(&state_lock);
    struct allocation **link = &allocations;
    while (*link && (*link)->start != pointer) link = &(*link)->next;
    struct allocation *found = *link;
    if (found) *link = found->next;
    pthread_mutex_unlock(&state_lock);
    if (!found) return hipErrorInvalidValue;
    live_allocations--;
    free(found->start);
    free(found);
    return hipSuccess;
}

hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }

/* Pinned memory is not recorded by device, so it stays. */
hipError_t hipDeviceReset(void) {
    for (struct allocation *each = allocations, *next; each; each = next) {
        next = each->next;
        if (each->device == current_device) hipFree(each->start);
    }
    return hipSuccess;
}

struct copy {
    void *destination;
    const void *source;
    size_t size;
};

static void run_copy(void *arguments) {
    struct copy *copy = arguments;
    memmove(copy->destination, copy->source, copy->size);
}

hipError_t hipMemcpyAsync(void *destination, const void *source, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
    if (size == 0) return hipSuccess;
    int writes_device = kind == hipMemcpyHostToDevice || kind == hipMemcpyDeviceToDevice;
    int reads_device = kind == hipMemcpyDeviceToHost || kind == hipMemcpyDeviceToDevice;
    if (writes_device && !double_is_device((char *)destination + size - 1))
        return hipErrorInvalidValue;
    if (reads_device && !double_is_device((const char *)source + size - 1))
        return hipErrorInvalidValue;
    struct copy copy = {destination, source, size};
    double_enqueue(stream, run_copy, &copy, sizeof copy);
    return hipSuccess;
}

hipError_t hipMemcpy(void *destination, const void *source, size_t size, hipMemcpyKind kind) {
    return hipMemcpyAsync(destination, source, size, kind, NULL);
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
    double_enqueue(stream, run_fill, &(struct fill){destination, value, size}, sizeof(struct fill));
    return hipSuccess;
}

hipError_t hipMemset(void *destination, int value, size_t size) {
    return hipMemsetAsync(destination, value, size, NULL);
}

hipError_t hipRuntimeGetVersion(int *version) {
    *version = 70200000;
    return hipSuccess;
}

hipError_t hipGetDeviceCount(int *count) {
    *count = DEVICE_COUNT;
    return hipSuccess;
}

hipError_t hipGetDevice(int *device) {
    *device = current_device;
    return hipSuccess;
}

hipError_t hipSetDevice(int device) {
    if (device < 0 || device >= DEVICE_COUNT) return hipErrorInvalidDevice;
    current_device = device;
    return hipSuccess;
}

hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device) {
    *properties = (hipDeviceProp_tR0600){
        .name = "Test double", .totalGlobalMem = DEVICE_MEMORY, .gcnArchName = "gfx000"};
    return hipSuccess;
}

const char *hipGetErrorName(hipError_t error) {
    return error == hipErrorOutOfMemory ? "hipErrorOutOfMemory" : "hipErrorUnknown";
}
