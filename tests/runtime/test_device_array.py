"""DeviceArray, on the runtime's test double."""

import copy
import ctypes
import gc
import pickle
import textwrap
from types import SimpleNamespace

import numpy as np
import pytest

from hipbind import hip
from hipbind_runtime.device import calls as device
from hipbind_runtime.device_array import DeviceArray, empty, to_device
from hipbind_runtime.errors import StatusError
from tests.doubles.fixtures import run_python

pytestmark = pytest.mark.usefixtures("doubles")

CUBE = np.arange(24.0).reshape(2, 3, 4)
HOST_ARRAYS = {
    "row-major": (CUBE, "C"),
    "column-major": (np.asfortranarray(CUBE), "F"),
    "slice of column-major": (np.asfortranarray(CUBE[0])[:2, 1:], "F"),
    "axes out of order": (CUBE.transpose(1, 0, 2), "C"),
    "reversed": (CUBE[::-1, :, ::2], "C"),
    "broadcast": (np.broadcast_to(np.float32(3), (5,)), "C"),
    "big-endian": (CUBE.astype(">i4"), "C"),
    "rank 0": (np.array(1 + 2j), "C"),
    "no elements": (np.empty((3, 0), bool), "C"),
}


class DLTensor(ctypes.Structure):
    """From the DLPack specification."""

    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


def contents(capsule, name):
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    return prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, name)


def tensor_in(capsule, versioned):
    if versioned:
        return DLTensor.from_address(contents(capsule, b"dltensor_versioned") + 32)
    return DLTensor.from_address(contents(capsule, b"dltensor"))


def address(array):
    return array.__cuda_array_interface__["data"][0]


@pytest.fixture
def pending(doubles):
    """Zeros, with a fill of ones waiting on a stream. Gives the array and its memory."""
    array, stream = to_device(np.zeros(4, np.uint8)), ctypes.c_void_p()
    memory = (ctypes.c_uint8 * 4).from_address(address(array))
    doubles.hipStreamCreate(ctypes.byref(stream))
    doubles.hipMemsetAsync(memory, 1, ctypes.c_size_t(4), stream)
    assert list(memory) == [0] * 4
    return array, memory


@pytest.mark.parametrize(("host", "order"), HOST_ARRAYS.values(), ids=HOST_ARRAYS)
def test_round_trip_keeps_values_and_order(host, order):
    array = to_device(host)
    assert (array.shape, array.ndim, array.size) == (host.shape, host.ndim, host.size)
    assert (array.dtype.name, array.nbytes, array.order) == (host.dtype.name, host.nbytes, order)
    assert array.numpy().flags[order]
    np.testing.assert_array_equal(array.numpy(), host)
    np.testing.assert_array_equal(array.T.numpy(), host.T)


def test_lists_take_a_type():
    assert to_device([1, 2], np.int32).numpy().tobytes() == np.int32([1, 2]).tobytes()


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: empty((2, -1)), ValueError, "negative"),
        (lambda: empty(2.5), TypeError, "integer"),
        (lambda: empty(2, order="K"), ValueError, "'C' or 'F'"),
        (lambda: empty((2**40, 0, 2**40)), OverflowError, "too large"),
        (lambda: to_device(["a"]), TypeError, "not <U1"),
        (lambda: to_device(None), TypeError, "not object"),
        (lambda: np.asarray(empty(2)), TypeError, r"\.numpy\(\)"),
        (lambda: to_device(np.ma.array([1, 2], mask=[0, 1])), ValueError, "masked"),
        (lambda: to_device(empty(2)), TypeError, "already on a device"),
        (lambda: DeviceArray(1234), TypeError, "to_device"),
        (lambda: empty(2**40), StatusError, "hipMalloc failed with hipErrorOutOfMemory"),
    ],
)
def test_refusals(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_a_failure_has_the_enums_member():
    with pytest.raises(StatusError) as caught:
        empty(2**40)
    assert pickle.loads(pickle.dumps(caught.value)).status is hip.hipErrorOutOfMemory


@pytest.mark.parametrize("entries", [{"version": 2}, {"stream": 1}, {"stream": 2}, {"stream": 64}])
def test_a_producers_stream_is_neither_waited_for_nor_given_to_hip(doubles, entries):
    array = to_device(np.ones(2))
    producer = SimpleNamespace(__cuda_array_interface__=array.__cuda_array_interface__ | entries)
    waits = doubles.double_waits()
    hip.hipMemsetAsync(producer, 0, 8, None)
    assert doubles.double_waits() == waits
    assert array.numpy().tolist() == [0, 1]


def test_a_shape_may_be_an_array():
    assert (empty(np.array(3)).shape, empty(np.array([2, 3])).shape) == ((3,), (2, 3))


def test_size_over_4_gib_is_not_truncated(doubles):
    array = empty(2**29 + 1)
    assert doubles.double_allocation_size(address(array)) == array.nbytes == 2**32 + 8


@pytest.mark.parametrize(
    "export",
    [DeviceArray.numpy, DeviceArray.__dlpack__, address, lambda a: a.__dlpack__(stream=0)],
)
def test_exports_wait_for_every_stream(pending, export):
    array, memory = pending
    export(array)
    assert list(memory) == [1] * 4


def test_dlpack_consumer_can_decline_the_wait(pending):
    array, memory = pending
    array.__dlpack__(stream=-1)
    assert list(memory) == [0] * 4


@pytest.mark.parametrize("order", "CF")
def test_cuda_array_interface_is_what_numpy_reads(order):
    host = np.asarray(CUBE, np.complex64, order)
    array = to_device(host)
    interface = array.__cuda_array_interface__
    assert (interface["version"], interface["stream"], interface["data"][1]) == (3, None, False)
    seen = np.asarray(type("OnHost", (), {"__array_interface__": interface})())
    np.testing.assert_array_equal(seen, host, strict=True)


def test_array_without_elements_has_a_null_address():
    assert address(empty((0, 3))) == 0


@pytest.mark.parametrize("max_version", [None, (0, 8), (1, 0), (2, 0)])
def test_dlpack_tensor(max_version):
    array = to_device(CUBE.astype(np.complex64)).T
    capsule = array.__dlpack__(max_version=max_version)
    tensor = tensor_in(capsule, versioned=max_version is not None and max_version >= (1, 0))
    assert tuple(tensor.device) == array.__dlpack_device__() == (10, 0)
    assert (tensor.data + tensor.byte_offset, tensor.ndim) == (address(array), 3)
    assert (tensor.code, tensor.bits, tensor.lanes) == (5, 64, 1)
    assert (tensor.shape[:3], tensor.strides[:3]) == ([4, 3, 2], [1, 4, 12])


def test_dlpack_copy_is_other_memory_and_says_so():
    array = to_device(CUBE)
    capsule = array.__dlpack__(max_version=(1, 0), copy=True)
    tensor = tensor_in(capsule, versioned=True)
    assert tensor.data != address(array)
    assert ctypes.string_at(tensor.data, CUBE.nbytes) == CUBE.tobytes()
    flags = ctypes.c_uint64.from_address(contents(capsule, b"dltensor_versioned") + 24)
    assert flags.value == 2


@pytest.mark.skipif(np.lib.NumpyVersion(np.__version__) < "2.1.0", reason="needs NumPy 2.1")
def test_dlpack_to_the_host_is_a_copy():
    np.testing.assert_array_equal(np.from_dlpack(to_device(CUBE), device="cpu"), CUBE)


@pytest.mark.parametrize(
    ("request_", "error"),
    [
        ({"dl_device": (1, 0), "copy": False}, BufferError),
        ({"dl_device": (10, 1)}, BufferError),
        ({"stream": 1}, ValueError),
        ({"stream": 2}, ValueError),
        ({"stream": -2}, ValueError),
        ({"stream": "default"}, TypeError),
    ],
)
def test_dlpack_refusals(request_, error):
    with pytest.raises(error):
        empty(1).__dlpack__(**request_)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda a: pickle.loads(pickle.dumps(a))]
)
def test_copies_own_their_memory(duplicate):
    array = to_device(CUBE).T
    twin = duplicate(array)
    assert (twin.order, address(twin) != address(array)) == ("F", True)
    np.testing.assert_array_equal(twin.numpy(), CUBE.T)


@pytest.mark.parametrize("share", [lambda array: array.T, DeviceArray.__dlpack__])
def test_memory_is_freed_with_its_last_user(doubles, share):
    gc.collect()
    before = doubles.double_live_allocations()
    user = share(empty((2, 2)))
    assert doubles.double_live_allocations() == before + 1
    del user
    assert doubles.double_live_allocations() == before


def test_array_stays_on_its_own_device(doubles):
    doubles.hipSetDevice(1)
    array = to_device(CUBE)
    doubles.hipSetDevice(0)
    assert array.__dlpack_device__() == (10, 1)
    assert doubles.double_allocation_device(address(copy.copy(array))) == 1
    assert device.current() == 0


def test_allocating_and_freeing_do_not_spoil_a_capture(doubles):
    stream, graph = ctypes.c_void_p(), ctypes.c_void_p()
    doubles.hipStreamCreate(ctypes.byref(stream))
    gc.collect()
    before = doubles.double_live_allocations()
    doubles.hipStreamBeginCapture(stream, 0)
    try:
        empty(4)
    finally:
        doubles.hipStreamEndCapture(stream, ctypes.byref(graph))
    assert doubles.double_live_allocations() == before


def run_on_doubles(folder, code):
    prelude = f"""
        import atexit, ctypes, os, time
        runtime = ctypes.CDLL({str(folder / "libamdhip64.so.7")!r})
        live = runtime.double_live_allocations
    """
    script = textwrap.dedent(prelude) + textwrap.dedent(code)
    done = run_python("-c", script, HIPBIND_LIBRARY_PATH=folder)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_not_freed_in_a_forked_child_or_at_exit(doubles_folder):
    code = """
        import warnings; warnings.simplefilter("ignore", DeprecationWarning)
        atexit.register(lambda: (arrays.clear(), print(live())))
        from hipbind_runtime.device_array import empty
        arrays = [empty(4)]
        if os.fork() == 0:
            arrays.clear()
            print(live(), flush=True)
            os._exit(0)
        os.wait()
    """
    assert run_on_doubles(doubles_folder, code) == ["1", "1"]


def test_array_that_dies_in_a_callback_is_freed_later(doubles_folder):
    """Freeing it there would deadlock: hipFree waits for the stream that runs the callback."""
    code = """
        from hipbind import empty, hip
        arrays = [empty(4)]
        with hip.hipStreamCreate() as stream:
            hip.hipLaunchHostFunc(stream, list.clear, arrays)
            hip.hipStreamSynchronize(stream)
        while live():
            time.sleep(0.001)
        print(len(arrays))
    """
    assert run_on_doubles(doubles_folder, code) == ["0"]
