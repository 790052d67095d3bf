"""Finds the smallest element of each vector in a batch, with hipblasIzaminStridedBatched."""

import sys

import numpy as np

import hipbind
from hipbind import hipblas

if not hipbind.available(hipblas.hipblasIzaminStridedBatched):
    print("This platform has no hipblasIzaminStridedBatched.")
    sys.exit()

count, n = 4, 100
rng = np.random.default_rng(0)
vectors = rng.standard_normal((count, n)) + 1j * rng.standard_normal((count, n))

found = np.empty(count, np.int32)  # on the host, as the default pointer mode says
with hipblas.hipblasCreate() as handle:
    hipblas.hipblasIzaminStridedBatched(handle, n, hipbind.to_device(vectors), 1, n, count, found)
print(found)

# BLAS counts from 1, and measures a complex number as |re| + |im|.
sizes = abs(vectors.real) + abs(vectors.imag)
np.testing.assert_array_equal(found, sizes.argmin(axis=1) + 1)
print("ok")
