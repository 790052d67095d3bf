"""Compares two sets of specs, and tells which changes break a Python program or check it less."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from hipbind_gen.diff.change import Change as Change
from hipbind_gen.diff.declarations import declaration_changes
from hipbind_gen.diff.targets import target_changes
from hipbind_gen.project import Project


def compare_projects(old: Project, new: Project) -> list[Change]:
    """One Change for each name, with all that happened to it."""
    by_name = defaultdict(list)
    for change in (*declaration_changes(old, new), *target_changes(old, new)):
        by_name[change.library, change.kind, change.name].append(change)
    return [
        replace(
            changes[0],
            breaking=any(each.breaking for each in changes),
            details=tuple(detail for each in changes for detail in each.details),
            weakened=tuple(check for each in changes for check in each.weakened),
        )
        for changes in by_name.values()
    ]
