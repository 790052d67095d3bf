"""Which of a routine's parameters the Python caller passes, and what comes back."""

from __future__ import annotations

from itertools import takewhile

from hipbind_gen.model import api

RESULT_FIELD = "value"


def passed(routine: api.Routine) -> list[api.Parameter]:
    """In C's order, which is how the core takes them."""
    return [item for item in routine.parameters if item.role.is_passed]


def positional(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in passed(routine) if not isinstance(item.role, api.Result)]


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
    return [item for item in routine.parameters if isinstance(item.role, api.Result)]


def outputs(routine: api.Routine) -> list[api.Parameter]:
    """What the call returns. The C result, if the caller gets it, comes first."""
    counts = {p.role.filled for p in routine.parameters if isinstance(p.role, api.Returned)}
    found = [p for p in routine.parameters if p.role.is_returned and p.name not in counts]
    result = routine.result
    if isinstance(result, api.Returned):
        return [api.Parameter(RESULT_FIELD, result), *found]
    if isinstance(result, api.Status):
        result = (result.type or api.Number.INT32) if result.returned else None
    return found if result is None else [api.Parameter(RESULT_FIELD, api.Returned(result)), *found]
