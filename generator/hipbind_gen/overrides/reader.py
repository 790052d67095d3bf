"""Reads a folder of override files, strictly."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from hipbind_gen.model.behaviour import Behaviour
from hipbind_gen.overrides.facts import identifiers, parameter_facts, terms, type_facts, words
from hipbind_gen.overrides.order import File, files_in_order
from hipbind_gen.overrides.rules import (
    Bind,
    Overrides,
    ParameterEntry,
    Place,
    ResultEntry,
    RoutineRule,
    Scope,
    TypeRule,
)
from hipbind_gen.patterns import Pattern
from hipbind_gen.specfile.strict import Record


def load(folder: Path) -> Overrides:
    """A missing folder holds no rules."""
    types: list[TypeRule] = []
    routines: list[RoutineRule] = []
    for file in files_in_order(folder):
        with file.document as document:
            scope = _scope(file)
            types += (_type_rule(rule, scope) for rule in _rules(document, "types"))
            routines += (_routine_rule(rule, scope) for rule in _rules(document, "routines"))
    # A fix for one routine must win over the family rules, wherever it was written.
    routines.sort(key=lambda rule: rule.names_one_routine)
    return Overrides(tuple(types), tuple(routines))


def _rules(document: Record, key: str) -> Iterator[Record]:
    """A rule with `each` is read once for every item, with `<name>` as that item has it."""
    for rule in document.records(key):
        if not (items := rule.records("each")):
            yield rule
        for item in items:
            yield rule.replaced({f"<{name}>": item.text(name) for name in item.remaining()})


def _scope(file: File) -> Scope:
    document = file.document
    table = document.record("synonyms")
    names = map(table.checked_identifier, table.remaining())
    return Scope(
        file.name,
        file.format,
        file.peers,
        libraries=identifiers(document, "libraries"),
        suffixes=("_64", *identifiers(document, "suffixes")),
        synonyms={name: identifiers(table, name) for name in names},
        terms=terms(document.record("terms")),
    )


def _type_rule(record: Record, scope: Scope) -> TypeRule:
    with record:
        names, reason = identifiers(record, "match"), _reason(record)
        if not names:
            record.fail("'match' must name a type", "match")
        optional = record.flag("optional")
        return TypeRule(_place(record, scope), scope, reason, names, type_facts(record), optional)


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
    record = table.record(names)
    return ParameterEntry(_place(record, scope), scope, patterns, parameter_facts(record))


def _result_entry(record: Record, scope: Scope) -> ResultEntry:
    with record:
        raises = "raises" not in record or record.flag("raises")
        return ResultEntry(
            _place(record, scope), raises, identifiers(record, "tolerated"), record.flag("returned")
        )


def _patterns(record: Record, key: str, text: str) -> tuple[Pattern, ...]:
    if not text.split():
        record.fail("expected a name or a pattern", key)
    return tuple(record.converted(key, Pattern, word) for word in text.split())


def _reason(record: Record) -> str:
    if not (reason := words(record, "reason")):
        record.fail("'reason' must say why the override is right", "reason")
    return reason


def _place(record: Record, scope: Scope) -> Place:
    return Place(record.path, record.line, scope.file)
