"""Routines that no header describes, whose `void *` may be an array, a handle or one number."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import cache
from numbers import Number

from hipbind_runtime import _core, declare
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan


def has_alternatives(routine: Routine) -> Plan:
    """Each call goes to a variant of the routine, with the roles that its arguments have."""
    arrays = {n: role for n, role in routine.roles.items() if getattr(role, "alternative", None)}

    @cache
    def variant(*others: str) -> Callable[..., object]:
        return routine.with_roles({n: _role(array, n in others) for n, array in arrays.items()})

    def call(*values: object) -> object:
        given = routine.by_name(values)
        return variant(*(n for n in arrays if _is_alternative(arrays[n], given[n])))(*values)

    return routine.replaced_by(call)


def _is_alternative(array: declare.Array, value: object) -> bool:
    kind = _core.Handle if array.alternative is declare.address else Number
    return isinstance(value, kind) and not isinstance(value, _core.PointerConstant)


def _role(array: declare.Array, is_alternative: bool) -> object:
    if is_alternative and array.alternative is declare.address:
        return declare.Value(_core.Handle, kept=array.kept, keeper=array.keeper)
    if is_alternative and array.alternative:
        return declare.Scalar(array.alternative, declare.HOST)
    array = copy(array)
    array.alternative = None
    return array
