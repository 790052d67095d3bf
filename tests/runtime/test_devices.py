"""Which GPU an array, a handle and a stream are on. The runtime's test double has two."""

import contextlib
import ctypes

import numpy as np
import pytest

from hipbind import Pointer, empty, hip, hipblas, pinned, to_device, zeros
from tests.core.arrays import Versioned

pytestmark = pytest.mark.usefixtures("doubles")


@contextlib.contextmanager
def on(device):
    hip.hipSetDevice(device)
    try:
        yield
    finally:
        hip.hipSetDevice(0)


@pytest.fixture
def far():
    with on(1):
        return to_device([2.0])


@pytest.fixture
def blas():
    with hipblas.hipblasCreate() as handle:
        yield handle


def add(handle, x, y):
    hipblas.hipblasDaxpyBatched(handle, 1, 1, x, 1, y, 1, len(y))


def test_each_says_where_it_lives(far):
    with on(1):
        handle, stream = hipblas.hipblasCreate(), hip.hipStreamCreate()
    assert [each.device for each in (far, far[0], handle, stream, empty(1))] == [1, 1, 1, 1, 0]
    with hip.hipStream_t(stream.detach()) as borrowed:
        assert borrowed.device == 1
    assert hip.hipEventCreate().device is hipblas.hipblasHandle_t(64).device is None


def test_an_array_needs_peer_access_whoever_turns_it_on(doubles, blas, far):
    near = to_device([1.0])
    for given in far, Versioned(np.ones(1), device_id=1):
        with pytest.raises(ValueError, match=r"'x': item 1: the array is on GPU 1, .* GPU, 0, can"):
            add(blas, [near, given], [near, near])
    assert doubles.hipDeviceEnablePeerAccess(1, 0) == 0  # so asking has left it off
    try:
        add(blas, [far], [near])
    finally:
        doubles.hipDeviceDisablePeerAccess(1)
    assert (near.item(), doubles.hipGetLastError()) == (3, 0)
    with pytest.raises(ValueError, match="cannot reach"):
        add(blas, [far], [near])


def test_what_needs_no_peer_access(blas, far):
    near, host = to_device([1.0]), pinned(1)
    host[0] = 10
    add(blas, [host], [near])
    add(blas, [Pointer(int(far.pointer))], [near])
    hipblas.hipblasZdrotStridedBatched(blas, 0, zeros(0, complex), 1, 0, None, 1, 0, 1, 0, 1)
    hip.hipMemcpy(far, near, 8, hip.hipMemcpyDeviceToDevice)
    assert far.item() == 13


def test_a_handle_computes_only_where_it_is_reached_but_is_set_up_anywhere(blas, far):
    with on(1):
        hipblas.hipblasSetPointerMode(blas, hipblas.HIPBLAS_POINTER_MODE_HOST)
        with pytest.raises(ValueError, match=r"'handle': the handle is on GPU 0, .* GPU, 1, can"):
            add(blas, [far], [far])
        stream = hip.hipStreamCreate()
    hipblas.hipblasSetStream(blas, stream)
    with pytest.raises(ValueError, match="the handle is on GPU 0, which the stream's GPU, 1"):
        add(blas, [far], [far])


@pytest.mark.parametrize("is_null", [False, True])
def test_a_handle_does_not_follow_a_stream_onto_another_gpu(blas, far, is_null):
    current, near = [None], to_device([1.0])
    hipblas.hipblasSetStream(blas, lambda: current[0])
    with on(1):
        current[0] = None if is_null else hip.hipStreamCreate()
        hip.hipDeviceEnablePeerAccess(0, 0)
        try:
            with pytest.raises(ValueError, match=r"on GPU 0, and cannot follow .* onto GPU 1"):
                add(blas, [far], [far])
        finally:
            hip.hipDeviceDisablePeerAccess(0)
    current[0] = None
    add(blas, [near], [near])
    assert near.item() == 2


@pytest.mark.parametrize("kind", ["pinned", "device", "registered"])
def test_memory_outlives_the_work_of_another_gpu(far, kind):
    source = {"pinned": pinned, "device": empty, "registered": np.empty}[kind](1)
    source[0] = 7
    if kind == "registered":
        hip.hipHostRegister(source, 8, 0)
    with on(1):
        stream = hip.hipStreamCreate()
    hip.hipMemcpy2DAsync(far, 8, source, 8, 8, 1, hip.hipMemcpyDefault, stream)
    if kind == "registered":
        hip.hipHostUnregister(source)
    del source
    assert ctypes.c_double.from_address(int(far.pointer)).value == 7


def test_a_copy_to_the_host_waits_for_another_gpu_that_writes(far):
    near = zeros(1)
    with on(1):
        stream = hip.hipStreamCreate()
    near.set(far, stream=stream)
    assert near.item() == 2


def test_with_one_gpu_nothing_more_is_waited_for(run_on_doubles):
    run_on_doubles(
        """
        from hipbind import pinned
        waits = runtime.double_waits()
        pinned(1), empty(1)
        assert runtime.double_waits() == waits + 2
        """,
        HIP_VISIBLE_DEVICES="0",
    )
