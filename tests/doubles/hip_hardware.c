/* A test double of the HIP runtime: a GPU that AMD's libraries have kernels for.
 * This part needs ROCm's headers. */
#include "hip_state.h"

static const hipDeviceProp_tR0600 GPU = {
    .name = "Test double",
    .gcnArchName = "gfx1100",
    .major = 11,
    .warpSize = 32,
    .totalGlobalMem = DEVICE_MEMORY,
    .sharedMemPerBlock = 1 << 16,
    .maxSharedMemoryPerMultiProcessor = 1 << 16,
    .regsPerBlock = 1 << 16,
    .l2CacheSize = 6 << 20,
    .multiProcessorCount = 48,
    .maxThreadsPerMultiProcessor = 2048,
    .maxThreadsPerBlock = 1024,
    .maxThreadsDim = {1024, 1024, 1024},
    .maxGridSize = {INT32_MAX, 1 << 16, 1 << 16},
    .clockRate = 2000000,
    .memoryClockRate = 1000000,
    .memoryBusWidth = 384,
};

hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device) {
    *properties = GPU;
    return hipSuccess;
}

static int attribute_of_gpu(hipDeviceAttribute_t attribute) {
    switch (attribute) {
    case hipDeviceAttributeComputeCapabilityMajor: return GPU.major;
    case hipDeviceAttributeWarpSize: return GPU.warpSize;
    case hipDeviceAttributeMaxSharedMemoryPerBlock: return GPU.sharedMemPerBlock;
    case hipDeviceAttributeL2CacheSize: return GPU.l2CacheSize;
    case hipDeviceAttributePhysicalMultiProcessorCount:
    case hipDeviceAttributeMultiprocessorCount: return GPU.multiProcessorCount;
    case hipDeviceAttributeMaxThreadsPerBlock: return GPU.maxThreadsPerBlock;
    case hipDeviceAttributeMaxBlockDimX: return GPU.maxThreadsDim[0];
    case hipDeviceAttributeMaxBlockDimY: return GPU.maxThreadsDim[1];
    case hipDeviceAttributeMaxBlockDimZ: return GPU.maxThreadsDim[2];
    case hipDeviceAttributeMaxGridDimX: return GPU.maxGridSize[0];
    case hipDeviceAttributeMaxGridDimY: return GPU.maxGridSize[1];
    case hipDeviceAttributeMaxGridDimZ: return GPU.maxGridSize[2];
    case hipDeviceAttributeMemoryPoolsSupported: return 1;
    default: return 0;
    }
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
    *value = attribute_of_gpu(attribute);
    return hipSuccess;
}

hipError_t hipMemGetInfo(size_t *available, size_t *total) {
    *available = DEVICE_MEMORY - memory_in_use();
    *total = DEVICE_MEMORY;
    return hipSuccess;
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
    struct allocation found = allocation_holding(pointer);
    *attributes = (hipPointerAttribute_t){.type = hipMemoryTypeUnregistered};
    if (!found.start) return hipSuccess;
    attributes->devicePointer = (void *)pointer;
    if (found.device == PINNED) {
        attributes->type = hipMemoryTypeHost;
        attributes->hostPointer = (void *)pointer;
    } else {
        attributes->type = hipMemoryTypeDevice;
        attributes->device = found.device;
    }
    return hipSuccess;
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int device) {
    *pool = (hipMemPool_t)&GPU;
    return hipSuccess;
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t kept) { return hipSuccess; }
int hipGetStreamDeviceId(hipStream_t stream) { return current_device(); }
hipError_t hipExtGetLastError(void) { return hipGetLastError(); }
