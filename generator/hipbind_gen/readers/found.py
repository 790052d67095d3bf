"""What a reader hands on: declarations with their place, before inputs are merged."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, NoReturn, TypeVar

from hipbind_gen.errors import InputError
from hipbind_gen.model.hipfort import DerivedType, Enumeration, Enumerator, Routine
from hipbind_gen.readers.documentation import Documentation

Declaration = TypeVar("Declaration", Routine, Enumeration, Enumerator, DerivedType)


class NotUnderstoodError(Exception):
    """A fault in a piece of text; whoever knows the file and line makes it an InputError."""


class Place(NamedTuple):
    path: Path
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def fail(self, cause: str) -> NoReturn:
        raise InputError(self.path, self.line, cause) from None


@dataclass(frozen=True, slots=True)
class Found(Generic[Declaration]):
    place: Place
    declaration: Declaration
    documentation: Documentation | None = None
    from_page: bool = False  # pages lose letter case and the CUDA symbol


def excerpt(text: str) -> str:
    """Input text, quoted and short enough for a message."""
    return repr(text if len(text) <= 80 else text[:77] + "...")
