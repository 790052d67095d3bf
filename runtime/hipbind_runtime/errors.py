"""What hipbind raises, besides TypeError, ValueError and OverflowError for bad arguments."""

from __future__ import annotations

from hipbind_runtime._core import Handle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Error(Exception):
    """The base of hipbind's own exceptions."""

    __module__ = "hipbind"


class StatusError(Error):
    """A routine returned a failing status. `status` is its enum member, or an unknown int.

    `outputs` is what it would have returned, with None for what it did not write; or just None.
    """

    __module__ = "hipbind"
    outputs: Any = None
    _advice = ""

    def __init__(self, routine: str, status: int, detail: str = "") -> None:
        super().__init__(routine, status, detail)
        self.routine = routine
        self.status = status
        self._detail = detail

    def __str__(self) -> str:
        name = getattr(self.status, "name", "unknown status")
        message = f"{self.routine} failed with {name} ({int(self.status)})"
        detail = self._detail or (self.outputs is not None and f"it gave {self.outputs!r}")
        said = "; ".join(part for part in (detail, self._advice) if part)
        return f"{message}: {said}" if said else message

    def __reduce__(self) -> tuple[object, ...]:
        values = self.outputs if isinstance(self.outputs, tuple) else (self.outputs,)
        has_handle = any(isinstance(value, Handle) for value in values)  # which cannot be pickled
        return type(self), self.args, vars(self) | ({"outputs": None} if has_handle else {})


class LibraryNotFoundError(Error):
    """A shared library could not be found or loaded."""

    __module__ = "hipbind"


class UnavailableError(Error):
    """The loaded platform or release lacks a routine or an enumerator."""

    __module__ = "hipbind"


class CompileError(Error):
    """A kernel did not compile. The message has the compiler's log."""

    __module__ = "hipbind"
