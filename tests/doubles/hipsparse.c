/* A test double of hipSPARSE: reference versions of a few routines. */
#include "context.h"

#include <complex.h>
#include <math.h>

DEFINE_CONTEXT(hipsparse)

static hipsparseStatus_t release(void *object) {
    free(object);
    return HIPSPARSE_STATUS_SUCCESS;
}

/* A matrix descriptor is its index base, and prune info is the threshold that was found. */
hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descr) {
    *descr = calloc(1, sizeof(int));
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descr, hipsparseIndexBase_t base) {
    *(int *)descr = base == HIPSPARSE_INDEX_BASE_ONE;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreatePruneInfo(pruneInfo_t *info) {
    *info = calloc(1, sizeof(double));
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descr) { return release(descr); }
hipsparseStatus_t hipsparseDestroyPruneInfo(pruneInfo_t info) { return release(info); }

hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                  const int *xInd, const hipComplex *y, hipComplex *result,
                                  hipsparseIndexBase_t idxBase) {
    if (nnz < 0 || (nnz > 0 && (!xVal || !xInd || !y)) || !agrees_with_mode(handle, result))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    wait_for_turn(handle);
    int base = idxBase == HIPSPARSE_INDEX_BASE_ONE;
    float complex sum = 0;
    for (int i = 0; i < nnz; i++)
        sum += conjf(((const float complex *)xVal)[i]) * ((const float complex *)y)[xInd[i] - base];
    *(float complex *)result = sum;
    return HIPSPARSE_STATUS_SUCCESS;
}

static int can_prune(int m, int n, int lda, double percentage) {
    return m >= 0 && n >= 0 && lda >= m && percentage >= 0 && percentage <= 100;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSize(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, const double *csrVal, const int *csrRowPtr,
    const int *csrColInd, pruneInfo_t info, size_t *pBufferSizeInBytes) {
    if (!can_prune(m, n, lda, percentage)) return HIPSPARSE_STATUS_INVALID_VALUE;
    *pBufferSizeInBytes = sizeof(double) * m * n;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDpruneDense2csrByPercentage_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, const double *csrVal, const int *csrRowPtr,
    const int *csrColInd, pruneInfo_t info, size_t *pBufferSizeInBytes) {
    return hipsparseDpruneDense2csrByPercentage_bufferSize(
        handle, m, n, A, lda, percentage, descr, csrVal, csrRowPtr, csrColInd, info,
        pBufferSizeInBytes);
}

hipsparseStatus_t hipsparseDpruneDense2csrNnzByPercentage(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, int *csrRowPtr, int *nnzTotalDevHostPtr, pruneInfo_t info,
    void *buffer) {
    if (!can_prune(m, n, lda, percentage) || !agrees_with_mode(handle, nnzTotalDevHostPtr))
        return HIPSPARSE_STATUS_INVALID_VALUE;
    wait_for_turn(handle);
    int size = m * n, base = *(int *)descr, nnz = 0;
    double *sorted = buffer, *threshold = (double *)info;
    if (size > 0) {
        for (int i = 0; i < size; i++) sorted[i] = fabs(A[i % m + i / m * lda]);
        qsort(sorted, size, sizeof *sorted, ascending);
        *threshold = sorted[(int)fmax(ceil(size * (percentage / 100)) - 1, 0)];
    }
    csrRowPtr[0] = base;
    for (int row = 0; row < m; row++) {
        for (int column = 0; column < n; column++) nnz += fabs(A[row + column * lda]) > *threshold;
        csrRowPtr[row + 1] = base + nnz;
    }
    *nnzTotalDevHostPtr = nnz;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDpruneDense2csrByPercentage(
    hipsparseHandle_t handle, int m, int n, const double *A, int lda, double percentage,
    const hipsparseMatDescr_t descr, double *csrVal, const int *csrRowPtr, int *csrColInd,
    pruneInfo_t info, void *buffer) {
    if (!can_prune(m, n, lda, percentage)) return HIPSPARSE_STATUS_INVALID_VALUE;
    wait_for_turn(handle);
    int base = *(int *)descr;
    for (int row = 0; row < m; row++)
        for (int column = 0, at = csrRowPtr[row] - base; column < n; column++)
            if (fabs(A[row + column * lda]) > *(double *)info) {
                csrVal[at] = A[row + column * lda];
                csrColInd[at++] = column + base;
            }
    return HIPSPARSE_STATUS_SUCCESS;
}
