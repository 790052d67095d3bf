/* Repeats one call with no Python in between. Each returns nonzero if any call failed. */

typedef int axpy_routine(void *, int, const double *, const void *, int, void *, int);

int repeat_axpy(long count, axpy_routine *axpy, void *handle, void *x, void *y, long n) {
    const double alpha = 1;
    int failed = 0;
    while (count--) failed |= axpy(handle, n, &alpha, x, 1, y, 1);
    return failed;
}

/* For a routine that describes `subject` in an output: a pointer mode, or a DLTensor. */
int repeat_query(long count, int (*query)(void *, void *), void *subject) {
    long output[8];
    int failed = 0;
    while (count--) failed |= query(subject, output);
    return failed;
}

typedef int launch_routine(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                           unsigned, void *, void **, void **);

int repeat_launch(long count, launch_routine *launch, void *function, void *x, void *y) {
    int n = 8, failed = 0;
    double a = 1;
    void *arguments[] = {&n, &a, &x, &y};
    while (count--) failed |= launch(function, 1, 1, 1, 32, 1, 1, 0, 0, arguments, 0);
    return failed;
}
