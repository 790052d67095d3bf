"""Copies that a kernel makes, held to NumPy's assignments."""

import copy
import tracemalloc

import numpy as np
import pytest

from hipbind import empty, hip, pinned, to_device, zeros
from hipbind_runtime.device_array import transfers

RECORD = np.dtype([("flag", "u1"), ("value", "<u2")])
TYPES = ["uint8", "float16", "float32", "float64", "complex128", RECORD]


@pytest.fixture(params=["waiting", "on a stream"])
def stream(request, gpu, monkeypatch):
    """Small arrays stand for large ones."""
    monkeypatch.setattr(transfers, "_SMALL", 0)
    monkeypatch.setattr(transfers, "_SLAB", 2048)
    if request.param == "waiting":
        yield None
    else:
        with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as made:
            yield made


def any_bits(random, shape, dtype):
    size = np.prod(shape, dtype=int) * np.dtype(dtype).itemsize
    return random.integers(256, size=size, dtype=np.uint8).view(dtype).reshape(shape)


def any_view(random, shape):
    """A function that gives a view of this shape into a cube of 24."""
    steps, axes = random.choice([1, 1, 2, -1, -2], 3), random.permutation(3)
    starts = random.integers(3, size=3)
    thinned = tuple(slice(None, None, step) for step in steps)
    cut = tuple(slice(start, start + length) for start, length in zip(starts, shape, strict=True))
    return lambda cube: cube.transpose(axes)[thinned][cut]


@pytest.mark.parametrize("dtype", TYPES, ids=str)
def test_any_view_is_assigned_from_any_other_bit_for_bit(stream, dtype):
    random = np.random.default_rng(7)
    for turn in range(12):
        cube, other = (any_bits(random, (24, 24, 24), dtype) for _ in range(2))
        on_device, shape = to_device(cube, stream=stream), random.integers(1, 11, 3)
        written = any_view(random, shape)
        read = any_view(random, np.where(random.random(3) < 0.2, 1, shape))
        sources = (other, other), (other, to_device(other, stream=stream)), (cube, on_device)
        expected, given = sources[turn % 3]
        written(cube)[...] = read(expected).copy()
        written(on_device).set(read(given), stream=stream)
        assert on_device.numpy(stream=stream).tobytes() == cube.tobytes()
        assert written(on_device).numpy(stream=stream).tobytes() == written(cube).tobytes()
        written(cube)[...] = other[:1, 0, 0]
        written(on_device).set(other[:1, 0, 0], stream=stream)
        assert on_device.numpy(stream=stream).tobytes() == cube.tobytes()


@pytest.mark.parametrize("order", "CF")
def test_a_copy_has_the_order_that_is_asked_for(stream, order):
    host = np.arange(2100.0).reshape(30, 70)
    for source in host, host.T, host[::-2, 5:]:
        expected = source.copy(order)
        sent = to_device(source, order=order, stream=stream)
        copied = to_device(source, stream=stream).copy(order, stream=stream)
        for array in sent, copied, copy.copy(copied):
            assert array.strides == expected.strides
            np.testing.assert_array_equal(array.numpy(stream=stream), source)
        out = pinned(source.shape, order="F" if order == "C" else "C")
        np.testing.assert_array_equal(copied.numpy(out=out, stream=stream), source)


@pytest.mark.parametrize(
    ("given", "held"),
    [
        *(("float64", "int16"), ("int64", "complex64"), ("complex128", "complex64")),
        *(("float32", "bool"), ("complex64", "bool"), ("bool", "float32"), ("int32", "float16")),
    ],
)
def test_elements_are_converted_as_numpy_assigns_them(stream, given, held):
    host = (np.arange(-20, 20).reshape(1, 1, 40) * 0.75).astype(given)
    expected = np.empty((3, 40), held)
    expected[...] = host
    for source in host, to_device(host):
        array = zeros((3, 40), held)
        array.set(source, stream=stream)
        np.testing.assert_array_equal(array.numpy(stream=stream), expected)


def test_a_fill_takes_no_host_memory(gpu):
    array = empty((1024, 1024), np.float32)
    array.set(0)  # which compiles the kernel
    tracemalloc.start()
    array.set(1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < array.nbytes / 50
    assert (array.numpy() == 1).all()


def test_a_captured_graph_repeats_fills_and_overlapping_copies(gpu):
    host = np.arange(40_000.0).reshape(200, 200)
    array = to_device(host)
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as stream:
        hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
        array.set(array.T, stream=stream)
        array[::2].set(-1, stream=stream)
        graph = hip.hipStreamEndCapture(stream)
        with graph, hip.hipGraphInstantiateWithFlags(graph, 0) as executable:
            for _ in range(2):
                np.testing.assert_array_equal(array.numpy(), host)
                hip.hipGraphLaunch(executable, stream)
                host = host.T.copy()
                host[::2] = -1
            np.testing.assert_array_equal(array.numpy(), host)


def test_a_captured_scatter_reads_pinned_memory_when_it_runs(gpu):
    host, array = pinned(20_000), zeros(40_000)
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as stream:
        hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
        array[::2].set(host, stream=stream)
        graph = hip.hipStreamEndCapture(stream)
        host[:] = np.arange(20_000)
        with graph, hip.hipGraphInstantiateWithFlags(graph, 0) as executable:
            hip.hipGraphLaunch(executable, stream)
            np.testing.assert_array_equal(array.numpy()[::2], host)
