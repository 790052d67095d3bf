"""Compares whole projects: the API, and what only the headers and the targets show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from hipbind_gen.diff.change import Change
from hipbind_gen.diff.declarations import compare
from hipbind_gen.diff.targets import target_changes
from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.project import Project


def compare_projects(old: Project, new: Project) -> list[Change]:
    """One Change for each name, with all that happened to it."""
    merged: dict[tuple[str, str, str], Change] = {}
    found = [*_retired(old, new), *compare(old.libraries, new.libraries), *target_changes(old, new)]
    for change in found:
        key = change.library, change.kind, change.name
        first = merged.setdefault(key, change)
        if first is not change:
            merged[key] = replace(
                first,
                breaking=first.breaking or change.breaking,
                details=first.details + change.details,
                weakened=first.weakened + change.weakened,
            )
    return list(merged.values())


def _retired(old: Project, new: Project) -> Iterator[Change]:
    """What upstream dropped and the specs carry over, so that the API looks the same."""
    for library, after in new.specs.headers.items():
        if before := old.specs.headers.get(library):
            was, bound = _removed(before), new.libraries[library]
            groups = (bound.enums, bound.handles, bound.aliases, bound.structs, bound.constants)
            names = {item.name for group in groups for item in group}
            names |= {name for enum in bound.enums for name, _ in enum.members}
            for name, (kind, is_removed) in _removed(after).items():
                if is_removed and name in names and name in was and not was[name][1]:
                    yield Change(library, kind, name, "removed", False, ("stays importable",))


def _removed(library: HeaderLibrary) -> dict[str, tuple[str, bool]]:
    """Each name's kind, and whether it is marked as removed."""
    found = {item.name: ("type", item.removed) for item in library.typedefs}
    found |= {item.name: ("struct", item.removed) for item in library.structs}
    found |= {item.name: ("constant", item.removed) for item in library.constants}
    for enum in library.enums:
        found[enum.name] = "type", len(enum.removed) == len(enum.members)
        found |= {name: ("enumerator", name in enum.removed) for name, _ in enum.members}
    return found
