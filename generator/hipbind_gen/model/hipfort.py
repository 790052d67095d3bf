"""What hipfort declares, as found. It is not a safe statement of the C ABI."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.forms import Identifier
from hipbind_gen.model.stated import NOTHING_STATED, Stated

ANY_RANK = -1


class Category(StrEnum):
    INTEGER = "integer"
    REAL = "real"
    COMPLEX = "complex"
    LOGICAL = "logical"
    CHARACTER = "character"
    DERIVED = "type"
    ENUM = "enum"


@dataclass(frozen=True, slots=True)
class FortranType:
    """`integer(c_int)`, `type(c_ptr)`, or `integer(kind(MEMBER))` as an ENUM of that member.

    `kind` is in lower case, since Fortran ignores case and Doxygen loses it.
    """

    category: Category
    kind: str

    def __str__(self) -> str:
        is_enum = self.category is Category.ENUM
        return f"integer(kind({self.kind}))" if is_enum else f"{self.category}({self.kind})"


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    type: FortranType
    value: bool = False
    target: bool = False
    rank: int = 0
    optional: bool = False
    intent: Direction | None = None
    direction: Direction | None = None  # from a doc comment, the routine's or a sibling's
    description: str | None = None  # upstream's prose, kept only by `--with-docs`
    pointer: bool = False
    stated: Stated = NOTHING_STATED  # from a doc comment, as `direction` is


@dataclass(frozen=True, slots=True)
class Overload:
    """A Fortran convenience procedure; its arguments show the element types and ranks."""

    suffix: str  # `rank_1`, `full_rank`
    arguments: tuple[Argument, ...]


def overloads_of(by_suffix: Mapping[str, Iterable[Argument]]) -> tuple[Overload, ...]:
    """In the order that a Routine has them."""
    return tuple(Overload(suffix, tuple(by_suffix[suffix])) for suffix in sorted(by_suffix))


@dataclass(frozen=True, slots=True)
class Routine:
    name: str  # the C symbol on AMD, in its true case
    result: FortranType | None
    arguments: tuple[Argument, ...]
    cuda_symbol: str | None = None
    overloads: tuple[Overload, ...] = ()
    return_values: tuple[Identifier, ...] = ()  # the statuses its documentation lists
    deprecated: bool = False
    description: str | None = None  # kept only by `--with-docs`


@dataclass(frozen=True, slots=True)
class Enumerator:
    name: str
    value: int
    cuda_value: int | None = None  # set where `USE_CUDA_NAMES` changes it


@dataclass(frozen=True, slots=True)
class Enumeration:
    """Fortran enums are anonymous; any member's name stands for the whole."""

    members: tuple[Enumerator, ...]


@dataclass(frozen=True, slots=True)
class Component:
    name: str
    type: FortranType
    shape: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DerivedType:
    name: str
    components: tuple[Component, ...]
    cuda_components: tuple[Component, ...] | None = None  # set where the layout differs


@dataclass(frozen=True, slots=True)
class HipfortLibrary:
    name: str
    release: str | None
    routines: tuple[Routine, ...] = ()
    enums: tuple[Enumeration, ...] = ()
    constants: tuple[Enumerator, ...] = ()
    types: tuple[DerivedType, ...] = ()
