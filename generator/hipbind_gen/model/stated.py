"""What documentation says of a parameter's memory."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from hipbind_gen.model.forms import form

_Size = Annotated[str, form(r"[\w ,()*+-]{1,400}", "a size such as 'lda * n'")]


@dataclass(frozen=True, slots=True)
class Stated:
    """Sizes are expressions over the routine's parameters. They are allocations, not uses."""

    space: Annotated[str, form("host|device", "a space: host or device")] | None = None
    size: _Size | None = None  # an array's elements; for a table, those of each item
    least: _Size | None = None  # the lower bound of a leading dimension or a stride

    def __bool__(self) -> bool:
        return bool(self.space or self.size or self.least)

    def facts(self) -> dict[str, str | int | None]:
        """By name, with each size that is only a number as one."""
        texts = {"space": self.space, "size": self.size, "least": self.least}
        return {key: int(text) if text and text.isdigit() else text for key, text in texts.items()}


NOTHING_STATED = Stated()
