"""The few runtime calls that hipbind makes for itself, on either vendor.

They are adapted to the target by the package's tables, as any routine is. Their arguments are
integers and addresses, under the names that HIP's header gives them.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from hipbind_runtime import _core, loader
from hipbind_runtime.errors import Error, StatusError, UnavailableError
from hipbind_runtime.loader.locations import NVIDIA
from hipbind_runtime.quick import import_module
from hipbind_runtime.target_tables import Members, Twin
from hipbind_runtime.targets.adaptation import RESULT
from hipbind_runtime.targets.selection import twin_of

HOST_TO_DEVICE, DEVICE_TO_HOST, DEVICE_TO_DEVICE = 1, 2, 3
_CAPTURE_RELAXED = 2
_USER_OBJECT_NO_DESTRUCTOR_SYNC = 1
_USER_OBJECT_MOVE = 1


class _NamedStatus(int):
    """A status that hipError_t lacks, with the runtime's own name for it."""

    name: str


def is_cuda() -> bool:
    return loader.runtime().vendor.platform == NVIDIA


def count() -> int:
    return _fetch("hipGetDeviceCount", "count")


def current() -> int:
    return _fetch("hipGetDevice", "deviceId")


@contextmanager
def selected(device_id: int) -> Iterator[None]:
    previous = current()
    if previous != device_id:
        _call("hipSetDevice", deviceId=device_id)
    try:
        yield
    finally:
        if previous != device_id:
            _call("hipSetDevice", deviceId=previous)


@contextmanager
def outside_capture() -> Iterator[None]:
    """Lets this thread allocate, free and wait without spoiling a graph capture in progress."""
    mode = array("i", [_CAPTURE_RELAXED])
    _call("hipThreadExchangeStreamCaptureMode", mode=_address(mode))
    try:
        yield
    finally:
        _call("hipThreadExchangeStreamCaptureMode", mode=_address(mode))


def allocate(size: int) -> int:
    return _fetch("hipMalloc", "ptr", size=size)


def allocate_pinned(size: int) -> int:
    return _fetch("hipHostMalloc", "ptr", size=size, flags=0)


def free(address: int) -> None:
    _call("hipFree", ptr=address)


def copy(destination: int, source: int, size: int, kind: int) -> None:
    """Returns once the data has arrived, which a plain memcpy to the device does not promise."""
    _call("hipMemcpy", dst=destination, src=source, sizeBytes=size, kind=kind)
    _call("hipStreamSynchronize", stream=0)


def copy_async(destination: int, source: int, size: int, kind: int, stream: int) -> None:
    _call("hipMemcpyAsync", dst=destination, src=source, sizeBytes=size, kind=kind, stream=stream)


def read(source: int, size: int, stream: int) -> bytes:
    """Device memory as it is once the stream's work is done."""
    content = array("B", bytes(size))
    with outside_capture():
        copy_async(_address(content), source, size, DEVICE_TO_HOST, stream)
        _call("hipStreamSynchronize", stream=stream)
    return content.tobytes()


def synchronize() -> None:
    _call("hipDeviceSynchronize")


def is_capturing(stream: int) -> bool:
    """Whether work on this stream is being recorded into a graph, not run."""
    status = array("i", [0])
    _call("hipStreamIsCapturing", stream=stream, pCaptureStatus=_address(status))
    return status[0] != 0


def call_when_graph_dies(stream: int, function: int, argument: int) -> None:
    """Has C call `function` once the graph being captured, and all made from it, are gone."""
    status, graph = array("i", [0]), array("Q", [0])
    _call(
        "hipStreamGetCaptureInfo_v2",
        stream=stream,
        captureStatus_out=_address(status),
        id_out=0,
        graph_out=_address(graph),
        dependencies_out=0,
        numDependencies_out=0,
    )
    token = _fetch(
        "hipUserObjectCreate",
        "object_out",
        ptr=argument,
        destroy=function,
        initialRefcount=1,
        flags=_USER_OBJECT_NO_DESTRUCTOR_SYNC,
    )
    _call(
        "hipGraphRetainUserObject", graph=graph[0], object=token, count=1, flags=_USER_OBJECT_MOVE
    )


def _address(cell: array[int]) -> int:
    return cell.buffer_info()[0]


@cache
def _locate(routine: str) -> tuple[int, Twin]:
    library = loader.runtime().library
    twin = twin_of("hipbind", "hip", routine, routine, loader.target())
    address = library.address(twin.symbol)
    if address is None:
        raise UnavailableError(f"{library.path} does not export {twin.symbol}")
    return address, twin


def _call(routine: str, **arguments: int) -> None:
    address, twin = _locate(routine)
    if _core.in_callback():
        raise Error(f"{twin.symbol} cannot be called from a host callback")
    for name, conversion in twin.conversions.items():
        if name in arguments and isinstance(conversion, Members):
            arguments[name] = conversion.to_target[arguments[name]]
    order = twin.order or arguments
    words = [arguments[item] if isinstance(item, str) else item[1] for item in order]
    if status := _core.call_plain(address, *words):
        raise _failure(twin, status)


def _fetch(routine: str, output: str, **arguments: int) -> int:
    """Calls a routine whose first argument receives an address or a count."""
    cell = array("Q", [0])
    _call(routine, **{output: _address(cell)}, **arguments)
    return cell[0]


def _failure(twin: Twin, status: int) -> StatusError:
    # Left standing, the error would be blamed on another library's next kernel.
    with suppress(UnavailableError):
        _core.call_plain(_locate("hipGetLastError")[0])
    statuses = twin.conversions.get(RESULT)
    ours = statuses.from_target.get(status) if isinstance(statuses, Members) else status
    # The package may have been generated without the enum, and some statuses are CUDA's alone.
    with suppress(ImportError, AttributeError, ValueError):
        return StatusError(twin.symbol, import_module("hipbind.hip").hipError_t(ours))
    return StatusError(twin.symbol, _named_by_the_runtime(status))


def _named_by_the_runtime(status: int) -> int:
    import ctypes  # slow to import, and only a failure needs it

    try:
        name_of = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_int)(_locate("hipGetErrorName")[0])
    except UnavailableError:
        return status
    named = _NamedStatus(status)
    named.name = name_of(status).decode()
    return named
