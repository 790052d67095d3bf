"""The declarations that hipfort implies, for where no header says better."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import prod

from hipbind_gen.model import api, headers, hipfort
from hipbind_gen.model.headers import CType, HeaderLibrary
from hipbind_gen.model.hipfort import Category, HipfortLibrary
from hipbind_gen.overrides.rules import TypeFacts
from hipbind_gen.reconcile import fortran
from hipbind_gen.reconcile.type_table import BUILTINS, SIZES, TypeTable, Unbindable

_POINTER_SIZE = 8


def implied_types(library: HipfortLibrary, facts: Mapping[str, TypeFacts]) -> HeaderLibrary:
    """Fortran's enums have no names. An override names each status; the rest become constants."""
    status_with = {
        successes[0].lower(): name
        for name, stated in facts.items()
        if (successes := stated.get("successes"))
    }
    enums, loose = {}, list(library.constants)
    for enumeration in library.enums:
        members = tuple((member.name, member.value) for member in enumeration.members)
        name = next((status_with[n.lower()] for n, _ in members if n.lower() in status_with), None)
        if name is None or name in enums:
            loose += enumeration.members
        else:
            enums[name] = headers.Enum(name, members, spelling=name)
    return HeaderLibrary(
        library.name,
        library.release or "",
        enums=tuple(enums.values()),
        structs=tuple(implied_structs(library.types).values()),
        constants=tuple({c.name: headers.Constant(c.name, c.value) for c in loose}.values()),
    )


def implied_structs(types: Iterable[hipfort.DerivedType]) -> dict[str, headers.Struct]:
    """The C layout of each derived type whose components are all known, by lower-case name."""
    pending = {type_.name.lower(): type_ for type_ in types}
    structs: dict[str, headers.Struct] = {}

    def lay_out(key: str) -> None:
        type_ = pending.pop(key)
        for component in type_.components:
            if component.type.category is Category.DERIVED and component.type.kind in pending:
                lay_out(component.type.kind)
        if struct := _struct(type_, structs):
            structs[key] = struct

    while pending:
        lay_out(next(iter(pending)))
    return structs


def _struct(
    type_: hipfort.DerivedType, structs: Mapping[str, headers.Struct]
) -> headers.Struct | None:
    fields, offset, strictest = [], 0, 1
    for component in type_.components:
        if spelled := fortran.c_type(component.type):
            size = _POINTER_SIZE if spelled.pointers else SIZES[BUILTINS[spelled.base]]
            alignment = size // 2 if component.type.category is Category.COMPLEX else size
        elif inner := structs.get(component.type.kind):
            spelled, size, alignment = CType(inner.name), inner.size, inner.alignment
        else:
            return None
        offset += -offset % alignment
        shape = component.shape[::-1]  # Fortran is column-major
        fields.append(headers.Field(component.name, replace(spelled, shape=shape), offset))
        offset += size * prod(shape)
        strictest = max(strictest, alignment)
    size = offset + -offset % strictest
    return headers.Struct(type_.name, size, strictest, tuple(fields), type_.name) if size else None


def implied_prototype(routine: hipfort.Routine, structs: Mapping[str, str]) -> headers.Function:
    """`structs` gives the library's struct for each lower-case name. Raises Unbindable."""
    parameters = tuple(
        headers.Parameter(argument.name, _argument_type(routine, index, structs))
        for index, argument in enumerate(routine.arguments)
    )
    result = CType("void") if routine.result is None else _value_type(routine.result, structs)
    return headers.Function(routine.name, result, parameters, deprecated=routine.deprecated)


def _argument_type(routine: hipfort.Routine, index: int, structs: Mapping[str, str]) -> CType:
    argument = routine.arguments[index]
    if not argument.value:
        pointee = _known_type(argument.type, structs) or CType("void")
        return CType(pointee.base, pointers=(*pointee.pointers, False))
    spelled = _value_type(argument.type, structs)
    element = fortran.overload_element(routine, index) if spelled.pointers else None
    if element and (item := fortran.c_type(element)):
        return replace(spelled, base=item.base)
    return spelled


def _known_type(type_: hipfort.FortranType, structs: Mapping[str, str]) -> CType | None:
    if type_.category is Category.DERIVED and type_.kind in structs:
        return CType(structs[type_.kind])
    return fortran.c_type(type_)


def _value_type(type_: hipfort.FortranType, structs: Mapping[str, str]) -> CType:
    if spelled := _known_type(type_, structs):
        return spelled
    raise Unbindable(f"it passes {type_} by value, and that layout is unknown")


def implied_status(routine: hipfort.Routine, types: TypeTable) -> api.Status | None:
    """hipfort names an enum by its first member, which for a status is the success."""
    result = routine.result
    if result is None or result.category is not Category.ENUM:
        return None
    enum = types.enum_with(result.kind)
    if enum is not None and "successes" in types.facts(enum.name):
        return api.Status(enum)
    return api.Status(None) if result.kind.endswith("success") else None
