"""Pointer tables, on the test double, whose streams run nothing until they are waited for."""

import ctypes
import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from hipbind import hip, hipblas, to_device
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import tables
from tests.doubles.fixtures import eventually


class Stream:
    def __init__(self, runtime):
        self.runtime = runtime
        self.handle = ctypes.c_void_p()
        runtime.hipStreamCreate(ctypes.byref(self.handle))

    def queue_reader(self, content):
        """Stands in for a batched routine: reads the table when the stream gets that far."""
        table = tables.upload(content, self.handle.value)
        seen = ctypes.create_string_buffer(len(content))
        device.copy_async(
            ctypes.addressof(seen),
            table.address,
            len(seen),
            device.DEVICE_TO_HOST,
            self.handle.value,
        )
        table.release()
        return table.address, seen

    def finish(self):
        self.runtime.hipStreamSynchronize(self.handle)


@pytest.fixture
def stream(doubles):
    return Stream(doubles)


def content(number, size=64):
    return number.to_bytes(8, "little") * (size // 8)


@pytest.mark.parametrize("size", [8, 256, 264, 200_000])
def test_tables_last_until_their_work_runs_and_nothing_waits(doubles, stream, size):
    waits = doubles.double_waits()
    readers = [stream.queue_reader(content(i, size))[1] for i in range(300 if size < 999 else 3)]
    assert doubles.double_waits() == waits
    assert not any(readers[-1].raw)
    stream.finish()
    assert [seen.raw for seen in readers] == [content(i, size) for i in range(len(readers))]


def test_memory_is_reused_even_behind_a_stalled_stream(doubles, stream):
    stalled = Stream(doubles)
    _, late = stalled.queue_reader(content(7, 4096))
    allocations = doubles.double_live_allocations()
    for i in range(200):
        _, seen = stream.queue_reader(content(i, 4096))
        stream.finish()
        assert seen.raw == content(i, 4096)
    assert doubles.double_live_allocations() == allocations
    stalled.finish()
    assert late.raw == content(7, 4096)


def test_captured_table_lives_exactly_as_long_as_its_graph(doubles, stream):
    size = 1 << 16  # one slot a slab, so a few tables go through the whole pool
    graph, executable = ctypes.c_void_p(), ctypes.c_void_p()
    doubles.hipStreamBeginCapture(stream.handle, 0)
    assert device.is_capturing(stream.handle.value)
    captured_at, replayed = stream.queue_reader(content(1, size))
    doubles.hipStreamEndCapture(stream.handle, ctypes.byref(graph))
    assert not device.is_capturing(stream.handle.value)
    doubles.hipGraphInstantiateWithFlags(ctypes.byref(executable), graph, ctypes.c_uint64(0))
    doubles.hipGraphDestroy(graph)

    seeds = itertools.count(2)  # a table that comes again would stay where it is

    def addresses_in_use(count):
        readers = [stream.queue_reader(content(next(seeds), size)) for _ in range(count)]
        stream.finish()
        return [address for address, _ in readers]

    assert captured_at not in addresses_in_use(4)
    doubles.hipGraphLaunch(executable, stream.handle)
    stream.finish()
    assert replayed.raw == content(1, size)
    doubles.hipGraphExecDestroy(executable)
    assert eventually(lambda: captured_at in addresses_in_use(8))


def test_table_is_on_the_current_device(doubles, stream):
    for device_id in (1, 0):
        doubles.hipSetDevice(device_id)
        address, _seen = stream.queue_reader(content(1))
        stream.finish()
        assert doubles.double_allocation_device(address) == device_id


def test_lists_reach_a_batched_routine_that_runs_later(doubles):
    x = [to_device([value, -value], float) for value in range(1, 7)]
    y = [to_device(np.zeros(2)) for _ in x]
    with hip.hipStreamCreate() as stream, hipblas.hipblasCreate() as blas:
        hipblas.hipblasSetStream(blas, stream)
        waits = doubles.double_waits()
        hipblas.hipblasDaxpyBatched(blas, 2, 10, x[:3], 1, y[:3], 1, 3)
        hipblas.hipblasDaxpyBatched(blas, 2, 10, x[3:], 1, y[3:], 1, 3)
        assert doubles.double_waits() == waits
        assert [list(row.numpy()) for row in y] == [[10 * i, -10 * i] for i in range(1, 7)]


def test_threads_never_share_a_table(doubles):
    def work(thread):
        stream, expected = Stream(doubles), [content(thread << 16 | i) for i in range(200)]
        readers = [stream.queue_reader(table)[1] for table in expected]
        stream.finish()
        return [seen.raw for seen in readers] == expected

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(work, range(4)))


def test_a_closed_stream_is_never_asked_about(doubles):
    """The double aborts where HIP would read the freed stream."""
    addresses = set()
    for _ in range(5):
        stream = Stream(doubles)
        address, seen = stream.queue_reader(content(3, 1 << 17))
        doubles.hipStreamDestroy(stream.handle)
        assert seen.raw == content(3, 1 << 17)
        addresses.add(address)
    assert len(addresses) == 1


def test_warming_up_does_not_spoil_a_capture(doubles, stream):
    graph = ctypes.c_void_p()
    _, _warm = stream.queue_reader(content(1, 1 << 19))
    stream.finish()
    doubles.hipStreamBeginCapture(stream.handle, 0)
    _, _captured = stream.queue_reader(content(2, 1 << 19))
    assert doubles.hipStreamEndCapture(stream.handle, ctypes.byref(graph)) == 0
    doubles.hipGraphDestroy(graph)


def test_a_table_that_is_there_already_is_not_sent_again(stream, monkeypatch):
    sent, send = [], tables._Slot.send
    monkeypatch.setattr(tables._Slot, "send", lambda *all: sent.append(1) or send(*all))
    for number in (1, 1, 2, 2, 3, 1, 2):
        _, seen = stream.queue_reader(content(number, 600_000))
        stream.finish()
        assert seen.raw == content(number, 600_000)
    assert len(sent) == 3
