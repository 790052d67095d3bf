"""Multiplies a conjugated sparse vector by a dense one, with hipsparseCdotci."""

import sys

import numpy as np

import hipbind
from hipbind import hipsparse

if not hipbind.available(hipsparse.hipsparseCdotci):
    print("This platform has no hipsparseCdotci.")
    sys.exit()

values = np.array([1 + 2j, -1j, 3], np.complex64)
indices = np.array([0, 4, 7], np.int32)
dense = np.arange(8, dtype=np.complex64) + 1j

with hipsparse.hipsparseCreate() as handle:
    product = hipsparse.hipsparseCdotci(
        handle,
        len(values),
        hipbind.to_device(values),
        hipbind.to_device(indices),
        hipbind.to_device(dense),
        hipsparse.HIPSPARSE_INDEX_BASE_ZERO,
    )
print(product)

np.testing.assert_allclose(product, np.vdot(values, dense[indices]))
print("ok")
