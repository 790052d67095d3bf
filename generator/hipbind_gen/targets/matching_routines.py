"""Finds a routine's twin on a target, and checks it argument by argument."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache

from hipbind_gen.model.api import Number
from hipbind_gen.model.headers import CType, Function, Parameter
from hipbind_gen.model.names import fold
from hipbind_gen.model.target import Rule, Topic
from hipbind_gen.targets.conversions import (
    Addresses,
    Conversion,
    Filler,
    Layout,
    Members,
    Mismatch,
    Twin,
    is_faithful,
)
from hipbind_gen.targets.matching_types import TypeMatcher
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Resolved, Scope

RESULT = "return"


class RoutineMatcher(TypeMatcher):
    def __init__(self, base: Scope, target: Scope, rules: Rulebook, same_vendor: bool) -> None:
        super().__init__(base, target, rules, same_vendor)
        self._passed = cache(self._passed_as)
        self._attribute = cache(self.members_anywhere)

    def twin(
        self,
        library: str,
        function: Function,
        singles: Collection[str] = (),
        enums: Collection[tuple[str, str]] = (),
    ) -> Twin:
        """`singles` are the pointer parameters whose one value passes through the call core.

        `enums` pass through a void pointer: each is the parameter, and the enum's name.
        """
        if rule := self._rules.take(Topic.REFUSE, function.name):
            raise Mismatch(rule.reason)
        problem = None
        for rule, candidate in self._candidates(function.name):
            try:
                twin = self._compare(library, function, candidate, singles)
            except Mismatch as mismatch:
                problem = problem or f"{candidate.name if rule else 'there it'} {mismatch}"
                continue
            if rule:
                self._rules.used.add(rule)
            found = ((f"{name}.{enum}", self._attribute(enum)) for name, enum in enums)
            differing = tuple((key, m) for key, m in found if m and m.twins and not m.faithful)
            return twin._replace(conversions=twin.conversions + differing)
        raise Mismatch(problem or "there is no such routine")

    def _candidates(self, name: str) -> Iterator[tuple[Rule | None, Function]]:
        functions = self._target.functions
        if name in functions:
            yield None, functions[name]
        for rule, twin in self._rules.matching(Topic.TWINS, name):
            if twin in functions:
                yield rule, functions[twin]

    def _compare(
        self, library: str, ours: Function, theirs: Function, singles: Collection[str]
    ) -> Twin:
        if ours.variadic or theirs.variadic:
            raise Mismatch("takes a variable number of arguments")
        arguments = self._arguments(library, ours, theirs)
        order = tuple(item.name if isinstance(item, Parameter) else item for item in arguments)
        if lost := sorted(set(singles) - set(order)):
            raise Mismatch(f"does not give {lost[0]}")
        conversions = []
        types = [theirs.result, *(parameter.type for parameter in theirs.parameters)]
        for own, type_ in zip([Parameter(RESULT, ours.result), *arguments], types, strict=True):
            if not isinstance(own, Parameter):
                continue
            try:
                found = self._passed(own.type, type_, own.name in singles, own.name == RESULT)
            except Mismatch as mismatch:
                what = "a result" if own.name == RESULT else f"an argument {own.name}"
                raise Mismatch(f"has {what} that {mismatch}") from None
            is_special = isinstance(found, Addresses)
            if found and not (is_special and self._rules.take(Topic.UNTRANSLATED, ours.name)):
                conversions.append((own.name, found))
        in_order = order == tuple(parameter.name for parameter in ours.parameters)
        return Twin(theirs.symbol or theirs.name, tuple(conversions), None if in_order else order)

    def _passed_as(
        self, base_type: CType, target_type: CType, single: bool, is_result: bool
    ) -> Conversion | None:
        ours = _decayed(self._base.resolve(base_type))
        theirs = _decayed(self._target.resolve(target_type))
        found = self.conversion(ours, theirs)
        indirection = ours.depth - bool(ours.handle)
        if isinstance(found, Members) and indirection <= 1:
            return None if found.faithful and (found.complete or is_result) else found
        if isinstance(found, Number):
            if indirection == 0 or (indirection == 1 and single):
                return found
            if isinstance(ours.leaf, Number) and ours.leaf.lstrip("u") == found.lstrip("u"):
                return None  # memory holds signed and unsigned integers alike
            raise Mismatch(f"points to {found}")
        if is_faithful(found):
            return found if isinstance(found, Addresses) else None
        if isinstance(found, Layout) and indirection == 1 and not is_result:
            return found
        raise Mismatch("is laid out in another way")

    def _arguments(
        self, library: str, ours: Function, theirs: Function
    ) -> list[Parameter | Filler]:
        """What to pass for each of the target's parameters."""
        if _spelled(ours) == _spelled(theirs):  # a rule may be for another minor release
            return list(ours.parameters)
        own = {parameter.name: parameter for parameter in ours.parameters}
        for rule, _ in self._rules.matching(Topic.ARGUMENTS, ours.name):
            if len(rule.words) == len(theirs.parameters):
                self._rules.used.add(rule)
                pairs = zip(rule.words, theirs.parameters, strict=True)
                return [own.get(word) or self._filler(word, taken) for word, taken in pairs]
        if len(ours.parameters) != len(theirs.parameters):
            raise Mismatch(f"takes {len(theirs.parameters)} arguments, not {len(own)}")
        for parameter, other in zip(ours.parameters, theirs.parameters, strict=True):
            if fold(parameter.name) == fold(other.name):
                continue
            # A name that has moved is a warning, whatever the rules say.
            moved = other.name in own or any(parameter.name == p.name for p in theirs.parameters)
            if moved or not self._alike(library, ours, parameter, other):
                raise Mismatch(f"takes {other.name} in place of {parameter.name}")
        return list(ours.parameters)

    def _alike(self, library: str, ours: Function, mine: Parameter, other: Parameter) -> bool:
        """Whether two names in one position mean the same. One vendor's only get reworded."""
        if self._same_vendor or self._is_only_one_of_its_type(mine, ours):
            return True
        for rule, synonym in self._rules.matching(Topic.SYNONYMS, mine.name):
            if rule.library == library and fold(synonym) == fold(other.name):
                self._rules.used.add(rule)
                return True
        return False

    def _is_only_one_of_its_type(self, parameter: Parameter, function: Function) -> bool:
        def named_type(of: Parameter) -> tuple[object, int]:
            type_ = self._base.resolve(of.type)
            is_plain = type_.leaf is None or isinstance(type_.leaf, Number)
            return (type_.handle[-1:] or (not is_plain and type_.leaf) or None, type_.depth)

        kind = named_type(parameter)
        return kind[0] is not None and [*map(named_type, function.parameters)].count(kind) == 1

    def _filler(self, word: str, parameter: Parameter) -> Filler:
        value = int(word) if word.isdigit() else self._target.value(word)
        if not isinstance(value, int):
            raise Mismatch(f"needs {word}, which is neither a parameter nor a constant")
        type_ = _decayed(self._target.resolve(parameter.type))
        if type_.depth or isinstance(type_.leaf, Function):
            return Number.UINT64, value
        return type_.leaf if isinstance(type_.leaf, Number) else Number.INT32, value


def _spelled(function: Function) -> object:
    return function.result, [(each.name, each.type) for each in function.parameters]


def _decayed(type_: Resolved) -> Resolved:
    """A parameter that is declared as an array is a pointer."""
    return type_._replace(depth=type_.depth + 1, shape=type_.shape[1:]) if type_.shape else type_
