"""A hipBLAS routine as a torch operator, with autograd and torch.compile."""

import torch

from hipbind import hipblas

handle = hipblas.hipblasCreate()
hipblas.hipblasSetStream(handle, torch.cuda.current_stream)


@torch.library.custom_op("example::multiply", mutates_args=(), device_types="cuda")
def multiply(a: torch.Tensor, x: torch.Tensor) -> torch.Tensor:
    """a @ x. BLAS sees the row-major `a` transposed."""
    (m, n), y = a.shape, a.new_empty(a.shape[0])
    operands = a.contiguous().T, n, x.contiguous(), 1, 0, y, 1
    hipblas.hipblasDgemv(handle, hipblas.HIPBLAS_OP_T, n, m, 1, *operands)
    return y


multiply.register_fake(lambda a, x: a.new_empty(a.shape[0]))
multiply.register_autograd(
    lambda ctx, dy: (dy.outer(ctx.saved_tensors[1]), multiply(ctx.saved_tensors[0].T, dy)),
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
)

a = torch.rand(3, 5, dtype=torch.float64, device="cuda", requires_grad=True)
x = torch.rand(5, dtype=torch.float64, device="cuda", requires_grad=True)
torch.library.opcheck(multiply, (a, x))
torch.autograd.gradcheck(multiply, (a, x))
compiled = torch.compile(lambda a, x: multiply(a, x).sin(), fullgraph=True)
torch.testing.assert_close(compiled(a, x), (a @ x).sin())
print("ok")
