"""Host memory that is registered with the runtime lives until it is unregistered."""

from __future__ import annotations

from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.device import captures

_HOST = -1
_arrays: dict[int, _core.Description] = {}


def register(routine: Callable[..., None], memory: object, *others: object) -> None:
    routine(memory, *others)
    if not isinstance(memory, _core.Pointer | int | None):
        array = _core.describe(memory)
        _arrays[array.address] = array


def unregister(routine: Callable[[object], None], memory: object) -> None:
    if not captures.is_any_under_way():
        _core.await_other_users(_HOST)  # HIP waits only for the GPU that registered it
    routine(memory)
    if isinstance(memory, _core.Pointer | int):
        _arrays.pop(int(memory), None)
    elif memory is not None:
        _arrays.pop(_core.describe(memory).address, None)
