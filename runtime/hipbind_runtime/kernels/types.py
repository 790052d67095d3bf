"""A kernel's parameter types, from their names in C++."""

from __future__ import annotations

import ctypes
import re
from functools import cache
from typing import NamedTuple

from hipbind_runtime import declare
from hipbind_runtime.declare import Primitive

_NUMBERS = {
    "bool": declare.bool_,
    "char": declare.char,
    **dict.fromkeys(("signed char", "int8_t"), declare.int8),
    **dict.fromkeys(("unsigned char", "uint8_t", "char8_t"), declare.uint8),
    **dict.fromkeys(("short", "int16_t"), declare.int16),
    **dict.fromkeys(("unsigned short", "uint16_t", "char16_t"), declare.uint16),
    **dict.fromkeys(("int", "int32_t"), declare.int32),
    **dict.fromkeys(("unsigned int", "unsigned", "uint32_t", "char32_t"), declare.uint32),
    **dict.fromkeys(("long", "long long", "int64_t", "ptrdiff_t"), declare.int64),
    **dict.fromkeys(("unsigned long", "unsigned long long", "uint64_t", "size_t"), declare.uint64),
    **dict.fromkeys(("__half", "half", "_Float16"), declare.float16),
    **dict.fromkeys(
        ("__hip_bfloat16", "hip_bfloat16", "__nv_bfloat16", "__bf16"), declare.bfloat16
    ),
    "float": declare.float32,
    "double": declare.float64,
}
_COMPLEX = {declare.float32: declare.complex64, declare.float64: declare.complex128}
# `float2`, `uchar4` and `__half2`; on AMD the first two are `HIP_vector_type<float, 2u>` and so on.
_VECTOR = re.compile(r"(u?)(\w+?)([1-4])(?:_\d+a)?")
_AMD_VECTOR = re.compile(r"HIP_vector_type<([\w ]+), (\d)u>")
_STANDARD_COMPLEX = re.compile(r"(?:\w+::)+complex<(float|double)>|hip(Float|Double)Complex")
_CONST = re.compile(r"^const | const$")
_IGNORED = re.compile(r"\b(?:volatile|__restrict__|__restrict|restrict)\b")
_CONST_POINTER = re.compile(r"(?<=\*) ?const\b")


class Parameter(NamedTuple):
    """`size` and `alignment` are a value's or a pointee's, or 0 where they are not known."""

    spelling: str
    is_pointer: bool = False
    const: bool = False
    element: Primitive | None = None
    lanes: int = 1
    size: int = 0
    alignment: int = 0

    @property
    def complex(self) -> Primitive | None:
        return _COMPLEX.get(self.element) if self.element and self.lanes == 2 else None


def parameter(text: str, plain: str | None = None, size: int = 0, alignment: int = 0) -> Parameter:
    """`plain` stands for the value or the pointee where that is an enum."""
    whole = _AMD_VECTOR.sub(_short_name, " ".join(_IGNORED.sub("", text).split()))
    text = _CONST_POINTER.sub("", whole)
    is_pointer = text.endswith("*") or "(*)" in text
    named = text.removesuffix("*").strip()
    const, named = bool(_CONST.search(named)), _CONST.sub("", named).strip()
    element, lanes = _element_of(_AMD_VECTOR.sub(_short_name, _CONST.sub("", plain or named)))
    if element and 0 < size < element.size * lanes:
        element, lanes = None, 1  # the user's own type, under a well-known name
    if named.endswith("*"):
        element, size, alignment = declare.address, 8, 8
        const = bool(re.search(r"\* ?const ?\*", whole))
    if element and not size:
        size = element.size * lanes
        alignment = min(size, 16) if lanes != 3 else element.size
    return Parameter(_spelling(whole), is_pointer, const, element, lanes, size, alignment)


def _spelling(text: str) -> str:
    """As people write it: `const float *`, where the demangler has `float const*`."""
    text = re.sub(r"^([^*(]+?) const\b", r"const \1", text)
    return re.sub(r"(?<=[\w>])\*", " *", text).replace("* ", "*")


def _short_name(vector: re.Match[str]) -> str:
    part = vector[1].replace("unsigned ", "u").replace("signed ", "")
    return part.replace(" ", "") + vector[2]


def _element_of(name: str) -> tuple[Primitive | None, int]:
    if name in _NUMBERS:
        return _NUMBERS[name], 1
    if found := _STANDARD_COMPLEX.fullmatch(name):
        return _NUMBERS[found[1] or found[2].lower()], 2
    if found := _VECTOR.fullmatch(name):
        part = found[2].replace("longlong", "long")
        whole = f"unsigned {part}" if found[1] else part.replace("char", "signed char")
        if element := _NUMBERS.get(whole):
            return element, int(found[3])
    return None, 1


def items_in(text: str, opening: int) -> list[str]:
    """What is between the bracket at `opening` and its partner, split at its own commas."""
    items, depth, start = [], 0, opening + 1
    for position in range(opening, len(text)):
        depth += (text[position] in "<([{") - (text[position] in ">)]}")
        if depth == 0 or (depth == 1 and text[position] == ","):
            items.append(text[start:position].strip())
            start = position + 1
        if depth == 0:
            break
    return [item for item in items if item]


def parameters_in(symbol: str) -> list[Parameter] | None:
    """Those of a mangled name. None for any other."""
    text = demangled(symbol) if symbol.startswith("_Z") else None
    if not (text and text.endswith(")")):
        return None
    opening, depth = len(text) - 1, 1
    while depth:
        opening -= 1
        depth += (text[opening] == ")") - (text[opening] == "(")
    return [parameter(item) for item in items_in(text, opening)]


def demangled(symbol: str) -> str | None:
    """An older C++ library does not know the codes of the 16-bit floats, so others stand in."""
    demangle, free = _demangler()
    known = symbol.replace("DF16_", "Df").replace("DF16b", "Dd")
    if not (address := demangle(known.encode(), None, None, None)):
        return None
    text = ctypes.string_at(address).decode()
    free(ctypes.c_void_p(address))
    return re.sub(r"\bdecimal64\b", "__bf16", re.sub(r"\bdecimal32\b", "_Float16", text))


@cache
def _demangler() -> tuple[ctypes._NamedFuncPointer, ctypes._NamedFuncPointer]:
    library = ctypes.CDLL("libstdc++.so.6")
    demangle = library["__cxa_demangle"]
    demangle.restype = ctypes.c_void_p
    return demangle, library.free
