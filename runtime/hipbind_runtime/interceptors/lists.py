"""Routines that return a list. C fills an array of structs or handles, which is made here."""

from __future__ import annotations

from operator import index

from hipbind_runtime import _core, declare
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan

_LONGEST = 1 << 20


def returns_list(routine: Routine) -> Plan:
    outputs = (key for key, role in routine.roles.items() if isinstance(role, declare.Returned))
    name = next(key for key in outputs if routine.roles[key].capacity)
    role = routine.roles[name]
    fill = routine.with_roles({name: declare.Out(role.type, declare.HOST, length=role.capacity)})
    position = [key for key in routine.roles if key in (name, *routine.arguments)].index(name)

    def call(*values: object) -> list[object]:
        try:
            length = index(routine.by_name(values)[role.capacity])
        except Exception:
            length = 0  # the call refuses it, in its own words
        if length > _LONGEST:
            raise routine.refusal(role.capacity, f"{length} is too long for a list")
        is_handle = issubclass(role.type, _core.Handle)
        # A library may write one item even where none was asked for.
        items = [None if is_handle else role.type() for _ in range(max(length, 1))]
        filled = fill(*values[:position], items, *values[position:])
        items = items[: max(filled if role.filled else length, 0)]
        if role.destroy:
            return [item and _core.adopt(item, role.destroy, role.lasting) for item in items]
        return [*items]

    return routine.replaced_by(call)
