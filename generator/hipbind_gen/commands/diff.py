"""`hipbind-gen diff`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from hipbind_gen.diff import Change, compare_projects, summary
from hipbind_gen.project import load_project
from hipbind_gen.templating import expand


def run(old: Path, new: Path, as_json: bool) -> int:
    changes = compare_projects(load_project(old), load_project(new))
    breaking = any(change.breaking for change in changes)
    if as_json:
        report = {
            "breaking": breaking,
            "weakened": any(change.weakened for change in changes),
            "changes": list(map(asdict, changes)),
        }
        print(json.dumps(report, indent=2))
    else:
        print(markdown(changes), end="")
    return int(breaking)


def markdown(changes: Sequence[Change]) -> str:
    return expand(
        "console/diff.md.jinja", tally=summary.tally(changes), sections=summary.sections(changes)
    )
