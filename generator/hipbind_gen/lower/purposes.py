"""Finds what each routine does, and the order of calls that it is a step in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from hipbind_gen.model import api
from hipbind_gen.model.names import fold
from hipbind_gen.model.summaries import ANY, DOES, Glossary, Phrase, Step


@dataclass(frozen=True, slots=True)
class Purpose:
    summary: str = ""
    note: str = ""
    order: tuple[str, ...] = ()  # routines' names, with `?` for a precision
    following: api.Routine | None = None  # the next in that order
    places: tuple[str, ...] = ()  # the entries that it was made from

    @property
    def sentences(self) -> list[str]:
        order = f"Order of calls: {', '.join(self.order)}." if self.order else ""
        return [sentence for sentence in (self.summary, order, self.note) if sentence]


_latest: list[tuple[api.Library, dict[str, Purpose]]] = []


def purposes(library: api.Library, glossaries: Iterable[Glossary]) -> dict[str, Purpose]:
    """One for every routine. It is empty if no glossary knows the name."""
    found: dict[str, Purpose] = {}
    for glossary in glossaries:
        if library.name in glossary.libraries:
            found = dict(_Index(library, glossary).purposes()) | found
    return {routine.name: found.get(routine.name, Purpose()) for routine in library.routines}


def purpose_of(name: str, library: api.Library, glossaries: Iterable[Glossary]) -> Purpose:
    """For one routine at a time. `show` may ask for thousands, so the last library's are kept."""
    if not _latest or _latest[0][0] is not library:
        _latest[:] = [(library, purposes(library, glossaries))]
    return _latest[0][1][name]


class _Index:
    """A library's routines, by what follows their prefix."""

    def __init__(self, library: api.Library, glossary: Glossary) -> None:
        self._glossary = glossary
        self._routines: dict[str, dict[str, api.Routine]] = defaultdict(dict)
        self._phrases: dict[str, list[Phrase]] = {}
        for routine in library.routines:
            name = fold(routine.name)
            for prefix in filter(name.startswith, glossary.prefixes):
                if self._phrases_of(stem := name.removeprefix(prefix)):
                    self._routines[stem][prefix] = routine
                    break

    def purposes(self) -> Iterator[tuple[str, Purpose]]:
        for stem, routines in self._routines.items():
            text = DOES
            for phrase in self._phrases[stem]:
                text = text.replace(DOES, phrase.text)
            steps, place = self._order_of(stem)
            places = (*(phrase.place for phrase in self._phrases[stem]), *place)
            for prefix, routine in routines.items():
                calls = [_nearest(self._routines[step], prefix) for step in steps]
                later = calls[steps.index(stem) + 1 :] if steps else []
                following = later[0][0] if later else None
                note = self._glossary.notes.get(prefix + stem)
                yield (
                    routine.name,
                    Purpose(
                        _sentence(text),
                        _sentence(note.text) if note else "",
                        tuple(map(_name, calls)),
                        following,
                        (*places, note.place) if note else places,
                    ),
                )

    def _phrases_of(self, stem: str) -> list[Phrase]:
        """Each suffix's from the last, and then the summary. Empty if the stem is unknown."""
        if stem not in self._phrases:
            self._phrases[stem] = next(self._readings(stem), [])
        return self._phrases[stem]

    def _readings(self, stem: str) -> Iterator[list[Phrase]]:
        if stem in self._glossary.summaries:
            yield [self._glossary.summaries[stem]]
        for suffix, phrase in self._glossary.suffixes.items():
            if stem.endswith(suffix) and (inner := self._phrases_of(stem.removesuffix(suffix))):
                yield [phrase, *inner]

    def _order_of(self, stem: str) -> tuple[list[str], list[str]]:
        """The stems of the first order that has this one and another, and the order's place."""
        for order in self._glossary.orders:
            for shared in _shared_parts(order.steps, stem):
                steps = []
                for step in order.steps:
                    names = [name.replace(ANY, shared) for name in step]
                    present = [name for name in names if name in self._routines]
                    steps += [stem] if stem in present else present[:1]
                if len(steps) > 1:
                    return steps, [order.place]
        return [], []


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _shared_parts(steps: Sequence[Step], stem: str) -> Iterator[str]:
    """What `*` may stand for, if one of the steps is to be `stem`."""
    for step in steps:
        for name in step:
            if name == stem or (name.startswith(ANY) and stem.endswith(name[1:])):
                yield stem.removesuffix(name[1:])


def _nearest(routines: Mapping[str, api.Routine], prefix: str) -> list[api.Routine]:
    """Those of a step that go with a prefix: its own precision's, else all that are as near."""
    if prefix in routines:
        return [routines[prefix]]
    starts = tuple(prefix[:end] for end in range(len(prefix)))
    rank = {other: (-sum(map(other.startswith, starts)), len(other)) for other in routines}
    return [routines[other] for other in routines if rank[other] == min(rank.values())]


def _name(routines: Sequence[api.Routine]) -> str:
    columns = zip(*(routine.name for routine in routines), strict=False)
    return "".join(letters[0] if len(set(letters)) == 1 else "?" for letters in columns)
