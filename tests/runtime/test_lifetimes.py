"""What a graph uses lives as long as the graph, and automatic destruction harms nothing."""

import ctypes
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hipbind import StatusError, empty, hip, hipblas, to_device
from hipbind_runtime.device import calls as device
from tests.doubles.fixtures import eventually

GLOBAL = hip.hipStreamCaptureModeGlobal


@pytest.fixture
def stream(doubles):
    gc.collect()
    with hip.hipStreamCreate() as created:
        yield created


def capture_a_sum(stream, total):
    """Returns a weak reference to the term, which only the capture has."""
    term, blas = to_device([5.0]), hipblas.hipblasCreate()
    hipblas.hipblasSetStream(blas, stream)
    hipblas.hipblasDaxpyBatched(blas, 1, 1, [term], 1, [total], 1, 1)
    return weakref.ref(term)


@pytest.mark.parametrize("reports_death", [True, False])
def test_a_captured_array_lives_as_long_as_anything_made_of_the_graph(
    stream, monkeypatch, reports_death
):
    monkeypatch.setattr(device, "graphs_report_death", lambda: reports_death)
    total = to_device([1.0])
    hip.hipStreamBeginCapture(stream, GLOBAL)
    term = capture_a_sum(stream, total)
    with hip.hipStreamEndCapture(stream) as graph, hip.hipGraphClone(graph) as clone:
        executable = hip.hipGraphInstantiateWithFlags(clone, 0)
    assert term() is not None
    for _ in range(2):
        hip.hipGraphLaunch(executable, stream)
    assert total.numpy() == 11
    executable.close()
    assert term() is None


def test_so_it_does_in_another_library_s_capture(doubles, stream):
    raw, graph, source = ctypes.c_void_p(int(stream)), ctypes.c_void_p(), to_device([7.0])
    target, alive = empty(1), weakref.ref(source)
    doubles.hipStreamBeginCapture(raw, 0)
    hip.hipMemcpyAsync(target, source, 8, hip.hipMemcpyDeviceToDevice, stream)
    del source
    assert doubles.hipStreamEndCapture(raw, ctypes.byref(graph)) == 0
    doubles.hipGraphLaunch(graph, raw)
    assert target.numpy() == 7
    assert alive() is not None
    doubles.hipGraphDestroy(graph)
    assert eventually(lambda: alive() is None)


def test_work_on_another_stream_is_not_kept(stream):
    with hip.hipStreamCreate() as other:
        alive = weakref.ref(array := empty(1))
        hip.hipStreamBeginCapture(stream, GLOBAL)
        hip.hipMemsetAsync(array, 0, 8, other)
        del array
        assert alive() is None
        hip.hipStreamEndCapture(stream).close()


def test_a_handle_that_is_dropped_in_a_capture_is_destroyed_after_it(doubles, stream):
    """The double's hipblasDestroy waits for the device, which invalidates any capture."""
    blas, waits = hipblas.hipblasCreate(), doubles.double_waits()
    hip.hipStreamBeginCapture(stream, GLOBAL)
    del blas
    assert doubles.double_waits() == waits
    graph = hip.hipStreamEndCapture(stream)
    assert doubles.double_waits() == waits + 1
    graph.close()


@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_so_it_is_in_the_capture_of_an_array_library(run_on_doubles, library):
    run_on_doubles(f"""
        from types import SimpleNamespace as Double
        stream, graph = hip.hipStreamCreate(), ctypes.c_void_p()
        raw = ctypes.c_void_p(int(stream))
        sys.modules["{library}.cuda"] = Double(
            _initialized=True,
            is_current_stream_capturing=lambda: bool(hip.hipStreamIsCapturing(stream)),
            # On ROCm, CuPy 13's own question raises.
            get_current_stream=lambda: Double(ptr=raw.value, is_capturing=lambda: 1 / 0),
        )
        first, second = hipblas.hipblasCreate(), hipblas.hipblasCreate()
        runtime.hipStreamBeginCapture(raw, 0)
        del first
        assert runtime.double_waits() == 0
        assert runtime.hipStreamEndCapture(raw, ctypes.byref(graph)) == 0
        del second
        assert runtime.double_waits() == 2
    """)


@pytest.mark.parametrize("in_thread", [False, True])
def test_a_capture_that_fails_to_begin_postpones_nothing(doubles, in_thread):
    begin = hip.hipStreamBeginCapture
    with pytest.raises(StatusError), ThreadPoolExecutor(1) as pool:
        pool.submit(begin, None, GLOBAL).result() if in_thread else begin(None, GLOBAL)
    waits = doubles.double_waits()
    hipblas.hipblasCreate()
    assert doubles.double_waits() == waits + 1


@pytest.mark.parametrize("is_borrowed", [False, True])
def test_capturing_into_a_graph_makes_no_second_owner(stream, is_borrowed):
    owner, total = hip.hipGraphCreate(0), to_device([1.0])
    graph = hip.hipGraph_t(owner.detach()) if is_borrowed else owner
    del owner
    hip.hipStreamBeginCaptureToGraph(stream, graph, None, None, 0, GLOBAL)
    term = capture_a_sum(stream, total)
    with hip.hipStreamEndCapture(stream) as same:
        assert same == graph
    hip.hipGraphLaunch(hip.hipGraphInstantiateWithFlags(graph, 0), stream)
    assert total.numpy() == 6
    hip.hipGraphDestroy(graph)
    assert term() is None


def test_registered_memory_lives_until_it_is_unregistered(doubles):
    alive = weakref.ref(array := np.zeros(4))
    hip.hipHostRegister(array, array.nbytes, 0)
    del array
    hip.hipHostUnregister(alive()[:1])
    assert alive() is None


def test_a_blocked_main_thread_keeps_nothing_alive(run_on_doubles):
    run_on_doubles("""
        def work():
            alive = weakref.WeakSet()
            with hip.hipStreamCreate() as stream:
                for _ in range(2000):
                    alive.add(array := empty(1))
                    hip.hipLaunchHostFunc(stream, id, array)
                del array
            assert eventually(lambda: not alive and runtime.double_live_allocations() == 0)

        thread = threading.Thread(target=work)
        thread.start()
        thread.join()
    """)


def test_array_types_are_not_kept(doubles):
    kind = ctypes.c_char * 12_345
    hip.hipMemcpy(kind(), bytes(1), 1, hip.hipMemcpyHostToHost)
    alive = weakref.ref(kind)
    del kind
    gc.collect()
    assert alive() is None


def captured_sum(stream, total):
    hip.hipStreamBeginCapture(stream, GLOBAL)
    term = capture_a_sum(stream, total)
    return hip.hipStreamEndCapture(stream), term


@pytest.mark.parametrize("how", ["closed", "dropped", "updated", "closed in a capture"])
def test_what_a_launch_uses_is_not_released_before_it_has_run(stream, how):
    """The array is a test double of another library's, which is reused as soon as it is dropped."""
    memory, total = to_device([5.0]), to_device([1.0])
    raw, foreign = (ctypes.c_double.from_address(int(memory.pointer)), memory[:])
    weakref.finalize(foreign, setattr, raw, "value", 666.0)
    executable = hip.hipGraphInstantiateWithFlags(hip.hipGraphCreate(0), 0)
    hip.hipStreamBeginCapture(stream, GLOBAL)
    hip.hipMemcpyAsync(total, foreign, 8, hip.hipMemcpyDeviceToDevice, stream)
    with hip.hipStreamEndCapture(stream) as graph:
        hip.hipGraphExecUpdate(executable, graph)
    del foreign
    hip.hipGraphLaunch(executable, stream)
    with hip.hipStreamCreate() as other:
        if how == "updated":
            hip.hipGraphExecUpdate(executable, hip.hipGraphCreate(0))
        elif how == "dropped":
            del executable
        elif how == "closed":
            executable.close()
        else:
            hip.hipStreamBeginCapture(other, GLOBAL)
            executable.close()
            hip.hipStreamEndCapture(other).close()
    assert (total.item(), raw.value) == (5, 666)


def test_an_updated_executable_keeps_its_tables(stream):
    mine, others = to_device([1.0]), to_device(np.ones((600, 1)))
    (first, _), (second, _) = captured_sum(stream, to_device([0.0])), captured_sum(stream, mine)
    with first, second:
        executable = hip.hipGraphInstantiateWithFlags(first, 0)
        hip.hipGraphExecUpdate(executable, second)
    with hipblas.hipblasCreate() as blas:
        for row in others:
            hipblas.hipblasDaxpyBatched(blas, 1, 1, [row], 1, [row], 1, 1)
    hip.hipGraphLaunch(executable, stream)
    assert (mine.item(), set(others.numpy().flat)) == (6, {2})
