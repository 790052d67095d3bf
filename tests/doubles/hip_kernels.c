/* A test double of the HIP runtime: it accepts kernels, shows them to a test, and runs none.
 * This part needs ROCm's headers. */
#define _GNU_SOURCE
#include "hip_state.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* A compiled-in kernel gives the address of each argument; a module's gives them packed. */
void (*double_on_launch)(const char *name, void **arguments, const void *packed, size_t size);
void (*double_on_module_launch)(const char *name, unsigned *shape, hipStream_t, void **arguments);
_Atomic long double_launches, double_modules;

struct kernel {
    const void *stub;
    const char *name;
};

static void *kernels;
static char some_module;
static _Thread_local struct {
    dim3 grid, block;
    size_t shared;
    hipStream_t stream;
} configuration;

static int by_stub(const void *left, const void *right) {
    const void *a = ((const struct kernel *)left)->stub, *b = ((const struct kernel *)right)->stub;
    return (a > b) - (a < b);
}

/* What hipcc's own code calls. No C header declares these. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
void *__hipRegisterFatBinary(const void *data) { return &some_module; }
void __hipUnregisterFatBinary(void *module) {}
void __hipRegisterVar(void) {}

void __hipRegisterFunction(void *module, const void *stub, char *function, const char *name) {
    struct kernel *kernel = malloc(sizeof *kernel);
    *kernel = (struct kernel){stub, name};
    tsearch(kernel, &kernels, by_stub);
}

hipError_t hipExtModuleLaunchKernel(hipFunction_t function, uint32_t x, uint32_t y, uint32_t z,
                                    uint32_t block_x, uint32_t block_y, uint32_t block_z,
                                    size_t shared, hipStream_t stream, void **arguments,
                                    void **extra) {
    return hipModuleLaunchKernel(function, x, y, z, block_x, block_y, block_z, shared, stream,
                                 arguments, extra);
}
#pragma GCC diagnostic pop

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
    configuration = (__typeof__(configuration)){grid, block, shared, stream};
    return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, hipStream_t *stream) {
    *grid = configuration.grid;
    *block = configuration.block;
    *shared = configuration.shared;
    *stream = configuration.stream;
    return hipSuccess;
}

hipError_t hipLaunchKernel(const void *stub, dim3 grid, dim3 block, void **arguments, size_t shared,
                           hipStream_t stream) {
    struct kernel **found = tfind(&(struct kernel){stub}, &kernels, by_stub);
    if (!found) return failure(hipErrorInvalidDeviceFunction);
    if (!(grid.x && grid.y && grid.z && block.x && block.y && block.z))
        return failure(hipErrorInvalidConfiguration);
    double_launches++;
    if (double_on_launch) double_on_launch((*found)->name, arguments, NULL, 0);
    return hipSuccess;
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned x, unsigned y, unsigned z,
                                 unsigned block_x, unsigned block_y, unsigned block_z,
                                 unsigned shared, hipStream_t stream, void **arguments,
                                 void **extra) {
    double_launches++;
    unsigned shape[] = {x, y, z, block_x, block_y, block_z, shared};
    if (double_on_module_launch)
        double_on_module_launch((const char *)function, shape, stream, arguments);
    if (double_on_launch && extra)
        double_on_launch((const char *)function, NULL, extra[1], *(size_t *)extra[3]);
    return hipSuccess;
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
    *module = malloc(1);
    double_modules++;
    return hipSuccess;
}

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
    return hipModuleLoadData(module, path);
}

hipError_t hipModuleUnload(hipModule_t module) {
    if (spoil_captures()) return failure(hipErrorStreamCaptureUnsupported);
    free(module);
    double_modules--;
    return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
    *function = (hipFunction_t)strdup(name);
    return hipSuccess;
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, hipFunction_t function,
                                                              int block_size, size_t shared) {
    *blocks = 1;
    return hipSuccess;
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                               hipFunction_t function) {
    *value = attribute == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK ? 1024 : 0;
    return hipSuccess;
}

hipError_t hipFuncSetAttribute(const void *function, hipFuncAttribute attribute, int value) {
    return hipSuccess;
}

hipError_t hipMemcpyFromSymbol(void *destination, const void *symbol, size_t size, size_t offset,
                               hipMemcpyKind kind) {
    return hipMemset(destination, 0, size);
}
