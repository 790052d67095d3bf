"""Loads `releases.yaml`."""

from __future__ import annotations

import re
from pathlib import Path

from hipbind_gen.model.target import Platform, StatedMinor, Target
from hipbind_gen.specfile import schema, strict

FORMAT = 1

# A name becomes a folder and a Python package, and tells the header reader the platform.
_PREFIXES = {Platform.AMD: "rocm", Platform.NVIDIA: "cuda"}


def load(path: Path) -> dict[str, Target]:
    """Each platform's newest target comes first."""
    targets: list[Target] = []
    with strict.load(path, FORMAT) as document:
        table = document.record("targets")
    for name in table.remaining():
        entry = table.record(name)
        minors = tuple(map(_minor, entry.records("minors")))
        target = schema.read(Target, entry, name=name, minors=minors)
        prefix = _PREFIXES[target.platform]
        if not re.fullmatch(rf"{prefix}-[a-z0-9]+", name):
            entry.fail(f"{name!r} must be {prefix}- and then letters or digits")
        if any((t.platform, t.major) == (target.platform, target.major) for t in targets):
            table.fail(f"{name} is for the same runtime as another target", name)
        targets.append(target)
    return {t.name: t for t in sorted(targets, key=lambda t: (t.platform, -t.major))}


def _minor(entry: strict.Record) -> StatedMinor:
    enumerators = tuple(
        (enum, members.checked_identifier(name), _value(members, name))
        for enum, members in entry.named_records("enumerators")
        for name in members.remaining()
    )
    return schema.read(StatedMinor, entry, enumerators=enumerators)


def _value(members: strict.Record, name: str) -> int | None:
    text = members.text(name)
    if not re.fullmatch(r"none|-?[0-9]{1,10}", text):
        members.fail(f"{name!r} must be an integer or none, not {text!r}", name)
    return None if text == "none" else int(text)
