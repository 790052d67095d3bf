"""`hipbind-gen show`."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from hipbind_gen.errors import GeneratorError
from hipbind_gen.lower.summary import summary
from hipbind_gen.patterns import Pattern
from hipbind_gen.project import load_project
from hipbind_gen.specfile import store
from hipbind_gen.specfile.focus import Focus
from hipbind_gen.targets.tables import counterparts, load_targets

_QUERY = re.compile(r"_buffer_?size.*", re.IGNORECASE)


def run(name: str, specs: Path) -> int:
    pattern = name.rpartition(".")[2].lower()  # `hipblas.hipblasDaxpy` works too
    listed = {routine.lower(): (library, routine) for library, routine in store.routines(specs)}
    focus = _focus_on([listed[key] for key in _matching(listed, pattern)], specs)
    project = load_project(specs, focus)
    known = {
        item.name.lower(): (library, item)
        for library in project.libraries.values()
        for group in (library.routines, library.unbound)
        for item in group
    }
    if not (matches := _matching(known, pattern)):
        listed.pop(pattern, None)  # a symbol that only a macro of another name leads to
        near = difflib.get_close_matches(pattern, listed, n=5, cutoff=0.7)
        near = near or sorted(_matching(listed, f"*{pattern}*"), key=len)[:5]
        hint = f"; did you mean {', '.join(listed[key][1] for key in near)}?" if near else ""
        raise GeneratorError(f"no routine matches {name!r}{hint}")
    targets = load_targets(specs, project.specs, project.libraries, judge_rules=False, focus=focus)
    for key in matches:
        view = summary(*known[key], project.specs, project.libraries, targets.availability)
        print(view.title if key == matches[0] else f"\n{view.title}")
        for heading, lines in view.sections.items():
            print(f"  {heading}", *lines, sep="\n    ")
    return 0


def _focus_on(routines: Collection[tuple[str, str]], specs: Path) -> Focus:
    """A longer name may be a routine's symbol, and a size query says what its users count in."""
    names = [name for _, name in routines]
    stems, others = tuple(_QUERY.sub("", name) for name in names), counterparts(specs, names)
    return Focus({library for library, _ in routines}, lambda n: n.startswith(stems) or n in others)


def _matching(names: Iterable[str], pattern: str) -> list[str]:
    try:
        return list(filter(Pattern(pattern, exact=True).matches, names))
    except ValueError:
        return []
