"""Adds the routines of a few pages to a library that is already known."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from hipbind_gen.model.hipfort import Argument, HipfortLibrary, Routine
from hipbind_gen.readers.prose import respelled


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
    overloads = {overload.suffix: overload for overload in known.overloads if same_arguments}
    for overload in page.overloads:
        old = overloads.get(overload.suffix)
        own = {argument.name.lower(): argument.name for argument in old.arguments} if old else {}
        spelled = _spelled(overload.arguments, spellings | own)
        overloads[overload.suffix] = replace(overload, arguments=spelled)
    return replace(
        page,
        arguments=arguments,
        overloads=tuple(overloads[suffix] for suffix in sorted(overloads)),
        cuda_symbol=page.cuda_symbol or known.cuda_symbol,
        return_values=page.return_values or known.return_values,
        deprecated=page.deprecated or known.deprecated,
        description=page.description or known.description,
    )


def _spelled(arguments: tuple[Argument, ...], names: Mapping[str, str]) -> tuple[Argument, ...]:
    return tuple(replace(a, name=names.get(a.name.lower(), a.name)) for a in arguments)


def _completed(new: Argument, old: Argument, names: list[str]) -> Argument:
    stated = replace(
        new.stated,
        space=new.stated.space or old.stated.space,
        size=new.stated.size or old.stated.size,
        least=new.stated.least or old.stated.least,
    )
    return replace(
        new,
        direction=new.direction or old.direction,
        description=new.description or old.description,
        stated=respelled(stated, names),
    )
