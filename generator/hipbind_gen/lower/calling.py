"""Which of a routine's parameters the Python caller passes, and what comes back."""

from __future__ import annotations

from hipbind_gen.model import api

RESULT_FIELD = "value"


def passed(routine: api.Routine) -> list[api.Parameter]:
    """In C's order, which is how the core takes them."""
    outputs = api.Returned | api.ReturnedText
    return [item for item in routine.parameters if not isinstance(item.role, outputs)]


def positional(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in passed(routine) if not isinstance(item.role, api.Result)]


def keyword_only(routine: api.Routine) -> list[api.Parameter]:
    return [item for item in routine.parameters if isinstance(item.role, api.Result)]


def outputs(routine: api.Routine) -> list[api.Parameter]:
    """What the call returns. The C result, if the caller gets it, comes first."""
    roles = api.Returned | api.ReturnedText | api.Updated | api.Result
    found = [item for item in routine.parameters if isinstance(item.role, roles)]
    result = routine.result
    if isinstance(result, api.Status):
        result = (result.type or api.Number.INT32) if result.returned else None
    return found if result is None else [api.Parameter(RESULT_FIELD, api.Returned(result)), *found]
