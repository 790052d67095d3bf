"""Puts an override's expression into one routine's own names."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from enum import Enum
from typing import assert_never

from hipbind_gen.model.api import Named, Number
from hipbind_gen.overrides.facts import PLATFORM
from hipbind_gen.overrides.order import BY_NAME
from hipbind_gen.overrides.rules import REMEMBERS, Scope
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum, spellings
from hipbind_gen.reconcile.type_table import INTEGERS
from hipbind_runtime.expressions import COMPARISONS, INTEGER, MEMBER, NAME, Expression, apply, leaf


class Use(Enum):
    """What a parameter must be, for the way that an expression uses it."""

    NUMBER = "integer, char or enum"
    HANDLE = "handle"
    POINTER = "pointer or handle"
    ARRAY = "array"
    INDEXED = "array of integers"
    DATA_TYPE = "data type"


_LONGEST_TERM = 5000
_WORDS = frozenset({*Number, "current_device", "unknown"})
_USES = {
    **{"fact": Use.HANDLE, "elements_in": Use.ARRAY, "element": Use.DATA_TYPE},
    **dict.fromkeys(("item", "sum", "largest"), Use.INDEXED),
    **dict.fromkeys(("is", "is not", "is None", "is not None"), Use.POINTER),
}


@dataclass(frozen=True, slots=True)
class Speller:
    """For the override key `key` of the parameter `own`, which `self` stands for."""

    signature: ResolvedRoutine
    key: str
    scope: Scope | None = None
    own: Slot | None = None

    def spell(self, tree: Expression, scalars: Container[str] = ()) -> Expression:
        """Raises Misfit if it cannot be evaluated. A condition may equate one of `scalars`."""
        operator, operands = tree.operator, tree.operands
        if operator == NAME:
            return self._number(tree)
        if not operands:
            return tree
        first, *others = operands
        subject = self.find(first) if first.operator == NAME else None
        if use := _USES.get(operator):
            first = self._parameter(first, use)
            if use is Use.HANDLE:
                require_fact(self.signature, self.key, first, others[0], self.scope)
            if use is Use.POINTER:
                return apply(operator, first, *(self._parameter(each, use) for each in others))
            return apply(operator, first, *map(self.spell, others))
        is_equated = operator == "==" and others[0].operator == INTEGER
        if subject and subject.name in scalars and is_equated:
            return apply(operator, leaf(subject.name), *others)
        if subject and isinstance(enum := subject.given, Named) and operator in COMPARISONS:
            return apply(operator, self.spell(first), *(self._of(enum, each) for each in others))
        scalars = scalars if operator in ("and", "or") else ()
        return _simplified(operator, [self.spell(each, scalars) for each in operands])

    def find(self, name: str) -> Slot | None:
        return self.own if name == "self" else self.signature.find(name, self.scope)

    def _parameter(self, name: str, use: Use) -> Expression:
        if (slot := self.find(name)) is None:
            raise Misfit(self.key, f"{self.key!r} uses {name}, which is no parameter")
        if not _serves(self.signature, slot, use, afterwards=self.key.startswith(REMEMBERS)):
            raise Misfit(self.key, f"{self.key!r} uses {slot.name}, which is no {use.value}")
        return leaf(slot.name)

    def _number(self, name: Expression) -> Expression:
        if self.scope and name in self.scope.terms:
            return self._term(name, *self.scope.terms[name])
        if not self.find(name):
            if PLATFORM.fullmatch(name) or name in _WORDS:
                return name
            for member in filter(self.signature.types.enum_with, spellings(name, self.scope)):
                return leaf(member, MEMBER)
        return self._parameter(name, Use.NUMBER)

    def _term(self, name: str, first: Expression, *others: Expression) -> Expression:
        try:
            spelled = self.spell(first)
        except Misfit:
            if not others:
                raise
            return self._term(name, *others)
        if len(spelled) > _LONGEST_TERM:
            raise Misfit(self.key, f"{name} grows to more than {_LONGEST_TERM:,} characters")
        return spelled

    def _of(self, enum: Named, value: Expression) -> Expression:
        """A name that is compared with an enum parameter is one of that enum's own members."""
        if value.operator != NAME or self.find(value) or (self.scope and value in self.scope.terms):
            return self.spell(value)
        for member in spellings(value, self.scope):
            if member in self.signature.types.members(enum):
                return leaf(member, MEMBER)
        raise Misfit(self.key, f"{self.key!r} uses {value}, which is no member of {enum.name}")


def _simplified(operator: str, operands: list[Expression]) -> Expression:
    """A term that is 0 or 1 for this routine leaves no trace in a condition or a choice."""
    if operator == "if" and operands[0] in ("0", "1"):
        return operands[2 - int(operands[0])]
    if operator == "not" and operands[0] in ("0", "1"):
        return leaf(1 - int(operands[0]), INTEGER)
    if operator in ("and", "or") and not _ends_in_a_default(operands):
        idle, decisive = ("1", "0") if operator == "and" else ("0", "1")
        operands = [each for each in operands if each != idle] or operands[:1]
        if decisive in operands or len(operands) == 1:
            return leaf(decisive, INTEGER) if decisive in operands else operands[0]
    return apply(operator, *operands)


def _ends_in_a_default(operands: list[Expression]) -> bool:
    """As `step or 1` does, where the 1 is a number."""
    return operands[-1] == "1" and not all(map(_is_test, operands[:-1]))


def _is_test(tree: Expression) -> bool:
    if tree.operator in ("and", "or"):
        return all(map(_is_test, tree.operands))
    return tree.operator in (*COMPARISONS, "not") or tree in ("0", "1")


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
            return slot.is_memory and slot.type.pointee in (*INTEGERS, None)
        case Use.DATA_TYPE:
            type_ = slot.value
            return isinstance(type_, Named) and "elements" in signature.types.facts(type_.name)
        case _:
            assert_never(use)
