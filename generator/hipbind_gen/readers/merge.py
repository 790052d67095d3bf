"""Joins what all the inputs declare for one library, refusing inputs that disagree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from hipbind_gen.model import hipfort
from hipbind_gen.model.hipfort import DerivedType, Enumeration, Enumerator, HipfortLibrary, Routine
from hipbind_gen.readers.documentation import Documentation, documented
from hipbind_gen.readers.families import Families
from hipbind_gen.readers.found import Declaration, Found


def merge(
    name: str, release: str | None, found: Sequence[Found[Any]], with_docs: bool
) -> HipfortLibrary:
    merged = [_one_routine(copies) for copies in _copies(found, Routine)]
    docs = {routine.name: sources for routine, sources in merged if sources}
    families = Families(routine for routine, sources in merged if sources)
    routines = []
    for routine, own in merged:
        sources = own or [doc for sibling in families.siblings(routine) for doc in docs[sibling]]
        routines.append(documented(routine, sources, with_docs) if sources else routine)
    return HipfortLibrary(
        name,
        release,
        tuple(routines),
        enums=tuple(sorted(_agreed(found, Enumeration), key=lambda enum: enum.members[0].name)),
        constants=tuple(_agreed(found, Enumerator)),
        types=tuple(_agreed(found, DerivedType)),
    )


def _copies(found: Iterable[Found[Any]], kind: type[Declaration]) -> list[list[Found[Declaration]]]:
    """The declarations of one kind, grouped and sorted by the name they declare."""
    groups: defaultdict[str, list[Found[Declaration]]] = defaultdict(list)
    for item in found:
        if isinstance(item.declaration, kind):
            for name in _declared_names(item):
                groups[name].append(item)
    # An enum is in the group of each of its members, but one of those groups is enough.
    return list({tuple(map(id, groups[name])): groups[name] for name in sorted(groups)}.values())


def _declared_names(item: Found[Any]) -> list[str]:
    if isinstance(item.declaration, Enumeration):
        return [member.name for member in item.declaration.members]
    return [item.declaration.name]


def _agreed(found: Iterable[Found[Any]], kind: type[Declaration]) -> Iterable[Declaration]:
    """One of each. Preprocessed input agrees with the source that also has CUDA's values."""
    for copies in _copies(found, kind):
        fullest = min(copies, key=lambda copy: copy.declaration == _without_cuda(copy.declaration))
        for copy in copies:
            if copy.declaration not in (fullest.declaration, _without_cuda(fullest.declaration)):
                _conflict(fullest, copy, "is declared differently")
        yield fullest.declaration


def _without_cuda(declaration: Any) -> Any:
    if isinstance(declaration, Enumeration):
        return Enumeration(tuple(map(_without_cuda, declaration.members)))
    if isinstance(declaration, DerivedType):
        return replace(declaration, cuda_components=None)
    return replace(declaration, cuda_value=None)


def _one_routine(copies: list[Found[Routine]]) -> tuple[Routine, list[Documentation]]:
    """Inputs may each know more or less of a routine, but must agree on what they share."""
    if len(copies) > 1:
        copies.sort(key=_precedence)
    first, routine = copies[0], copies[0].declaration
    overloads = {overload.suffix: (overload.arguments, first) for overload in routine.overloads}
    for item in copies[1:]:
        other = item.declaration
        if other.result != routine.result:
            _conflict(first, item, "has another result type")
        if _caseless(other.arguments) != _caseless(routine.arguments):
            _conflict(first, item, "has other arguments")
        if other.cuda_symbol not in (None, routine.cuda_symbol):
            _conflict(first, item, "has another CUDA symbol")
        for overload in other.overloads:
            known, source = overloads.setdefault(overload.suffix, (overload.arguments, item))
            if _caseless(known) != _caseless(overload.arguments):
                _conflict(source, item, f"has other arguments in its overload {overload.suffix}")
    joined = hipfort.overloads_of({suffix: known for suffix, (known, _) in overloads.items()})
    sources = dict.fromkeys(item.documentation for item in copies if item.documentation)
    return replace(routine, overloads=joined), list(sources)


def _precedence(item: Found[Routine]) -> tuple[bool, bool, str]:
    """The form that knows most comes first. What the files are called must not matter."""
    routine = item.declaration
    return item.from_page, routine.cuda_symbol is None, repr((routine, item.documentation))


def _caseless(arguments: Iterable[hipfort.Argument]) -> list[hipfort.Argument]:
    return [replace(argument, name=argument.name.lower()) for argument in arguments]


def _conflict(one: Found[Any], other: Found[Any], difference: str) -> None:
    name = min(set(_declared_names(one)) & set(_declared_names(other)))
    earlier, later = sorted([one.place, other.place])
    later.fail(f"conflicting declarations: {name} {difference} at {earlier}")
