"""Finds the rules for each routine, and their entries for each parameter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from hipbind_gen.model.api import Kind
from hipbind_gen.overrides.patterns import Pattern, fold
from hipbind_gen.overrides.rules import ParameterEntry, RoleName, RoutineRule, Scope
from hipbind_gen.reconcile.ledger import Ledger
from hipbind_gen.reconcile.signature import Slot
from hipbind_gen.reconcile.type_table import kind_of

_OUTPUTS = (RoleName.RETURNED, RoleName.UPDATED, RoleName.RESULT)


class Matcher:
    """Remembers what each pattern matched and which entries had an effect."""

    def __init__(self, rules: Sequence[RoutineRule], names: Mapping[str, Iterable[str]]) -> None:
        self._rules = rules
        self._rules_of: dict[str, list[RoutineRule]] = defaultdict(list)
        self._matched: set[Pattern] = set()
        self._candidates: dict[tuple[RoutineRule, str], list[tuple[ParameterEntry, Pattern]]] = {}
        self.effective: set[object] = set()
        for library, routines in names.items():
            self._match_library(library, list(routines))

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
                self._rules_of[name].append(rule)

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

    def rules(self, routine: str) -> Sequence[RoutineRule]:
        return self._rules_of.get(routine, ())

    def entries(self, rule: RoutineRule, slot: Slot) -> list[tuple[ParameterEntry, Pattern]]:
        key = (rule, slot.name)
        if (candidates := self._candidates.get(key)) is None:
            candidates = self._candidates[key] = [
                (entry, pattern)
                for entry in rule.parameters
                for pattern in entry.patterns
                if pattern.matches(slot.name)
            ]
        if not candidates:
            return candidates
        found = [(e, p) for e, p in candidates if not p.is_open or _could_describe(e, slot)]
        self._matched.update(pattern for _, pattern in found)
        return found

    def report_stale(self, ledger: Ledger) -> None:
        for rule in self._rules:
            for pattern in rule.patterns:
                if pattern not in self._matched:
                    ledger.report(rule.place, f"{pattern.text!r} matches no routine")
            if not self._matched.isdisjoint(rule.patterns):
                self._report_parts(rule, ledger)

    def _report_parts(self, rule: RoutineRule, ledger: Ledger) -> None:
        for pattern in rule.exceptions:
            if pattern not in self._matched:
                ledger.report(rule.place, f"{pattern.text!r} excepts no routine")
        for entry in rule.parameters:
            for pattern in entry.patterns:
                if pattern not in self._matched:
                    ledger.report(entry.place, f"{pattern.text!r} matches no parameter")
        for part in (*rule.parameters, *([rule.result] if rule.result else [])):
            if part not in self.effective and not ledger.has_report(part.place):
                ledger.report(part.place, "this entry changes nothing")
        if rule.bind and rule not in self.effective:
            ledger.report(rule.place, f"'bind: {rule.bind}' changes nothing")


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
    return True
