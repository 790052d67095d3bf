"""What the rules say of one parameter, resolved against its routine."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from typing import cast

from hipbind_gen.model.api import Kind, Named, Number, Opaque, Space, TypeOf, ValueType
from hipbind_gen.overrides.rules import Facts, ParameterEntry
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot
from hipbind_gen.reconcile.spelling import Speller, require_fact
from hipbind_gen.reconcile.type_table import kind_of
from hipbind_runtime.expressions import Expression, leaf

_NUMBERS = {number.value: number for number in Number}


@dataclass(frozen=True, slots=True)
class Siblings:
    """The library's routines that a role may name, and the handle type that each takes."""

    names: tuple[str, ...] = ()
    destroyers: Mapping[str, Named] = field(default_factory=dict)
    sizers: Mapping[str, Named] = field(default_factory=dict)  # they return a size


class ParameterRules:
    """`sources` gives the entry behind each fact. Each lookup raises Misfit if it is wrong."""

    def __init__(
        self,
        signature: ResolvedRoutine,
        slot: Slot,
        sources: Mapping[str, ParameterEntry],
        siblings: Siblings,
    ) -> None:
        self.signature = signature
        self.types = signature.types
        self.slot = slot
        self.type = slot.type
        self._sources = sources
        self.siblings = siblings
        facts = {key: cast(dict[str, object], e.facts)[key] for key, e in sources.items()}
        self.facts = cast(Facts, facts)

    def require_fact(self, key: str, handle: str, fact: str) -> None:
        require_fact(self.signature, key, handle, fact, self._sources[key].scope)

    def is_sizer(self, routine: str) -> bool:
        handle = self.signature.first_handle()
        return handle is not None and self.siblings.sizers.get(routine) == handle

    def nullable(self, default: bool | Expression) -> bool | Expression:
        if not isinstance(stated := self.facts.get("nullable"), Expression):
            return default if stated is None else stated
        # The core reads the scalars without a condition, then those with one, then the arrays.
        scalars = [
            slot.name
            for slot in self.signature.slots
            if slot.is_scalar and not (slot.has_condition and self.slot.is_scalar)
        ]
        return self.spelled("nullable", stated, scalars)

    def element(self, declared: ValueType | None) -> ValueType | TypeOf | None:
        if source := self.data_type("type_of", descriptors=True):
            if fact := (self.facts.get("type_of") or "").partition(".")[2]:
                self.require_fact("type_of", source, fact)
            return TypeOf(
                source,
                self.data_type("complex_with"),
                self.facts.get("real", False),
                self.facts.get("widen", False),
                fact or None,
            )
        if "element" in self.facts:
            name = self.facts["element"]
            return self.named(name) if name else None
        return Opaque.ADDRESS if kind_of(declared) is Kind.CALLBACK else declared

    def named(self, name: str, key: str = "element") -> ValueType:
        type_ = Opaque.ADDRESS if name == Opaque.ADDRESS else _NUMBERS.get(name)
        if found := type_ or self.types.named(name):
            return found
        raise Misfit(key, f"there is no type {name}")

    def data_type(self, key: str, descriptors: bool = False) -> Expression | None:
        if (slot := self.parameter(key)) is None:
            return None
        type_ = slot.value
        names_one = isinstance(type_, Named) and "elements" in self.types.facts(type_.name)
        if not (names_one or (descriptors and slot.handle)):
            raise Misfit(key, f"{key!r} names {slot.name}, which gives no data type")
        return leaf(slot.name)

    def handle_parameter(self, key: str) -> Expression | None:
        slot = self.parameter(key)
        if slot is not None and slot.handle is None:
            raise Misfit(key, f"{key!r} names {slot.name}, which is no handle")
        return leaf(slot.name) if slot else None

    def parameter(self, key: str) -> Slot | None:
        if not isinstance(name := self.facts.get(key), str):
            return None
        slot = self.speller(key).find(name.partition(".")[0])
        if slot is None:
            raise Misfit(key, f"{key!r} names {name}, which is no parameter")
        return slot

    def expression(self, key: str) -> Expression | None:
        if not isinstance(expression := self.facts.get(key), Expression):
            return None
        return self.spelled(key, expression)

    def spelled(self, key: str, tree: Expression, scalars: Container[str] = ()) -> Expression:
        return self.speller(key).spell(tree, scalars)

    def speller(self, key: str) -> Speller:
        return Speller(self.signature, key, self._sources[key].scope, self.slot)

    def space(self, key: str, default: Space | None) -> Space | None:
        space = cast(Space | None, self.facts.get(key, default))
        if space is Space.POINTER_MODE:
            self.require_pointer_mode(key)
        return space

    def kept(self) -> bool:
        if not self.facts.get("kept"):
            return False
        others = [slot.type for slot in self.signature.slots if slot is not self.slot]
        others.append(self.signature.result)
        if not any(kind_of(type_.base) is Kind.HANDLE for type_ in others):
            raise Misfit("kept", f"the routine has no handle to keep {self.slot.name}")
        return True

    def require_pointer_mode(self, key: str) -> None:
        handle = self.signature.first_handle()
        if handle is None or "get_pointer_mode" not in self.types.facts(handle.name):
            raise Misfit(key, "the routine's first handle has no pointer mode")

    def require_output(self) -> None:
        self.require(not self.type.readonly, "a pointer that is not const")

    def require(self, holds: bool, needed: str) -> None:
        if not holds:
            role = self.facts.get("role")
            raise Misfit("role", f"the role {role} of {self.slot.name} needs {needed}")
