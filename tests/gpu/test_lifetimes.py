"""Captures and failures, where only a real runtime shows what goes wrong."""

import weakref

import numpy as np
import pytest

import hipbind
from hipbind import empty, hip, hipblas, hipfft, to_device
from tests.doubles.fixtures import eventually

N = 1 << 18


def prepared():
    """A term, a handle to add it with, and two handles that are never used."""
    unused = hipblas.hipblasCreate(), hipfft.hipfftPlan1d(1000, hipfft.HIPFFT_C2C, 1)
    return [to_device(np.full(N, 2.0)), hipblas.hipblasCreate(), unused]


def add_and_drop(objects, stream, total):
    term, blas, _ = objects
    objects.clear()
    hipblas.hipblasSetStream(blas, stream)
    hipblas.hipblasDaxpy(blas, N, 1, term, 1, total, 1)
    return weakref.ref(term)


def test_a_replay_finds_its_memory_and_dropped_handles_spoil_nothing(stream):
    total = to_device(np.zeros(N))
    objects = prepared()
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    term = add_and_drop(objects, stream, total)
    with hip.hipStreamEndCapture(stream) as graph:
        executable = hip.hipGraphInstantiateWithFlags(graph, 0)
    with executable:
        squatter = to_device(np.full(N, -1.0))
        hip.hipGraphLaunch(executable, stream)
        np.testing.assert_array_equal(total.numpy(), -2 * squatter.numpy())
    assert term() is None, "the graph's arrays go with it"


def test_so_it_is_in_torch_s_capture():
    torch = pytest.importorskip("torch")
    total, graph = to_device(np.zeros(N)), torch.cuda.CUDAGraph()
    objects = prepared()
    with torch.cuda.graph(graph):
        term = add_and_drop(objects, torch.cuda.current_stream(), total)
    squatter = to_device(np.full(N, -1.0))
    graph.replay()
    np.testing.assert_array_equal(total.numpy(), -2 * squatter.numpy())
    assert term() is not None
    del graph
    assert eventually(lambda: term() is None)


def test_torch_is_not_blamed_for_a_status_that_was_raised():
    torch = pytest.importorskip("torch")
    ones = torch.ones(4, device="cuda")
    with pytest.raises(hipbind.StatusError):
        hip.hipMalloc(1 << 60)
    assert (ones + 1).sum().item() == 8
    assert hip.hipGetLastError() is hip.hipErrorOutOfMemory


def test_capturing_into_a_graph_leaves_it_its_owner(stream):
    if not hipbind.available(hip.hipStreamBeginCaptureToGraph):
        pytest.skip("this platform lacks hipStreamBeginCaptureToGraph")
    array = empty(8, np.uint8)
    with hip.hipGraphCreate(0) as graph:
        mode = hip.hipStreamCaptureModeGlobal
        hip.hipStreamBeginCaptureToGraph(stream, graph, None, None, 0, mode)
        hip.hipMemsetAsync(array, 7, 8, stream)
        hip.hipStreamEndCapture(stream)
        hip.hipGraphLaunch(hip.hipGraphInstantiateWithFlags(graph, 0), stream)
    assert array.numpy().tolist() == [7] * 8
