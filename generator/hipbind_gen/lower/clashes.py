"""Finds the names that can't be bound, which would give Python that fails to import or misleads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from hipbind_gen.lower.names import TYPE_IMPORTS, member_name, python_name
from hipbind_gen.lower.types import field_names, is_mangled
from hipbind_gen.model import api

_BY_HAND = "rename it in the header, and parse that again"
_RENAME = "an override with `rename: {{{name}: NEW_NAME}}` gives one another name"
_NEVER = "an override with `bind: never` leaves it out"
_WRAPPERS_USE = frozenset({"_DeferredSignatures", "globals"})
_SIGNATURES_USE = frozenset({"Library", "library", "tuple", "_name", "_wrappers"})


def unusable_names(libraries: Mapping[str, api.Library]) -> list[str]:
    """One error for each."""
    imports = TYPE_IMPORTS | {f"_{name}{part}" for name in libraries for part in ("", "_shared")}
    return [
        f"{library.name}: {fault}"
        for library in libraries.values()
        for fault in (*_in_module(library, imports), *_in_members(library))
    ]


def _in_module(library: api.Library, imports: frozenset[str]) -> Iterator[str]:
    """The runtime finds routines and types by C's name, so those can't be given another."""
    groups = (library.enums, library.handles, library.structs, library.aliases)
    types = [item.name for group in groups for item in group]
    routines = {routine.name for routine in library.routines}
    members = [name for enum in library.enums for name, _ in enum.members]
    bound = [(name, name) for name in (*types, *sorted(routines))]
    bound += [(name, member_name(name)) for name in members]
    bound += [(item.name, python_name(item.name)) for item in library.constants]
    for name, spelled in bound:
        if name in routines:
            taken = name in _SIGNATURES_USE
        else:
            taken = spelled in imports or spelled in _WRAPPERS_USE
            taken |= name in _SIGNATURES_USE and name in types
        is_special = spelled.startswith("__") and spelled.endswith("__")
        if taken or is_special or python_name(spelled) != spelled:
            advice = _NEVER if name in routines else _BY_HAND
            yield f"Python or the generated code has its own use for the name {name}; {advice}"
    for first, second, spelled in _duplicates(bound):
        advice = _NEVER if second in routines or first in routines else _BY_HAND
        yield f"{first} and {second} would both be {library.name}.{spelled}; {advice}"


def _in_members(library: api.Library) -> Iterator[str]:
    for routine in library.routines:
        parameters = ((item.name, python_name(item.name)) for item in routine.parameters)
        for first, second, spelled in _duplicates(parameters):
            advice = _RENAME.format(name=first)
            yield f"in {routine.name}, {first} and {second} would both be {spelled}; {advice}"
    for enum in library.enums:
        if not enum.members:
            yield f"the enum {enum.name} has no enumerators; give it one, or delete it"
        # Enum takes `_Class__x` for a private attribute.
        for name in (n for n, _ in enum.members if n.startswith(f"_{enum.name}__")):
            yield f"Python's Enum has its own use for the name {name}; {_BY_HAND}"
    for struct in library.structs:
        for type_ in (field.type for field in struct.fields):
            if isinstance(type_, api.Named) and is_mangled(type_):
                yield f"Python would mangle the type {type_.name} in {struct.name}; {_BY_HAND}"
        for first, second, spelled in _duplicates(field_names(struct, library.name).items()):
            yield f"in {struct.name}, {first} and {second} would both be {spelled}; {_BY_HAND}"


def _duplicates(names: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
    """Takes C's and Python's names, and gives two of C's with the one that they share."""
    seen: dict[str, str] = {}
    for name, spelled in names:
        if spelled in seen:
            yield seen[spelled], name, spelled
        seen[spelled] = name
