"""Keeps the largest quarter of a dense matrix as CSR, with hipsparseDpruneDense2csrByPercentage."""

import sys

import numpy as np
import scipy.sparse

import hipbind
from hipbind import hipsparse

if not hipbind.available(hipsparse.hipsparseDpruneDense2csrByPercentage):
    print("This platform has no hipsparseDpruneDense2csrByPercentage.")
    sys.exit()

m, n, percentage = 6, 8, 75
dense = np.asfortranarray(np.random.default_rng(0).standard_normal((m, n)))

with (
    hipsparse.hipsparseCreate() as handle,
    hipsparse.hipsparseCreateMatDescr() as descriptor,
    hipsparse.hipsparseCreatePruneInfo() as info,
):
    problem = handle, m, n, hipbind.to_device(dense), m, percentage, descriptor
    offsets = hipbind.empty(m + 1, np.int32)
    size = hipsparse.hipsparseDpruneDense2csrByPercentage_bufferSizeExt(
        *problem, None, offsets, None, info
    )
    buffer = hipbind.empty(size, np.uint8)
    nnz = hipsparse.hipsparseDpruneDense2csrNnzByPercentage(*problem, offsets, info, buffer)
    values, columns = hipbind.empty(nnz, np.float64), hipbind.empty(nnz, np.int32)
    hipsparse.hipsparseDpruneDense2csrByPercentage(*problem, values, offsets, columns, info, buffer)
    pruned = scipy.sparse.csr_array((values.numpy(), columns.numpy(), offsets.numpy()), (m, n))
print(f"kept {nnz} of {m * n}")

large = abs(dense) > np.percentile(abs(dense), percentage)
np.testing.assert_array_equal(pruned.toarray(), dense * large)
print("ok")
