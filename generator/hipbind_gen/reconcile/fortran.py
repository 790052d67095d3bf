"""What hipfort's types are in C."""

from __future__ import annotations

from hipbind_gen.model.headers import CType
from hipbind_gen.model.hipfort import Argument, Category, FortranType, Routine

_C_TYPES = {
    Category.INTEGER: {
        "c_signed_char": "int8_t",
        "c_int8_t": "int8_t",
        "1": "int8_t",
        "c_short": "short",
        "c_int16_t": "int16_t",
        "2": "int16_t",
        "c_int": "int",
        "c_int32_t": "int32_t",
        "4": "int32_t",
        "c_long": "long",
        "c_long_long": "long long",
        "c_int64_t": "int64_t",
        "c_intptr_t": "int64_t",
        "8": "int64_t",
        "c_size_t": "uint64_t",
    },
    Category.REAL: {"c_float": "float", "4": "float", "c_double": "double", "8": "double"},
    Category.COMPLEX: {
        "c_float_complex": "float _Complex",
        "c_float": "float _Complex",
        "4": "float _Complex",
        "c_double_complex": "double _Complex",
        "c_double": "double _Complex",
        "8": "double _Complex",
    },
    Category.LOGICAL: {"c_bool": "bool", "1": "bool"},
    Category.CHARACTER: {"c_char": "char", "1": "char"},
}
_ADDRESSES = ("c_ptr", "c_funptr")


def c_type(type_: FortranType) -> CType | None:
    """None for a derived type, and for a kind that C does not have."""
    if type_.category is Category.ENUM:
        return CType("int")
    if type_.category is Category.DERIVED:
        return CType("void", pointers=(False,)) if type_.kind in _ADDRESSES else None
    base = _C_TYPES[type_.category].get(type_.kind)
    return CType(base) if base else None


def overload_element(routine: Routine, index: int) -> FortranType | None:
    """The element type behind a `type(c_ptr)` argument, if all the overloads agree on one."""
    found = {
        overload.arguments[index].type
        for overload in routine.overloads
        if len(overload.arguments) == len(routine.arguments) and overload.arguments[index].target
    }
    element = found.pop() if len(found) == 1 else None
    return element if element and element.category is not Category.DERIVED else None


def describe(type_: FortranType) -> str:
    if type_.category is Category.ENUM:
        return f"integer(kind({type_.kind}))"
    return f"{type_.category}({type_.kind})"


def describe_argument(argument: Argument) -> str:
    return f"{describe(argument.type)}{', value' if argument.value else ''} :: {argument.name}"
