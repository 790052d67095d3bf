"""Which of a routine's parameters the Python caller passes, and what comes back."""

from __future__ import annotations

from enum import Enum, auto
from itertools import takewhile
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


def attribute_of(routine: api.Routine) -> tuple[api.Parameter, api.Attribute] | None:
    for item in routine.parameters:
        if isinstance(item.role, api.Array) and item.role.attribute:
            return item, item.role.attribute
    return None


def gives_attribute(item: api.Parameter) -> bool:
    role = item.role
    return isinstance(role, api.Array) and bool(role.attribute) and role.intent is api.Intent.OUT


def defaulted(routine: api.Routine) -> set[str]:
    """The last parameters, which a typed attribute makes needless. They default to None."""
    found = attribute_of(routine)

    def is_needless(item: api.Parameter) -> bool:
        is_optional = isinstance(item.role, api.Array) and item.role.nullable is True
        return bool(found) and (is_optional or gives_attribute(item) or item.name == size)

    size = found[1].size if found else None
    return {item.name for item in takewhile(is_needless, reversed(positional(routine)))}


def keyword_only(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in routine.parameters if _use(item.role) is _Use.OPTIONAL]


def outputs(routine: api.Routine) -> list[api.Parameter]:
    """What the call returns. The C result, if the caller gets it, comes first."""
    counts = {p.role.filled for p in routine.parameters if isinstance(p.role, api.Returned)}
    found = [p for p in routine.parameters if _use(p.role) is not _Use.PASSED]
    found = [item for item in found if item.name not in counts]
    result = routine.result
    if isinstance(result, api.Returned):
        return [api.Parameter(RESULT_FIELD, result), *found]
    if isinstance(result, api.Status):
        result = (result.type or api.Number.INT32) if result.returned else None
    return found if result is None else [api.Parameter(RESULT_FIELD, api.Returned(result)), *found]
