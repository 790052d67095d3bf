"""The sizes of a kernel's parameters, from the metadata in AMD's code objects."""

from __future__ import annotations

import re
import struct
from typing import Any

# An ELF note: the lengths of its name and content, NT_AMDGPU_METADATA, and the name.
_NOTE = re.compile(rb"\x07\0\0\0(.{4})\x20\0\0\0AMDGPU\0\0", re.DOTALL)
_NUMBERS = dict(zip(range(0xCA, 0xD4), "fdBHIQbhiq", strict=True))
_LENGTHS = {0xC4: "B", 0xC5: "H", 0xC6: "I", 0xD9: "B", 0xDA: "H", 0xDB: "I"}
_COUNTS = {0xDC: "H", 0xDD: "I", 0xDE: "H", 0xDF: "I"}


def sizes_in(code: bytes, symbol: str) -> list[int] | None:
    """None if it does not say, as a compressed bundle does not. A bundle's first object counts."""
    for note in _NOTE.finditer(code):
        try:
            kernels = _MessagePack(code, note.end()).read()["amdhsa.kernels"]
            for kernel in (each for each in kernels if each[".name"] == symbol):
                arguments = kernel.get(".args", ())
                return [a[".size"] for a in arguments if not a[".value_kind"].startswith("hidden")]
        except (struct.error, LookupError, TypeError, AttributeError, RecursionError):
            raise ValueError("the code object's metadata is damaged") from None
    return None


class _MessagePack:
    """As much of that format as the metadata uses."""

    def __init__(self, data: bytes, position: int) -> None:
        self._data, self._position = data, position

    def _take(self, format: str) -> Any:
        (value,) = struct.unpack_from(f">{format}", self._data, self._position)
        self._position += struct.calcsize(f">{format}")
        return value

    def read(self) -> Any:
        tag = self._take("B")
        if tag in _NUMBERS:
            return self._take(_NUMBERS[tag])
        if tag in _LENGTHS or 0xA0 <= tag < 0xC0:
            length = self._take(_LENGTHS[tag]) if tag in _LENGTHS else tag - 0xA0
            return self._take(f"{length}s").decode(errors="replace")
        if tag in _COUNTS or 0x80 <= tag < 0xA0:
            count = self._take(_COUNTS[tag]) if tag in _COUNTS else tag % 16
            if tag < 0x90 or tag >= 0xDE:
                return {self.read(): self.read() for _ in range(count)}
            return [self.read() for _ in range(count)]
        return tag  # a small number, a truth value or nil
