"""`specs/hipfort/<library>.yaml`: what hipfort declares, one argument a line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from hipbind_gen.model import hipfort as fortran
from hipbind_gen.model.direction import Direction
from hipbind_gen.model.forms import Identifier, form
from hipbind_gen.model.hipfort import ANY_RANK, Argument, Category, FortranType, Routine
from hipbind_gen.model.stated import Stated
from hipbind_gen.specfile import schema, strict
from hipbind_gen.specfile.emit import Block, Value, block_lines, document
from hipbind_gen.specfile.focus import EVERYTHING, Focus
from hipbind_gen.specfile.strict import Record

FORMAT = 1

_BANNER = "# Written by `hipbind-gen parse`. Do not edit: corrections belong in overrides/."
_FLAGS = ("value", "target", "pointer", "optional")
_TYPE = rf"(?P<category>{'|'.join(Category)})\((?P<kind>[a-z0-9_]+|\*)\)"
_DECLARATION = re.compile(
    _TYPE
    + "".join(f"(?P<{flag}> {flag})?" for flag in _FLAGS)
    + rf"(?: intent\((?P<intent>{'|'.join(Direction)})\))?(?: rank\((?P<rank>any|[0-9]{{1,5}})\))?"
)
_ONLY_TYPE = form(_TYPE, "a type such as 'integer(c_int)'")
_EXTENT = form(r"-?[0-9]{1,20}", "an integer, as each extent in 'shape' must be")
_NAME = attrgetter("name")


def dumps(library: fortran.HipfortLibrary) -> str:
    routines = Block({r.name: _routine_entry(r) for r in sorted(library.routines, key=_NAME)})
    start = Block(format=FORMAT, library=library.name, release=library.release, routines=routines)
    enums = ["enums:"] if library.enums else []
    for enum in sorted(library.enums, key=lambda enum: enum.members[0].name):
        enums += ["  - members:", *block_lines(_values_entry(enum.members), "      ")]
    end = Block(
        constants=_values_entry(sorted(library.constants, key=_NAME)),
        types=Block({each.name: _type_entry(each) for each in sorted(library.types, key=_NAME)}),
    )
    return document(_BANNER, *block_lines(start), *enums, *block_lines(end))


def load(path: Path, focus: Focus = EVERYTHING) -> fortran.HipfortLibrary:
    record = strict.load_written(path, FORMAT, focus)
    name, enums = record.identifier("library"), tuple(map(_enumeration, record.records("enums")))
    return schema.read(fortran.HipfortLibrary, record, name=name, enums=enums)


def _routine_entry(routine: Routine) -> Block:
    names = [argument.name for argument in routine.arguments]
    alike, others = [], Block()
    for overload in routine.overloads:
        if [argument.name for argument in overload.arguments] == names:
            alike.append(overload)
        else:
            others[overload.suffix] = {a.name: _spell(a, a.rank) for a in overload.arguments}
    arguments = Block()
    for index, argument in enumerate(routine.arguments):
        arguments[argument.name] = _argument_entry(argument, [o.arguments[index] for o in alike])
    return Block(
        cuda=routine.cuda_symbol,
        result=_spell_type(routine.result) if routine.result else None,
        return_values=routine.return_values or None,
        deprecated=routine.deprecated,
        description=routine.description,
        overloads=[overload.suffix for overload in alike] or None,
        arguments=arguments or {},
        other_overloads=others,
    )


def _argument_entry(argument: Argument, overloaded: Sequence[Argument]) -> Value:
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
        **argument.stated.facts(),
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


def _values_entry(values: Iterable[fortran.Enumerator]) -> Block:
    return Block({each.name: {"value": each.value, "cuda": each.cuda_value} for each in values})


def _type_entry(derived: fortran.DerivedType) -> Block:
    def layout(components: Iterable[fortran.Component]) -> Value:
        entries = {
            c.name: {"type": _spell_type(c.type), "shape": c.shape or None} for c in components
        }
        return Block(entries) or {}

    on_cuda = None if derived.cuda_components is None else layout(derived.cuda_components)
    return Block(components=layout(derived.components), cuda_components=on_cuda)


@schema.reads(Routine)
def _routine(table: Record, name: str) -> Routine:
    entry = table.record(name)
    suffixes = [_suffix(entry, suffix, "overloads") for suffix in entry.texts("overloads")]
    rows = [_argument_row(*each, len(suffixes)) for each in entry.named_records("arguments")]
    overloads = {suffix: [row[at] for row in rows] for at, suffix in enumerate(suffixes, 1)}
    others = entry.record("other_overloads")
    for suffix in others.remaining():
        suffixes.append(_suffix(others, suffix, suffix))
        overloads[suffix] = schema.take(tuple[Argument, ...], others, suffix)
    if len(overloads) < len(suffixes):
        entry.fail(f"an overload of {name} is listed twice", "overloads")
    return schema.read(
        Routine,
        entry,
        name=name,
        arguments=tuple([row[0] for row in rows]),
        cuda_symbol=schema.take(Identifier | None, entry, "cuda"),
        overloads=fortran.overloads_of(overloads),
    )


def _suffix(record: Record, suffix: str, key: str) -> str:
    record.checked_identifier("_" + suffix, key)
    return suffix


def _argument_row(name: str, entry: Record, overloads: int) -> list[Argument]:
    """The argument in the binding, then in each overload."""
    text, direction = entry.text("type"), entry.choice("direction", Direction)
    own = _argument(entry, "type", name, text, direction, entry.optional_text("description"))
    shown: strict.Node = text.partition(" ")[0]
    if "as" in entry or "ranks" in entry:
        shown = entry.node("as") if "as" in entry else shown
        spellings = shown if isinstance(shown, list) else [shown] * overloads
        ranks = entry.texts("ranks") or ("0",) * overloads
        if not 0 < overloads == len(spellings) == len(ranks):
            entry.fail(f"'as' and 'ranks' must have an entry for each of {overloads} overloads")
        pairs = zip(spellings, ranks, strict=True)
        others = [_argument(entry, "as", name, f"{each} rank({rank})") for each, rank in pairs]
    else:
        others = [_argument(entry, "type", name, str(shown))] * overloads
    return [replace(own, stated=schema.read(Stated, entry)) if entry.remaining() else own, *others]


@schema.reads(Argument)
def _named_argument(table: Record, name: str) -> Argument:
    return _argument(table, name, name, table.text(name))


def _argument(record: Record, key: str, name: str, text: str, *documented: object) -> Argument:
    argument = _parse_argument(name, text, *documented)
    return argument or record.fail(f"{text!r} is not a declaration such as 'real(8) value'", key)


@lru_cache(maxsize=16384)
def _parse_argument(
    name: str, text: str, direction: Direction | None = None, description: str | None = None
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


@schema.reads(FortranType)
def _type(record: Record, key: str) -> FortranType:
    return _argument(record, key, "", _ONLY_TYPE(record.text(key))).type


def _enumeration(entry: Record) -> fortran.Enumeration:
    enum = schema.read(fortran.Enumeration, entry)
    return enum if enum.members else entry.fail("an enum without members")


@schema.reads(fortran.Enumerator)
def _enumerator(table: Record, name: str) -> fortran.Enumerator:
    entry = table.record(name)
    on_cuda = schema.take(int | None, entry, "cuda")
    return schema.read(fortran.Enumerator, entry, name=name, cuda_value=on_cuda)


@schema.reads(fortran.Component)
def _component(table: Record, name: str) -> fortran.Component:
    entry = table.record(name)
    shape = tuple(int(_EXTENT(extent)) for extent in entry.texts("shape"))
    return schema.read(fortran.Component, entry, name=name, shape=shape)
