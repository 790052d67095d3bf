"""Adds the routines of a few pages to a library that was read before."""

from __future__ import annotations

from dataclasses import asdict, replace

from hipbind_gen.model.hipfort import Argument, HipfortLibrary, Routine


def added_to(existing: HipfortLibrary, pages: HipfortLibrary) -> HipfortLibrary:
    """A few pages are not a whole library, so they add to it and never empty it."""
    routines = {routine.name: routine for routine in existing.routines}
    for routine in pages.routines:
        routines[routine.name] = _completed(routine, routines.get(routine.name, routine))
    return replace(existing, routines=tuple(routines[name] for name in sorted(routines)))


def _completed(page: Routine, before: Routine) -> Routine:
    """What a page does not say stays as it was."""
    earlier = {argument.name.lower(): argument for argument in before.arguments}

    def spelled(argument: Argument) -> Argument:
        """Only a page's documentation has the case of names."""
        return replace(argument, name=earlier.get(argument.name, argument).name)

    def completed(argument: Argument) -> Argument:
        old = earlier.get(argument.name.lower(), argument)
        stated = {k: v or getattr(old.stated, k) for k, v in asdict(argument.stated).items()}
        return replace(
            spelled(argument),
            direction=argument.direction or old.direction,
            description=argument.description or old.description,
            stated=replace(argument.stated, **stated),
        )

    overloads = tuple(replace(o, arguments=(*map(spelled, o.arguments),)) for o in page.overloads)
    is_same = [*earlier] == [argument.name.lower() for argument in page.arguments]
    return replace(
        page,
        arguments=tuple(map(completed, page.arguments)),
        overloads=overloads or before.overloads * is_same,
        cuda_symbol=page.cuda_symbol or before.cuda_symbol,
        return_values=page.return_values or before.return_values,
        deprecated=page.deprecated or before.deprecated,
        description=page.description or before.description,
    )
