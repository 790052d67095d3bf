"""Converts the single values in a struct's fields between Python and C's bytes."""

from __future__ import annotations

import struct
from enum import IntEnum
from operator import index

from hipbind_runtime import _core, declare
from hipbind_runtime.handles import Handle, Pointer, PointerConstant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypeGuard

    FieldType: TypeAlias = "declare.Primitive | declare.Callback | type"

_ENUM_SIZE, POINTER_SIZE = 4, 8
_SIGNED = (declare.char, declare.int8, declare.int16, declare.int32, declare.int64)
_UNSIGNED = (declare.bool_, declare.uint8, declare.uint16, declare.uint32, declare.uint64)
_FLOAT_FORMATS = {declare.float16: "<e", declare.float32: "<f", declare.float64: "<d"}
_FLOAT_FORMATS |= {declare.complex64: "<ff", declare.complex128: "<dd", declare.bfloat16: "<f"}
_NUMBERS = {*_SIGNED, *_UNSIGNED, *_FLOAT_FORMATS}


class Referent:
    """What an address in a field came from, and whatever else must live while it is there."""

    __slots__ = ("address", "holder", "value")

    def __init__(self, address: int, value: object, holder: object = None) -> None:
        self.address = address
        self.value = value
        self.holder = holder


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def is_raw(value: object) -> bool:
    return isinstance(value, Pointer | PointerConstant | None)


def is_number(field_type: FieldType) -> bool:
    return field_type in _NUMBERS or _is_enum(field_type)


def size_of(field_type: FieldType) -> int:
    if isinstance(field_type, declare.Primitive):
        return field_type.size
    return _ENUM_SIZE if _is_enum(field_type) else POINTER_SIZE


def from_text(text: str, name: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"{name} cannot hold a NUL character")
    return text.encode() + b"\0"


def decode(field_type: FieldType, memory: memoryview, referent: Referent | None) -> object:
    if isinstance(field_type, declare.Primitive) and field_type in _FLOAT_FORMATS:
        low_half = bytes(2 * (field_type is declare.bfloat16))  # which makes it a float32
        parts = struct.unpack(_FLOAT_FORMATS[field_type], low_half + memory)
        return complex(*parts) if len(parts) == 2 else parts[0]
    number = int.from_bytes(memory, "little")
    if is_number(field_type):
        return from_bits(field_type, number, 8 * len(memory))
    if field_type is declare.address:
        return Pointer(number)
    if referent is not None and referent.address == number:
        return referent.value
    if number == 0:
        return None
    # A string that C stored is not followed: in a union the address may be something else.
    return field_type(number) if isinstance(field_type, type) else Pointer(number)


def encode_number(field_type: Any, value: object, name: str) -> bytes:
    size = size_of(field_type)
    if field_type not in _FLOAT_FORMATS:
        return to_bits(field_type, value, 8 * size, name).to_bytes(size, "little")
    try:
        return _core.number_bytes(field_type.name, value)
    except TypeError:
        wanted = "a number" if "complex" in field_type.name else "a real number"
        raise wrong_type(name, wanted, value) from None
    except OverflowError:
        raise OverflowError(f"{name} is a {field_type}, which cannot hold {value}") from None


def from_bits(field_type: FieldType, bits: int, width: int) -> object:
    """The integer, bool, letter or enum member in the lowest `width` bits."""
    unsigned = bits & (1 << width) - 1
    signed = unsigned - (unsigned >> width - 1 << width)
    if _is_enum(field_type):
        # C may store a value that is newer than the enum, and zero need not be a member.
        return next((member for member in field_type if member in (signed, unsigned)), unsigned)
    if field_type is declare.bool_:
        return bool(unsigned)
    if field_type is declare.char:
        return chr(unsigned)
    return signed if field_type in _SIGNED else unsigned


def to_bits(field_type: FieldType, value: Any, width: int, name: str) -> int:
    if field_type is declare.char and isinstance(value, str) and len(value) == 1:
        value = ord(value)
    if field_type is declare.bool_ and getattr(value, "dtype", None) == "bool":
        value = value.item()
    try:
        number = index(value)
    except TypeError:
        raise wrong_type(name, getattr(field_type, "__name__", "an integer"), value) from None
    low, high = 0, 1 if field_type is declare.bool_ else (1 << width) - 1
    if _is_enum(field_type):
        if isinstance(value, IntEnum) and not isinstance(value, field_type):
            raise wrong_type(name, field_type.__name__, value)
        if number not in list(field_type):
            raise ValueError(f"{name}: {number} is not a {field_type.__name__}")
        low = -(1 << width - 1)
    elif field_type in _SIGNED:
        low, high = -(1 << width - 1), (1 << width - 1) - 1
    if not low <= number <= high:
        raise OverflowError(f"{name} must be from {low} to {high}, not {number}")
    return number & (1 << width) - 1


def _is_enum(field_type: FieldType) -> TypeGuard[type[IntEnum]]:
    return isinstance(field_type, type) and issubclass(field_type, IntEnum)


def refer_to(field_type: FieldType, value: Any, name: str) -> Referent:
    if isinstance(field_type, declare.Callback):
        from hipbind_runtime.plan.callbacks import function_pointer

        if not callable(value):
            raise wrong_type(name, "a callable, a Pointer or None", value)
        return Referent(function_pointer(field_type, value), value)
    if isinstance(field_type, type):
        if not (isinstance(value, field_type) and isinstance(value, Handle)):
            raise wrong_type(name, f"a {field_type.__name__} or None", value)
        return Referent(int(value), value)
    if not isinstance(value, str):
        raise wrong_type(name, "a str or None", value)
    text = _core.describe(from_text(value, name))
    return Referent(text.address, value, text)
