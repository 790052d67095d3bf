"""Compares an installed release's headers with those that the bindings would follow there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from hipbind_gen.model.headers import Function, HeaderLibrary
from hipbind_gen.model.target import Rules
from hipbind_gen.targets.conversions import Layout, Members, Mismatch, Twin
from hipbind_gen.targets.matching_routines import RoutineMatcher
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Scope
from hipbind_gen.targets.stated import SENTINEL, Headers


@dataclass(frozen=True)
class Findings:
    wrong: dict[str, list[str]]  # the routines, by cause
    values: list[str]  # constants and enumerators that now mean something else
    gone: list[str]

    def count(self) -> int:
        return sum(map(len, self.wrong.values())) + len(self.values)

    def joined(self, other: Findings | None) -> Findings:
        if other is None:
            return self
        wrong = {cause: self.wrong.get(cause, []) + names for cause, names in other.wrong.items()}
        return Findings(self.wrong | wrong, self.values + other.values, self.gone + other.gone)


def compare(followed: Headers, installed: Headers, used: Mapping[str, set[str]]) -> Findings:
    """`used` has each library's symbols that the bindings call."""
    ours, theirs = (Scope(map(_without_sentinels, each.values())) for each in (followed, installed))
    matcher = RoutineMatcher(ours, theirs, Rulebook(Rules(Path(), "0", ()), "", set()), True)
    wrong, gone = defaultdict(list), []
    exported = {each.symbol or each.name: each for each in theirs.functions.values()}
    for name, symbols in used.items():
        for function in followed[name].functions:
            if (symbol := function.symbol or function.name) not in symbols:
                continue
            if symbol not in exported:
                gone.append(function.name)
            elif cause := _fault(matcher, name, replace(function, name=exported[symbol].name)):
                wrong[cause].append(function.name)
    values = [line for name in used for line in _moved(followed[name], theirs)]
    return Findings(dict(wrong), values, gone)


def _without_sentinels(library: HeaderLibrary) -> HeaderLibrary:
    def members(all_: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
        last = max(all_, key=lambda member: member[1], default=("", 0))
        return tuple(m for m in all_ if not (m == last and SENTINEL.search(m[0]))) or all_

    return replace(
        library, enums=tuple(replace(e, members=members(e.members)) for e in library.enums)
    )


def _fault(matcher: RoutineMatcher, library: str, function: Function) -> str | None:
    try:
        twin: Twin = matcher.twin(library, function, ())
    except Mismatch as mismatch:
        return str(mismatch).removeprefix("there ")
    for name, conversion in twin.conversions:
        if isinstance(conversion, Layout):
            return f"{conversion.name} is laid out in another way"
        if not isinstance(conversion, Members):
            return f"its {'result' if name == 'return' else 'argument ' + name} has another type"
        if not conversion.faithful:
            return f"{conversion.name} has other values"
    return None


def _moved(library: HeaderLibrary, theirs: Scope) -> Iterator[str]:
    library = _without_sentinels(library)
    members = (member for enum in library.enums for member in enum.members)
    constants = ((c.name, c.value) for c in library.constants if not isinstance(c.value, str))
    for name, value in (*members, *constants):
        if (found := theirs.value(name)) not in (None, value):
            yield f"{name} is {found}, not {value}"
