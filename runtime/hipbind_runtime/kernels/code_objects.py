"""The sizes of a kernel's parameters, from the metadata in AMD's code objects."""

from __future__ import annotations

import re
import struct
from io import BytesIO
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
            kernels = _unpack(BytesIO(code[note.end() :]))["amdhsa.kernels"]
            for kernel in (each for each in kernels if each[".name"] == symbol):
                arguments = kernel.get(".args", ())
                return [a[".size"] for a in arguments if not a[".value_kind"].startswith("hidden")]
        except (struct.error, LookupError, TypeError, AttributeError, RecursionError):
            raise ValueError("the code object's metadata is damaged") from None
    return None


def _unpack(stream: BytesIO) -> Any:
    """The next value, in as much of MessagePack as the metadata uses."""

    def take(format: str) -> Any:
        return struct.unpack(f">{format}", stream.read(struct.calcsize(f">{format}")))[0]

    tag = take("B")
    if tag in _NUMBERS:
        return take(_NUMBERS[tag])
    if tag in _LENGTHS or 0xA0 <= tag < 0xC0:
        length = take(_LENGTHS[tag]) if tag in _LENGTHS else tag - 0xA0
        return take(f"{length}s").decode(errors="replace")
    if tag in _COUNTS or 0x80 <= tag < 0xA0:
        count = take(_COUNTS[tag]) if tag in _COUNTS else tag % 16
        if tag < 0x90 or tag >= 0xDE:
            return {_unpack(stream): _unpack(stream) for _ in range(count)}
        return [_unpack(stream) for _ in range(count)]
    return tag  # a small number, a truth value or nil
