"""What hipbind raises, besides TypeError, ValueError and OverflowError for bad arguments."""


class Error(Exception):
    """The base of hipbind's own exceptions."""

    __module__ = "hipbind"


class StatusError(Error):
    """A routine returned a failing status. `status` is its enum member, or an unknown int."""

    __module__ = "hipbind"

    def __init__(self, routine: str, status: int, detail: str = "") -> None:
        super().__init__(routine, status, detail)
        self.routine = routine
        self.status = status
        self._detail = detail

    def __str__(self) -> str:
        name = getattr(self.status, "name", "unknown status")
        message = f"{self.routine} failed with {name} ({int(self.status)})"
        return f"{message}: {self._detail}" if self._detail else message


class LibraryNotFoundError(Error):
    """A shared library could not be found or loaded."""

    __module__ = "hipbind"


class UnavailableError(Error):
    """The loaded platform or release lacks a routine or an enumerator."""

    __module__ = "hipbind"
