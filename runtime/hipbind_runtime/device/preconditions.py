"""What the runtime takes for granted and crashes without, and no declaration can state."""

from __future__ import annotations

import os
from _thread import _local
from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.errors import Error, UnavailableError
from hipbind_runtime.light_typing import Any


class _Configurations(_local):
    """The launches that this thread has configured, and not yet made."""

    count = 0


_configurations = _Configurations()


def with_configuration(change: int, routine: Callable[..., object], *arguments: object) -> object:
    """For a routine that adds a launch's configuration, uses it, or takes it away."""
    if change <= 0 and not _configurations.count:
        raise ValueError(f"{routine.__name__}() needs an earlier hipConfigureCall in this thread")
    try:
        result = routine(*arguments)
    except Error:  # so C was entered, and takes a configuration before it can fail
        _configurations.count += min(change, 0)
        raise
    _configurations.count += change
    return result


def with_code(routine: Callable[..., object], code: Any, *others: object) -> object:
    from hipbind_runtime.device.code_length import require_whole

    try:
        require_whole(bytes(memoryview(code)))
    except TypeError:
        pass  # a Pointer, or what the routine refuses
    except ValueError as error:
        raise ValueError(f"{routine.__name__}(): {error}") from None
    return routine(code, *others)


def only_on_cuda(routine: Callable[..., object], *arguments: object) -> object:
    """ROCm exports it, but has a null pointer for it in its table of routines."""
    if not device.is_cuda():
        raise UnavailableError(f"{routine.__name__} is not available on ROCm, which crashes in it")
    return routine(*arguments)


def with_file(routine: Callable[..., object], *arguments: Any) -> object:
    for path in (each for each in arguments if isinstance(each, str) and os.path.exists(each)):
        if not (os.path.isfile(path) and os.path.getsize(path)):
            raise ValueError(f"{routine.__name__}() argument 'path': {path!r} is no file of code")
    return routine(*arguments)


def with_mapping(routine: Callable[[object], object], memory: object) -> object:
    """Only memory from hipMemMap has an access to ask about. CUDA checks for itself."""
    if not (device.is_cuda() or _is_mapped(memory)):
        raise ValueError(f"{routine.__name__}() argument 'addr': the array is not from hipMemMap")
    return routine(memory)


def _is_mapped(array: object) -> bool:
    from hipbind_runtime.device.peer_access import access_to_mapping

    try:
        address = _core.describe(array).address
    except (TypeError, ValueError):
        return True  # a Pointer, or what the routine refuses
    return access_to_mapping(address, device.current()) is not None
