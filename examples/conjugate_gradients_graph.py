"""Conjugate gradients whose scalars stay on the device, so that a step is one graph launch."""

import numpy as np

import hipbind
from hipbind import hip, hipblas

SOURCE = """
#define EACH(i, n) int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n)

// The matrix is tridiagonal, with -1, 2.5 and -1.
__global__ void multiply(int n, const double *p, double *q) {
    EACH(i, n) q[i] = 2.5 * p[i] - (i > 0 ? p[i - 1] : 0) - (i < n - 1 ? p[i + 1] : 0);
}

__global__ void advance(int n, const double *error, const double *curvature, const double *p,
                        const double *q, double *x, double *r) {
    EACH(i, n) {
        x[i] += *error / *curvature * p[i];
        r[i] -= *error / *curvature * q[i];
    }
}

__global__ void turn(int n, const double *error, const double *previous, const double *r,
                     double *p) {
    EACH(i, n) p[i] = r[i] + *error / *previous * p[i];
}
"""
multiply, advance, turn = (hipbind.Kernel(SOURCE, name) for name in ("multiply", "advance", "turn"))

n, block = 1000, 256
grid = -(-n // block)
b = np.random.default_rng(0).standard_normal(n)
x, q = hipbind.zeros((2, n))
r, p = hipbind.to_device([b, b])
error, previous, curvature = hipbind.to_device([b @ b] * 3)

with hip.hipStreamCreate() as stream, hipblas.hipblasCreate() as blas:
    hipblas.hipblasSetStream(blas, stream)
    hipblas.hipblasSetPointerMode(blas, hipblas.HIPBLAS_POINTER_MODE_DEVICE)

    def step() -> None:
        multiply(grid, block, n, p, q, stream=stream)
        hipblas.hipblasDdot(blas, n, p, 1, q, 1, result=curvature)
        advance(grid, block, n, error, curvature, p, q, x, r, stream=stream)
        previous.set(error, stream=stream)
        hipblas.hipblasDdot(blas, n, r, 1, r, 1, result=error)
        turn(grid, block, n, error, previous, r, p, stream=stream)

    step()  # hipBLAS gets its work space now, which it may not do under capture
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    step()
    with hip.hipStreamEndCapture(stream) as graph:
        executable = hip.hipGraphInstantiateWithFlags(graph, 0)
    with executable:
        for _ in range(40):
            hip.hipGraphLaunch(executable, stream)
        print(f"squared residual {error.numpy():.1e}")

matrix = 2.5 * np.eye(n) - np.eye(n, k=1) - np.eye(n, k=-1)
np.testing.assert_allclose(x.numpy(), np.linalg.solve(matrix, b), atol=1e-8)
print("ok")
