"""The runtime keeps a failure until it is read, and the next library to launch a kernel would read
it. So one that hipbind has raised is taken at once, and kept here for hipbind's own callers."""

from __future__ import annotations

from _thread import _local
from collections.abc import Callable, Mapping

from hipbind_runtime import _core, loader
from hipbind_runtime.device import calls as device

_KEPT_FROM_ROCM = (7, 0)  # before that, any success clears it

_thread = _local()


def consume() -> None:
    is_kept = device.is_cuda() or loader.runtime().version >= _KEPT_FROM_ROCM
    take = device.address_of("hipGetLastError")
    if is_kept and take and not _core.in_callback() and (code := _core.call_plain(take)):
        _thread.code = code


def report(routine: Callable[[], int], statuses: Mapping[int, int] | None, clears: bool) -> int:
    newer, code = routine(), getattr(_thread, "code", 0)
    if clears:
        _thread.code = 0
    return newer if newer or not code else statuses[code] if statuses else code
