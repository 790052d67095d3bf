"""`hipbind-gen audit`."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from hipbind_gen.errors import GeneratorError
from hipbind_gen.model import api
from hipbind_gen.project import load_project

_SIDES = ("hipfort", "headers", "documentation", "override")


def run(specs: Path, as_json: bool) -> int:
    project = load_project(specs)
    if not project.specs.hipfort.keys() & project.specs.headers.keys():
        raise GeneratorError(
            f"{specs}: an audit needs both hipfort and headers; see `parse --help`"
        )
    found = [
        {"library": name, **item}
        for name, library in project.libraries.items()
        for item in (*map(asdict, library.disagreements), *_contradictions(library))
    ]
    if as_json:
        print(json.dumps(found, indent=2))
        return 0
    for item in found:
        print("{library}.{subject}: {topic}".format_map(item))
        print(*(f"    {side}: {item[side]}" for side in _SIDES if item.get(side)), sep="\n")
        print("    settled: {settlement}".format_map(item))
    counts = sorted(Counter(item["topic"] for item in found).items())
    print(f"{len(found)} disagreements", *(f"{n:6} {topic}" for topic, n in counts), sep="\n")
    return 0


def _contradictions(library: api.Library) -> Iterator[dict[str, str]]:
    """Where an override departs from the documentation. Each has a Disagreement's keys too."""
    for routine in library.routines:
        for parameter in routine.parameters:
            for each in parameter.provenance:
                if each.contradicted:
                    topic, settlement = f"documented {each.fact}", f"by {each.place}"
                    yield asdict(api.Disagreement(routine.name, topic, "", "", settlement)) | {
                        "documentation": f"{parameter.name}: {each.contradicted}",
                        "override": f"{parameter.name}: {each.value or 'not checked'}",
                    }
