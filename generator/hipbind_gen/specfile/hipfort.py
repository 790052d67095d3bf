"""`specs/hipfort/<library>.yaml`: what hipfort declares, one argument a line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.hipfort import (
    ANY_RANK,
    Argument,
    Category,
    Component,
    DerivedType,
    Enumeration,
    Enumerator,
    FortranType,
    HipfortLibrary,
    Overload,
    Routine,
)
from hipbind_gen.specfile import stated, strict
from hipbind_gen.specfile.emit import Value, inline
from hipbind_gen.specfile.strict import Record

FORMAT = 1

_FLAGS = ("value", "target", "pointer", "optional")
_TYPE = rf"(?P<category>{'|'.join(Category)})\((?P<kind>[a-z0-9_]+|\*)\)"
_DECLARATION = re.compile(
    _TYPE
    + "".join(f"(?P<{flag}> {flag})?" for flag in _FLAGS)
    + rf"(?: intent\((?P<intent>{'|'.join(Direction)})\))?(?: rank\((?P<rank>any|[0-9]{{1,5}})\))?"
)
_EXTENT = re.compile(r"-?[0-9]{1,20}")


def dumps(library: HipfortLibrary) -> str:
    lines = [
        "# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/.",
        *_fields("", {"format": FORMAT, "library": library.name, "release": library.release}),
    ]
    enums = sorted(library.enums, key=lambda enum: enum.members[0].name)
    sections = {
        "routines": [x for r in sorted(library.routines, key=_name) for x in _routine_lines(r)],
        "enums": [x for e in enums for x in ("  - members:", *_value_lines("      ", e.members))],
        "constants": _value_lines("  ", sorted(library.constants, key=_name)),
        "types": [x for t in sorted(library.types, key=_name) for x in _type_lines(t)],
    }
    for key, section in sections.items():
        if section:
            lines += [f"{key}:", *section]
    return "\n".join([*lines, strict.END, ""])


def load(path: Path) -> HipfortLibrary:
    with strict.load_written(path) as document:
        document.require_format(FORMAT)
        return HipfortLibrary(
            document.identifier("library"),
            document.optional_text("release"),
            tuple(_routine(*entry) for entry in document.named_records("routines")),
            tuple(map(_enumeration, document.records("enums"))),
            _values(document, "constants"),
            tuple(_derived_type(*entry) for entry in document.named_records("types")),
        )


def _name(item: Routine | Enumerator | DerivedType) -> str:
    return item.name


def _fields(indent: str, fields: Mapping[str, Value | None]) -> list[str]:
    return [
        f"{indent}{inline(key)}: {inline(value)}"
        for key, value in fields.items()
        if value is not None and value is not False
    ]


def _table(key: str, fields: Mapping[str, Value | None]) -> list[str]:
    return [f"    {key}:", *_fields("      ", fields)] if fields else [f"    {key}: {{}}"]


def _routine_lines(routine: Routine) -> Iterator[str]:
    names = [argument.name for argument in routine.arguments]
    alike: list[Overload] = []
    others: dict[str, Value] = {}
    for overload in routine.overloads:
        if [argument.name for argument in overload.arguments] == names:
            alike.append(overload)
        else:
            others[overload.suffix] = {a.name: _spell(a, a.rank) for a in overload.arguments}
    yield f"  {inline(routine.name)}:"
    yield from _fields(
        "    ",
        {
            "cuda": routine.cuda_symbol,
            "result": _spell_type(routine.result) if routine.result else None,
            "return_values": routine.return_values or None,
            "deprecated": routine.deprecated,
            "description": routine.description,
            "overloads": [overload.suffix for overload in alike] or None,
        },
    )
    yield from _table(
        "arguments",
        {
            argument.name: _argument_fields(argument, [o.arguments[index] for o in alike])
            for index, argument in enumerate(routine.arguments)
        },
    )
    if others:
        yield from _table("other_overloads", others)


def _argument_fields(argument: Argument, overloaded: Sequence[Argument]) -> Value:
    spellings = [_spell(each, 0) for each in overloaded]
    distinct = set(spellings)
    shown: Value | None = None
    if len(distinct) > 1:
        shown = spellings
    elif distinct - {_spell_type(argument.type)}:
        shown = spellings[0]
    ranks = [_spell_rank(each.rank) for each in overloaded]
    return {
        "type": _spell(argument, argument.rank),
        "direction": argument.direction,
        **stated.fields(argument.stated),
        "as": shown,
        "ranks": ranks if any(ranks) else None,
        "description": argument.description,
    }


def _spell_type(fortran_type: FortranType) -> str:
    return f"{fortran_type.category}({fortran_type.kind})"


def _spell_rank(rank: int) -> int | str:
    return "any" if rank == ANY_RANK else rank


@lru_cache(maxsize=8192)
def _spell(argument: Argument, rank: int) -> str:
    words = [_spell_type(argument.type), *(flag for flag in _FLAGS if getattr(argument, flag))]
    if argument.intent:
        words.append(f"intent({argument.intent})")
    if rank:
        words.append(f"rank({_spell_rank(rank)})")
    return " ".join(words)


def _value_lines(indent: str, values: Sequence[Enumerator]) -> list[str]:
    return _fields(indent, {v.name: {"value": v.value, "cuda": v.cuda_value} for v in values})


def _type_lines(derived: DerivedType) -> Iterator[str]:
    yield f"  {inline(derived.name)}:"
    layouts = {"components": derived.components, "cuda_components": derived.cuda_components}
    for key, layout in layouts.items():
        if layout is not None:
            yield from _table(
                key,
                {c.name: {"type": _spell_type(c.type), "shape": c.shape or None} for c in layout},
            )


def _routine(name: str, record: Record) -> Routine:
    with record:
        suffixes = [_suffix(record, suffix, "overloads") for suffix in record.texts("overloads")]
        rows = [_argument_row(*entry, len(suffixes)) for entry in record.named_records("arguments")]
        overloads = [
            Overload(suffix, tuple([row[column] for row in rows]))
            for column, suffix in enumerate(suffixes, 1)
        ]
        others = record.record("other_overloads")
        for suffix in others.remaining():
            table = others.record(_suffix(others, suffix, suffix))
            arguments = (
                _argument(table, key, table.checked_identifier(key), table.text(key))
                for key in table.remaining()
            )
            overloads.append(Overload(suffix, tuple(arguments)))
        if len({overload.suffix for overload in overloads}) < len(overloads):
            record.fail(f"an overload of {name} is listed twice", "overloads")
        statuses = record.texts("return_values")
        return Routine(
            name,
            _type(record, "result") if "result" in record else None,
            tuple([row[0] for row in rows]),
            record.identifier("cuda") if "cuda" in record else None,
            tuple(sorted(overloads, key=lambda overload: overload.suffix)),
            tuple(record.checked_identifier(status, "return_values") for status in statuses),
            record.flag("deprecated"),
            record.optional_text("description"),
        )


def _suffix(record: Record, suffix: str, key: str) -> str:
    record.checked_identifier("_" + suffix, key)
    return suffix


def _argument_row(name: str, record: Record, overloads: int) -> list[Argument]:
    """The argument in the binding, then in each overload."""
    with record:
        text = record.text("type")
        direction = record.choice("direction", Direction)
        own = _argument(record, "type", name, text, direction, record.optional_text("description"))
        if facts := stated.read(record):
            own = replace(own, stated=facts)
        if "as" not in record and "ranks" not in record:
            return [own] + [_argument(record, "type", name, text.partition(" ")[0])] * overloads
        shown = record.node("as") if "as" in record else text.partition(" ")[0]
        spellings = shown if isinstance(shown, list) else [shown] * overloads
        ranks = record.texts("ranks") or ("0",) * overloads
        if not 0 < overloads == len(spellings) == len(ranks):
            record.fail(f"'as' and 'ranks' must have an entry for each of {overloads} overloads")
        return [own] + [
            _argument(record, "as", name, f"{spelling} rank({rank})")
            for spelling, rank in zip(spellings, ranks, strict=True)
        ]


def _argument(
    record: Record,
    key: str,
    name: str,
    text: str,
    direction: Direction | None = None,
    description: str | None = None,
) -> Argument:
    argument = _parse_argument(name, text, direction, description)
    return argument or record.fail(f"{text!r} is not a declaration such as 'real(8) value'", key)


@lru_cache(maxsize=16384)
def _parse_argument(
    name: str, text: str, direction: Direction | None, description: str | None
) -> Argument | None:
    if not (parts := _DECLARATION.fullmatch(text)):
        return None
    return Argument(
        name,
        FortranType(Category(parts["category"]), parts["kind"]),
        value=bool(parts["value"]),
        target=bool(parts["target"]),
        pointer=bool(parts["pointer"]),
        optional=bool(parts["optional"]),
        rank=ANY_RANK if parts["rank"] == "any" else int(parts["rank"] or 0),
        intent=Direction(parts["intent"]) if parts["intent"] else None,
        direction=direction,
        description=description,
    )


def _type(record: Record, key: str) -> FortranType:
    text = record.text(key)
    if not (parts := re.fullmatch(_TYPE, text)):
        record.fail(f"{text!r} is not a type such as 'integer(c_int)'", key)
    return FortranType(Category(parts["category"]), parts["kind"])


def _enumeration(record: Record) -> Enumeration:
    with record:
        return Enumeration(_values(record, "members") or record.fail("an enum without members"))


def _values(record: Record, key: str) -> tuple[Enumerator, ...]:
    values = []
    for name, entry in record.named_records(key):
        with entry:
            cuda_value = entry.integer("cuda") if "cuda" in entry else None
            values.append(Enumerator(name, entry.integer("value"), cuda_value))
    return tuple(values)


def _derived_type(name: str, record: Record) -> DerivedType:
    with record:
        cuda = _components(record, "cuda_components") if "cuda_components" in record else None
        return DerivedType(name, _components(record, "components"), cuda)


def _components(record: Record, key: str) -> tuple[Component, ...]:
    components = []
    for name, entry in record.named_records(key):
        with entry:
            shape = entry.texts("shape")
            if not all(map(_EXTENT.fullmatch, shape)):
                entry.fail("'shape' must be a list of integers", "shape")
            components.append(Component(name, _type(entry, "type"), tuple(map(int, shape))))
    return tuple(components)
