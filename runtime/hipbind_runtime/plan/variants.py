"""Other forms of a routine, for the Python code that makes a call in the core's place."""

from __future__ import annotations

from collections.abc import Callable

from hipbind_runtime import _core, declare
from hipbind_runtime.light_typing import Any
from hipbind_runtime.plan.model import Plan


class _Planned:
    """A library whose one routine has its plan already."""

    def __init__(self, plan: Plan) -> None:
        self._plan = lambda routine, signature: plan


def planned(routine: str, signature: declare.Signature, plan: Plan) -> Callable[..., Any]:
    return with_roles(_Planned(plan), routine, signature, {})


def with_roles(
    library: Any, routine: str, signature: declare.Signature, roles: dict[str, object]
) -> Callable[..., Any]:
    def declared() -> declare.Signature:
        return declare.Signature(signature.result, signature.symbol, **signature.parameters | roles)

    declared.__name__ = routine
    return _core.new_routine(library, declared)
