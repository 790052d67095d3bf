"""Compares two reconciled APIs, and tells which changes break a Python program."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from hipbind_gen.diff.change import Change
from hipbind_gen.diff.checks import lost_checks
from hipbind_gen.lower import calling
from hipbind_gen.lower.annotations import Annotator
from hipbind_gen.model import api

_T = TypeVar("_T")
_Finding = tuple[bool, str]  # whether it breaks programs, and what it is


def compare(old: Mapping[str, api.Library], new: Mapping[str, api.Library]) -> list[Change]:
    changes: list[Change] = []
    for name in {**old, **new}:
        before, after = (side.get(name, api.Library(name, ())) for side in (old, new))
        comparison = _Comparison(name, Annotator(name, old), Annotator(name, new), after.aliases)
        changes += comparison.changes(before, after)
    return changes


@dataclass(frozen=True)
class _Comparison:
    library: str
    old_types: Annotator
    new_types: Annotator
    new_aliases: tuple[api.Alias, ...]

    def changes(self, old: api.Library, new: api.Library) -> Iterator[Change]:
        routines = [{item.name: item for item in side.routines} for side in (old, new)]
        structs = [{item.name: item for item in side.structs} for side in (old, new)]
        values = [_values(side) for side in (old, new)]
        for change in self._table("routine", routines[0], routines[1], self._routine):
            both = [side[change.name] for side in routines if change.name in side]
            yield replace(change, weakened=tuple(lost_checks(*both))) if both[1:] else change
        yield from self._table("struct", structs[0], structs[1], self._struct)
        yield from self._table("type", _type_names(old), _type_names(new), lambda *_: iter(()))
        enumerators = {name for side in (old, new) for e in side.enums for name, _ in e.members}
        for change in self._table("constant", values[0], values[1], _value):
            kind = "enumerator" if change.name in enumerators else "constant"
            yield replace(change, kind=kind)

    def _table(
        self,
        kind: str,
        old: Mapping[str, _T],
        new: Mapping[str, _T],
        differences: Callable[[_T, _T], Iterator[_Finding]],
    ) -> Iterator[Change]:
        for name in sorted(old.keys() | new.keys()):
            if name not in old:
                yield Change(self.library, kind, name, "added", False)
            elif name not in new:
                yield Change(self.library, kind, name, "removed", True)
            elif old[name] != new[name] and (found := list(differences(old[name], new[name]))):
                change = "removed" if _retired(old[name], new[name]) else "changed"
                breaking = any(breaks for breaks, _ in found)
                details = tuple(detail for _, detail in found)
                yield Change(self.library, kind, name, change, breaking, details)

    def _routine(self, old: api.Routine, new: api.Routine) -> Iterator[_Finding]:
        if _retired(old, new):
            yield False, "stays importable, and raises UnavailableError where the library lacks it"
        if new.deprecated and not old.deprecated:
            yield False, "now deprecated"
        visible = [*self._arguments(old, new), *self._outputs(old, new)]
        yield from visible
        lost = lost_checks(old, new)
        for check, parameters in lost.items():
            yield False, f"no {check} check on {', '.join(parameters)}"
        if visible:
            return
        old_c, new_c = (
            [item.type.declare(item.name) for item in r.prototype.parameters] for r in (old, new)
        )
        if old_c != new_c:
            gone, came = ([x for x in a if x not in b] for a, b in ((old_c, new_c), (new_c, old_c)))
            yield (
                False,
                f"in C, {', '.join(gone) or 'nothing'} became {', '.join(came) or 'nothing'}",
            )
            return
        told = {name for parameters in lost.values() for name in parameters}
        pairs = zip(old.parameters, new.parameters, strict=True)
        if names := [b.name for a, b in pairs if a.role != b.role and b.name not in told]:
            yield False, f"other checks on {', '.join(names)}"

    def _arguments(self, old: api.Routine, new: api.Routine) -> Iterator[_Finding]:
        before, after = _signature(old), _signature(new)
        if before != after:
            yield True, f"takes ({', '.join(after)}), was ({', '.join(before)})"
            return
        for was, now in zip(calling.passed(old), calling.passed(new), strict=True):
            accepted, accepts = (
                self.old_types.parameter(was.role),
                self.new_types.parameter(now.role),
            )
            if accepted != accepts:
                narrower = not self._options(accepted) <= self._options(accepts)
                yield narrower, f"{now.name} takes {accepts}, was {accepted}"

    def _outputs(self, old: api.Routine, new: api.Routine) -> Iterator[_Finding]:
        before, after = _returns(old, self.old_types), _returns(new, self.new_types)
        if before != after:
            renamed_type = self._options(before) == self._options(after)
            yield before != "None" and not renamed_type, f"returns {after}, was {before}"

    def _options(self, annotation: str) -> set[str]:
        """The members of a union, under the names that the new API gives them."""
        renamed = {alias.name: self.new_types.given(alias.type) for alias in self.new_aliases}
        return {renamed.get(option, option) for option in annotation.split(" | ")}

    def _struct(self, old: api.StructType, new: api.StructType) -> Iterator[_Finding]:
        before, after = ({field.name: field for field in item.fields} for item in (old, new))
        if gone := [name for name in before if name not in after]:
            yield True, f"lost {', '.join(gone)}"
        if came := [name for name in after if name not in before]:
            yield False, f"gained {', '.join(came)}"
        if not gone and list(after)[: len(before)] != list(before):
            yield True, "its fields are in another order"
        for name in (name for name in before if name in after):
            was, now = (
                self.old_types.given(before[name].type),
                self.new_types.given(after[name].type),
            )
            if was != now or before[name].shape != after[name].shape:
                shapes = ("".join(f"[{n}]" for n in side[name].shape) for side in (after, before))
                yield True, f"{name} is {now}{next(shapes)}, was {was}{next(shapes)}"
        if old.size != new.size:
            yield False, f"is {new.size} bytes, was {old.size}"


def _retired(old: object, new: object) -> bool:
    if not (isinstance(old, api.Routine) and isinstance(new, api.Routine)):
        return False
    return bool(new.prototype.removed_in) and not old.prototype.removed_in


def _signature(routine: api.Routine) -> list[str]:
    optional = [f"{item.name}=None" for item in calling.keyword_only(routine)]
    return [item.name for item in calling.positional(routine)] + optional


def _returns(routine: api.Routine, types: Annotator) -> str:
    outputs = calling.outputs(routine)
    if len(outputs) > 1:
        return f"({', '.join(f'{item.name}: {types.output(item.role)}' for item in outputs)})"
    return types.output(outputs[0].role) if outputs else "None"


def _type_names(library: api.Library) -> dict[str, None]:
    groups = (library.enums, library.handles, library.aliases)
    return dict.fromkeys(item.name for group in groups for item in group)


def _values(library: api.Library) -> dict[str, tuple[str | None, object]]:
    """Each enumerator and constant: the enum it belongs to, and its value."""
    values: dict[str, tuple[str | None, object]] = {
        name: (enum.name, value) for enum in library.enums for name, value in enum.members
    }
    for constant in library.constants:
        value = constant.value
        values[constant.name] = (None, value.name if isinstance(value, api.Member) else value)
    return values


def _value(old: tuple[str | None, object], new: tuple[str | None, object]) -> Iterator[_Finding]:
    if old[0] != new[0]:
        yield old[0] is not None, f"belongs to {new[0] or 'no enum'}, was {old[0] or 'no enum'}"
    if old[1] != new[1]:
        yield False, f"is {new[1]}, was {old[1]}"
