"""What a failed call leaves behind: the runtime's last error, and its own outputs."""

import pickle
import threading

import pytest

from hipbind import Pointer, StatusError, hip
from hipbind_runtime.declare import HOST, In, Out, Returned, Updated, int32
from tests.core.conftest import double, double_path  # noqa: F401
from tests.core.double import Code, Context
from tests.core.structs import Dim3


def test_a_raised_status_is_hidden_from_other_libraries_and_not_from_hipbind(doubles):
    hip.hipGetLastError()
    with pytest.raises(StatusError):
        hip.hipSetDevice(9)
    assert doubles.hipPeekAtLastError() == 0
    elsewhere = []
    thread = threading.Thread(target=lambda: elsewhere.append(hip.hipGetLastError()))
    thread.start()
    thread.join()
    assert elsewhere == [hip.hipSuccess]
    assert hip.hipPeekAtLastError() is hip.hipErrorInvalidDevice
    assert hip.hipGetLastError() is hip.hipErrorInvalidDevice
    assert hip.hipGetLastError() is hip.hipSuccess


def test_a_later_failure_of_another_library_comes_first(doubles):
    with pytest.raises(StatusError):
        hip.hipFree(Pointer(64))
    doubles.hipSetDevice(9)
    assert [hip.hipGetLastError() for _ in "ab"] == [hip.hipErrorInvalidDevice, hip.hipSuccess]


def failure_of(double, routine, *arguments):  # noqa: F811
    double.state.status = Code.INVALID
    with pytest.raises(StatusError) as caught:
        routine(*arguments)
    return caught.value


def test_outputs_that_were_written_come_with_the_error(double):  # noqa: F811
    routine = double.bind(why=Returned(Code), unwritten=Returned(int32), size=Updated(int32))
    assert failure_of(double, routine, 5).outputs is None
    double.writes((600).to_bytes(4, "little"), None, bytes(4))
    error = failure_of(double, routine, 5)
    assert error.outputs._asdict() == {"why": Code.NOT_READY, "unwritten": None, "size": 0}
    assert "NOT_READY" in str(error)
    assert pickle.loads(pickle.dumps(error)).outputs == error.outputs


def test_what_a_failed_creator_leaves_is_not_owned(double):  # noqa: F811
    routine = double.bind(new=Returned(Context, destroy=double.destroy), old=Returned(Context))
    double.writes(*[(64).to_bytes(8, "little")] * 2)
    error = failure_of(double, routine)
    assert error.outputs == (None, Context(64))
    assert pickle.loads(pickle.dumps(error)).status is Code.INVALID


@pytest.mark.parametrize("fails", [False, True])
def test_lists_and_structs_are_updated_whatever_the_status(double, fails):  # noqa: F811
    routine = double.bind(nodes=Out(Context, HOST), called_input=In(Dim3, HOST))
    double.writes((64).to_bytes(8, "little"), bytes(Dim3(1, 2, 3)))
    arguments = [None], Dim3()
    failure_of(double, routine, *arguments) if fails else routine(*arguments)
    assert arguments == ([Context(64)], Dim3(1, 2, 3))
