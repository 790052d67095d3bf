"""A zero alpha on the device excuses None as one on the host does."""

import numpy as np
import pytest

from hipbind import hip, hipblas, to_device


@pytest.fixture
def queue(doubles):
    with hip.hipStreamCreate() as stream, hipblas.hipblasCreate() as blas:
        hipblas.hipblasSetStream(blas, stream)
        hipblas.hipblasSetPointerMode(blas, hipblas.HIPBLAS_POINTER_MODE_DEVICE)
        yield stream, lambda alpha: hipblas.hipblasDaxpyBatched(blas, 2, alpha, None, 1, None, 1, 1)


def test_the_value_is_the_one_that_queued_work_leaves(queue):
    (stream, add), alpha = queue, to_device(np.zeros(1))
    hip.hipMemsetAsync(alpha, 1, 8, stream)
    with pytest.raises(ValueError, match="'x': got None"):
        add(alpha)


def test_under_capture_it_is_not_known_and_the_capture_goes_on(queue):
    (stream, add), alpha = queue, to_device(np.zeros(1))
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    with pytest.raises(ValueError, match="'x': got None"):
        add(alpha)
    hip.hipStreamEndCapture(stream).close()


def test_a_zero_lets_none_through(queue):
    (stream, add), alpha = queue, to_device(np.ones(1))
    hip.hipMemsetAsync(alpha, 0, 8, stream)
    add(alpha)
    assert alpha.numpy() == 0
