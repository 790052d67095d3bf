"""Python code that makes a call in the core's place, and the choice of it.

An interceptor takes a `variants.Routine` and gives the plan to follow. It is named
`module.function` within this package, and imported only for a routine that needs it.
"""

from __future__ import annotations

from hipbind_runtime import declare
from hipbind_runtime.light_typing import Any, import_module
from hipbind_runtime.plan.model import Plan


def intercepted(library: Any, name: str, signature: declare.Signature, plan: Plan) -> Plan:
    """What the routine's parameters call for, and around that the behaviour that its specs name."""
    behaviour = library.behaviours.get(name) if plan.on_runtime else None
    for interceptor in filter(None, (_called_for(signature), behaviour)):
        from hipbind_runtime.interceptors.variants import Routine

        module, function = interceptor.split(".")
        intercept = getattr(import_module(f"{__name__}.{module}"), function)
        plan = intercept(Routine(library, name, signature, plan))
    return plan


def _called_for(signature: declare.Signature) -> str | None:
    roles = signature.parameters.values()
    arrays = [role for role in roles if isinstance(role, declare.Array)]
    if any(array.attribute for array in arrays):
        return "attributes.has_attribute"
    if any(array.alternative for array in arrays):
        return "unverified.has_alternatives"
    if any(isinstance(role, declare.Returned) and role.capacity for role in roles):
        return "lists.returns_list"
    return None
