int hipblasDaxpy(void *handle, int n, const double *alpha, const void *x, int incx, void *y,
                 int incy);
int hipblasZdrotStridedBatched(void *handle, int n, void *x, int incx, long stridex, void *y,
                               int incy, long stridey, const double *c, const double *s,
                               int batchCount);
