"""Python callables that C runs on its own thread."""

import threading
import time
import weakref

import pytest

from hipbind_runtime import _core
from hipbind_runtime import declare as c
from hipbind_runtime.declare import Callback, UserData
from hipbind_runtime.device import calls as device
from hipbind_runtime.errors import StatusError
from hipbind_runtime.handles import Pointer
from hipbind_runtime.plan.callbacks import function_pointer
from hipbind_runtime.target_tables import Addresses, Members
from tests.core.double import STATUS, Code, Queue

CAPTURING = Queue(99)
CALLBACK = Callback(Queue, Code, user_data="data", stream="stream")


class Payload:
    pass


@pytest.fixture
def bind_enqueue(double, monkeypatch):
    monkeypatch.setattr(device, "is_capturing", lambda stream: stream == int(CAPTURING))
    return lambda **adapted: double.bind(
        STATUS, "enqueue", adapted, stream=Queue, function=CALLBACK, data=UserData()
    )


def soon(condition):
    """Deferred work runs when the main thread next takes the GIL."""
    return any(time.sleep(0.001) or condition() for _ in range(5000))


def test_a_callback_runs_while_the_caller_waits_and_is_then_let_go(double, bind_enqueue):
    seen, payload = [], Payload()
    alive = weakref.ref(payload, lambda _: seen.append(_core.in_callback()))

    def callback(stream, status, data):
        on_main = threading.current_thread() is threading.main_thread()
        seen.append((stream, status, data is alive(), on_main, _core.in_callback()))

    bind_enqueue()(Queue(8), callback, payload)
    del payload
    double.synchronize()
    assert soon(lambda: len(seen) == 2)
    assert seen == [(Queue(8), Code.SUCCESS, True, False, True), False]


def test_a_captured_callback_can_run_many_times(double, bind_enqueue):
    runs = []
    bind_enqueue()(CAPTURING, lambda stream, status, data: runs.append(data), "graph")
    for _ in range(3):
        double.synchronize()
        time.sleep(0.001)
    assert runs == ["graph"] * 3


def test_a_failed_call_keeps_nothing(double, bind_enqueue):
    payload = Payload()
    alive = weakref.ref(payload)
    double.state.status = 3
    with pytest.raises(StatusError):
        bind_enqueue()(Queue(8), print, payload)
    del payload
    assert alive() is None


def test_an_exception_is_reported_as_unraisable(double, bind_enqueue, unraisable):
    bind_enqueue()(Queue(8), lambda *_: 1 / 0, None)
    double.synchronize()
    assert [type(error) for error in unraisable] == [ZeroDivisionError]


@pytest.mark.parametrize(("function", "data"), [(None, None), (8, None), (Pointer(8), "data")])
def test_what_is_not_a_callback(bind_enqueue, function, data):
    with pytest.raises(TypeError, match="argument 'function'"):
        bind_enqueue()(Queue(8), function, data)


def test_a_function_pointer_gets_its_user_data_as_a_pointer(double, bind_enqueue):
    seen = []
    address = function_pointer(CALLBACK, lambda *arguments: seen.append(arguments))
    bind_enqueue()(Queue(8), Pointer(address), Pointer(64))
    double.synchronize()
    assert seen == [(Queue(8), Code.SUCCESS, Pointer(64))]


def test_a_callbacks_status_and_stream_are_translated(double, bind_enqueue):
    seen = []
    codes = Members(("SUCCESS", 0, 0), ("INVALID", 3, 7))
    enqueue = bind_enqueue(conversions={"return": codes, "stream": Addresses((2, 5))})
    enqueue(Queue(2), lambda *arguments: seen.append(arguments), None)
    double.state.status = 7
    double.synchronize()
    assert seen == [(Queue(2), Code.INVALID, None)]


@pytest.mark.parametrize("let_go", [list.clear, lambda handles: handles[0].close()])
def test_a_handle_is_not_destroyed_on_the_callback_thread(double, bind_enqueue, let_go):
    seen = []

    def callback(stream, status, handles):
        let_go(handles)
        seen.append(double.live_handles)

    bind_enqueue()(Queue(8), callback, [double.create()])
    double.synchronize()
    assert seen == [1]
    assert soon(lambda: double.live_handles == 0)


def test_a_callback_with_no_stream_is_kept(double):
    runs, callback = [], Callback(c.uint64, c.int32, user_data="data")
    register = double.bind(STATUS, "enqueue", n=c.uint64, function=callback, data=UserData())
    register(5, lambda *arguments: runs.append(arguments), None)
    double.synchronize()
    time.sleep(0.001)
    double.synchronize()
    assert runs == [(5, 0, None)] * 2


def test_python_exits_cleanly_while_callbacks_keep_coming(double):
    printed = double.run_script("""
import threading
ran, callback = threading.Event(), Callback(uint64, int32, user_data="data")
register = double.bind(STATUS, "enqueue", n=uint64, function=callback, data=UserData())
register(0, lambda *_: ran.set(), None)
double.bind(STATUS, "run_forever")()
print(ran.wait(30))
""")
    assert printed == ["True"]
