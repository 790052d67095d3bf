"""A library's headers as a difference from the base's, and back again without loss."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import Any, TypeAlias

from hipbind_gen.model.headers import (
    Constant,
    Enum,
    Function,
    HeaderLibrary,
    Parameter,
    Struct,
    Typedef,
)
from hipbind_gen.model.target import Difference
from hipbind_gen.specfile import headers

Declaration: TypeAlias = Function | Typedef | Enum | Struct | Constant

_SECTIONS = ("functions", "typedefs", "callbacks", "enums", "structs", "constants")


def declarations(library: HeaderLibrary) -> Iterator[tuple[str, Declaration]]:
    """Each declaration, after the name of the field that holds it."""
    return ((section, item) for section in _SECTIONS for item in getattr(library, section))


def holding(library: HeaderLibrary, items: Iterable[tuple[str, Declaration]]) -> HeaderLibrary:
    """`library`'s name and release, with `items` for declarations."""
    sections: dict[str, Any] = dict.fromkeys(_SECTIONS, ())
    for section, group in groupby(sorted(items, key=_place), key=lambda entry: entry[0]):
        sections[section] = tuple(item for _, item in group)
    return replace(library, **sections)


def _place(entry: tuple[str, Declaration]) -> tuple[str, str]:
    return entry[0], entry[1].name


def abi(library: HeaderLibrary) -> HeaderLibrary:
    """The library without what only its comments and attributes say."""
    functions = tuple(
        Function(f.name, f.result, tuple(map(_undocumented, f.parameters)), f.symbol, f.variadic)
        for f in library.functions
    )
    return replace(library, functions=functions)


@cache
def _undocumented(parameter: Parameter) -> Parameter:
    return Parameter(parameter.name, parameter.type)


class Base:
    """One library's base headers, ready to be compared with."""

    def __init__(self, library: HeaderLibrary) -> None:
        plain = abi(library)
        self._items = {(section, item.name): item for section, item in declarations(plain)}
        content = headers.dumps(plain).removesuffix("...\n")
        self.fingerprint = hashlib.sha256(content.encode()).hexdigest()[:16]

    def subtract_from(self, target: HeaderLibrary) -> Difference:
        items = {(section, item.name): item for section, item in declarations(abi(target))}
        absent = {name for _, name in self._items.keys() - items.keys()}
        changed = (
            (section, item)
            for (section, name), item in items.items()
            if name in absent or self._items.get((section, name)) != item
        )
        return Difference(self.fingerprint, holding(target, changed), tuple(sorted(absent)))

    def add(self, difference: Difference) -> HeaderLibrary:
        absent = set(difference.absent)
        items = {key: item for key, item in self._items.items() if key[1] not in absent}
        items |= {(section, item.name): item for section, item in declarations(difference.declared)}
        return holding(difference.declared, ((key[0], item) for key, item in items.items()))
