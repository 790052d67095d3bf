"""Finds the rules for each routine, and their entries for each parameter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from hipbind_gen.model.api import Kind
from hipbind_gen.model.names import fold
from hipbind_gen.overrides.rules import (
    ParameterEntry,
    Place,
    ResultEntry,
    RoleName,
    RoutineRule,
    Scope,
)
from hipbind_gen.patterns import Pattern
from hipbind_gen.reconcile.layers import order_matters
from hipbind_gen.reconcile.ledger import Ledger
from hipbind_gen.reconcile.resolved_routine import Slot
from hipbind_gen.reconcile.type_table import Resolved, kind_of

REPEATS = "this entry only repeats the documentation"
_IDLE = "this entry changes nothing"
_OUTPUTS = (RoleName.RETURNED, RoleName.UPDATED, RoleName.RESULT)
_ON_WHOLE_ROUTINE = ("result", "bind", "renames", "behaviour")


class Hit(NamedTuple):
    rule: RoutineRule
    entry: ParameterEntry
    pattern: Pattern


class Matcher:
    """Remembers what each pattern matched and which entries had an effect."""

    def __init__(self, rules: Sequence[RoutineRule], names: Mapping[str, Iterable[str]]) -> None:
        self._rules = rules
        self._rules_of: dict[str, tuple[RoutineRule, ...]] = {}
        self._matched: set[Pattern] = set()
        self._named: dict[tuple[RoutineRule, str], list[Hit]] = {}
        self._hits: dict[tuple[tuple[RoutineRule, ...], str, Resolved], tuple[Hit, ...]] = {}
        self.effective: set[object] = set()
        self.repeating: set[ParameterEntry] = set()  # they would be, but for the documentation
        for library, routines in names.items():
            if listed := list(routines):  # else its rules' patterns need not be compiled
                self._match_library(library, listed)

    def _match_library(self, library: str, routines: list[str]) -> None:
        indexes: dict[Scope, dict[str, list[str]]] = {}
        for rule in self._rules:
            if rule.scope.libraries and library not in rule.scope.libraries:
                continue
            if rule.scope not in indexes:
                indexes[rule.scope] = _index(library, routines, rule.scope)
            index = indexes[rule.scope]
            included = self._select(rule.patterns, index)
            excluded = self._select(rule.exceptions, index, among=included)
            for name in included - excluded:
                self._rules_of[name] = (*self.rules(name), rule)

    def _select(
        self,
        patterns: Iterable[Pattern],
        index: dict[str, list[str]],
        among: set[str] | None = None,
    ) -> set[str]:
        selected: set[str] = set()
        for pattern in patterns:
            found = {name for key in filter(pattern.regex.fullmatch, index) for name in index[key]}
            if found if among is None else found & among:
                self._matched.add(pattern)
                selected |= found
        return selected

    def rules(self, routine: str) -> tuple[RoutineRule, ...]:
        return self._rules_of.get(routine, ())

    def hits(self, routine: str, slot: Slot) -> tuple[Hit, ...]:
        """The entries for one parameter, in the order that they apply."""
        rules = self.rules(routine)
        key = (rules, slot.name, slot.type)
        if (hits := self._hits.get(key)) is None:
            hits = self._hits[key] = tuple(
                hit
                for rule in rules
                for hit in self._by_name(rule, slot.name)
                if not hit.pattern.is_open or _could_describe(hit.entry, slot)
            )
            self._matched.update(hit.pattern for hit in hits)
        return hits

    def _by_name(self, rule: RoutineRule, name: str) -> list[Hit]:
        if (hits := self._named.get((rule, name))) is None:
            hits = self._named[rule, name] = [
                Hit(rule, entry, pattern)
                for entry in rule.parameters
                for pattern in entry.patterns
                if pattern.matches(name)
            ]
        return hits

    def report_ties(self, ledger: Ledger) -> None:
        """Which rule wins must be stated, and never rest on what the files are called."""
        for (_, parameter, _), hits in self._hits.items():
            for first, second in combinations(hits, 2):
                if first.rule.is_peer_of(second.rule) and order_matters(first.entry, second.entry):
                    ledger.report_tie(second.entry.place, first.entry.place, parameter)
        for routine, rules in self._rules_of.items():
            for key in _ON_WHOLE_ROUTINE:
                for one, other in combinations((rule for rule in rules if getattr(rule, key)), 2):
                    if one.is_peer_of(other):
                        ledger.report_tie(other.place, one.place, routine)

    def report_stale(self, ledger: Ledger) -> None:
        """A part of a rule with `each` is stale only if it is so in every repetition."""
        for _, repetitions in groupby(self._rules, key=lambda rule: rule.place):
            first, *others = (self._stale(rule, ledger) for rule in repetitions)
            for part, (place, cause) in first.items():
                if all(part in other for other in others):
                    ledger.report(place, cause)

    def _stale(self, rule: RoutineRule, ledger: Ledger) -> dict[object, tuple[Place, str]]:
        """What is wrong with each stale part, under a key that is the same in every repetition."""
        stale: dict[object, tuple[Place, str]] = {}

        def check(key: object, place: Place, patterns: Iterable[Pattern], cause: str) -> None:
            for index, pattern in enumerate(patterns):
                if pattern not in self._matched:
                    stale[key, index] = place, f"{pattern.text!r} {cause}"

        check("match", rule.place, rule.patterns, "matches no routine")
        if self._matched.isdisjoint(rule.patterns):
            return stale
        check("except", rule.place, rule.exceptions, "excepts no routine")
        for number, entry in enumerate(rule.parameters):
            check(number, entry.place, entry.patterns, "matches no parameter")
        explained = {place for place, _ in stale.values()}
        parts: list[ParameterEntry | ResultEntry | None] = [*rule.parameters, rule.result]
        for number, part in enumerate(filter(None, parts)):
            is_explained = part.place in explained or ledger.has_report(part.place)
            if not (is_explained or part in self.effective):
                stale[number] = part.place, REPEATS if part in self.repeating else _IDLE
        if rule.bind and rule not in self.effective:
            stale["bind"] = rule.place, f"'bind: {rule.bind}' changes nothing"
        if rule.behaviour and (rule, rule.behaviour) not in self.effective:
            stale["behaviour"] = rule.place, f"'behaviour: {rule.behaviour}' changes nothing"
        for name in rule.renames:
            if (rule, name) not in self.effective:
                stale[name] = rule.place, f"there is no parameter {name!r} to rename"
        return stale


def _index(library: str, routines: list[str], scope: Scope) -> dict[str, list[str]]:
    """Each routine under every name that a pattern may call it by."""
    index = defaultdict(list)
    for routine in routines:
        stems = {routine}
        for suffix in scope.suffixes:
            stems |= {stem.removesuffix(suffix) for stem in stems}
        for stem in map(fold, stems):
            for key in {stem, stem.removeprefix(library)}:
                index[key].append(routine)
    return index


def _could_describe(entry: ParameterEntry, slot: Slot) -> bool:
    """A pattern with `*` passes over the parameters that its facts cannot be about."""
    role, type_ = entry.facts.get("role"), slot.type
    if role is RoleName.DESTROYED or "nullable" in entry.facts:
        return slot.handle is not None
    if type_.depth == 0 or type_.is_string:
        return False
    if role is RoleName.TABLE:
        return type_.depth == 2
    if role is RoleName.CREATED:
        return kind_of(type_.pointee) is Kind.HANDLE and not type_.readonly
    if role in _OUTPUTS:
        return type_.pointee is not None and not type_.readonly
    return "space" not in entry.facts or kind_of(type_.pointee) not in (Kind.ENUM, Kind.HANDLE)
