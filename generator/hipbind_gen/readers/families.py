"""Finds a routine's siblings in other precisions: upstream documents one for the whole family."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from hipbind_gen.model.family import in_any_precision
from hipbind_gen.model.hipfort import Routine

# A last `c` or `u` on the operation tells the conjugated variant from the plain one.
_CONJUGATION = re.compile(r"^([a-z]{3,})[cu](?![a-z0-9])")


class Families:
    """The documented routines of one library, by family."""

    def __init__(self, documented: Iterable[Routine]) -> None:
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
        possible = in_any_precision(routine.name)
        for family in possible:
            yield family, len(routine.arguments)
        for family in possible:
            plain = replace(family, operation=_CONJUGATION.sub(r"\1", family.operation))
            yield plain, *(argument.name.lower() for argument in routine.arguments)
