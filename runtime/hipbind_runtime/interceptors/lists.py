"""Routines that return a list. C fills an array of structs or handles, which is made here."""

from __future__ import annotations

from operator import index
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan

_LONGEST = 1 << 20


def returns_list(routine: Routine) -> Plan:
    outputs = (key for key, role in routine.roles.items() if isinstance(role, declare.Returned))
    name = next(key for key in outputs if routine.roles[key].capacity)
    return routine.replaced_by(_Lister(routine, name))


class _Lister:
    def __init__(self, routine: Routine, name: str) -> None:
        self._routine, self._role = routine.name, routine.roles[name]
        array = declare.Out(self._role.type, declare.HOST, length=self._role.capacity)
        self._call = routine.with_roles({name: array})
        passed = [key for key in routine.roles if key == name or key in routine.arguments]
        self._position = passed.index(name)
        self._capacity = routine.arguments.index(self._role.capacity)

    def __call__(self, *values: Any) -> list[object]:
        role, capacity = self._role, values[self._capacity]
        try:
            length = index(capacity)
        except Exception:
            length = 0  # the call refuses it, in its own words
        if length > _LONGEST:
            raise ValueError(
                f"{self._routine}() argument '{role.capacity}': {length} is too long for a list"
            )
        is_handle = issubclass(role.type, _core.Handle)
        # A library may write one item even where none was asked for.
        items = [None if is_handle else role.type() for _ in range(max(length, 1))]
        filled = self._call(*values[: self._position], items, *values[self._position :])
        items = items[: max(filled if role.filled else length, 0)]
        if role.destroy:
            return [item and _core.adopt(item, role.destroy, role.lasting) for item in items]
        return [*items]
