"""Loads `releases.yaml`."""

from __future__ import annotations

import re
from pathlib import Path

from hipbind_gen.model.target import Platform, Target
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
        title = " ".join(entry.text("title").split())
        if not re.fullmatch(r"[\w .-]+", title):
            entry.fail("'title' may have only letters, digits, spaces, dots and hyphens", "title")
        return Target(name, platform, title, entry.integer("major"), entry.flag("minors_differ"))
