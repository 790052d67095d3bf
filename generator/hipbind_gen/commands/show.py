"""`hipbind-gen show`."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from pathlib import Path

from hipbind_gen.errors import GeneratorError
from hipbind_gen.lower.summary import summary
from hipbind_gen.patterns import Pattern
from hipbind_gen.project import load_project
from hipbind_gen.templating import expand


def run(name: str, specs: Path) -> int:
    project = load_project(specs)
    known = {
        item.name.lower(): (library, item)
        for library in project.libraries.values()
        for group in (library.routines, library.unbound)
        for item in group
    }
    pattern = name.rpartition(".")[2].lower()  # `hipblas.hipblasDaxpy` works too
    matches = _matching(known, pattern)
    if not matches:
        near = difflib.get_close_matches(pattern, known, n=5, cutoff=0.7)
        near = near or sorted(_matching(known, f"*{pattern}*"), key=len)[:5]
        hint = f"; did you mean {', '.join(known[key][1].name for key in near)}?" if near else ""
        raise GeneratorError(f"no routine matches {name!r}{hint}")
    views = [
        summary(*known[key], project.specs, project.libraries, project.targets.availability)
        for key in matches
    ]
    print(*(expand("console/show.txt.jinja", routine=view) for view in views), sep="\n", end="")
    return 0


def _matching(names: Iterable[str], pattern: str) -> list[str]:
    try:
        return list(filter(Pattern(pattern, exact=True).matches, names))
    except ValueError:
        return []
