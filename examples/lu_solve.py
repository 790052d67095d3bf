"""Solves a dense system by LU factorisation, with hipSOLVER."""

import numpy as np

import hipbind
from hipbind import hipsolver

n = 64
rng = np.random.default_rng(0)
a, b = rng.standard_normal((n, n)), rng.standard_normal(n)

factors = hipbind.to_device(np.asfortranarray(a))  # matrices are column-major
x = hipbind.to_device(b)
pivots, info = hipbind.empty(n, np.int32), hipbind.empty(1, np.int32)
with hipsolver.hipsolverDnCreate() as handle:
    work = hipbind.empty(hipsolver.hipsolverDnDgetrf_bufferSize(handle, n, n, factors, n))
    hipsolver.hipsolverDnDgetrf(handle, n, n, factors, n, work, pivots, info)
    assert info.numpy() == 0, "the matrix is singular"
    plain = hipsolver.HIPSOLVER_OP_N
    hipsolver.hipsolverDnDgetrs(handle, plain, n, 1, factors, n, pivots, x, n, info)

np.testing.assert_allclose(x.numpy(), np.linalg.solve(a, b))
print("ok")
