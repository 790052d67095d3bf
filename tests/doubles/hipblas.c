/* A test double of hipBLAS: a handle, one routine that waits and one that is queued. */
#include "abi.h"

#include <complex.h>
#include <stdlib.h>

struct context {
    hipStream_t stream;
    int device_mode;
};

/* A real library faults when a scalar is not where the pointer mode says. A double reports it. */
static int agrees_with_mode(void *handle, const void *scalar) {
    return scalar && double_is_device(scalar) == ((struct context *)handle)->device_mode;
}

/* A routine that is not queued must still come after the stream's earlier work. */
static void wait_for_turn(void *handle) {
    double_finish(((struct context *)handle)->stream);
}

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) {
    *handle = calloc(1, sizeof(struct context));
    return 0;
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
    hipDeviceSynchronize(); /* as cuBLAS does */
    free(handle);
    return 0;
}

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) {
    ((struct context *)handle)->stream = stream;
    return 0;
}

hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t *stream) {
    *stream = ((struct context *)handle)->stream;
    return 0;
}

hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
    ((struct context *)handle)->device_mode = mode;
    return 0;
}

hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode) {
    *mode = ((struct context *)handle)->device_mode;
    return 0;
}

/* With a negative increment a vector is walked from its far end. */
static int64_t position(int index, int n, int increment) {
    return (int64_t)(increment < 0 ? index - (n - 1) : index) * increment;
}

hipblasStatus_t hipblasZdrotStridedBatched(hipblasHandle_t handle, int n, hipDoubleComplex *x,
                                           int incx, hipblasStride stridex, hipDoubleComplex *y,
                                           int incy, hipblasStride stridey, const double *c,
                                           const double *s, int batchCount) {
    if (n <= 0 || batchCount <= 0) return HIPBLAS_STATUS_SUCCESS;
    if (!x || !y || !agrees_with_mode(handle, c) || !agrees_with_mode(handle, s))
        return HIPBLAS_STATUS_INVALID_VALUE;
    wait_for_turn(handle);
    for (int batch = 0; batch < batchCount; batch++)
        for (int i = 0; i < n; i++) {
            double complex *first = (double complex *)x + batch * stridex + position(i, n, incx);
            double complex *second = (double complex *)y + batch * stridey + position(i, n, incy);
            double complex rotated = *c * *first + *s * *second;
            *second = *c * *second - *s * *first;
            *first = rotated;
        }
    return HIPBLAS_STATUS_SUCCESS;
}

struct axpy {
    int n, incx, incy, count;
    double alpha;
    const double *const *x;
    double *const *y;
};

static void run_axpy(void *arguments) {
    struct axpy *call = arguments;
    for (int batch = 0; batch < call->count; batch++)
        for (int i = 0; i < call->n; i++)
            call->y[batch][position(i, call->n, call->incy)] +=
                call->alpha * call->x[batch][position(i, call->n, call->incx)];
}

/* Queued, so it reads its pointer tables long after it has returned, as a kernel does. */
hipblasStatus_t hipblasDaxpyBatched(hipblasHandle_t handle, int n, const double *alpha,
                                    const double *const x[], int incx, double *const y[], int incy,
                                    int batchCount) {
    if (n <= 0 || batchCount <= 0) return HIPBLAS_STATUS_SUCCESS;
    if (!agrees_with_mode(handle, alpha)) return HIPBLAS_STATUS_INVALID_VALUE;
    if (*alpha == 0) return HIPBLAS_STATUS_SUCCESS;
    if (!double_is_device(x) || !double_is_device(y)) return HIPBLAS_STATUS_INVALID_VALUE;
    struct axpy call = {n, incx, incy, batchCount, *alpha, x, y};
    double_enqueue(((struct context *)handle)->stream, run_axpy, &call, sizeof call);
    return HIPBLAS_STATUS_SUCCESS;
}
