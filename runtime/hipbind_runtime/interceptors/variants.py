"""A routine as an interceptor gets it, and the other forms of it that one can call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from hipbind_runtime import _core, declare
from hipbind_runtime.light_typing import Any, import_module
from hipbind_runtime.plan.model import Plan


class Routine:
    def __init__(self, library: Any, name: str, signature: declare.Signature, plan: Plan) -> None:
        self.library, self.name, self.signature, self.plan = library, name, signature, plan
        self.roles: dict[str, Any] = signature.parameters
        hidden = declare.Returned, declare.ReturnedText
        self.arguments = [key for key, role in self.roles.items() if not isinstance(role, hidden)]

    @property
    def module(self) -> Any:
        """Its library, as programs import it."""
        return import_module(f"{self.library.package}.{self.library.name}")

    def by_name(self, values: tuple[object, ...]) -> dict[str, Any]:
        return dict(zip(self.arguments, values, strict=True))

    def refusal(
        self, parameter: str, fault: object, kind: type[Exception] = ValueError
    ) -> Exception:
        return kind(f"{self.name}() argument '{parameter}': {fault}")

    def replaced_by(self, function: Callable[..., object]) -> Plan:
        """The plan that gives each call's arguments to `function`."""
        return self.plan._replace(dispatch=function)

    def wrapped_in(self, wrapper: Callable[..., object], **changes: Any) -> Plan:
        """The same, but `wrapper` first gets the routine to call, with `changes` to its plan."""
        inner = planned_by(partial(self.plan._replace, **changes), self.name)
        return self.replaced_by(partial(wrapper, inner))

    def with_roles(self, roles: dict[str, object]) -> Callable[..., Any]:
        """A variant, which is planned anew with other roles for these parameters."""
        varied = declare.Signature(self.signature.result, self.signature.symbol)
        varied.parameters = self.roles | roles
        return planned_by(partial(self.library._plan, self.name, varied), self.name)


def planned_by(make_plan: Callable[[], Plan], name: str) -> Callable[..., Any]:
    """A routine that is in no library. Like any, it is planned at its first call."""
    library: Any = SimpleNamespace(_plan=lambda name, plan: plan)
    declared: Any = partial(make_plan)  # which, unlike a method, can be given a name
    declared.__name__ = name
    return _core.new_routine(library, declared)
