/* A test double of hipBLAS that only notes its arguments, to prove that a caller reached it. */
#include "idle_hipblas.h"

struct call {
    long n;
    double scalar;
    const void *x, *y;
} last_call;

int hipblasCreate(void **handle) {
    *handle = &last_call;
    return 0;
}

int hipblasDestroy(void *handle) { return 0; }

int hipblasGetPointerMode(void *handle, int *mode) {
    *mode = 0;
    return 0;
}

int hipblasDaxpy(void *handle, int n, const double *alpha, const void *x, int incx, void *y,
                 int incy) {
    last_call = (struct call){n, *alpha, x, y};
    return 0;
}

int hipblasZdrotStridedBatched(void *handle, int n, void *x, int incx, long stridex, void *y,
                               int incy, long stridey, const double *c, const double *s,
                               int batchCount) {
    last_call = (struct call){n, *c, x, y};
    return 0;
}
