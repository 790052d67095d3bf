"""Loads and writes a target's differences from the base, and loads `targets.yaml`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hipbind_gen.model.forms import ReleaseNumber, one_line
from hipbind_gen.model.target import Difference, Rule, Rules, Topic
from hipbind_gen.patterns import Pattern
from hipbind_gen.specfile import emit, headers, schema, strict
from hipbind_gen.specfile.focus import EVERYTHING, Focus

FORMAT = 1

_LISTS = (Topic.UNTRANSLATED, Topic.LACKS, Topic.OPAQUE, Topic.REFUSE, Topic.HARMLESS)
_WORD = re.compile(r"[\w*.]+", re.ASCII)


def load(path: Path, focus: Focus = EVERYTHING) -> Difference:
    record = strict.load_written(path, FORMAT, replace(focus, outlines=False))
    base, absent = record.optional_text("base"), record.texts("absent")
    return Difference(base, headers.read_library(record), absent)


def dumps(difference: Difference) -> str:
    lines = [f"format: {FORMAT}"]
    if difference.base:
        lines.append(f'base: "{difference.base}"')
    lines += headers.library_lines(difference.declared)
    if difference.absent:
        lines += ["absent:", *(f"- {emit.inline(name)}" for name in difference.absent)]
    return emit.document(*lines)


def load_rules(path: Path) -> Rules:
    with strict.load(path, FORMAT) as document:
        return Rules(
            path,
            schema.take(ReleaseNumber, document, "written_for"),
            tuple(rule for entry in document.records("rules") for rule in _rules(entry)),
        )


def _rules(entry: strict.Record) -> Iterator[Rule]:
    with entry:
        targets, library = entry.texts("targets"), entry.identifier("library")
        reason = one_line(entry.text("reason"))
        if not targets or not reason:
            entry.fail("a rule needs `targets` and a `reason`")
        for topic in Topic:
            for subject, words in _statements(entry, topic):
                entry.converted(topic, Pattern, subject)
                if odd := [word for word in words if not _WORD.fullmatch(word)]:
                    entry.fail(f"{odd[0]!r} is not a name, with `*` for what was matched", topic)
                if any(word.count("*") > subject.count("*") for word in words):
                    entry.fail(f"a value has more `*` than {subject!r}", topic)
                if topic == Topic.VALUES and not (len(words) == 1 and words[0].isdigit()):
                    entry.fail(f"the value of {subject} must be a number", topic)
                yield Rule(topic, subject, words, targets, library, reason, entry.line)


def _statements(entry: strict.Record, topic: Topic) -> Iterator[tuple[str, tuple[str, ...]]]:
    if topic in _LISTS:
        yield from ((subject, ()) for subject in entry.texts(topic))
        return
    table = entry.record(topic)
    for subject in table.remaining():
        value = table.node(subject)
        items = value if isinstance(value, list) else [value]
        words = tuple(item for item in items if isinstance(item, str))
        if not words or len(words) != len(items):
            table.fail(f"{subject!r} must be a name or a list of names", subject)
        yield subject, words
