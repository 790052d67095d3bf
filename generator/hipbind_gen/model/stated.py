"""What documentation says of a parameter's memory."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stated:
    """Sizes are expressions over the routine's parameters. They are allocations, not uses."""

    space: str | None = None  # `host` or `device`
    size: str | None = None  # an array's elements; for a table, those of each item
    least: str | None = None  # the lower bound of a leading dimension or a stride

    def __bool__(self) -> bool:
        return self != NOTHING_STATED


NOTHING_STATED = Stated()
