"""Checks the numbers that routines take as plain integers, which cannot be translated."""

from __future__ import annotations

from collections.abc import Iterator

from hipbind_gen.model.headers import Enum, HeaderLibrary
from hipbind_gen.model.target import Topic
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Scope


def differing_flags(
    library: HeaderLibrary, base: Scope, target: Scope, rules: Rulebook
) -> Iterator[str]:
    """The constants, and members of enums that no declaration takes, whose twin differs."""
    types = {parameter.type for f in base.functions.values() for parameter in f.parameters}
    types |= {function.result for function in base.functions.values()}
    types |= {field.type for struct in library.structs for field in struct.fields}
    taken = {leaf.name for type_ in types if isinstance(leaf := base.resolve(type_).leaf, Enum)}
    flags = [
        (constant.name, constant.value)
        for constant in library.constants
        if not (constant.type or isinstance(constant.value, str))
    ]
    flags += [member for enum in library.enums if enum.name not in taken for member in enum.members]
    for name, value in flags:
        twin = rules.twin(name, target.value)
        if twin not in (None, value) and not rules.take(Topic.HARMLESS, name):
            yield f"{name} is {value} in the base but {twin}"
