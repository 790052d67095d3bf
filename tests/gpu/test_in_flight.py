"""Nothing is released while queued work needs it. On the emulator, freed memory faults."""

import gc
import time

import numpy as np
import pytest

from hipbind import Kernel, available, hip, hipblas, pinned, to_device, zeros

ADD = "__global__ void add(double *x, const double *y) { *x += *y; }"


def delay(stream):
    """Keeps what follows in the queue for long enough that a missing wait shows."""
    hip.hipLaunchHostFunc(stream, time.sleep, 0.15)


def captured(stream, work):
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    work()
    return hip.hipStreamEndCapture(stream)


def require_updates():
    if not available(hip.hipGraphExecUpdate):
        pytest.skip("this platform lacks hipGraphExecUpdate")


@pytest.mark.parametrize("index", [np.s_[:4], np.s_[:, :4], np.s_[::2, ::-2]], ids=str)
@pytest.mark.parametrize("is_number", [False, True])
def test_a_queued_copy_stores_the_values_that_it_was_given(stream, index, is_number):
    array = zeros((8, 8))
    source = np.ones(array[index].shape)
    delay(stream)
    array[index].set(1.0 if is_number else source, stream=stream)
    source[...] = 666
    _in_its_place = np.full(source.shape, 666.0)
    assert set(array[index].numpy(stream=stream).flat) == {1}


def test_pinned_memory_outlives_a_queued_copy(stream):
    array, source = zeros((8, 8)), pinned((8, 4))
    source[...] = 1
    delay(stream)
    array[:, :4].set(source, stream=stream)
    del source
    assert array.numpy(stream=stream).sum() == 32


def test_a_kernel_outlives_its_launch(stream):
    total, one, kernel = zeros(1), to_device([1.0]), Kernel(ADD, "add")
    kernel(1, 1, total, one, stream=stream)
    delay(stream)
    kernel(1, 1, total, one, stream=stream)
    del kernel
    gc.collect()
    assert total.item() == 2


@pytest.mark.parametrize("how", ["closed", "dropped", "updated"])
def test_what_a_graph_keeps_outlives_its_launch(stream, how):
    """Only the graph has the kernel, and a term that is freed in another stream's order."""
    total = zeros(1)

    def graph_adding(number):
        with hip.hipStreamCreate() as other:
            term = to_device([number], stream=other)
            hip.hipStreamSynchronize(other)
        kernel = Kernel(ADD, "add")
        kernel(1, 1, zeros(1), term, stream=stream)  # which loads it
        hip.hipStreamSynchronize(stream)
        return captured(stream, lambda: kernel(1, 1, total, term, stream=stream))

    with graph_adding(2.0) as first:
        executable = hip.hipGraphInstantiateWithFlags(first, 0)
    if how == "updated":
        require_updates()
        with graph_adding(2.0) as second:
            hip.hipGraphExecUpdate(executable, second)
    third = graph_adding(4.0)
    delay(stream)
    hip.hipGraphLaunch(executable, stream)
    if how == "updated":
        hip.hipGraphExecUpdate(executable, third)
    elif how == "closed":
        executable.close()
    else:
        del executable
    gc.collect()
    assert hip.hipStreamQuery(stream) is hip.hipSuccess
    assert total.item() in ({2, 4} if how == "updated" else {2})  # ROCm may update a queued launch


def test_an_updated_executable_keeps_its_tables(blas, stream):
    def double(arrays):
        hipblas.hipblasDscalBatched(blas, 1, 2, arrays, 1, len(arrays))

    require_updates()
    hipblas.hipblasSetStream(blas, stream)
    mine, others = to_device(np.ones((2, 1))), to_device(np.ones((300, 1)))
    for spare in [zeros((2, 1))] * 600:  # until its table stays on the device
        double(spare)
    with captured(stream, lambda: double(spare)) as first:
        executable = hip.hipGraphInstantiateWithFlags(first, 0)
    with captured(stream, lambda: double(mine)) as second:
        hip.hipGraphExecUpdate(executable, second)
    time.sleep(0.1)  # HIP tells of a graph's end on a thread of its own
    for row in others:  # more than there are places for tables
        double([row])
        hip.hipStreamSynchronize(stream)
    hip.hipGraphLaunch(executable, stream)
    assert set(mine.numpy().flat) == set(others.numpy().flat) == {2}
