"""Loads and writes what one library's headers declare."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.headers import (
    Constant,
    CType,
    Enum,
    Field,
    Function,
    HeaderLibrary,
    Parameter,
    Struct,
    Typedef,
)
from hipbind_gen.specfile import stated, strict
from hipbind_gen.specfile.emit import Value, inline

FORMAT = 1

_WORD = r"(?!const\b)[A-Za-z_]\w*"
_TYPE = re.compile(
    rf"(const )?({_WORD}(?: {_WORD})*) ?((?:\*(?:const ?)?)*)((?:\[\d{{0,9}}\])*)", re.ASCII
)
_FLOAT = re.compile(r"-?\d{1,20}(\.\d+(e[-+]\d\d?)?|e[-+]\d\d?)", re.ASCII)
_DIRECTIONS = {direction.value: direction for direction in Direction}
_RELEASE = re.compile(r"\d{1,9}(\.\d{1,9})*", re.ASCII)


def load(path: Path) -> HeaderLibrary:
    with strict.load_written(path) as document:
        document.require_format(FORMAT)
        return read_library(document)


def dumps(library: HeaderLibrary) -> str:
    return "\n".join([f"format: {FORMAT}", *library_lines(library), strict.END, ""])


def read_library(document: strict.Record) -> HeaderLibrary:
    """Take the keys that `library_lines` writes."""
    return HeaderLibrary(
        name=document.identifier("library"),
        release=read_release(document, "release"),
        functions=tuple(_function(*entry) for entry in document.named_records("functions")),
        typedefs=tuple(_typedef(*entry) for entry in document.named_records("typedefs")),
        callbacks=tuple(_function(*entry) for entry in document.named_records("callbacks")),
        enums=tuple(_enum(*entry) for entry in document.named_records("enums")),
        structs=tuple(_struct(*entry) for entry in document.named_records("structs")),
        constants=tuple(_constant(*entry) for entry in document.named_records("constants")),
    )


def read_release(record: strict.Record, key: str) -> str:
    release = record.text(key)
    if not _RELEASE.fullmatch(release):
        record.fail(f"{release!r} is not a release number", key)
    return release


@cache
def _parse_type(text: str) -> CType | None:
    if not (parts := _TYPE.fullmatch(text)):
        return None
    const, base, stars, brackets = parts.groups()
    pointers = tuple(bool(qualifier) for qualifier in stars.split("*")[1:])
    shape = tuple(int(size) if size else None for size in re.findall(r"\[(\d*)\]", brackets))
    return CType(base, bool(const), pointers, shape)


def _type(record: strict.Record, key: str) -> CType:
    text = record.text(key)
    return _parse_type(text) or record.fail(f"{text!r} is not a C type", key)


def _optional_identifier(record: strict.Record, key: str) -> str | None:
    return record.identifier(key) if key in record else None


def _function(name: str, entry: strict.Record) -> Function:
    with entry:
        table = entry.record("parameters")
        parameters = {key: _parameter(table, key) for key in table.remaining()}
        for key, facts in entry.named_records("documented"):
            with facts:
                if key not in parameters:
                    facts.fail(f"{name} has no parameter {key}")
                text = facts.optional_text("description")
                parameters[key] = replace(
                    parameters[key], stated=stated.read(facts), description=text
                )
        return Function(
            name=name,
            result=_type(entry, "result"),
            parameters=tuple(parameters.values()),
            symbol=_optional_identifier(entry, "symbol"),
            variadic=entry.flag("variadic"),
            deprecated=entry.flag("deprecated"),
            removed_in=read_release(entry, "removed_in") if "removed_in" in entry else None,
            description=entry.optional_text("description"),
        )


def _parameter(parameters: strict.Record, name: str) -> Parameter:
    text = parameters.text(parameters.checked_identifier(name))
    return _parse_parameter(name, text) or parameters.fail(f"{text!r} is not a C type", name)


@cache
def _parse_parameter(name: str, text: str) -> Parameter | None:
    """A parameter is its type, after its direction if that is known: `out float *`."""
    word, _, rest = text.partition(" ")
    direction = _DIRECTIONS.get(word)
    type_ = _parse_type(rest if direction else text)
    return Parameter(name, type_, direction) if type_ else None


def _typedef(name: str, entry: strict.Record) -> Typedef:
    with entry:
        return Typedef(name, _type(entry, "type"), entry.flag("removed"))


def _enum(name: str, entry: strict.Record) -> Enum:
    with entry:
        members = entry.record("members")
        values = tuple(
            (members.checked_identifier(member), members.integer(member))
            for member in members.remaining()
        )
        spelling = _type(entry, "spelling").base
        return Enum(
            name, values, spelling, _optional_identifier(entry, "tag"), entry.texts("removed")
        )


def _struct(name: str, entry: strict.Record) -> Struct:
    with entry:
        return Struct(
            name=name,
            size=entry.integer("size"),
            alignment=entry.integer("alignment"),
            fields=tuple(_field(*item) for item in entry.named_records("fields")),
            spelling=_type(entry, "spelling").base if "spelling" in entry else None,
            tag=_optional_identifier(entry, "tag"),
            union=entry.flag("union"),
            removed=entry.flag("removed"),
        )


def _field(name: str, entry: strict.Record) -> Field:
    with entry:
        bits = (entry.integer("bit"), entry.integer("width")) if "width" in entry else None
        return Field(name, _type(entry, "type"), entry.integer("offset"), bits)


def _constant(name: str, entry: strict.Record) -> Constant:
    with entry:
        value: int | float | str
        if "enumerator" in entry:
            value = entry.identifier("enumerator")
        elif "float" in entry:
            if not _FLOAT.fullmatch(text := entry.text("float")):
                entry.fail(f"{text!r} is not a floating-point number", "float")
            value = float(text)
        else:
            value = entry.integer("value")
        cast = _optional_identifier(entry, "type")
        return Constant(name, value, cast, entry.flag("removed"), entry.flag("pointer"))


def library_lines(library: HeaderLibrary) -> Iterator[str]:
    yield f"library: {library.name}"
    yield f"release: {inline(library.release)}"
    yield from _section("constants", map(_constant_lines, library.constants))
    yield from _section("enums", map(_enum_lines, library.enums))
    yield from _section("typedefs", map(_typedef_lines, library.typedefs))
    yield from _section("structs", map(_struct_lines, library.structs))
    yield from _section("callbacks", map(_function_lines, library.callbacks))
    yield from _section("functions", map(_function_lines, library.functions))


def _section(key: str, entries: Iterable[list[str]]) -> list[str]:
    """A mapping of entries, sorted by the name that starts each; nothing if it is empty."""
    ordered = sorted(entries, key=lambda lines: lines[0].partition(":")[0].strip('"'))
    return _block(key, [line for lines in ordered for line in lines])


def _block(key: str, lines: list[str]) -> list[str]:
    return [f"{inline(key)}:", *(f"  {line}" for line in lines)] if lines else []


def _line(key: str, value: Value) -> str:
    return f"{inline(key)}: {inline(value)}"


def _facts(**facts: Value | None) -> list[str]:
    stated = {key: fact for key, fact in facts.items() if fact is not None and fact is not False}
    return [_line(key, fact) for key, fact in stated.items()]


def _constant_lines(constant: Constant) -> list[str]:
    value = constant.value
    key = {str: "enumerator", float: "float", int: "value"}[type(value)]
    fact = repr(value) if isinstance(value, float) else value
    flags = {"pointer": constant.pointer, "removed": constant.removed}
    return [_line(constant.name, {key: fact, "type": constant.type, **flags})]


def _typedef_lines(typedef: Typedef) -> list[str]:
    return [_line(typedef.name, {"type": typedef.type.declare(), "removed": typedef.removed})]


def _enum_lines(enum: Enum) -> list[str]:
    members = [_line(name, value) for name, value in enum.members]
    facts = _facts(spelling=enum.spelling, tag=enum.tag, removed=enum.removed or None)
    return _block(enum.name, facts + _block("members", members))


def _struct_lines(struct: Struct) -> list[str]:
    fields = []
    for field in struct.fields:
        bit, width = field.bits or (None, None)
        place = {"offset": field.offset, "bit": bit, "width": width}
        fields.append(_line(field.name, {"type": field.type.declare(), **place}))
    facts = _facts(
        spelling=struct.spelling,
        tag=struct.tag,
        union=struct.union,
        size=struct.size,
        alignment=struct.alignment,
        removed=struct.removed,
    )
    return _block(struct.name, facts + _block("fields", fields))


def _function_lines(function: Function) -> list[str]:
    facts = _facts(
        result=function.result.declare(),
        symbol=function.symbol,
        variadic=function.variadic,
        deprecated=function.deprecated,
        removed_in=function.removed_in,
        description=function.description,
    )
    parameters = list(map(_parameter_line, function.parameters))
    documented = [
        _line(p.name, {**stated.fields(p.stated), "description": p.description})
        for p in function.parameters
        if p.stated or p.description
    ]
    sections = _block("parameters", parameters) + _block("documented", documented)
    return _block(function.name, facts + sections)


@cache
def _parameter_line(parameter: Parameter) -> str:
    return _line(parameter.name, f"{parameter.direction or ''} {parameter.type.declare()}".lstrip())
