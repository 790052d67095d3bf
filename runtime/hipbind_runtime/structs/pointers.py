"""A pointer field takes what a parameter of its C type takes."""

from __future__ import annotations

from hipbind_runtime import _core, declare
from hipbind_runtime.structs import scalars
from hipbind_runtime.structs.scalars import Referent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hipbind_runtime.structs.scalars import FieldType


def refer_to(pointee: FieldType | None, const: bool, value: object, name: str) -> Referent:
    """Text is copied. An array is pointed at where it is."""
    if isinstance(value, str) and pointee is declare.char and const:
        return scalars.refer_to(declare.string, value, name)
    try:
        array = _core.describe(value)
    except TypeError:
        listed = f"a list of {getattr(pointee, '__name__', pointee)}, " if pointee else ""
        raise scalars.wrong_type(name, f"{listed}an array, a Pointer or None", value) from None
    if array.readonly and not const:
        raise ValueError(f"{name} may be written through, and this array is read-only")
    return Referent(array.address, value, array)
