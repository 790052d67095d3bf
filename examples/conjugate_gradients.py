"""Solves a Poisson problem from SciPy by conjugate gradients, with hipSPARSE and hipBLAS."""

import numpy as np
import scipy.sparse
import scipy.sparse.linalg

import hipbind
from hipbind import hip, hipblas, hipsparse

line = scipy.sparse.diags([-1.0, 2.0, -1.0], [-1, 0, 1], shape=(32, 32))
matrix = scipy.sparse.kronsum(line, line, format="csr")
n = matrix.shape[0]
b = np.random.default_rng(0).standard_normal(n)

x, product = hipbind.zeros(n), hipbind.zeros(n)
residual, direction = hipbind.to_device(b), hipbind.to_device(b)
with (
    hipblas.hipblasCreate() as blas,
    hipsparse.hipsparseCreate() as sparse,
    hipsparse.hipsparseCreateCsr(
        n,
        n,
        matrix.nnz,
        hipbind.to_device(matrix.indptr, np.int32),
        hipbind.to_device(matrix.indices, np.int32),
        hipbind.to_device(matrix.data),
        hipsparse.HIPSPARSE_INDEX_32I,
        hipsparse.HIPSPARSE_INDEX_32I,
        hipsparse.HIPSPARSE_INDEX_BASE_ZERO,
        hip.HIP_R_64F,
    ) as a,
    hipsparse.hipsparseCreateDnVec(n, direction, hip.HIP_R_64F) as source,
    hipsparse.hipsparseCreateDnVec(n, product, hip.HIP_R_64F) as destination,
):
    plain = hipsparse.HIPSPARSE_OPERATION_NON_TRANSPOSE
    algorithm = hipsparse.HIPSPARSE_SPMV_ALG_DEFAULT
    multiply = sparse, plain, 1, a, source, 0, destination, hip.HIP_R_64F, algorithm
    buffer = hipbind.empty(hipsparse.hipsparseSpMV_bufferSize(*multiply), np.uint8)

    error = hipblas.hipblasDdot(blas, n, residual, 1, residual, 1)
    steps = 0
    while error > 1e-20 and steps < n:
        hipsparse.hipsparseSpMV(*multiply, buffer)  # product = matrix @ direction
        length = error / hipblas.hipblasDdot(blas, n, direction, 1, product, 1)
        hipblas.hipblasDaxpy(blas, n, length, direction, 1, x, 1)
        hipblas.hipblasDaxpy(blas, n, -length, product, 1, residual, 1)
        previous, error = error, hipblas.hipblasDdot(blas, n, residual, 1, residual, 1)
        hipblas.hipblasDscal(blas, n, error / previous, direction, 1)
        hipblas.hipblasDaxpy(blas, n, 1, residual, 1, direction, 1)
        steps += 1
print(f"{steps} steps")

np.testing.assert_allclose(x.numpy(), scipy.sparse.linalg.spsolve(matrix, b), atol=1e-8)
print("ok")
