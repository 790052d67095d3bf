"""What must happen to a value between the base and a target."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from hipbind_gen.model.api import Number


class Mismatch(Exception):
    """The two sides cannot be matched up. The message is shown to users."""


@dataclass(frozen=True, slots=True)
class Width:
    number: Number


@dataclass(frozen=True, slots=True)
class Members:
    """An enum: each member that has a twin, with its value on the base and on the target."""

    name: str
    twins: tuple[tuple[str, int, int], ...]
    complete: bool  # every member has a twin
    faithful: bool  # no number means one thing on the base and another on the target


@dataclass(frozen=True, slots=True)
class Addresses:
    name: str
    twins: tuple[tuple[int, int], ...]


class Move(NamedTuple):
    """A field's place on each side. Formats are the `struct` module's."""

    name: str
    offset: int
    format: str
    target_offset: int
    target_format: str
    members: Members | None = None


class Lack(NamedTuple):
    """A field that only the base has."""

    name: str
    offset: int
    size: int


@dataclass(frozen=True, slots=True)
class Layout:
    name: str
    size: int
    target_name: str
    target_size: int
    moves: tuple[Move, ...]
    lacks: tuple[Lack, ...]

    @property
    def faithful(self) -> bool:
        """The same bytes mean the same on both sides."""
        return (
            self.size == self.target_size
            and not self.lacks
            and all(
                (move.offset, move.format) == (move.target_offset, move.target_format)
                and not move.members
                for move in self.moves
            )
        )


Conversion: TypeAlias = Width | Members | Addresses | Layout


@dataclass(frozen=True, slots=True)
class Filler:
    number: Number
    value: int


@dataclass(frozen=True, slots=True)
class Twin:
    """How to call a routine on a target."""

    symbol: str
    conversions: tuple[tuple[str, Conversion], ...] = ()  # by parameter, or `return`
    order: tuple[str | Filler, ...] | None = None
