"""What hipfort's types are in C."""

from __future__ import annotations

from hipbind_gen.model.headers import CType
from hipbind_gen.model.hipfort import Category, FortranType, Routine

_KINDS: dict[Category, dict[str, tuple[str, ...]]] = {
    Category.INTEGER: {
        "int8_t": ("c_signed_char", "c_int8_t", "1"),
        "short": ("c_short",),
        "int16_t": ("c_int16_t", "2"),
        "int": ("c_int",),
        "int32_t": ("c_int32_t", "4"),
        "long": ("c_long",),
        "long long": ("c_long_long",),
        "int64_t": ("c_int64_t", "c_intptr_t", "8"),
        "uint64_t": ("c_size_t",),
    },
    Category.REAL: {"float": ("c_float", "4"), "double": ("c_double", "8")},
    Category.COMPLEX: {
        "float _Complex": ("c_float_complex", "c_float", "4"),
        "double _Complex": ("c_double_complex", "c_double", "8"),
    },
    Category.LOGICAL: {"bool": ("c_bool", "1")},
    Category.CHARACTER: {"char": ("c_char", "1")},
}
_ADDRESSES = ("c_ptr", "c_funptr")


def c_type(type_: FortranType) -> CType | None:
    """None for a derived type, and for a kind that C does not have."""
    if type_.category is Category.ENUM:
        return CType("int")
    if type_.category is Category.DERIVED:
        return CType("void", pointers=(False,)) if type_.kind in _ADDRESSES else None
    bases = _KINDS[type_.category]
    return next((CType(base) for base in bases if type_.kind in bases[base]), None)


def overload_element(routine: Routine, index: int) -> FortranType | None:
    """The element type behind a `type(c_ptr)` argument, if all the overloads agree on one."""
    found = {
        overload.arguments[index].type
        for overload in routine.overloads
        if len(overload.arguments) == len(routine.arguments) and overload.arguments[index].target
    }
    element = found.pop() if len(found) == 1 else None
    return element if element and element.category is not Category.DERIVED else None
