"""Adds the routines of a few pages to a library that is already known."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from hipbind_gen.model.hipfort import Argument, HipfortLibrary, Routine, overloads_of
from hipbind_gen.model.stated import Stated
from hipbind_gen.readers.prose import respelled

_T = TypeVar("_T", Routine, Argument, Stated)


def added_to(existing: HipfortLibrary, pages: HipfortLibrary) -> HipfortLibrary:
    """A page decides what it states. What it is silent on stays as it was."""
    routines = {routine.name: routine for routine in existing.routines}
    for page in pages.routines:
        known = routines.get(page.name)
        routines[page.name] = _updated(known, page) if known else page
    return replace(existing, routines=tuple(routines[name] for name in sorted(routines)))


def _updated(known: Routine, page: Routine) -> Routine:
    before = {argument.name.lower(): argument for argument in known.arguments}
    # Pages lower-case names, and these are the keywords of calls.
    spellings = {key: argument.name for key, argument in before.items()}
    named = _spelled(page.arguments, spellings)
    names = [argument.name for argument in named]
    arguments = tuple(_completed(a, before.get(a.name.lower(), a), names) for a in named)
    same_arguments = names == [argument.name for argument in known.arguments]
    overloads = {each.suffix: each.arguments for each in known.overloads if same_arguments}
    for overload in page.overloads:
        own = {a.name.lower(): a.name for a in overloads.get(overload.suffix, ())}
        overloads[overload.suffix] = _spelled(overload.arguments, spellings | own)
    page = _filled(page, known, "cuda_symbol", "return_values", "deprecated", "description")
    return replace(page, arguments=arguments, overloads=overloads_of(overloads))


def _spelled(arguments: tuple[Argument, ...], names: Mapping[str, str]) -> tuple[Argument, ...]:
    return tuple(replace(a, name=names.get(a.name.lower(), a.name)) for a in arguments)


def _completed(new: Argument, old: Argument, names: list[str]) -> Argument:
    stated = respelled(_filled(new.stated, old.stated, "space", "size", "least"), names)
    return replace(_filled(new, old, "direction", "description"), stated=stated)


def _filled(new: _T, old: _T, *fields: str) -> _T:
    return replace(new, **{name: getattr(new, name) or getattr(old, name) for name in fields})
