"""Loads `releases.yaml`."""

from __future__ import annotations

import re
from pathlib import Path

from hipbind_gen.model.target import Platform, StatedMinor, Target
from hipbind_gen.specfile import strict

FORMAT = 1

# A name becomes a folder and a Python package, and tells the header reader the platform.
_PREFIXES = {Platform.AMD: "rocm", Platform.NVIDIA: "cuda"}


def load(path: Path) -> dict[str, Target]:
    """Each platform's newest target comes first."""
    targets: list[Target] = []
    with strict.load(path) as document:
        document.require_format(FORMAT)
        table = document.record("targets")
        for name in table.remaining():
            target = _target(name, table.record(name))
            if any((t.platform, t.major) == (target.platform, target.major) for t in targets):
                table.fail(f"{name} is for the same runtime as another target", name)
            targets.append(target)
    return {t.name: t for t in sorted(targets, key=lambda t: (t.platform, -t.major))}


def _target(name: str, entry: strict.Record) -> Target:
    with entry:
        platform = entry.choice("platform", Platform) or entry.fail("missing key 'platform'")
        if not re.fullmatch(rf"{_PREFIXES[platform]}-[a-z0-9]+", name):
            entry.fail(f"{name!r} must be {_PREFIXES[platform]}- and then letters or digits")
        facts = _title(entry), entry.integer("major"), entry.flag("minors_differ")
        return Target(name, platform, *facts, tuple(map(_minor, entry.records("minors"))))


def _title(entry: strict.Record) -> str:
    title = " ".join(entry.text("title").split())
    if not re.fullmatch(r"[\w .-]+", title):
        entry.fail("'title' may have only letters, digits, spaces, dots and hyphens", "title")
    return title


def _minor(entry: strict.Record) -> StatedMinor:
    with entry:
        enumerators = tuple(
            (enum, members.checked_identifier(name), _value(members, name))
            for enum, members in entry.named_records("enumerators")
            for name in members.remaining()
        )
        numbers = entry.integer("minor"), entry.integer("like")
        title = _title(entry) if "title" in entry else None
        return StatedMinor(
            *numbers, title, entry.text("source"), entry.texts("libraries"), enumerators
        )


def _value(members: strict.Record, name: str) -> int | None:
    text = members.text(name)
    if not re.fullmatch(r"none|-?[0-9]{1,10}", text):
        members.fail(f"{name!r} must be an integer or none, not {text!r}", name)
    return None if text == "none" else int(text)
