"""Routines that no header describes, whose `void *` may be an array, a handle or one number."""

from __future__ import annotations

from copy import copy
from numbers import Number
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan


def has_alternatives(routine: Routine) -> Plan:
    return routine.replaced_by(_Chooser(routine))


class _Chooser:
    """Each call goes to a variant of the routine, with the roles that its arguments have."""

    def __init__(self, routine: Routine) -> None:
        self._routine, roles = routine, routine.roles.items()
        self._arrays = {
            n: role for n, role in roles if isinstance(role, declare.Array) and role.alternative
        }
        self._variants: dict[tuple[str, ...], Any] = {}

    def __call__(self, *values: object) -> object:
        given = zip(self._routine.arguments, values, strict=True)
        others = tuple(name for name, value in given if self._is_other(name, value))
        if others not in self._variants:
            roles = {name: self._role(name, name in others) for name in self._arrays}
            self._variants[others] = self._routine.with_roles(roles)
        return self._variants[others](*values)

    def _is_other(self, name: str, value: object) -> bool:
        if name not in self._arrays or isinstance(value, _core.PointerConstant):
            return False
        return isinstance(
            value, _core.Handle if self._arrays[name].alternative is declare.address else Number
        )

    def _role(self, name: str, is_other: bool) -> object:
        array = copy(self._arrays[name])
        alternative, array.alternative = array.alternative, None
        if not is_other or alternative is None:
            return array
        if alternative is declare.address:
            return declare.Value(_core.Handle, kept=array.kept, keeper=array.keeper)
        return declare.Scalar(alternative, declare.HOST)
