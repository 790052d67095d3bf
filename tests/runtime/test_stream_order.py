"""Stream-ordered memory, and handles that follow. The double's streams run only when asked."""

import gc

import numpy as np
import pytest

from hipbind import as_device, empty, hip, hipblas, pinned, to_device, zeros

pytestmark = pytest.mark.usefixtures("doubles")


@pytest.fixture
def stream():
    gc.collect()
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as created:
        yield created


def test_nothing_waits_and_memory_goes_in_the_streams_order(doubles, stream):
    result = pinned(3)
    result[:] = -1
    waits, live = doubles.double_waits(), doubles.double_live_allocations()
    array = zeros(3, stream=stream)
    array[1:].set(to_device([1.0, 2.0], stream=stream), stream=stream)
    array.numpy(out=result, stream=stream)
    del array
    assert (doubles.double_waits(), doubles.double_live_allocations()) == (waits, live + 2)
    assert result.tolist() == [-1] * 3
    hip.hipStreamSynchronize(stream)
    assert (result.tolist(), doubles.double_live_allocations()) == ([0, 1, 2], live)


def test_numpy_waits_for_its_stream_alone(stream):
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as other:
        mine, theirs = to_device([1, 2], stream=stream), to_device([3], stream=other)
        assert mine.numpy(stream=stream).tolist() == [1, 2]
        assert hip.hipStreamQuery(other) is hip.hipErrorNotReady
        del theirs


def test_an_array_may_outlive_its_stream(doubles):
    live = doubles.double_live_allocations()
    with hip.hipStreamCreate() as stream:
        array = to_device([1, 2], stream=stream)
    with pytest.raises(ValueError, match="closed"):
        empty(1, stream=stream)
    assert array.numpy().tolist() == [1, 2]
    del array  # the double aborts if it is given a destroyed stream
    assert doubles.double_live_allocations() == live


@pytest.mark.parametrize(
    "view", [lambda x: x, lambda x: as_device(x.pointer, shape=4, dtype=float, owner=x)]
)
def test_an_exported_array_waits_for_its_consumers_streams(doubles, stream, view):
    capsule, waits = view(empty(4, stream=stream)).__dlpack__(stream=-1), doubles.double_waits()
    del capsule
    assert doubles.double_waits() > waits


def test_it_is_on_the_streams_device():
    hip.hipSetDevice(1)
    with hip.hipStreamCreate() as stream:
        hip.hipSetDevice(0)
        assert empty(1, stream=stream).__dlpack_device__()[1] == 1


def test_under_capture_a_free_is_put_off_and_new_arrays_are_the_graphs(doubles, stream):
    live, total = doubles.double_live_allocations(), zeros(2)
    earlier = empty(4, stream=stream)
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    del earlier
    total.set(to_device([5.0, 6.0], stream=stream), stream=stream)
    with hip.hipStreamEndCapture(stream) as graph:
        with hip.hipGraphInstantiateWithFlags(graph, 0) as executable:
            hip.hipGraphLaunch(executable, stream)
            assert total.numpy().tolist() == [5, 6]
        assert doubles.double_live_allocations() == live + 2
    assert doubles.double_live_allocations() == live + 1


def test_a_handle_follows_a_callable_until_it_is_given_a_stream(stream):
    current = [None]
    with hipblas.hipblasCreate() as handle:
        hipblas.hipblasSetStream(handle, lambda: current[0])
        assert hipblas.hipblasGetStream(handle) is None
        current[0] = stream
        assert hipblas.hipblasGetStream(handle) == stream
        current[0] = 3
        with pytest.raises(TypeError, match="'handle': expected a stream, got int"):
            hipblas.hipblasGetStream(handle)
        current[0] = None
        assert hipblas.hipblasGetStream(handle) is None
        hipblas.hipblasSetStream(handle, stream)
        assert hipblas.hipblasGetStream(handle) == stream


def test_a_followers_calls_stay_in_order_and_its_tables_follow_too(stream):
    x = to_device(np.ones((1, 2)))
    with hipblas.hipblasCreate() as handle, hip.hipStreamCreate() as other:
        current = [stream]
        hipblas.hipblasSetStream(handle, lambda: current[0])
        hipblas.hipblasDaxpyBatched(handle, 2, 1, x, 1, x, 1, 1)
        current[0] = other
        hipblas.hipblasDaxpyBatched(handle, 2, 2, x, 1, x, 1, 1)
        assert hip.hipStreamQuery(other) is hip.hipErrorNotReady
        assert x.numpy(stream=other).tolist() == [[6, 6]]


@pytest.mark.parametrize("index", [np.s_[:2], np.s_[:, :2]], ids=["1-D", "2-D"])
def test_a_queued_copy_stores_what_pageable_memory_held_at_the_call(stream, index):
    array = zeros((4, 4))
    source = np.ones(array[index].shape)
    array[index].set(source, stream=stream)
    source[...] = 666
    assert set(array[index].numpy(stream=stream).flat) == {1}


def test_pinned_memory_that_must_be_rearranged_is_read_in_the_streams_order(stream):
    between, destination = pinned((2, 2)), zeros((2, 2), order="F")
    between[...] = 666
    source = to_device([[1.0, 2], [3, 4]])
    source.numpy(out=between, stream=stream)
    destination.set(between, stream=stream)
    assert destination.numpy(stream=stream).tolist() == [[1, 2], [3, 4]]
