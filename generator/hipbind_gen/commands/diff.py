"""`hipbind-gen diff`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from hipbind_gen.diff import Change, compare, tally
from hipbind_gen.project import load_project
from hipbind_gen.templating import expand


def run(old: Path, new: Path, as_json: bool) -> int:
    changes = compare(load_project(old).libraries, load_project(new).libraries)
    breaking = any(change.breaking for change in changes)
    if as_json:
        print(json.dumps({"breaking": breaking, "changes": list(map(asdict, changes))}, indent=2))
    else:
        print(markdown(changes), end="")
    return int(breaking)


def markdown(changes: Sequence[Change]) -> str:
    edits = [change for change in changes if change.breaking or change.change != "added"]
    return expand(
        "console/diff.md.jinja",
        tally=tally(changes),
        sections={
            "Breaking changes": [change for change in edits if change.breaking],
            "Compatible changes": [change for change in edits if not change.breaking],
        },
        added=[change for change in changes if change.change == "added" and not change.breaking],
    )
