"""The few runtime calls that hipbind makes for itself, on either vendor.

Their arguments are integers and pointers, and the constants here are equal in HIP and CUDA.
Streams and graphs are the runtime's own addresses.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module

from hipbind_runtime import _core, loader
from hipbind_runtime.errors import Error, StatusError, UnavailableError
from hipbind_runtime.loader.locations import NVIDIA

HOST_TO_DEVICE, DEVICE_TO_HOST, DEVICE_TO_DEVICE = 1, 2, 3
_CAPTURE_RELAXED = 2
_USER_OBJECT_NO_DESTRUCTOR_SYNC = 1
_USER_OBJECT_MOVE = 1
_HIP_SPELLINGS = {"HostAlloc": "HostMalloc", "StreamGetCaptureInfo": "StreamGetCaptureInfo_v2"}

RESETS = ("hipDeviceReset", "cudaDeviceReset")
# Each forgets its memory on the current device, which a reset has just freed.
after_reset: list[Callable[[], None]] = []


class _NamedStatus(int):
    """A status that hipError_t lacks, with the runtime's own name for it."""

    name: str


def is_cuda() -> bool:
    return loader.runtime().vendor.platform == NVIDIA


def note_reset() -> None:
    for forget in after_reset:
        forget()


def count() -> int:
    return _fetch("GetDeviceCount")


def current() -> int:
    return _fetch("GetDevice")


@contextmanager
def selected(device_id: int) -> Iterator[None]:
    previous = current()
    if previous != device_id:
        _call("SetDevice", device_id)
    try:
        yield
    finally:
        if previous != device_id:
            _call("SetDevice", previous)


@contextmanager
def outside_capture() -> Iterator[None]:
    """Lets this thread allocate, free and wait without spoiling a graph capture in progress."""
    mode = array("i", [_CAPTURE_RELAXED])
    _call("ThreadExchangeStreamCaptureMode", _address(mode))
    try:
        yield
    finally:
        _call("ThreadExchangeStreamCaptureMode", _address(mode))


def allocate(size: int) -> int:
    return _fetch("Malloc", size)


def allocate_pinned(size: int) -> int:
    return _fetch("HostAlloc", size, 0)


def free(address: int) -> None:
    _call("Free", address)


def copy(destination: int, source: int, size: int, kind: int) -> None:
    """Returns once the data has arrived, which a plain memcpy to the device does not promise."""
    _call("Memcpy", destination, source, size, kind)
    _call("StreamSynchronize", 0)


def copy_async(destination: int, source: int, size: int, kind: int, stream: int) -> None:
    _call("MemcpyAsync", destination, source, size, kind, stream)


def read(source: int, size: int, stream: int) -> bytes:
    """Device memory as it is once the stream's work is done."""
    content = array("B", bytes(size))
    with outside_capture():
        copy_async(_address(content), source, size, DEVICE_TO_HOST, stream)
        _call("StreamSynchronize", stream)
    return content.tobytes()


def synchronize() -> None:
    _call("DeviceSynchronize")


def is_capturing(stream: int) -> bool:
    """Whether work on this stream is being recorded into a graph, not run."""
    status = array("i", [0])
    _call("StreamIsCapturing", stream, _address(status))
    return status[0] != 0


def call_when_graph_dies(stream: int, function: int, argument: int) -> None:
    """Has C call `function` once the graph being captured, and all made from it, are gone."""
    status, graph = array("i", [0]), array("Q", [0])
    unwanted = (0, 0, 0) if is_cuda() else (0, 0)
    _call("StreamGetCaptureInfo", stream, _address(status), 0, _address(graph), *unwanted)
    token = _fetch("UserObjectCreate", argument, function, 1, _USER_OBJECT_NO_DESTRUCTOR_SYNC)
    _call("GraphRetainUserObject", graph[0], token, 1, _USER_OBJECT_MOVE)


def _address(cell: array[int]) -> int:
    return cell.buffer_info()[0]


def _symbol(name: str) -> str:
    return f"cuda{name}" if is_cuda() else f"hip{_HIP_SPELLINGS.get(name, name)}"


@cache
def _function(name: str) -> int:
    library = loader.runtime().library
    address = library.address(_symbol(name))
    if address is None:
        raise UnavailableError(f"{library.path} does not export {_symbol(name)}")
    return address


def _call(name: str, *arguments: int) -> None:
    if _core.in_callback():
        raise Error(f"{_symbol(name)} cannot be called from a host callback")
    status = _core.call_plain(_function(name), *arguments)
    if status:
        raise _failure(name, status)


def _fetch(name: str, *arguments: int) -> int:
    """Calls a routine whose first argument receives an address or a count."""
    cell = array("Q", [0])
    _call(name, _address(cell), *arguments)
    return cell[0]


def _failure(name: str, status: int) -> StatusError:
    import ctypes  # slow to import, and only a failure needs it

    named = _NamedStatus(status)
    named.name = "unknown status"
    library = loader.runtime().library
    if name_of := library.address(_symbol("GetErrorName")):
        text = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_int)(name_of)(status)
        named.name = text.decode()
    # Left standing, the error would be blamed on another library's next kernel.
    if take_last_error := library.address(_symbol("GetLastError")):
        _core.call_plain(take_last_error)
    # The package may have been generated without the enum, and some statuses are CUDA's alone.
    with suppress(ImportError, AttributeError, KeyError):
        named = import_module("hipbind.hip").hipError_t[named.name.replace("cuda", "hip", 1)]
    return StatusError(_symbol(name), named)
