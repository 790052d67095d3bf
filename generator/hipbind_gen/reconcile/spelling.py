"""Puts an override's expression into one routine's own names."""

from __future__ import annotations

from collections.abc import Container
from typing import assert_never

from hipbind_gen.model.api import Named, Number
from hipbind_gen.overrides.expressions import PLATFORM, Expression, Use
from hipbind_gen.overrides.order import BY_NAME
from hipbind_gen.overrides.rules import Scope
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum, spellings
from hipbind_gen.reconcile.type_table import INTEGERS

_WORDS = frozenset({*Number, "current_device"})


def spell(
    signature: ResolvedRoutine,
    key: str,
    expression: Expression,
    scope: Scope | None,
    scalars: Container[str] = (),
    afterwards: bool = False,
    own: Slot | None = None,
) -> str:
    """Raises Misfit if it cannot be evaluated.

    It may say that one of `scalars` equals an integer. If it is evaluated `afterwards`, it may
    use what the routine returns. Then, and in `requires`, it may use the items of a host array.
    `self` in it is `own`.
    """
    names = {}
    for name, use in expression.uses:
        if slot := own if name == "self" else signature.find(name, scope):
            if use is Use.INDEXED and not (afterwards or key == "requires"):
                raise Misfit(key, f"{key!r} cannot use the items of {slot.name}")
            is_known = slot.name in scalars and name in expression.only_equated
            if not (is_known or _serves(signature, slot, use, afterwards)):
                raise Misfit(key, f"{key!r} uses {slot.name}, which is no {use.value}")
            names[name] = slot.name
        elif use is Use.NUMBER and (PLATFORM.fullmatch(name) or name in _WORDS):
            names[name] = name
    for left, right in expression.comparisons:
        subject = own.name if own and left == "self" else left
        if right not in names and (member := _member(signature, key, subject, right, scope)):
            names[right] = member
    for name, _ in expression.uses:
        if name not in names:
            raise Misfit(key, f"{key!r} uses {name}, which is no parameter")
    for name, fact in expression.recalled:
        require_fact(signature, key, names[name], fact, scope)
    if all(name == spelled for name, spelled in names.items()):
        return expression.text
    return expression.renamed(names.__getitem__)


def require_fact(
    signature: ResolvedRoutine, key: str, parameter: str, fact: str, scope: Scope | None
) -> None:
    """A check that rests on a fact which a handle lacks is not made, so a misspelling must fail."""
    slot = signature.find(parameter)
    if not (slot and slot.destroyable and scope and scope.format > BY_NAME):
        if fact not in signature.remembered:
            raise Misfit(key, f"{key!r} asks a handle for {fact}, which no rule has it remember")
        return
    handle = slot.destroyable.name
    stated = signature.types.facts(handle)
    if fact not in (*stated.get("facts", ()), *dict(stated.get("asked", ()))):
        raise Misfit(key, f"{key!r} uses {fact}, which is not among the `facts` of {handle}")


def _serves(signature: ResolvedRoutine, slot: Slot, use: Use, afterwards: bool) -> bool:
    is_output = afterwards and slot.is_returned
    match use:
        case Use.NUMBER:
            given = slot.type.pointee if is_output else slot.given
            return given in INTEGERS or is_enum(given)
        case Use.HANDLE:
            return (slot.destroyable if is_output else slot.handle) is not None
        case Use.POINTER:
            return slot.handle is not None or slot.is_memory
        case Use.ARRAY:
            return slot.is_memory
        case Use.INDEXED:
            return slot.is_memory and slot.type.pointee in INTEGERS
        case Use.DATA_TYPE:
            type_ = slot.value
            return isinstance(type_, Named) and "elements" in signature.types.facts(type_.name)
        case _:
            assert_never(use)


def _member(
    signature: ResolvedRoutine, key: str, left: str, right: str, scope: Scope | None
) -> str | None:
    """The enumerator that `left` is compared with. What a handle remembers may be of any enum."""
    if "." in left:
        return next(filter(signature.types.enum_with, spellings(right, scope)), None)
    enum = slot.given if (slot := signature.find(left, scope)) else None
    if not isinstance(enum, Named):
        return None
    members = signature.types.members(enum)
    if found := [member for member in spellings(right, scope) if member in members]:
        return found[0]
    raise Misfit(key, f"{key!r} uses {right}, which is no member of {enum.name}")
