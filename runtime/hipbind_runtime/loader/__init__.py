"""Chooses the target, and loads each library from the same release as the runtime."""

from hipbind_runtime.loader.state import (
    driver,
    is_on_runtime,
    is_stand_in,
    load,
    loaded_runtime,
    runtime,
    runtime_version,
    target,
    target_for,
)

__all__ = [
    "driver",
    "is_on_runtime",
    "is_stand_in",
    "load",
    "loaded_runtime",
    "runtime",
    "runtime_version",
    "target",
    "target_for",
]
