/* A test double of the HIP runtime: devices, and the last error. */
#include "hip_state.h"

#include <stdatomic.h>
#include <stdlib.h>

static _Thread_local int selected;
static _Thread_local hipError_t last_error;

int current_device(void) { return selected; }

/* It stays until it is read, whatever succeeds in between. */
hipError_t failure(hipError_t error) { return last_error = error; }

hipError_t hipPeekAtLastError(void) { return last_error; }

hipError_t hipGetLastError(void) {
    hipError_t error = last_error;
    last_error = hipSuccess;
    return error;
}

/* The first call starts the runtime, which reads HIP_VISIBLE_DEVICES then and never again. */
static int visible_devices(void) {
    static int count;
    if (!count) {
        const char *list = getenv("HIP_VISIBLE_DEVICES");
        count = list && list[0] && !list[1] ? 1 : DEVICE_COUNT;
    }
    return count;
}

hipError_t hipRuntimeGetVersion(int *version) {
    visible_devices();
    *version = 70200000;
    return hipSuccess;
}

hipError_t hipGetDeviceCount(int *count) {
    *count = visible_devices();
    return hipSuccess;
}

hipError_t hipGetDevice(int *device) {
    *device = selected;
    return hipSuccess;
}

hipError_t hipSetDevice(int device) {
    if (device < 0 || device >= visible_devices()) return failure(hipErrorInvalidDevice);
    selected = device;
    return hipSuccess;
}

static _Atomic int peers[DEVICE_COUNT]; /* whether each can reach the other */

hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags) {
    if (peer != !selected) return failure(hipErrorInvalidDevice);
    return atomic_exchange(&peers[selected], 1) ? failure(hipErrorPeerAccessAlreadyEnabled) : 0;
}

hipError_t hipDeviceDisablePeerAccess(int peer) {
    if (peer != !selected) return failure(hipErrorInvalidDevice);
    return atomic_exchange(&peers[selected], 0) ? 0 : failure(hipErrorPeerAccessNotEnabled);
}

hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_tR0600 *properties, int device) {
    *properties = (hipDeviceProp_tR0600){
        .name = "Test double", .totalGlobalMem = DEVICE_MEMORY, .gcnArchName = "gfx000"};
    return hipSuccess;
}

const char *hipGetErrorName(hipError_t error) {
    return error == hipErrorOutOfMemory ? "hipErrorOutOfMemory" : "hipErrorUnknown";
}

const char *hipGetErrorString(hipError_t error) { return hipGetErrorName(error); }
