"""Which of a routine's parameters the Python caller passes, and what comes back."""

from __future__ import annotations

from enum import Enum, auto
from typing import assert_never

from hipbind_gen.model import api

RESULT_FIELD = "value"


class _Use(Enum):
    PASSED = auto()
    RETURNED = auto()
    BOTH = auto()
    OPTIONAL = auto()  # returned, unless it is passed by keyword


def _use(role: api.Role) -> _Use:
    match role:
        case (
            api.Value() | api.Array() | api.Table() | api.Scalar() | api.Callback() | api.UserData()
        ):
            return _Use.PASSED
        case api.Returned() | api.ReturnedText():
            return _Use.RETURNED
        case api.Updated():
            return _Use.BOTH
        case api.Result():
            return _Use.OPTIONAL
        case _:
            assert_never(role)


def passed(routine: api.Routine) -> list[api.Parameter]:
    """In C's order, which is how the core takes them."""
    return [item for item in routine.parameters if _use(item.role) is not _Use.RETURNED]


def positional(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in passed(routine) if _use(item.role) is not _Use.OPTIONAL]


def keyword_only(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in routine.parameters if _use(item.role) is _Use.OPTIONAL]


def outputs(routine: api.Routine) -> list[api.Parameter]:
    """What the call returns. The C result, if the caller gets it, comes first."""
    found = [item for item in routine.parameters if _use(item.role) is not _Use.PASSED]
    result = routine.result
    if isinstance(result, api.Status):
        result = (result.type or api.Number.INT32) if result.returned else None
    return found if result is None else [api.Parameter(RESULT_FIELD, api.Returned(result)), *found]
