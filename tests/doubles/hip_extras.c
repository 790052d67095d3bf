/* A test double of the HIP runtime: what only tests call.
 * This part needs ROCm's headers. */
#define _GNU_SOURCE
#include "hip_state.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static char *corner(hipPitchedPtr memory, hipPos at, size_t slice) {
    return (char *)memory.ptr + at.x + memory.pitch * (at.y + memory.ysize * (at.z + slice));
}

hipError_t hipMemcpy3D(const hipMemcpy3DParms *p) {
    hipError_t error = hipSuccess;
    for (size_t slice = 0; slice < p->extent.depth && !error; slice++)
        error = hipMemcpy2D(corner(p->dstPtr, p->dstPos, slice), p->dstPtr.pitch,
                            corner(p->srcPtr, p->srcPos, slice), p->srcPtr.pitch, p->extent.width,
                            p->extent.height, p->kind);
    return error;
}

struct stream_callback {
    hipStreamCallback_t function;
    hipStream_t stream;
    void *argument;
};

static void run_stream_callback(void *arguments) {
    struct stream_callback *callback = arguments;
    callback->function(callback->stream, hipSuccess, callback->argument);
    free(callback);
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *argument,
                                unsigned flags) {
    struct stream_callback *callback = malloc(sizeof *callback);
    *callback = (struct stream_callback){function, stream, argument};
    return hipLaunchHostFunc(stream, run_stream_callback, callback);
}

/* Nodes run in the order that they were added, and each is only its type. */
static hipGraphNode_t new_node(hipGraphNodeType type) {
    return memcpy(malloc(sizeof type), &type, sizeof type);
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
    *type = *(hipGraphNodeType *)node;
    return hipSuccess;
}

static void run_memset_node(void *arguments) {
    hipMemsetParams *fill = arguments;
    for (size_t index = 0; index < fill->width; index++)
        hipMemcpyAsync((char *)fill->dst + index * fill->elementSize, &fill->value,
                       fill->elementSize, hipMemcpyHostToDevice, NULL);
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t count,
                                 const hipMemsetParams *fill) {
    graph_append(graph, run_memset_node, fill, sizeof *fill);
    *node = new_node(hipGraphNodeTypeMemset);
    return hipSuccess;
}

hipError_t hipGraphAddHostNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *after,
                               size_t count, const hipHostNodeParams *host) {
    struct call call = {host->fn, host->userData};
    graph_append(graph, call_on_another_thread, &call, sizeof call);
    *node = new_node(hipGraphNodeTypeHost);
    return hipSuccess;
}

/* An exported allocation's contents move into a file, whose name is the handle. */
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t *handle, void *pointer) {
    struct allocation found = allocation_holding(pointer);
    int file = memfd_create("exported", 0);
    if (write(file, found.bytes, found.size) < 0) return failure(hipErrorInvalidValue);
    share_bytes(pointer, mmap(NULL, found.size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
    snprintf(handle->reserved, sizeof handle->reserved, "/proc/%d/fd/%d", getpid(), file);
    return hipSuccess;
}

hipError_t hipIpcOpenMemHandle(void **pointer, hipIpcMemHandle_t handle, unsigned flags) {
    int file = open(handle.reserved, O_RDWR);
    if (file < 0) return failure(hipErrorInvalidValue);
    size_t size = lseek(file, 0, SEEK_END);
    hipError_t error = hipMalloc(pointer, size);
    share_bytes(*pointer, mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
    close(file);
    return error;
}

hipError_t hipIpcCloseMemHandle(void *pointer) { return hipFree(pointer); }

/* Physical memory is a handle with no count of references, and one mapping at a time. */
static hipMemGenericAllocationHandle_t created, mapped;

hipError_t hipMemCreate(hipMemGenericAllocationHandle_t *handle, size_t size,
                        const hipMemAllocationProp *properties, unsigned long long flags) {
    *handle = created = malloc(1);
    return hipSuccess;
}

hipError_t hipMemMap(void *pointer, size_t size, size_t offset,
                     hipMemGenericAllocationHandle_t handle, unsigned long long flags) {
    mapped = handle;
    return hipSuccess;
}

hipError_t hipMemRetainAllocationHandle(hipMemGenericAllocationHandle_t *handle, void *pointer) {
    *handle = mapped;
    return mapped ? hipSuccess : failure(hipErrorInvalidValue);
}

hipError_t hipMemRelease(hipMemGenericAllocationHandle_t handle) {
    if (handle != created) return failure(hipErrorInvalidValue);
    free(created);
    created = NULL;
    return hipSuccess;
}
