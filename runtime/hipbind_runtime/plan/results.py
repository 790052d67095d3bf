"""The named tuples in which routines return several outputs."""

from __future__ import annotations

from collections import namedtuple
from functools import cache

from hipbind_runtime.light_typing import Any


@cache
def result_class(routine: str, fields: tuple[str, ...]) -> Any:
    """It is in no module, so a pickle holds what makes it again, with no library loaded."""
    make: Any = namedtuple  # type checkers follow only literal fields
    cls = make(f"{routine}_result", fields, rename=True, module="hipbind")
    cls.__reduce__ = lambda result: (rebuild, (routine, fields, *result))
    return cls


def rebuild(routine: str, fields: tuple[str, ...], *values: object) -> object:
    return result_class(routine, fields)(*values)
