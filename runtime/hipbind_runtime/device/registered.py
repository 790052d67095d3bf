"""Host memory that is registered with the runtime lives until it is unregistered."""

from __future__ import annotations

from collections.abc import Callable

from hipbind_runtime import _core

_arrays: dict[int, _core.Description] = {}


def register(routine: Callable[..., None], memory: object, *others: object) -> None:
    routine(memory, *others)
    if not isinstance(memory, _core.Pointer | int | None):
        array = _core.describe(memory)
        _arrays[array.address] = array


def unregister(routine: Callable[[object], None], memory: object) -> None:
    routine(memory)
    if isinstance(memory, _core.Pointer | int):
        _arrays.pop(int(memory), None)
    elif memory is not None:
        _arrays.pop(_core.describe(memory).address, None)
