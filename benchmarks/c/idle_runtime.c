/* A test double of the HIP runtime: just enough to make a DeviceArray. */
#include <stdlib.h>

int hipRuntimeGetVersion(int *version) {
    *version = 70200000;
    return 0;
}

int hipGetDevice(int *device) {
    *device = 0;
    return 0;
}

int hipMalloc(void **address, size_t size) {
    *address = malloc(size);
    return *address == NULL;
}

int hipFree(void *address) {
    free(address);
    return 0;
}

int hipDeviceSynchronize(void) { return 0; }

int hipThreadExchangeStreamCaptureMode(int *mode) { return 0; }
