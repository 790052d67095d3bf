"""Type-checked, never run. Exactly the lines that end in `# wrong` must be flagged."""

from typing import assert_type

import numpy as np

import hipbind
from hipbind import hip, hipblas, hipfft, hipsparse, rocblas, rocsparse


def right(descr: rocsparse.rocsparse_spmat_descr) -> None:
    x = hipbind.to_device(np.ones(8))
    with hipblas.hipblasCreate() as handle, hip.hipStreamCreate() as stream:
        assert_type(handle, hipblas.hipblasHandle_t)
        hipblas.hipblasSetStream(handle, stream)
        hipblas.hipblasSetStream(handle, None)
        hipblas.hipblasSetStream(handle, lambda: stream)
        batch = hipbind.zeros((2, 8), stream=stream)[:, ::2].reshape(2, -1).transpose(1, 0)
        assert_type(hipbind.as_device(batch)[0, ...].view(np.int64), hipbind.DeviceArray)
        hipblas.hipblasDscalBatched(handle, 2, 2, batch, 1, 4)
        x.set(x.numpy(out=hipbind.pinned(8), stream=stream))
        hipbind.Kernel("", "f")((1, 2), hip.dim3(4), x, 2, stream=stream)
        hipblas.hipblasDaxpy(handle, np.int64(8), 2, x, 1, hipbind.Pointer(64), 1)
        hipblas.hipblasDscal(handle, 8, np.float32(2), x, 1)
        assert_type(hipblas.hipblasDnrm2(handle, 8, x, 1), float)
        assert_type(hipblas.hipblasDnrm2(handle, 8, x, 1, result=x), None)
    fields = rocsparse.rocsparse_bell_get(descr)
    assert_type(fields.rows, int)
    assert_type(fields.ell_block_dir, rocsparse.rocsparse_direction)
    assert_type(fields.ell_val, hipbind.Pointer)
    assert_type(hip.hipGetDeviceProperties(0).name, str)
    hip.hipMemcpy(np.empty(8), x, 64, hip.hipMemcpyDeviceToHost)
    hipfft.hipfftPlanMany(1, [8], None, 1, 8, None, 1, 8, hipfft.HIPFFT_Z2Z, 1)


def wrong(
    handle: hipblas.hipblasHandle_t,
    other: rocblas.rocblas_handle,
    vector: hipsparse.hipsparseDnVecDescr_t,
    x: hipbind.DeviceArray,
) -> None:
    hipblas.hipblasDscal(other, 8, 2.0, x, 1)  # wrong
    hipsparse.hipsparseDestroySpMat(vector)  # wrong
    hipblas.hipblasSetPointerMode(handle, hipblas.HIPBLAS_OP_N)  # wrong
    hipblas.hipblasDscal(handle, "8", 2.0, x, 1)  # wrong
    hipblas.hipblasDscal(handle, 8.0, 2.0, x, 1)  # wrong
    hipblas.hipblasDscal(handle, 8, 2j, x, 1)  # wrong
    hipblas.hipblasDscal(handle, 8, 2.0, 4096, 1)  # wrong
    hipblas.hipblasSetStream(handle, lambda: 3)  # wrong
    x.reshape(2, order="K")  # wrong
    x[[0, 1]].numpy()  # wrong
    hipbind.Kernel("", "f")(1.5, 1)  # wrong
