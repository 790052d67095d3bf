"""Reads what an entry says of a parameter or a type. Each key's annotation gives its syntax."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, cast, get_args, get_origin, get_type_hints

from hipbind_gen.model.api import Axis, Band, Reach, Requirement
from hipbind_gen.overrides.rules import KEYS_OF, REMEMBERS, REQUIRES, Facts, TypeFacts
from hipbind_gen.specfile.strict import Record
from hipbind_runtime.expressions import COMPARISONS, Expression, parse

MAX_LENGTH = 500
MAX_AXES = 5
PLATFORM = re.compile(r"on_(rocm|cuda)(_\d+)?")  # as the runtime finds

_WITHDRAWN = "none"
_EARLIER_KEYS = {"direction": "intent"}
_QUERY = re.compile(r"\w*|\??\*\w*(\{[\w,]*\})?", re.ASCII)
_hints = cache(get_type_hints)


def type_facts(record: Record) -> TypeFacts:
    return cast(TypeFacts, _fields(record, TypeFacts))


def parameter_facts(record: Record) -> Facts:
    facts = {}
    with record:
        for key in record.remaining():
            if hint := _hints(Facts).get(name := _EARLIER_KEYS.get(key, key)):
                facts[name] = _value(record, key, hint)
        facts |= _requirements(record)
        told = record.record("remembers")
        for name in map(told.checked_identifier, told.remaining()):
            facts[REMEMBERS + name] = _value(told, name, Expression | None, is_key=False)
    if role := facts.get("role"):
        for key in (key.partition(".")[0] for key in facts):
            if key not in ("role", *KEYS_OF.get(role, ())):
                record.fail(f"{key!r} does not apply to the role {role}", key)
    return cast(Facts, facts)


def terms(table: Record) -> dict[str, tuple[Expression, ...]]:
    found = {}
    for name in map(table.checked_identifier, table.remaining()):
        texts = table.texts(name) if isinstance(table.peek(name), list) else [table.text(name)]
        found[name] = tuple(table.converted(name, _parsed, text) for text in texts)
        used = {used for tree in found[name] for used in tree.names()}
        if not texts or used & {name, *table.remaining()}:
            table.fail(f"{name!r} needs an expression, which uses only the terms above it", name)
    return found


def identifiers(record: Record, key: str) -> tuple[str, ...]:
    return tuple(record.checked_identifier(name, key) for name in record.text(key, "").split())


def words(record: Record, key: str) -> str:
    return " ".join(record.text(key).split())


def _requirements(record: Record) -> dict[str, Requirement | None]:
    """Those in a list add up. A lone one takes the place of an earlier lone one."""
    if isinstance(record.peek("requires"), list):
        found = {}
        for item in record.records("requires"):
            with item:
                expected = words(item, "expected")
                found[REQUIRES + expected] = Requirement(_expression(item, "that"), expected)
        return dict(found)
    if ("requires" in record) != ("expected" in record):
        record.fail("'requires' and 'expected' go together")
    if "requires" not in record:
        return {}
    that, expected = _value(record, "requires", Expression | None), words(record, "expected")
    return {"requires": that and Requirement(that, expected)}


def _fields(record: Record, holder: type) -> dict[str, Any]:
    hints = _hints(holder)
    return {key: _value(record, key, hints[key]) for key in record.remaining() if key in hints}


def _value(record: Record, key: str, hint: Any, is_key: bool = True) -> Any:
    kind, *others = get_args(hint) or [hint]
    if type(None) in others and record.peek(key) == _WITHDRAWN:
        record.node(key)
        return None
    if is_key and key in _SPECIAL:
        return _SPECIAL[key](record, key)
    if get_origin(kind) is tuple:
        table = record.record(key)
        names = table.remaining()
        return tuple((name, _value(table, name, get_args(kind)[1], False)) for name in names)
    if get_origin(hint) is tuple:
        return identifiers(record, key)
    if issubclass(kind, StrEnum):
        return record.choice(key, kind)
    return _READERS[kind](record, key)


def _expression(record: Record, key: str) -> Expression:
    return record.converted(key, _parsed, record.text(key))


@cache
def _parsed(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an expression may have at most {MAX_LENGTH} characters")
    return parse(text)


def _expressions(record: Record, *keys: str) -> list[Expression]:
    with record:
        return [_expression(record, key) for key in keys]


def _axes(record: Record, key: str) -> tuple[Axis, ...]:
    axes = tuple(Axis(*_expressions(axis, "count", "step")) for axis in record.records(key))
    if len(axes) > MAX_AXES:
        record.fail(f"an array has at most {MAX_AXES} axes", key)
    return axes


def _reach(record: Record, key: str) -> Reach:
    with record.record(key) as sizes:
        return Reach(**_fields(sizes, Reach))


def _nullable(record: Record, key: str) -> bool | Expression:
    if record.peek(key) in ("true", "false"):
        return record.flag(key)
    condition = _expression(record, key)
    if condition.operator in (*COMPARISONS, "and", "or", "not") or PLATFORM.fullmatch(condition):
        return condition
    record.fail(f"expected true, false or a condition, not {condition!r}", key)


def _query(record: Record, key: str) -> str:
    text = record.text(key)
    return text if _QUERY.fullmatch(text) else record.checked_identifier(text, key)


def _type_source(record: Record, key: str) -> str:
    return ".".join(record.checked_identifier(part, key) for part in record.text(key).split(".", 1))


_READERS: dict[type, Callable[[Record, str], object]] = {
    bool: Record.flag,
    int: Record.integer,
    str: Record.identifier,
    Expression: _expression,
}
_SPECIAL = {
    "axes": _axes,
    "band": lambda record, key: Band(*_expressions(record.record(key), "below", "above")),
    "reach": _reach,
    "nullable": _nullable,
    "size_from": _query,
    "type_of": _type_source,
}
