"""Routines that return a list. C fills an array of structs or handles, which is made here."""

from __future__ import annotations

from operator import index
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.plan.variants import with_roles

_LONGEST = 1 << 20


class Lister:
    def __init__(self, library: Any, routine: str, signature: declare.Signature, name: str) -> None:
        roles: dict[str, Any] = signature.parameters
        self._routine, self._role = routine, roles[name]
        array = declare.Out(self._role.type, declare.HOST, length=self._role.capacity)
        self._call = with_roles(library, routine, signature, {name: array})
        passed = [n for n in roles if n == name or not isinstance(roles[n], declare.Returned)]
        self._position = passed.index(name)
        passed.remove(name)
        self._capacity = passed.index(self._role.capacity)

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
