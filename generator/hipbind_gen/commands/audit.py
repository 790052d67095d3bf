"""`hipbind-gen audit`."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from hipbind_gen.errors import GeneratorError
from hipbind_gen.project import load_project


def run(specs: Path, as_json: bool) -> int:
    project = load_project(specs)
    if not project.specs.hipfort.keys() & project.specs.headers.keys():
        raise GeneratorError(
            f"{specs}: an audit needs both hipfort and headers; see `parse --help`"
        )
    found = [
        {"library": name, **asdict(item)}
        for name, library in project.libraries.items()
        for item in library.disagreements
    ]
    if as_json:
        print(json.dumps(found, indent=2))
        return 0
    for item in found:
        print("{library}.{subject}: {topic}".format_map(item))
        print("    hipfort: {hipfort}\n    headers: {headers}".format_map(item))
        print("    settled: {settlement}".format_map(item))
    counts = sorted(Counter(item["topic"] for item in found).items())
    print(f"{len(found)} disagreements", *(f"{n:6} {topic}" for topic, n in counts), sep="\n")
    return 0
