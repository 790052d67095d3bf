"""The failures that the command line reports as one message and exit status 2."""

from __future__ import annotations

from pathlib import Path


class GeneratorError(Exception):
    """Something the user can fix; the message says what."""


class InputError(GeneratorError):
    """A fault at a known place in an input file."""

    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path = path
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.cause}"
