"""Keeps what a new release dropped, marked as removed, so that it stays importable."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hipbind_gen.model.headers import Constant, CType, Enum, Function, HeaderLibrary, Typedef
from hipbind_gen.targets.differences import Declaration, declarations, holding


def carry_over(
    old: Mapping[str, HeaderLibrary], new: Mapping[str, HeaderLibrary]
) -> dict[str, HeaderLibrary]:
    """`new`, with all of `old` whose name is now free. A library that was not read is kept."""
    taken = {name for library in new.values() for name in _names(library)}
    old_enums = {enum.name: enum for library in old.values() for enum in library.enums}
    merged = dict(old)
    for name, library in new.items():
        items = [
            (section, _with_dropped_members(item, old_enums[item.name], taken))
            if isinstance(item, Enum) and item.name in old_enums
            else (section, item)
            for section, item in declarations(library)
        ]
        for section, item in declarations(old[name]) if name in old else ():
            if item.name not in taken:
                items += _dropped(section, item, library.release, taken)
        merged[name] = holding(library, items)
    return merged


def without_carried(library: HeaderLibrary) -> HeaderLibrary:
    """What the library's own release declares."""
    items: list[tuple[str, Declaration]] = []
    for section, item in declarations(library):
        if isinstance(item, Enum):
            members = tuple(member for member in item.members if member[0] not in item.removed)
            if members:
                items.append((section, replace(item, members=members, removed=())))
        elif not (item.removed_in if isinstance(item, Function) else item.removed):
            items.append((section, item))
    return holding(library, items)


def _names(library: HeaderLibrary) -> Iterator[str]:
    yield from (item.name for _, item in declarations(library))
    yield from (member for enum in library.enums for member, _ in enum.members)


def _dropped(
    section: str, item: Declaration, release: str, taken: set[str]
) -> Iterator[tuple[str, Declaration]]:
    if isinstance(item, Function):
        yield section, replace(item, removed_in=item.removed_in or release)
    elif not isinstance(item, Enum):
        yield section, replace(item, removed=True)
    elif taken.isdisjoint(dict(item.members)):
        yield section, replace(item, removed=tuple(dict(item.members)))
    else:  # some of its members now name something else, so it is no longer a whole enum
        yield "typedefs", Typedef(item.name, CType("int"), removed=True)
        for name, value in item.members:
            if name not in taken:
                yield "constants", Constant(name, value, removed=True)


def _with_dropped_members(new: Enum, old: Enum, taken: set[str]) -> Enum:
    """A dropped member whose number now means something else gets an unused one."""
    current = dict(new.members)
    aliases = {value: current[name] for name, value in old.members if name in current}
    unused = max(value for _, value in (*new.members, *old.members)) + 1
    dropped = []
    for name, value in old.members:
        if name in taken:
            continue
        if value not in aliases and value in current.values():
            aliases[value] = unused
            unused += 1
        dropped.append((name, aliases.get(value, value)))
    removed = tuple(name for name, _ in dropped)
    return replace(new, members=(*new.members, *dropped), removed=removed)
