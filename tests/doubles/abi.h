/* The types and values that the test doubles share with ROCm.
 *
 * With -DROCM_HEADERS the real headers are used, each line here becomes an assertion about them,
 * and each routine of a double is checked against its real prototype. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef ROCM_HEADERS
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>
#define TYPE(name, definition) _Static_assert(sizeof(name) == sizeof(definition), #name)
#define VALUE(name, value) _Static_assert(name == value, #name)
#else
#define TYPE(name, definition) typedef __typeof__(definition) name
#define VALUE(name, value) enum { name = value }
#endif

typedef void (*host_function)(void *);

struct device_properties {
    char name[256], unused_identity[32];
    size_t totalGlobalMem;
    char unused_limits[864], gcnArchName[256], unused_amd_limits[56];
};
TYPE(hipDeviceProp_tR0600, struct device_properties);
#define SAME_OFFSET(field) \
    (offsetof(hipDeviceProp_tR0600, field) == offsetof(struct device_properties, field))
_Static_assert(SAME_OFFSET(name) && SAME_OFFSET(totalGlobalMem) && SAME_OFFSET(gcnArchName), "");

TYPE(hipError_t, int);
TYPE(hipMemcpyKind, int);
TYPE(hipStreamCaptureMode, int);
TYPE(hipStreamCaptureStatus, int);
TYPE(hipStream_t, void *);
TYPE(hipEvent_t, void *);
TYPE(hipGraph_t, void *);
TYPE(hipGraphNode_t, void *);
TYPE(hipGraphExec_t, void *);
TYPE(hipGraphExecUpdateResult, int);
TYPE(hipGraphEdgeData, uint64_t);
TYPE(hipUserObject_t, void *);
TYPE(hipHostFn_t, host_function);
TYPE(hipDoubleComplex, double _Complex);
VALUE(hipSuccess, 0);
VALUE(hipErrorInvalidValue, 1);
VALUE(hipErrorOutOfMemory, 2);
VALUE(hipErrorInvalidDevice, 101);
VALUE(hipErrorNotReady, 600);
VALUE(hipErrorPeerAccessAlreadyEnabled, 704);
VALUE(hipErrorPeerAccessNotEnabled, 705);
VALUE(hipErrorStreamCaptureUnsupported, 900);
VALUE(hipErrorStreamCaptureInvalidated, 901);
VALUE(hipErrorCapturedEvent, 907);
VALUE(hipMemcpyHostToDevice, 1);
VALUE(hipMemcpyDeviceToHost, 2);
VALUE(hipMemcpyDeviceToDevice, 3);
VALUE(hipStreamCaptureModeRelaxed, 2);
VALUE(hipStreamCaptureStatusNone, 0);
VALUE(hipStreamCaptureStatusActive, 1);

TYPE(hipblasStatus_t, int);
TYPE(hipblasPointerMode_t, int);
TYPE(hipblasHandle_t, void *);
TYPE(hipblasStride, int64_t);
VALUE(HIPBLAS_STATUS_SUCCESS, 0);
VALUE(HIPBLAS_STATUS_INVALID_VALUE, 3);
VALUE(HIPBLAS_POINTER_MODE_DEVICE, 1);

/* What the runtime's double offers the other doubles, and tests through ctypes. */
int double_is_device(const void *pointer);
void double_enqueue(hipStream_t stream, host_function run, const void *arguments, size_t size);
void double_finish(hipStream_t stream);
long double_live_allocations(void);
long double_waits(void);
int double_capture_mode(void);
hipError_t hipDeviceSynchronize(void);
size_t double_allocation_size(const void *pointer);
int double_allocation_device(const void *pointer);
