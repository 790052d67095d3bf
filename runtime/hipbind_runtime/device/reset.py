"""Tells those who hold device memory that a reset has freed it."""

from __future__ import annotations

from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device

# Each forgets its allocations that are lost.
listeners: list[Callable[[], None]] = []


def reset(routine: Callable[[], None]) -> None:
    routine()
    if device.address_of("hipGetDevice"):
        _core.note_reset(device.current())
    for forget in listeners:
        forget()
