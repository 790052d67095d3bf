"""Checks the numbers that routines take as plain integers, which cannot be translated."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from hipbind_gen.model.headers import CType, Enum, HeaderLibrary
from hipbind_gen.model.target import Topic
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Scope

Flag: TypeAlias = tuple[str, int | float]


def plain_flags(libraries: Mapping[str, HeaderLibrary], base: Scope) -> dict[str, list[Flag]]:
    """Each library's constants, and the members of its enums that no declaration takes."""
    names = {parameter.type.base for f in base.functions.values() for parameter in f.parameters}
    names |= {function.result.base for function in base.functions.values()}
    for library in libraries.values():
        names |= {field.type.base for struct in library.structs for field in struct.fields}
    leaves = (base.resolve(CType(name)).leaf for name in names)
    taken = {leaf.name for leaf in leaves if isinstance(leaf, Enum)}
    flags: dict[str, list[Flag]] = {}
    for name, library in libraries.items():
        constants = (constant for constant in library.constants if not constant.type)
        flags[name] = [(c.name, c.value) for c in constants if not isinstance(c.value, str)]
        flags[name] += (m for enum in library.enums if enum.name not in taken for m in enum.members)
    return flags


def differing_flags(flags: Iterable[Flag], target: Scope, rules: Rulebook) -> Iterator[str]:
    for name, value in flags:
        twin = rules.twin(name, target.value)
        if twin not in (None, value) and not rules.take(Topic.HARMLESS, name):
            yield f"{name} is {value} in the base but {twin}"
