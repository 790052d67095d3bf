"""Factorises batches of matrices while the next one is on its way, without waiting in between."""

import numpy as np

import hipbind
from hipbind import hip, hipblas, hipsolver

batches, count, n = 4, 1000, 8
factors = np.tril(np.random.default_rng(0).random((batches, count, n, n))) + np.eye(n)
matrices = hipbind.pinned(factors.shape)
matrices[:] = factors @ factors.swapaxes(2, 3)
statuses = hipbind.zeros((batches, count), np.int32)

with hip.hipStreamCreate() as first, hip.hipStreamCreate() as second:
    handles = {stream: hipsolver.hipsolverDnCreate() for stream in (first, second)}
    for index, host in enumerate(matrices):
        stream = (first, second)[index % 2]
        hipsolver.hipsolverDnSetStream(handles[stream], stream)
        batch = hipbind.to_device(host, stream=stream)
        # The first axis is the batch. Each matrix is transposed, to be column-major.
        operands = hipblas.HIPBLAS_FILL_MODE_UPPER, n, batch.transpose(0, 2, 1), n
        hipsolver.hipsolverDnDpotrfBatched(handles[stream], *operands, statuses[index], count)
        batch.numpy(out=host, stream=stream)
    hip.hipDeviceSynchronize()

np.testing.assert_array_equal(statuses.numpy(), 0)
np.testing.assert_allclose(np.tril(matrices), factors, atol=1e-9)
print("ok")
