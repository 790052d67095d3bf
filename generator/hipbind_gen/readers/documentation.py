"""The facts in a routine's documentation, whatever form it came in, and how they reach the IR."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.forms import one_line
from hipbind_gen.model.hipfort import Routine
from hipbind_gen.model.names import fold
from hipbind_gen.model.stated import NOTHING_STATED
from hipbind_gen.readers.prose import stated_in

_DIRECTIONS = {
    "in": Direction.IN,
    "input": Direction.IN,
    "out": Direction.OUT,
    "output": Direction.OUT,
    "inout": Direction.INOUT,
    "outin": Direction.INOUT,
}
_STATUS = re.compile(
    r"\b(?:hipSuccess|hipError(?!_t)\w+|[a-z]++_status_(?!t\b)\w+)", re.I | re.ASCII
)


@dataclass(frozen=True, slots=True)
class DocumentedParameter:
    name: str
    direction: Direction | None
    description: str


@dataclass(frozen=True, slots=True)
class Documentation:
    parameters: tuple[DocumentedParameter, ...] = ()
    return_values: tuple[str, ...] = ()
    deprecated: bool = False
    description: str = ""


@dataclass(slots=True)
class Draft:
    """What a reader has found so far in a comment, on a page or in XML."""

    parameters: list[DocumentedParameter] = field(default_factory=list)
    statuses: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)
    deprecated: bool = False

    def add_parameters(self, names: str, direction: str, description: str) -> None:
        """One entry of a parameter list, which may name several: `m, n`."""
        flow = _DIRECTIONS.get(re.sub(r"[^a-z]", "", direction.lower()))
        prose = one_line(description).removeprefix("- ")
        self.parameters += (DocumentedParameter(n, flow, prose) for n in re.findall(r"\w+", names))

    def finished(self) -> Documentation | None:
        """None if there is nothing, so that a sibling's documentation can stand in."""
        statuses = tuple(each for each in self.statuses if each.isascii() and each.isidentifier())
        prose = "\n\n".join(filter(None, map(one_line, self.paragraphs)))
        documentation = Documentation(tuple(self.parameters), statuses, self.deprecated, prose)
        return None if documentation == Documentation() else documentation


def statuses_in(prose: str) -> list[str]:
    """The statuses that a "Returns" paragraph mentions."""
    return _STATUS.findall(prose)


def documented(routine: Routine, sources: Sequence[Documentation], with_docs: bool) -> Routine:
    """The routine with the facts on which all its sources agree, and the first one's prose."""
    names = [argument.name for argument in routine.arguments]
    matches = [match_parameters(names, source.parameters) for source in sources]
    arguments = list(routine.arguments)
    for index, argument in enumerate(arguments):
        entries = [entry for match in matches for entry in match[index]]
        directions = {entry.direction for entry in entries if entry.direction}
        direction = directions.pop() if len(directions) == 1 else None
        description = entries[0].description if with_docs and entries else ""
        claims = set(filter(None, (stated_in(e.description, e.name, names) for e in entries)))
        stated = claims.pop() if len(claims) == 1 else NOTHING_STATED
        if direction or description or stated:
            arguments[index] = replace(
                argument, direction=direction, description=description or None, stated=stated
            )
    statuses = (status for source in sources for status in source.return_values)
    return replace(
        routine,
        arguments=tuple(arguments),
        return_values=tuple(dict.fromkeys(statuses)),
        deprecated=all(source.deprecated for source in sources),
        description=(sources[0].description or None) if with_docs else None,
    )


def match_parameters(
    names: Sequence[str], entries: Sequence[DocumentedParameter]
) -> list[list[DocumentedParameter]]:
    """The entries that describe each argument.

    The documentation was written for C, and hipfort renames arguments (`result` is `myResult`).
    So an entry matches by name, else by loose spelling, else by being the only entry between
    two matched neighbours that have only one argument between them.
    """
    owner: dict[int, int] = {}
    spellings: tuple[Callable[[str], str], ...] = (str.lower, _loose)
    for spelling in spellings:
        taken = set(owner.values())
        free: dict[str, list[int]] = {}
        for index, name in enumerate(names):
            if index not in taken:
                free.setdefault(spelling(name), []).append(index)
        for position, entry in enumerate(entries):
            if position not in owner and len(fits := free.get(spelling(entry.name), [])) == 1:
                owner[position] = fits[0]

    taken = set(owner.values())
    anchors = {-1: -1, **owner, len(entries): len(names)}
    matched: list[list[DocumentedParameter]] = [[] for _ in names]
    for position, entry in enumerate(entries):
        if position in owner:
            matched[owner[position]].append(entry)
        elif position - 1 in anchors:
            between = anchors[position - 1] + 1
            if anchors.get(position + 1) == between + 1 and between not in taken:
                matched[between].append(entry)
    return matched


def _loose(name: str) -> str:
    return fold(name).removeprefix("my")
