"""What the core asks about a routine's first handle before it refuses None."""

from __future__ import annotations

from array import array
from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.errors import Error

_BOOL_BITS = 0xFF


class HandleQuestions:
    """`getter` finds a routine that the handle's class names. Few calls ever need one."""

    def __init__(self, getter: Callable[[str], int]) -> None:
        self._getter = getter

    def is_measuring(self, handle: int) -> bool:
        try:
            address = self._getter("_is_measuring")
        except Error:
            return False
        return bool(address and _core.call_plain(address, handle) & _BOOL_BITS)

    def read_device(self, handle: int, address: int, size: int) -> bytes | None:
        """What the routine will find there, so this waits for the handle's stream."""
        from hipbind_runtime.device import calls as device

        stream = array("Q", [0])
        try:
            if device.is_cuda():
                return None  # only AMD's kernels are known to look at a scalar before an array
            getter = self._getter("_get_stream")
            if getter and _core.call_plain(getter, handle, stream.buffer_info()[0]):
                return None
            return None if device.is_capturing(stream[0]) else device.read(address, size, stream[0])
        except Error:
            return None
