"""Joins what all the inputs declare for one library, refusing inputs that disagree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from hipbind_gen.model.hipfort import (
    Argument,
    DerivedType,
    Enumeration,
    Enumerator,
    HipfortLibrary,
    Routine,
)
from hipbind_gen.readers.documentation import Documentation, documented
from hipbind_gen.readers.families import Families
from hipbind_gen.readers.found import Declaration, Found

_D = TypeVar("_D", Routine, Enumeration, Enumerator, DerivedType)


def merge(
    name: str, release: str | None, found: Sequence[Found], with_docs: bool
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
        enums=tuple(sorted(_agreed(found, Enumeration), key=_first_member)),
        constants=tuple(_agreed(found, Enumerator)),
        types=tuple(_agreed(found, DerivedType)),
    )


def _first_member(enum: Enumeration) -> str:
    return enum.members[0].name


def _copies(found: Iterable[Found], kind: type[_D]) -> list[list[tuple[_D, Found]]]:
    """The declarations of one kind, grouped and sorted by the name they declare."""
    groups: defaultdict[str, list[tuple[_D, Found]]] = defaultdict(list)
    for item in found:
        if isinstance(declaration := item.declaration, kind):
            for name in _declared_names(item):
                groups[name].append((declaration, item))
    # An enum is in the group of each of its members, but one of those groups is enough.
    distinct = {
        tuple(id(item) for _, item in groups[name]): groups[name] for name in sorted(groups)
    }
    return list(distinct.values())


def _declared_names(item: Found) -> list[str]:
    if isinstance(item.declaration, Enumeration):
        return [member.name for member in item.declaration.members]
    return [item.declaration.name]


def _agreed(found: Iterable[Found], kind: type[_D]) -> Iterable[_D]:
    """One of each. Preprocessed input agrees with the source that also has CUDA's values."""
    for copies in _copies(found, kind):
        if len(copies) > 1:
            copies.sort(key=lambda copy: copy[0] == _without_cuda(copy[0]))
        (fullest, first), *others = copies
        for other, item in others:
            if other != fullest and other != _without_cuda(fullest):
                _conflict(first, item, "is declared differently")
        yield fullest


def _without_cuda(declaration: Declaration) -> Declaration:
    if isinstance(declaration, Enumeration):
        return Enumeration(tuple(replace(m, cuda_value=None) for m in declaration.members))
    if isinstance(declaration, DerivedType):
        return replace(declaration, cuda_components=None)
    if isinstance(declaration, Enumerator):
        return replace(declaration, cuda_value=None)
    return declaration


def _one_routine(copies: list[tuple[Routine, Found]]) -> tuple[Routine, list[Documentation]]:
    """Inputs may each know more or less of a routine, but must agree on what they share."""
    if len(copies) > 1:
        copies.sort(key=_precedence)
    routine, first = copies[0]
    overloads = {overload.suffix: (overload, first) for overload in routine.overloads}
    for other, item in copies[1:]:
        if other.result != routine.result:
            _conflict(first, item, "has another result type")
        if _caseless(other.arguments) != _caseless(routine.arguments):
            _conflict(first, item, "has other arguments")
        if other.cuda_symbol not in (None, routine.cuda_symbol):
            _conflict(first, item, "has another CUDA symbol")
        for overload in other.overloads:
            known, source = overloads.setdefault(overload.suffix, (overload, item))
            if _caseless(known.arguments) != _caseless(overload.arguments):
                _conflict(source, item, f"has other arguments in its overload {overload.suffix}")
    joined = tuple(overloads[suffix][0] for suffix in sorted(overloads))
    sources = dict.fromkeys(item.documentation for _, item in copies if item.documentation)
    return replace(routine, overloads=joined), list(sources)


def _precedence(copy: tuple[Routine, Found]) -> tuple[bool, bool, str]:
    """The form that knows most comes first. What the files are called must not matter."""
    routine, item = copy
    return item.from_page, routine.cuda_symbol is None, repr((routine, item.documentation))


def _caseless(arguments: Iterable[Argument]) -> list[Argument]:
    return [replace(argument, name=argument.name.lower()) for argument in arguments]


def _conflict(one: Found, other: Found, difference: str) -> None:
    name = min(set(_declared_names(one)) & set(_declared_names(other)))
    earlier, later = sorted([one.place, other.place])
    later.fail(f"conflicting declarations: {name} {difference} at {earlier}")
