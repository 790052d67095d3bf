"""The few runtime calls that hipbind makes for itself, on either vendor.

They are adapted to the target by the package's tables, as any routine is. Their arguments are
integers and addresses, under the names that HIP's header gives them. The core makes each in relaxed
capture mode, and clears the last error after a failure.
"""

from __future__ import annotations

from array import array
from functools import cache

from hipbind_runtime import _core, loader
from hipbind_runtime.errors import Error, StatusError, UnavailableError
from hipbind_runtime.light_typing import Any, import_module
from hipbind_runtime.loader.locations import NVIDIA
from hipbind_runtime.target_tables import Members, Twin
from hipbind_runtime.targets.adaptation import RESULT
from hipbind_runtime.targets.selection import twin_of

HOST_TO_DEVICE, DEVICE_TO_HOST, DEVICE_TO_DEVICE = 1, 2, 3
CURRENT = -1  # for a device
PER_THREAD = 2  # the stream
_CAPTURE_RELAXED = 2
_EVENT_DISABLE_TIMING = 2
# Earlier releases lack user objects, or are not known to pass them on to an executable graph.
_GRAPHS_REPORT_DEATH_FROM_ROCM = (7, 0)
_USER_OBJECT_NO_DESTRUCTOR_SYNC = 1
_USER_OBJECT_MOVE = 1


class _NamedStatus(int):
    """A status that hipError_t lacks, with the runtime's own name for it."""

    name: str


def is_cuda() -> bool:
    return loader.runtime().vendor.platform == NVIDIA


def has(routine: str) -> bool:
    """A stand-in may not."""
    return bool(_address_of(routine))


def count() -> int:
    return fetch("hipGetDeviceCount", "count")


def current() -> int:
    return fetch("hipGetDevice", "deviceId") if has_several() else 0


def allocate(size: int, device_id: int = CURRENT) -> _core.Allocation:
    return _allocation("hipMalloc", "hipFree", size, device_id)


def allocate_pinned(size: int) -> _core.Allocation:
    return _allocation("hipHostMalloc", "hipHostFree", size, CURRENT, pinned=True)


def allocate_in_order(size: int, stream: object, address: int) -> _core.Allocation:
    """A captured allocation would be the graph's, and a thread's own stream is not another's."""
    allocator, freer, is_one_of_several = _pool()
    if address == PER_THREAD or _core.in_callback() or _core.may_be_capturing(address):
        return allocate(size)
    device_id = device_of(stream, address) if is_one_of_several else 0
    allocation = _core.Allocation(allocator, freer, size, device_id, False, stream, address)
    if allocation.status:
        raise _failure(_locate("hipMallocAsync")[1], allocation.status)
    return allocation


@cache
def _pool() -> tuple[int, int, bool]:
    return _ready("hipMallocAsync")[0], _address_of("hipFreeAsync"), has_several()


def _allocation(
    allocator: str, freer: str, size: int, device_id: int, pinned: bool = False
) -> _core.Allocation:
    address, twin = _ready(allocator)
    allocation = _core.Allocation(address, _address_of(freer), size, device_id, pinned)
    if allocation.status:
        raise _failure(twin, allocation.status)
    return allocation


@cache
def has_several() -> bool:
    return not has("hipGetDeviceCount") or count() != 1


def device_of(stream: object, address: int) -> int:
    """The GPU that a stream's work goes to."""
    if not has_several():
        return 0
    device_id = _core.stream_device(stream, address)
    return current() if device_id == CURRENT else device_id


def copy(destination: int, source: int, size: int, kind: int, device_id: int) -> None:
    """It may return before the data has arrived on a device."""
    call("hipMemcpy", device_id, dst=destination, src=source, sizeBytes=size, kind=kind)


def copy_async(
    destination: int, source: int, size: int, kind: int, stream: int, device_id: int = CURRENT
) -> None:
    call(
        "hipMemcpyAsync",
        device_id,
        dst=destination,
        src=source,
        sizeBytes=size,
        kind=kind,
        stream=stream,
    )


def copy_rows(
    destination: tuple[int, int],
    source: tuple[int, int],
    size: tuple[int, int],
    kind: int,
    stream: int,
    device_id: int,
) -> None:
    """Each side is an address and a pitch, and the size is a row's bytes and the rows."""
    names = "dst", "dpitch", "src", "spitch", "width", "height", "kind", "stream"
    values = *destination, *source, *size, kind, stream
    call("hipMemcpy2DAsync", device_id, **dict(zip(names, values, strict=True)))


def zero(destination: int, size: int, stream: int) -> None:
    call("hipMemsetAsync", dst=destination, value=0, sizeBytes=size, stream=stream)


def finish(stream: int, device_id: int = CURRENT) -> None:
    call("hipStreamSynchronize", device_id, stream=stream)


def order_after(earlier: int, later: int) -> None:
    """Has one stream wait for what is now queued on another."""
    event = fetch("hipEventCreateWithFlags", "event", flags=_EVENT_DISABLE_TIMING)
    try:
        call("hipEventRecord", event=event, stream=earlier)
        call("hipStreamWaitEvent", stream=later, event=event, flags=0)
    finally:
        call("hipEventDestroy", event=event)


def read(source: int, size: int, stream: int) -> bytes:
    """Device memory as it is once the stream's work is done."""
    content = array("B", bytes(size))
    try:
        copy_async(_address(content), source, size, DEVICE_TO_HOST, stream)
    finally:
        finish(stream)
    return content.tobytes()


def synchronize(device_id: int = CURRENT) -> None:
    call("hipDeviceSynchronize", device_id)


def is_capturing(stream: int) -> bool:
    """Whether work on this stream is being recorded into a graph, not run."""
    status = array("i", [0])
    call("hipStreamIsCapturing", stream=stream, pCaptureStatus=_address(status))
    return status[0] != 0


def capture_of(stream: int) -> tuple[int, int]:
    """The graph that this stream's work is going into, and the number of that capture."""
    status, graph, number = array("i", [0]), array("Q", [0]), array("Q", [0])
    call(
        "hipStreamGetCaptureInfo_v2",
        stream=stream,
        captureStatus_out=_address(status),
        id_out=_address(number),
        graph_out=_address(graph),
        dependencies_out=0,
        numDependencies_out=0,
    )
    return graph[0], number[0]


def graphs_report_death() -> bool:
    return is_cuda() or loader.runtime().version >= _GRAPHS_REPORT_DEATH_FROM_ROCM


def give_to_graph(graph: int, kept: object) -> None:
    """Keeps an object until the graph, and all that is made from it, are gone."""
    release, reference = _core.lend_to_c(kept)
    token = fetch(
        "hipUserObjectCreate",
        "object_out",
        ptr=reference,
        destroy=release,
        initialRefcount=1,
        flags=_USER_OBJECT_NO_DESTRUCTOR_SYNC,
    )
    call("hipGraphRetainUserObject", graph=graph, object=token, count=1, flags=_USER_OBJECT_MOVE)


def take_last_error() -> int:
    """The target's code for it."""
    address = _address_of("hipGetLastError")
    return address and _core.call_plain(address)


@cache
def attach_core() -> None:
    """Gives the core the routines that it calls where no Python may run."""
    exchange = "hipThreadExchangeStreamCaptureMode"
    modes = _locate(exchange)[1].conversions.get("mode") if _address_of(exchange) else None
    _core.use_runtime(
        get_device=_address_of("hipGetDevice"),
        set_device=_address_of("hipSetDevice"),
        get_device_count=_address_of("hipGetDeviceCount"),
        get_stream_device=_address_of("hipStreamGetDevice"),
        exchange_mode=_address_of(exchange),
        get_last_error=_address_of("hipGetLastError"),
        is_capturing=_address_of("hipStreamIsCapturing"),
        free=_address_of("hipFree"),
        synchronize=_address_of("hipDeviceSynchronize"),
        relaxed=modes.to_target[_CAPTURE_RELAXED]
        if isinstance(modes, Members)
        else _CAPTURE_RELAXED,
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


@cache
def _address_of(routine: str) -> int:
    """0 if it is missing, as it may be from a stand-in."""
    try:
        return _locate(routine)[0]
    except UnavailableError:
        return 0


def _ready(routine: str) -> tuple[int, Twin]:
    address, twin = _locate(routine)
    if _core.in_callback():
        raise Error(f"{twin.symbol} cannot be called from a host callback")
    attach_core()
    return address, twin


def call(routine: str, device_id: int = CURRENT, /, **arguments: int) -> None:
    address, twin = _ready(routine)
    for name in arguments.keys() & twin.conversions.keys():
        if isinstance(conversion := twin.conversions[name], Members):
            arguments[name] = conversion.to_target[arguments[name]]
    words: Any = arguments.values()
    if twin.order:
        words = [arguments[item] if isinstance(item, str) else item[1] for item in twin.order]
    if status := _core.call_guarded(device_id, address, *words):
        raise _failure(twin, status)


def fetch(routine: str, output: str, **arguments: int) -> int:
    """Calls a routine whose first argument receives an address or a count."""
    cell = array("Q", [0])
    call(routine, **{output: _address(cell)}, **arguments)
    return cell[0]


def _failure(twin: Twin, status: int) -> StatusError:
    statuses = twin.conversions.get(RESULT)
    ours = statuses.from_target.get(status) if isinstance(statuses, Members) else status
    # The package may have been generated without the enum, and some statuses are CUDA's alone.
    try:
        return StatusError(twin.symbol, import_module("hipbind.hip").hipError_t(ours))
    except (ImportError, AttributeError, ValueError):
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
