"""Lists as host arrays and as pointer tables."""

import ctypes
from types import SimpleNamespace

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime.declare import DEVICE, HOST, In, InOut, Out, Table
from hipbind_runtime.device import tables
from hipbind_runtime.errors import StatusError
from hipbind_runtime.handles import Pointer
from tests.core.arrays import CudaInterface, OnDevice, Versioned, device
from tests.core.double import Context, Descriptor, Operation, Queue
from tests.core.structs import Dim3


@pytest.mark.parametrize(
    ("element", "items", "expected"),
    [
        (c.int32, [4, np.int64(-5)], np.int32([4, -5])),
        (c.float32, (1, 2.5), np.float32([1, 2.5])),
        (Operation, [Operation.OP_C, 111], np.int32([113, 111])),
        (Descriptor, [Descriptor(8), Descriptor(16)], np.uint64([8, 16])),
        (c.address, [Pointer(8), None], np.uint64([8, 0])),
        (Dim3, [Dim3(1, 2, 3), Dim3(4, 5, 6)], np.uint32([1, 2, 3, 4, 5, 6])),
    ],
)
def test_a_host_input_takes_a_list(double, element, items, expected):
    routine = double.bind(x=In(element, HOST, length="n"), n=c.int32)
    seen = double.reads(0, expected.nbytes)
    routine(items, 2)
    assert seen == [expected.tobytes()]
    with pytest.raises(ValueError, match="the list is too short"):
        routine(items, 3)
    with pytest.raises(TypeError, match="argument 'x': item 1: "):
        routine([items[0], "text"], 2)


def test_a_list_cannot_be_read_backwards(double):
    with pytest.raises(ValueError, match="negative stride"):
        double.bind(x=In(c.int32, HOST, length="1", stride="-1", batch="2"))([1, 2])


def test_a_list_of_strings(double):
    seen = []
    double.during(lambda: seen.extend((ctypes.c_char_p * 2).from_address(double.words(1)[0])))
    double.bind(names=In(c.string, HOST))(["a", "bc"])
    assert seen == [b"a", b"bc"]


@pytest.mark.parametrize(
    ("role", "given"),
    [
        (In(c.int32, DEVICE), [1]),
        (In(c.int32), [1]),
        (In(None, HOST), [1]),
        (Out(c.int32, HOST), [1]),
        (Out(Operation, HOST), (111,)),
        (In(Descriptor, HOST), np.zeros(1, np.uint64)),
        (In(Descriptor, HOST), [None]),
        (In(Dim3, HOST), np.zeros(3, np.uint32)),
    ],
)
def test_where_a_list_or_an_array_will_not_do(double, role, given):
    with pytest.raises(TypeError, match="argument 'x'"):
        double.bind(x=role)(given)


def test_what_c_writes_is_put_in_the_list(double):
    kept, nodes = Descriptor(8), [None] * 3
    nodes[0] = kept
    operations, size, sizes = [None], Dim3(), [Dim3(), Dim3(7, 7, 7)]
    double.writes(np.uint64([8, 16]), np.int32([112]), Dim3(1, 2, 3), Dim3(4, 5, 6))
    double.bind(a=Out(Descriptor), b=Out(Operation), c=InOut(Dim3), d=c.Array(Dim3))(
        nodes, operations, size, sizes
    )
    assert nodes == [kept, Descriptor(16), None]
    assert nodes[0] is kept
    assert operations[0] is Operation.OP_T
    assert (size, sizes) == (Dim3(1, 2, 3), [Dim3(4, 5, 6), Dim3(7, 7, 7)])


@pytest.fixture
def uploads(double, monkeypatch):
    """Stands in for the device copy, and logs how many calls C had seen at each release."""
    log = []

    def upload(addresses, stream):
        log.append((np.frombuffer(addresses, np.uint64).tolist(), stream))
        return SimpleNamespace(address=4096, release=lambda: log.append(double.state.calls))

    monkeypatch.setattr(tables, "upload", upload)
    return log


def bind_batched(double, space=DEVICE):
    table = Table(InOut(c.float64, DEVICE, length="n"), "count", space)
    return double.bind(handle=Context, x=table, n=c.int32, count=c.int32)


def test_a_table_is_uploaded_on_the_handles_stream_and_released_after(double, uploads):
    items = [device(2), CudaInterface(np.zeros(2)), Versioned(np.zeros(2))]
    addresses = [item.array.ctypes.data for item in items]
    double.state.stream = 77
    bind_batched(double)(Context(8), [*items, Pointer(64)], 2, 4)
    assert uploads == [([*addresses, 64], 77), 1]
    assert double.words(2) == [8, 4096]


def test_a_table_that_follows_the_pointer_mode_is_uploaded_in_device_mode(double, uploads):
    routine = bind_batched(double, c.POINTER_MODE)
    routine(Context(8), [Pointer(64)], 2, 1)
    assert uploads == []
    double.state.pointer_mode, double.state.stream = 1, 77
    routine(Context(8), [Pointer(64)], 2, 1)
    assert (uploads, double.words(2)[1]) == ([([64], 77), 2], 4096)


def test_a_table_is_released_after_a_failure(double, uploads):
    double.state.status = 3
    with pytest.raises(StatusError):
        double.bind(x=Table(In(None)), stream=Queue)([Pointer(64)], Queue(5))
    assert uploads == [([64], 5), 1]


def test_a_tables_items_are_checked_before_it_is_uploaded(double, uploads):
    routine = bind_batched(double)
    for items, error, message in [
        ([device(2)], ValueError, "the list is too short"),
        ([device(2), device(1)], ValueError, "item 1: the array is too short"),
        ([device(2), None], ValueError, "item 1: got None"),
        ([np.zeros(2), device(2)], ValueError, "item 0: expected device memory"),
        ([device(2), device(2, np.float32)], TypeError, "item 1: expected float64"),
        (
            [device(2), OnDevice(np.zeros(17, "u1")[1:].view(float))],
            ValueError,
            "item 1: .*aligned",
        ),
        (device(4), ValueError, "item 0: the array is too short"),
        (device((1, 2)), ValueError, "the array's first axis is too short"),
        (device((2, 2), np.int32), TypeError, "item 0: expected float64"),
        (device((2, 2), order="F"), ValueError, "item 0: the array is not contiguous"),
        (device(()), ValueError, "the array has no first axis"),
        (np.zeros((2, 2)), ValueError, "item 0: expected device memory"),
        (OnDevice(np.zeros(2, "2f8,i4")["f0"]), ValueError, "item 1: .*not aligned"),
        (device(1, np.int64), ValueError, "the array is too short"),
        (np.zeros(2, np.uint64), ValueError, "expected device memory"),
    ]:
        with pytest.raises(error, match=f"argument 'x': {message}"):
            routine(Context(8), items, 2, 2)
    assert uploads == []


@pytest.mark.parametrize(
    "key", [np.s_[:], np.s_[::2, 1:], np.s_[::-1, :2], np.s_[1:, None]], ids=str
)
def test_a_whole_array_gives_the_table_that_a_list_of_its_items_does(double, uploads, key):
    batch = np.zeros((7, 3))[key]
    for table in (OnDevice(batch), [*map(OnDevice, batch)]):
        bind_batched(double)(Context(8), table, 2, 4)
    assert uploads[0][0] == uploads[2][0] == [item.ctypes.data for item in batch[:4]]


def test_64_bit_integers_are_a_batch_only_where_the_items_are_such(double, uploads):
    integers = device((2, 1), np.int64)
    bind_batched(double)(Context(8), integers, 1, 2)
    assert (double.words(2)[1], uploads) == (integers.array.ctypes.data, [])
    double.bind(x=Table(In(c.int64)), stream=Queue)(integers, Queue(5))
    assert uploads[0][0] == [row.ctypes.data for row in integers.array]


def test_tables_that_need_no_upload(double, uploads):
    ready = device(2, np.int64)
    bind_batched(double)(Context(8), ready, 2, 2)
    assert double.words(2)[1] == ready.array.ctypes.data
    bind_batched(double)(Context(8), [], 2, 0)
    seen = double.reads(1, 8)
    bind_batched(double, HOST)(Context(8), [Pointer(64)], 2, 1)
    assert (seen, uploads) == ([np.uint64(64).tobytes()], [])
