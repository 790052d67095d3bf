"""Reads a folder of override files, strictly."""

from __future__ import annotations

import re
from enum import StrEnum
from pathlib import Path
from typing import assert_never, cast

from hipbind_gen.model.api import SHAPE_KEYS, Number, Space, Unsized
from hipbind_gen.model.behaviour import Behaviour
from hipbind_gen.model.direction import Direction
from hipbind_gen.overrides.expressions import (
    MAX_AXES,
    Expression,
    parse_condition,
    parse_expression,
)
from hipbind_gen.overrides.order import File, files_in_order
from hipbind_gen.overrides.rules import (
    REMEMBERS,
    Bind,
    Facts,
    Overrides,
    ParameterEntry,
    Place,
    ResultEntry,
    RoleName,
    RoutineRule,
    Scope,
    TypeFacts,
    TypeRule,
)
from hipbind_gen.patterns import Pattern
from hipbind_gen.specfile.strict import Record

_WITHDRAWN = "none"
_ELEMENT = ("element", "type_of", "complex_with", "real", "widen")
_HELD = ("kept", "keeper", "nullable")
_ARRAY = (*_ELEMENT, *SHAPE_KEYS, *_HELD, "matrix", "axes", "unsized", "direction", "space")
_FLAGS = ("real", "widen", "matrix", "kept", "binary", "kernel_arguments", "lasting")
_EXPRESSIONS = (*SHAPE_KEYS, "count", "capacity", "on_host", "requires")
_CHOICES: dict[str, type[StrEnum]] = {
    "direction": Direction,
    "space": Space,
    "table_space": Space,
    "unsized": Unsized,
}
_QUERY = re.compile(r"\w*|\??\*\w*(\{[\w,]*\})?", re.ASCII)


def _keys_of(role: RoleName) -> tuple[str, ...]:
    match role:
        case RoleName.ARRAY:
            return (*_ARRAY, "on_host", "size_from", "chosen_by", "owner", "kernel_arguments")
        case RoleName.TABLE:
            return (*_ARRAY, "count", "table_space")
        case RoleName.SCALAR:
            return (*_ELEMENT, "space", "nullable", "on_host", "length")
        case RoleName.RESULT:
            return _ELEMENT
        case RoleName.RETURNED:
            return "element", "owner", "nullable", "capacity", "filled"
        case RoleName.CREATED:
            return "destroy", "owner", "type_of", "remembers", "nullable", "lasting", "capacity"
        case RoleName.TEXT:
            return "capacity", "size_from", "binary"
        case RoleName.CALLBACK:
            return "user_data", "stream"
        case RoleName.HANDLE:
            return ("element", *_HELD, "remembers", "requires", "expected")
        case RoleName.UPDATED | RoleName.ADDRESS | RoleName.DESTROYED:
            return ()
        case _:
            assert_never(role)


_KNOWN_KEYS = frozenset({"role"}.union(*map(_keys_of, RoleName)))


def load(folder: Path) -> Overrides:
    """A missing folder holds no rules."""
    types: list[TypeRule] = []
    routines: list[RoutineRule] = []
    for file in files_in_order(folder):
        with file.document as document:
            scope = _scope(file)
            types += (_type_rule(rule, scope) for rule in document.records("types"))
            routines += (_routine_rule(rule, scope) for rule in document.records("routines"))
    # A fix for one routine must win over the family rules, wherever it was written.
    routines.sort(key=lambda rule: rule.names_one_routine)
    return Overrides(tuple(types), tuple(routines))


def _scope(file: File) -> Scope:
    document = file.document
    table = document.record("synonyms")
    synonyms = {table.checked_identifier(name): _names(table, name) for name in table.remaining()}
    suffixes = "_64", *_names(document, "suffixes")
    return Scope(
        file.name, file.format, file.peers, _names(document, "libraries"), suffixes, synonyms
    )


def _type_rule(record: Record, scope: Scope) -> TypeRule:
    with record:
        names, reason = _names(record, "match"), _reason(record)
        if not names:
            record.fail("'match' must name a type", "match")
        optional = record.flag("optional")
        facts: dict[str, object] = {}
        for key in record.remaining():
            if key in ("pointer", "flags", "stream", "lengths", "open", "on_device", "launched"):
                facts[key] = record.flag(key)
            elif key in ("successes", "text", "kernel_arguments", "facts"):
                facts[key] = _names(record, key)
            elif key in ("const_view", "get_pointer_mode", "get_stream", "is_measuring"):
                facts[key] = record.identifier(key)
            elif key == "number":
                facts[key] = record.choice(key, Number)
            elif key == "defaults":
                table = record.record(key)
                facts[key] = tuple((name, table.integer(name)) for name in table.remaining())
            elif key in ("values", "remembered", "asked"):
                table = record.record(key)
                facts[key] = tuple((name, table.identifier(name)) for name in table.remaining())
            elif key == "elements":
                table = record.record(key)
                facts[key] = tuple((name, table.choice(name, Number)) for name in table.remaining())
    return TypeRule(_place(record, scope), scope, reason, names, cast(TypeFacts, facts), optional)


def _routine_rule(record: Record, scope: Scope) -> RoutineRule:
    with record:
        table = record.record("parameters")
        rule = RoutineRule(
            place=_place(record, scope),
            scope=scope,
            reason=_reason(record),
            patterns=_patterns(record, "match", record.text("match")),
            exceptions=_patterns(record, "except", record.text("except"))
            if "except" in record
            else (),
            parameters=tuple(_parameter_entry(table, key, scope) for key in table.remaining()),
            result=_result_entry(record.record("result"), scope) if "result" in record else None,
            bind=record.choice("bind", Bind),
            renames=_renames(record.record("rename")),
            behaviour=record.choice("behaviour", Behaviour),
        )
    if not (rule.parameters or rule.result or rule.bind or rule.renames or rule.behaviour):
        record.fail("a rule needs 'parameters', 'result', 'bind', 'rename' or 'behaviour'")
    return rule


def _renames(table: Record) -> dict[str, str]:
    return {table.checked_identifier(name): table.identifier(name) for name in table.remaining()}


def _parameter_entry(table: Record, names: str, scope: Scope) -> ParameterEntry:
    spelled = (
        "{" + ",".join(scope.synonyms[name]) + "}" if name in scope.synonyms else name
        for name in names.split()
    )
    patterns = _patterns(table, names, " ".join(spelled))
    with table.record(names) as record:
        facts = {key: _fact(record, key) for key in record.remaining() if key in _KNOWN_KEYS}
    if isinstance(role := facts.get("role"), RoleName):
        for key in facts:
            if key != "role" and key not in _keys_of(role):
                record.fail(f"{key!r} does not apply to the role {role}", key)
    if ("requires" in facts) != ("expected" in facts):
        record.fail("'requires' and 'expected' go together")
    facts |= cast(dict[str, object], facts.pop("remembers", {}))
    return ParameterEntry(_place(record, scope), scope, patterns, cast(Facts, facts))


def _fact(record: Record, key: str) -> object:
    if key == "role":
        return record.choice(key, RoleName)
    if key in _FLAGS:
        return record.flag(key)
    if key == "remembers":
        told = record.record(key)
        return {REMEMBERS + told.checked_identifier(n): _memory(told, n) for n in told.remaining()}
    if key == "axes":
        axes = tuple(map(_axis, record.records(key)))
        if len(axes) > MAX_AXES:
            record.fail(f"an array has at most {MAX_AXES} axes", key)
        return axes
    text = record.text(key)
    if key == "expected":
        return " ".join(text.split())
    if key == "nullable":
        is_flag = text in ("true", "false")
        return text == "true" if is_flag else record.converted(key, parse_condition, text)
    if text == _WITHDRAWN:
        return None
    if key in _EXPRESSIONS:
        return record.converted(key, parse_expression, text)
    if key == "size_from" and _QUERY.fullmatch(text):
        return text
    if key == "type_of":
        return ".".join(record.checked_identifier(part, key) for part in text.split(".", 1))
    if choices := _CHOICES.get(key):
        if text not in tuple(choices):
            record.fail(f"{key!r} must be one of {', '.join(choices)} or none, not {text!r}", key)
        return choices(text)
    return record.checked_identifier(text, key)


def _memory(record: Record, key: str) -> Expression | None:
    text = record.text(key)
    return None if text == _WITHDRAWN else record.converted(key, parse_expression, text)


def _axis(record: Record) -> tuple[Expression, ...]:
    with record:
        return tuple(
            record.converted(key, parse_expression, record.text(key)) for key in ("count", "step")
        )


def _result_entry(record: Record, scope: Scope) -> ResultEntry:
    with record:
        raises = "raises" not in record or record.flag("raises")
        return ResultEntry(
            _place(record, scope), raises, _names(record, "tolerated"), record.flag("returned")
        )


def _patterns(record: Record, key: str, text: str) -> tuple[Pattern, ...]:
    if not text.split():
        record.fail("expected a name or a pattern", key)
    return tuple(record.converted(key, Pattern, word) for word in text.split())


def _names(record: Record, key: str) -> tuple[str, ...]:
    return tuple(record.checked_identifier(name, key) for name in record.text(key, "").split())


def _reason(record: Record) -> str:
    reason = " ".join(record.text("reason").split())
    if not reason:
        record.fail("'reason' must say why the override is right", "reason")
    return reason


def _place(record: Record, scope: Scope) -> Place:
    return Place(record.path, record.line, scope.file)
