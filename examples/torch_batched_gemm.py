"""Multiplies batches of torch tensors on torch's own stream, with hipBLAS."""

import torch

from hipbind import hipblas

count, m, k, n = 10, 16, 32, 8
a = torch.randn(count, m, k, dtype=torch.float64, device="cuda")
b = torch.randn(count, k, n, dtype=torch.float64, device="cuda")
strided, listed = torch.empty(2, count, m, n, dtype=torch.float64, device="cuda")

# torch is row-major, so BLAS sees each matrix transposed, and c.T = b.T @ a.T.
plain = hipblas.HIPBLAS_OP_N
with hipblas.hipblasCreate() as handle:
    hipblas.hipblasSetStream(handle, torch.cuda.current_stream)
    shape = handle, plain, plain, n, m, k
    hipblas.hipblasDgemmStridedBatched(
        *shape, 1, b, n, k * n, a, k, m * k, 0, strided, n, m * n, count
    )
    # A table takes a whole batch, or a list of matrices that lie anywhere.
    hipblas.hipblasDgemmBatched(*shape, 1, b.mT, n, a.mT, k, 0, [*listed.mT], n, count)

torch.testing.assert_close(strided, a @ b)
torch.testing.assert_close(listed, a @ b)
print("ok")
