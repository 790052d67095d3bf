"""How one routine's call on the loaded target differs from its Signature."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from hipbind_runtime.declare import Primitive
from hipbind_runtime.light_typing import NamedTuple, Protocol

RESULT = "return"  # stands for the result where parameters are named


class StructCodec(Protocol):
    """Converts one struct between the base target's layout and the loaded target's."""

    @property
    def size(self) -> int:
        """Its size on the loaded target."""

    def to_target(self, data: bytes) -> bytes: ...

    def from_target(self, data: bytes) -> bytes: ...


class Filler(NamedTuple):
    """An argument that only the target has."""

    type: Primitive
    value: int


class Adaptation(NamedTuple):
    """Each mapping is keyed by parameter, and holds only what differs.

    `types`: the target's C type for a number or handle that is passed by value, Returned, Updated
    or the result. A value that does not fit raises OverflowError.

    `enums`: the target's value for each member name, used both ways. Passing a member that is not
    there raises UnavailableError. A status that is not there raises StatusError with the plain
    int; where several names share a value, the first wins.

    `addresses`: special handle values, such as the per-thread stream, from base to target.

    `order`: the target's arguments. A parameter that is left out must be passed as 0 or None, else
    the call raises UnavailableError.

    `on_runtime`: its streams and errors are the loaded runtime's, as a mock library's are not.

    `in_driver`: it needs the context that the runtime makes for each thread at its own first call.
    """

    target: str
    symbol: str
    types: Mapping[str, Primitive] = MappingProxyType({})
    enums: Mapping[str, Mapping[str, int]] = MappingProxyType({})
    structs: Mapping[str, StructCodec] = MappingProxyType({})
    addresses: Mapping[str, Mapping[int, int]] = MappingProxyType({})
    order: tuple[str | Filler, ...] | None = None
    on_runtime: bool = False
    in_driver: bool = False
