"""Where hipfort and the headers differ. The header wins every time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from hipbind_gen.model import headers, hipfort
from hipbind_gen.model.api import Disagreement, Kind, Named, Number, Opaque, ValueType
from hipbind_gen.reconcile import fortran
from hipbind_gen.reconcile.type_table import (
    BUILTINS,
    INTEGERS,
    SIZES,
    Resolved,
    TypeTable,
    Unbindable,
    kind_of,
)
from hipbind_gen.reconcile.unverified import implied_structs

ARGUMENT_COUNT = "argument count"
ARGUMENT_PASSING = "argument passing"
ARGUMENT_TYPE = "argument type"
ELEMENT_TYPE = "element type"
NOT_DECLARED = "not declared"

_ADDRESS = "address"
_STRUCT = "struct"
_HEADER_WINS = "follows the header"


def of_routine(
    routine: hipfort.Routine, function: headers.Function, types: TypeTable
) -> Iterator[Disagreement]:
    def differs(topic: str, fortran_side: str, c_side: str) -> Disagreement:
        return Disagreement(routine.name, topic, fortran_side, c_side, _HEADER_WINS)

    if function.symbol not in (None, routine.name):
        yield differs("symbol", routine.name, f"a macro for {function.symbol}")
    if len(routine.arguments) != len(function.parameters):
        yield differs(ARGUMENT_COUNT, str(len(routine.arguments)), str(len(function.parameters)))
        return
    try:
        result = types.resolve(function.result)
        resolved = [types.parameter(parameter.type) for parameter in function.parameters]
    except Unbindable:
        return  # the routine is reported as unbound
    if _fortran_class(routine.result) != _c_class(result.as_value):
        yield differs("result type", str(routine.result or "no result"), function.result.declare())
    for index, (argument, type_) in enumerate(zip(routine.arguments, resolved, strict=True)):
        parameter = function.parameters[index]
        if topic := _argument_topic(argument, type_):
            spelled = f"{argument.type}{', value' * argument.value} :: {argument.name}"
            yield differs(topic, spelled, parameter.type.declare(parameter.name))
        elif type_.depth and isinstance(type_.base, Number):
            element = fortran.overload_element(routine, index)
            if element and _fortran_class(element) != _c_class(type_.base):
                spelled = f"{element}, target :: {argument.name}"
                yield differs(ELEMENT_TYPE, spelled, parameter.type.declare(parameter.name))


def _argument_topic(argument: hipfort.Argument, type_: Resolved) -> str | None:
    stated = _fortran_class(argument.type)
    if argument.value:
        actual, other_type = _c_class(type_.as_value), ARGUMENT_TYPE
    elif type_.depth == 0:
        return ARGUMENT_PASSING
    elif type_.pointee is None:
        return ARGUMENT_PASSING if stated == _ADDRESS else None  # `void *` takes any other
    else:
        actual, other_type = _c_class(type_.pointee), ELEMENT_TYPE
    if stated == actual:
        return None
    return ARGUMENT_PASSING if _ADDRESS in (stated, actual) else other_type


def _fortran_class(type_: hipfort.FortranType | None) -> str | None:
    if type_ is None:
        return None
    spelled = fortran.c_type(type_)
    if spelled is None:
        return _STRUCT
    return _ADDRESS if spelled.pointers else _c_class(BUILTINS[spelled.base])


def _c_class(type_: ValueType | None) -> str | None:
    """What Fortran can tell apart: it has no unsigned integers, named enums or handles."""
    if isinstance(type_, Number):
        return f"{SIZES[type_]}-byte integer" if type_ in INTEGERS else type_.value
    if isinstance(type_, Opaque) or kind_of(type_) in (Kind.HANDLE, Kind.CALLBACK):
        return _ADDRESS
    if kind_of(type_) is Kind.ENUM:
        return _c_class(Number.INT32)
    return None if type_ is None else _STRUCT


def of_missing_routine(name: str, is_bound: bool) -> Disagreement:
    settlement = "bound unverified, by an override" if is_bound else "not bound"
    return Disagreement(name, NOT_DECLARED, "a routine", "nothing of that name", settlement)


def of_enumerators(
    library: hipfort.HipfortLibrary, values: Mapping[str, int | float]
) -> Iterator[Disagreement]:
    """`values` holds the headers' enumerators and constants, by lower-case name."""
    for member in (*(m for enum in library.enums for m in enum.members), *library.constants):
        value = values.get(member.name.lower())
        if value is None:
            stated = f"the constant {member.value}"
            yield Disagreement(member.name, NOT_DECLARED, stated, "no such number", "left out")
        elif value != member.value and value != member.value % 2**32:  # Fortran has no unsigned
            sides = str(member.value), str(value)
            yield Disagreement(member.name, "enumerator value", *sides, _HEADER_WINS)


def of_structs(library: hipfort.HipfortLibrary, types: TypeTable) -> Iterator[Disagreement]:
    for stated in implied_structs(library.types).values():
        named = types.named(stated.name)  # it may be a typedef of the struct
        actual = types.declaration(named.name if isinstance(named, Named) else stated.name)
        if not isinstance(actual, headers.Struct):
            yield Disagreement(stated.name, NOT_DECLARED, "a struct", "no such struct", "left out")
        elif layouts := _first_difference(stated, actual):
            yield Disagreement(stated.name, "struct layout", *layouts, _HEADER_WINS)


def _first_difference(stated: headers.Struct, actual: headers.Struct) -> tuple[str, str] | None:
    if stated.size != actual.size:
        return f"{stated.size} bytes", f"{actual.size} bytes"
    offsets = {field.name.lower(): field.offset for field in actual.fields}
    for field in stated.fields:
        offset = offsets.get(field.name.lower(), field.offset)
        if offset != field.offset:
            return f"{field.name} at byte {field.offset}", f"{field.name} at byte {offset}"
    return None
