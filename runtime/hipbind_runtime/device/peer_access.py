"""Whether one GPU can reach what is on another. The core asks only when the two differ.

Each call asks again, since other code may turn peer access on or off at any time.
"""

from __future__ import annotations

from array import array
from contextlib import suppress
from threading import RLock
from typing import Any, NoReturn

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.errors import Error, StatusError
from hipbind_runtime.light_typing import import_module

NO_DEVICE = -1
_ALREADY_ENABLED = 704
_DEVICE_LOCATION = 1

_enable_peer_access = device.routine("hipDeviceEnablePeerAccess", "peerDeviceId flags")
_disable_peer_access = device.routine("hipDeviceDisablePeerAccess", "peerDeviceId")
_get_access = device.routine("hipMemGetAccess", "*flags location ptr")
_get_pool = device.routine("hipDeviceGetMemPool", "*mem_pool device")
_get_pool_access = device.routine("hipMemPoolGetAccess", "*flags mem_pool location")

_probing = RLock()
_had_peer_access: set[tuple[int, int]] = set()


def require(what: str, address: int, owner: int, worker: int, current: int) -> None:
    """`address` is 0 for a handle, whose own memory is not known."""
    # Asking about peer access is cheap only where it is on.
    if (worker, owner) in _had_peer_access and _has_peer_access(worker, owner):
        return
    is_open = address and _needs_no_peer_access(address, owner, worker, current)
    if is_open or _has_peer_access(worker, owner):
        return
    if worker == current:
        who, advice = f"the current GPU, {worker},", f"call hip.hipSetDevice({owner})"
    else:
        who, advice = f"the stream's GPU, {worker},", f"use a stream of GPU {owner}"
    raise ValueError(
        f"{what} is on GPU {owner}, which {who} cannot reach; {advice}, or call "
        f"hip.hipDeviceEnablePeerAccess({owner}, 0) on GPU {worker}"
    )


def refuse_to_follow(owner: int, worker: int) -> NoReturn:
    """Even with peer access: nothing would order its calls, and it has one work space."""
    raise ValueError(
        f"the handle is on GPU {owner}, and cannot follow the current stream onto GPU {worker}; "
        "make a handle for each GPU"
    )


def owner_of(address: int) -> int:
    """The GPU whose own memory this is, or NO_DEVICE if it is pinned, managed or not known."""
    return _owner(_attributes(address))


def _attributes(address: int) -> Any:
    with suppress(Error, ImportError):
        return import_module("hipbind.hip").hipPointerGetAttributes(_core.Pointer(address))


def _owner(attributes: Any) -> int:
    is_own = attributes and getattr(attributes.type, "name", "") == "hipMemoryTypeDevice"
    return int(attributes.device) if is_own and not attributes.isManaged else NO_DEVICE


def _has_peer_access(worker: int, owner: int) -> bool:
    """HIP tells only by refusing to turn it on twice. If it was off, it is turned off again."""
    with _probing:
        try:
            _enable_peer_access(owner, 0, on=worker)
        except Error as error:
            if not (isinstance(error, StatusError) and error.status == _ALREADY_ENABLED):
                return False
            _had_peer_access.add((worker, owner))
            return True
        _disable_peer_access(owner, on=worker)
        _had_peer_access.discard((worker, owner))
        return False


def _needs_no_peer_access(address: int, owner: int, worker: int, current: int) -> bool:
    """Whatever its array says."""
    attributes = _attributes(address)
    if attributes and _owner(attributes) in (NO_DEVICE, worker):
        return True
    if attributes and device.is_cuda() and worker == current and attributes.devicePointer:
        return True  # CUDA gives one only where the current GPU has access
    if access_to_mapping(address, worker):
        return True
    with suppress(Error):  # hipMemPoolSetAccess may have opened the pool that the memory is from
        location = array("i", [_DEVICE_LOCATION, worker])
        return bool(_get_pool_access(*_get_pool(owner), location.buffer_info()[0])[0])
    return False


def access_to_mapping(address: int, worker: int) -> int | None:
    """What hipMemSetAccess gave. None if the memory is not from hipMemMap."""
    with suppress(Error):
        location = array("i", [_DEVICE_LOCATION, worker])
        return _get_access(location.buffer_info()[0], address)[0]
    return None
