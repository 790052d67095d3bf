"""A routine as an interceptor gets it, and the other forms of it that one can call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hipbind_runtime import _core, declare
from hipbind_runtime.light_typing import Any
from hipbind_runtime.plan.model import Plan


class Routine:
    def __init__(self, library: Any, name: str, signature: declare.Signature, plan: Plan) -> None:
        self.library, self.name, self.signature, self.plan = library, name, signature, plan
        self.roles: dict[str, Any] = signature.parameters
        hidden = declare.Returned, declare.ReturnedText
        self.arguments = [key for key, role in self.roles.items() if not isinstance(role, hidden)]

    def replaced_by(self, function: Callable[..., object]) -> Plan:
        """The plan that gives each call's arguments to `function`."""
        return self.plan._replace(dispatch=function)

    def wrapped_in(self, wrapper: Callable[..., object], **changes: Any) -> Plan:
        """The same, but `wrapper` first gets the routine to call, with `changes` to its plan."""
        planned = _Planned(self.plan._replace(**changes))
        return self.replaced_by(partial(wrapper, self._declared_in(planned, self.roles)))

    def with_roles(self, roles: dict[str, object]) -> Callable[..., Any]:
        """A variant, which is planned anew with other roles for these parameters."""
        return self._declared_in(self.library, self.roles | roles)

    def _declared_in(self, library: Any, roles: dict[str, object]) -> Callable[..., Any]:
        def declared() -> declare.Signature:
            return declare.Signature(self.signature.result, self.signature.symbol, **roles)

        declared.__name__ = self.name
        return _core.new_routine(library, declared)


class _Planned:
    """A library whose one routine has its plan already."""

    def __init__(self, plan: Plan) -> None:
        self._plan = lambda routine, signature: plan
