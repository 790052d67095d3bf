"""Rotates pairs of complex vectors in place, with hipblasZdrotStridedBatched."""

import sys

import numpy as np

import hipbind
from hipbind import hipblas

if not hipbind.available(hipblas.hipblasZdrotStridedBatched):
    print("This platform has no hipblasZdrotStridedBatched.")
    sys.exit()

count, n = 4, 8
cosine, sine = 0.6, 0.8
first = np.arange(count * n).reshape(count, n) * (1 + 1j)
second = np.full((count, n), 2j)

x, y = hipbind.to_device(first), hipbind.to_device(second)
with hipblas.hipblasCreate() as handle:
    hipblas.hipblasZdrotStridedBatched(handle, n, x, 1, n, y, 1, n, cosine, sine, count)

np.testing.assert_allclose(x.numpy(), cosine * first + sine * second)
np.testing.assert_allclose(y.numpy(), cosine * second - sine * first)
print("ok")
