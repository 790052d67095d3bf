"""Works out, for every routine on every target, how to call it or why it cannot be called."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from hipbind_gen.errors import GeneratorError
from hipbind_gen.model import api as api_model
from hipbind_gen.model.headers import Function, HeaderLibrary
from hipbind_gen.model.libraries import BASE_TARGET
from hipbind_gen.model.specs import Specs
from hipbind_gen.model.target import Rule, Rules, Topic
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile.target import load_rules
from hipbind_gen.targets import views
from hipbind_gen.targets.carry_over import without_carried
from hipbind_gen.targets.conversions import Mismatch, Twin
from hipbind_gen.targets.flags import differing_flags, plain_flags
from hipbind_gen.targets.matching_routines import RoutineMatcher
from hipbind_gen.targets.releases import RUNTIME_LIBRARY, Catalogue, Release, numbers
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Scope
from hipbind_gen.targets.spec_files import load_other_targets

RULES_FILE = "targets.yaml"
_ALTERNATIVE = "; use "

_Outcomes = dict[str, dict[str, Twin | str]]  # by library and routine: its twin, or why not
_SINGLE_VALUES = (api_model.Returned, api_model.Updated)


@dataclass(frozen=True)
class Targets:
    _specs: Specs
    _api: Mapping[str, api_model.Library]
    _catalogue: Catalogue
    _base: Release
    _outcomes: dict[Release, _Outcomes]  # newest first

    def availability(self, library: str, routine: str) -> dict[str, str | None]:
        """For each target, None if the routine is available there, else the reason."""
        listed = {name for info in self._specs.libraries.values() for name in info.files}
        names = (name for name in self._catalogue.targets if name in listed)
        return {name: self._reason(name, library, routine) for name in names}

    def _outcome(self, target: str, library: str, routine: str) -> Twin | str | None:
        """On the target's newest release: a twin, the reason for none, or None if unknown."""
        for release, outcomes in self._outcomes.items():
            if release.target == target:
                return outcomes.get(library, {}).get(routine)
        return None

    def views(self) -> Iterator[views.View]:
        """Each generated file's path, template and context."""
        tables = [
            views.Table(release, library, self._entries(release, library))
            for release, outcomes in self._outcomes.items()
            for library in outcomes
            if library in self._api
        ]
        return views.files(tables, self._catalogue.targets.values())

    def _reason(self, target: str, library: str, routine: str) -> str | None:
        release, info = self._catalogue.named(target), self._specs.libraries[library]
        if target not in info.files:
            return f"{release} has no counterpart of {info.title}"
        if library not in self._specs.headers:
            return None if release.is_rocm else "it was generated without headers"
        outcome = self._outcome(target, library, routine)
        if outcome is None:
            return f"it was generated without the {release} headers"
        return (
            None if isinstance(outcome, Twin) else outcome + self._need(release, library, routine)
        )

    def _need(self, release: Release, library: str, routine: str) -> str:
        """Names the nearest ROCm release that has the routine, preferring a later one."""
        having = [
            other
            for other, outcomes in reversed(self._outcomes.items())
            if other.is_rocm and isinstance(outcomes.get(library, {}).get(routine), Twin)
        ]
        reason = self._outcome(release.target, library, routine)
        if not having or (isinstance(reason, str) and _ALTERNATIVE in reason):
            return ""
        if not release.is_rocm:
            return "; it needs ROCm"
        nearest = next((other for other in having if other.major > release.major), having[-1])
        nearest = next((other for other in having if other.major == release.major), nearest)
        return f"; it needs {nearest}"

    def _entries(self, release: Release, library: str) -> dict[str, Twin | str]:
        """Only what the routine's own signature does not say."""
        entries: dict[str, Twin | str] = {}
        outcomes = self._outcomes[release][library]
        for routine in self._api[library].routines:
            name = routine.name
            outcome = outcomes[name]
            if isinstance(outcome, Twin):
                if outcome != Twin(routine.prototype.symbol or name):
                    entries[name] = outcome
            elif release != self._base:  # on the base, the library says whether it has the symbol
                entries[name] = outcome + self._need(release, library, name)
        return entries


def load_targets(specs: Path, base: Specs, api: Mapping[str, api_model.Library]) -> Targets:
    """Raises GeneratorError, listing them all, if rules are stale or flags differ unnoticed."""
    own_rules = specs / RULES_FILE
    rules = load_rules(own_rules if own_rules.exists() else BUNDLED_SPECS / RULES_FILE)
    catalogue = Catalogue(specs)
    for info in base.libraries.values():
        for name in info.files:
            catalogue.named(name)
    base_release = catalogue.of(BASE_TARGET, base.headers)
    headers = {
        catalogue.of(target, found): found
        for target, found in load_other_targets(specs, base.headers, catalogue).items()
    }
    headers[base_release] = {name: without_carried(lib) for name, lib in base.headers.items()}

    scope = Scope(base.headers.values())
    routines = {name: _routines(library, api.get(name)) for name, library in base.headers.items()}
    flags = plain_flags(base.headers, scope)
    used: set[Rule] = set()
    problems: list[str] = []
    outcomes = {}
    for release in sorted(headers, key=lambda release: release.age, reverse=True):
        found = headers[release]
        rulebook = Rulebook(rules, release.target, used)
        target = Scope(found.values())
        matcher = RoutineMatcher(scope, target, rulebook, release.is_rocm)
        shared = [name for name in base.headers if name in found]
        outcomes[release] = {
            name: {f.name: _match(matcher, name, f, singles) for f, singles in routines[name]}
            for name in shared
        }
        for found_in_library in outcomes[release].values():
            _name_alternatives(found_in_library, rulebook)
        problems += [
            f"{rules.path}: {difference} on {release}: refuse the routines that take it, "
            "and list it under `harmless`"
            for name in shared
            for difference in differing_flags(flags[name], target, rulebook)
        ]
    if own_rules.exists():  # borrowed rules cover all of ROCm, and these specs may not
        problems += _stale(rules, used, base, outcomes)
    if problems:
        raise GeneratorError("\n".join(problems))
    return Targets(base, api, catalogue, base_release, outcomes)


def _routines(
    headers: HeaderLibrary, library: api_model.Library | None
) -> list[tuple[Function, frozenset[str]]]:
    """Unbound routines are matched too, so that whether a rule is stale depends on headers only."""
    routines = {function.name: (function, frozenset[str]()) for function in headers.functions}
    for routine in library.routines if library else ():
        pairs = zip(routine.prototype.parameters, routine.parameters, strict=True)
        singles = frozenset(c.name for c, bound in pairs if isinstance(bound.role, _SINGLE_VALUES))
        routines[routine.name] = (routine.prototype, singles)
    return list(routines.values())


def _match(
    matcher: RoutineMatcher, library: str, function: Function, singles: frozenset[str]
) -> Twin | str:
    try:
        return matcher.twin(library, function, singles)
    except Mismatch as mismatch:
        return str(mismatch)


def _name_alternatives(outcomes: dict[str, Twin | str], rules: Rulebook) -> None:
    for name, outcome in outcomes.items():
        for rule, other in rules.matching(Topic.INSTEAD, name) if isinstance(outcome, str) else ():
            if isinstance(outcomes.get(other), Twin):
                rules.used.add(rule)
                outcomes[name] = f"{outcome}{_ALTERNATIVE}{other}"
                break


def _stale(
    rules: Rules,
    used: set[Rule],
    base: Specs,
    outcomes: Mapping[Release, _Outcomes],
) -> list[str]:
    """Rules can be judged only against the full set of headers that they were written for."""
    if RUNTIME_LIBRARY not in base.headers:
        return []
    if numbers(base.headers[RUNTIME_LIBRARY].release) < numbers(rules.written_for):
        return []
    compared = {(release.target, name) for release, found in outcomes.items() for name in found}
    needed = {(target, name) for name, info in base.libraries.items() for target in info.files}
    needed &= {(target, rule.library) for rule in rules.rules for target in rule.targets}
    incomplete = {target for target, _ in needed - compared}
    return [
        f"{rules.path}:{rule.line}: stale rule: `{rule.topic}` for {rule.subject} changes nothing"
        for rule in rules.rules
        if rule not in used and incomplete.isdisjoint(rule.targets)
    ]
