"""Finds a routine's siblings in other precisions: upstream documents one for the whole family."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from hipbind_gen.model.hipfort import Routine

# BLAS naming: `i` marks an index result, and two letters a mix of real and complex.
_PRECISIONS = (re.compile(r"(i?)[sdczh](.+)", re.I), re.compile(r"()(?:cs|zd|sc|dz|bf)(.+)", re.I))
# A last `c` or `u` on the operation tells the conjugated variant from the plain one.
_CONJUGATION = re.compile(r"^([a-z]{3,})[cu](?![a-z0-9])")


class Families:
    """The documented routines of one library, by family."""

    def __init__(self, library: str, documented: Iterable[Routine]) -> None:
        self._library = library
        self._members: defaultdict[tuple[object, ...], list[str]] = defaultdict(list)
        for routine in documented:
            for key in self._keys(routine):
                self._members[key].append(routine.name)

    def siblings(self, routine: Routine) -> list[str]:
        """The names of the closest documented relatives."""
        for key in self._keys(routine):
            if key in self._members:
                return sorted(self._members[key])
        return []

    def _keys(self, routine: Routine) -> Iterator[tuple[object, ...]]:
        name = routine.name.removeprefix(self._library).removeprefix("_")
        found = filter(None, (precision.fullmatch(name) for precision in _PRECISIONS))
        stems = [match[1] + match[2] for match in found]
        for stem in stems:
            yield stem, len(routine.arguments)
        for stem in stems:
            yield _CONJUGATION.sub(r"\1", stem), *(a.name.lower() for a in routine.arguments)
