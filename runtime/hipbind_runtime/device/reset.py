"""Tells those who hold device memory that a reset has freed it."""

from __future__ import annotations

from collections.abc import Callable

ROUTINE = "hipDeviceReset"
# Each forgets its memory on the current device.
listeners: list[Callable[[], None]] = []


def announce() -> None:
    for forget in listeners:
        forget()
