/* A test double of hipBLAS: reference versions of a few routines. */
#include "context.h"

#include <complex.h>
#include <math.h>

DEFINE_CONTEXT(hipblas)

/* With a negative increment a vector is walked from its far end. */
static int64_t position(int index, int n, int increment) {
    return (int64_t)(increment < 0 ? index - (n - 1) : index) * increment;
}

static double magnitude(double complex value) { return fabs(creal(value)) + fabs(cimag(value)); }

hipblasStatus_t hipblasIzaminStridedBatched(hipblasHandle_t handle, int n,
                                            const hipDoubleComplex *x, int incx,
                                            hipblasStride stridex, int batchCount, int *result) {
    if (batchCount <= 0) return HIPBLAS_STATUS_SUCCESS;
    if (!agrees_with_mode(handle, result)) return HIPBLAS_STATUS_INVALID_VALUE;
    wait_for_turn(handle);
    for (int batch = 0; batch < batchCount; batch++) {
        result[batch] = 0;
        if (n <= 0 || incx <= 0) continue;
        const double complex *vector = (const double complex *)x + batch * stridex;
        int64_t best = 0;
        for (int64_t i = 1; i < n; i++)
            if (magnitude(vector[i * incx]) < magnitude(vector[best * incx])) best = i;
        result[batch] = best + 1;
    }
    return HIPBLAS_STATUS_SUCCESS;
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
