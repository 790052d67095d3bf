"""How one routine's call on the loaded target differs from its Signature."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from hipbind_runtime import declare
from hipbind_runtime.light_typing import NamedTuple
from hipbind_runtime.target_tables import Conversion, Filler

RESULT = "return"  # stands for the result where parameters are named


class Adaptation(NamedTuple):
    """A routine's Twin, with its parameters under Python's names.

    A number that does not fit the target's type raises OverflowError, and a member that the target
    lacks UnavailableError. So does a parameter that `order` leaves out, unless it is 0 or None.
    A status that the base lacks raises StatusError with the plain int.
    """

    target: str
    symbol: str
    conversions: Mapping[str, Conversion] = MappingProxyType({})
    order: tuple[str | Filler, ...] | None = None
    on_runtime: bool = False  # its streams and errors are the loaded runtime's, unlike a mock's
    in_driver: bool = False  # it needs the context that the runtime makes at a thread's first call


def number_type(name: str) -> declare.Primitive:
    """The one that a table names."""
    primitive: declare.Primitive = getattr(declare, "bool_" if name == "bool" else name)
    return primitive
