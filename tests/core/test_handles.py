"""Handles: their types, their lifetimes, and what they keep alive."""

import contextlib
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime.declare import In, Returned, Value
from hipbind_runtime.errors import StatusError
from hipbind_runtime.handles import Pointer
from tests.core.arrays import CudaInterface, OnDevice, Versioned
from tests.core.double import STATUS, ConstDescriptor, Context, Descriptor, Operation, Queue


@pytest.mark.parametrize("wrong", [Context(8), ConstDescriptor(8), Pointer(8), 8, None])
def test_a_handle_has_one_type(double, wrong):
    with pytest.raises(TypeError, match="argument 'matrix': expected Descriptor, got"):
        double.bind(matrix=Descriptor)(wrong)


def test_const_views_and_nullable_handles(double):
    double.bind(a=ConstDescriptor, b=Value(Descriptor, nullable=True))(Descriptor(8), None)
    assert double.words(2) == [8, 0]


def test_equality_and_int():
    assert Descriptor(8) == ConstDescriptor(Pointer(8)) != Context(8) != Context(16)
    assert len({Context(8), Context(8), Pointer(8), Pointer(8)}) == 2
    assert (int(Context(8)), repr(Context(255))) == (8, "<Context 0xff>")
    assert (repr(Pointer(255)), bool(Pointer(0))) == ("Pointer(0xff)", False)


@pytest.mark.parametrize("cls", [Pointer, Context])
def test_an_address_is_an_unsigned_integer(cls):
    for value, error in [(-1, OverflowError), (1.0, TypeError), (None, TypeError)]:
        with pytest.raises(error):
            cls(value)


@pytest.mark.parametrize("first", ["close", "destroy", "duplicate"])
def test_an_object_is_destroyed_once_by_any_route(double, first):
    with double.create() as handle:
        duplicate = Context(int(handle))
        routes = {
            "close": handle.close,
            "destroy": lambda: double.destroy(handle),
            "duplicate": lambda: double.destroy(duplicate),
        }
        assert (double.live_handles, handle.closed) == (1, False)
        for route in (first, *routes):
            routes[route]()
            assert (double.live_handles, handle.closed, duplicate.closed) == (0, True, True)
    for use in (double.bind(handle=Context), int, Context.__enter__, Context.detach):
        with pytest.raises(ValueError, match="closed Context"):
            use(duplicate)


def test_a_closed_handles_address_can_name_a_new_object(double):
    old = Context(64)
    double.bind(handle=Value(Context, destroyed=True))(old)
    assert not Context(64).closed
    assert old != Context(64)


def test_collection_destroys_only_what_is_owned(double):
    handle = double.create()
    with Context(int(handle)):
        pass
    duplicate = Context(int(handle))
    del handle
    assert double.live_handles == 1
    del duplicate
    assert double.live_handles == 0


def test_detach_gives_up_the_object(double):
    handle = double.create()
    address = handle.detach()
    assert handle.closed
    del handle
    assert double.live_handles == 1
    double.destroy(Context(address))
    assert double.live_handles == 0


def test_a_failed_destroy_is_not_tried_again(double, unraisable):
    closed, collected = double.create(), double.create()
    double.state.status = 3
    with pytest.raises(StatusError):
        closed.close()
    closed.close()
    del collected
    assert double.live_handles == 0
    assert [type(error) for error in unraisable] == [StatusError]


def test_success_with_a_null_handle_is_an_error(double):
    with pytest.raises(StatusError, match="null handle"):
        double.bind(handle=Returned(Context, destroy=double.destroy))()


def test_a_part_keeps_its_owner_and_is_closed_with_it(double):
    get_part = double.bind(part=Returned(Descriptor, owner="whole"), whole=Context)
    double.writes(np.uint64(8).tobytes())
    part = get_part(double.create())
    assert double.live_handles == 1
    del part
    assert double.live_handles == 0
    with double.create() as whole:
        part = get_part(whole)
    assert part.closed


@pytest.mark.parametrize("wrap", [OnDevice, CudaInterface, Versioned, np.asarray])
def test_a_descriptor_keeps_its_arrays_until_they_are_replaced(double, wrap):
    create = double.bind(
        STATUS, "create", new=Returned(Context, destroy=double.destroy), x=In(None, kept=True)
    )
    set_values = double.bind(
        other=Descriptor, descriptor=Context, values=In(None, kept=True, keeper="descriptor")
    )
    data = [np.zeros(2) for _ in range(3)]
    alive = [weakref.ref(each) for each in data]
    with create(wrap(data.pop(0))) as descriptor:
        set_values(Descriptor(8), descriptor, wrap(data.pop(0)))
        set_values(Descriptor(8), descriptor, wrap(data.pop(0)))
        assert [each() is not None for each in alive] == [True, False, True]
    assert [each() for each in alive] == [None] * 3


def test_each_enumerator_keeps_its_own_array(double):
    set_input = double.bind(descriptor=Context, which=Operation, data=In(None, kept=True))
    first, second = list(Operation)[:2]
    data = [np.zeros(1) for _ in range(3)]
    alive = [weakref.ref(each) for each in data]
    with double.create() as descriptor:
        for which in (first, second, first):
            set_input(descriptor, which, data.pop(0))
        assert [each() is not None for each in alive] == [False, True, True]


def test_a_handle_is_kept_by_the_keeper_that_is_named(double):
    analyse = double.bind(
        first=Context, kept=Value(Context, kept=True, keeper="info"), info=Context
    )
    with double.create() as first, double.create() as info:
        analyse(first, double.create(), info)
        first.close()
        assert double.live_handles == 2
    assert double.live_handles == 0


def test_a_kept_handle_outlasts_its_keeper_even_in_a_cycle(double):
    order = []
    double.during(lambda: order.append(double.words(1)[0]))
    free = double.bind(handle=Value(Context, destroyed=True))
    create = double.bind(STATUS, "create", handle=Returned(Context, destroy=free))
    cycle = [create(), create()]
    double.bind(keeper=Context, kept=Value(Context, kept=True))(cycle[1], cycle[0])
    expected = [int(cycle[1]), int(cycle[0])]
    cycle.append(cycle)
    del cycle, order[:]
    gc.collect()
    assert order == expected


class ProtocolStream:
    def __init__(self, address):
        self.address = address

    def __cuda_stream__(self):
        return 0, self.address


@pytest.mark.parametrize(
    "stream_at",
    [
        ProtocolStream,
        lambda at: SimpleNamespace(cuda_stream=at),
        lambda at: SimpleNamespace(ptr=at),
    ],
)
def test_other_libraries_streams(double, stream_at):
    double.bind(a=Queue, b=Queue, c=Queue, d=Queue)(*map(stream_at, (4096, 0, 1, 2)))
    assert double.words(4) == [4096, 0, 0, 0]
    with pytest.raises(TypeError):
        double.bind(stream=Value(Queue, destroyed=True))(stream_at(4096))


@pytest.mark.parametrize(
    "wrong",
    [4096, Pointer(8), Context(8), type("Event", (), {"ptr": 8, "__module__": "cupy.cuda"})()],
)
def test_what_is_not_a_stream(double, wrong):
    with pytest.raises(TypeError, match="argument 'stream': expected"):
        double.bind(stream=Queue)(wrong)


def test_a_handle_keeps_another_librarys_stream(double):
    stream = ProtocolStream(4096)
    alive = weakref.ref(stream)
    with double.create() as handle:
        double.bind(handle=Context, stream=Value(Queue, kept=True))(handle, stream)
        del stream
        assert alive() is not None
    assert alive() is None


@pytest.mark.parametrize("in_a_list", [False, True])
def test_closing_waits_for_a_call_in_another_thread(double, in_a_list):
    handle, entered, finish = double.create(), threading.Event(), threading.Event()
    routine = double.bind(handle=In(Context) if in_a_list else Context)
    double.during(lambda: (entered.set(), finish.wait(30)))
    with ThreadPoolExecutor() as pool:
        call = pool.submit(routine, [handle] if in_a_list else handle)
        assert entered.wait(30)
        handle.close()
        during = (handle.closed, double.live_handles)
        finish.set()
        call.result()
    assert (during, double.live_handles) == ((True, 1), 0)


def test_closing_while_a_later_argument_is_converted(double):
    handle = double.create()

    class Closer:
        def __index__(self):
            handle.close()
            return double.live_handles

    double.bind(handle=Context, n=c.int32)(handle, Closer())
    assert (double.words(2)[1], double.live_handles) == (1, 0)


def test_threads_race_through_first_calls_and_closes(double):
    touch, start = double.bind(STATUS, "touch", handle=Context), threading.Barrier(4)
    handles = [double.create() for _ in range(200)]

    def work(worker):
        start.wait(30)
        for index, handle in enumerate(handles):
            with contextlib.suppress(ValueError):
                touch(handle)
            if index % 4 == worker:
                handle.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert double.live_handles == 0


def test_nothing_is_destroyed_in_a_forked_child_or_at_exit(double):
    printed = double.run_script("""
import os
double.announce_destroys()
collected, closed, left = double.create(), double.create(), double.create()
if os.fork() == 0:
    del collected
    closed.close()
    print("child", double.live_handles)
    double.create().close()
    raise SystemExit
os.wait()
print("parent")
del collected
""")
    assert printed == ["child 3", "destroyed", "parent", "destroyed"]
