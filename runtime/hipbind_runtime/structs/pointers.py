"""A pointer field takes what a parameter of its C type takes."""

from __future__ import annotations

from hipbind_runtime import _core, declare
from hipbind_runtime.structs import scalars
from hipbind_runtime.structs.scalars import Referent
from hipbind_runtime.structs.struct import Field, Struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hipbind_runtime.structs.scalars import FieldType


def refer_to(pointee: FieldType | None, const: bool, value: object, name: str) -> Referent:
    """One struct is pointed at where it is. A list is copied."""
    if isinstance(value, Struct) and isinstance(pointee, type) and isinstance(value, pointee):
        return Referent(_core.describe(value._memory).address, value)
    if isinstance(value, str) and pointee is declare.char and const:
        return scalars.refer_to(declare.string, value, name)
    if isinstance(value, list | tuple) and pointee is not None:
        return _refer_to_items(pointee, value, name)
    try:
        array = _core.describe(value)
    except TypeError:
        listed = f"a list of {getattr(pointee, '__name__', pointee)}, " if pointee else ""
        raise scalars.wrong_type(name, f"{listed}an array, a Pointer or None", value) from None
    if array.readonly and not const:
        raise ValueError(f"{name} may be written through, and this array is read-only")
    return Referent(array.address, value, array)


def _refer_to_items(pointee: FieldType, items: Sequence[object], name: str) -> Referent:
    for item in items if pointee is declare.address else ():
        if not scalars.is_raw(item):
            raise scalars.wrong_type(f"an item of {name}", "a Pointer or None", item)
    field, referents = Field(pointee, 0, (len(items),)), dict[int, Referent]()
    field._name = name
    memory = _core.describe(bytearray(field._encode(items, 0, field.shape, referents)))
    return Referent(memory.address if items else 0, items, (memory, referents))
