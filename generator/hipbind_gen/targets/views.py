"""Lays the target tables out for their templates."""

from __future__ import annotations

import json
import textwrap
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from hipbind_gen.model.target import Target
from hipbind_gen.targets.conversions import (
    Addresses,
    Conversion,
    Filler,
    Layout,
    Members,
    Move,
    Twin,
    Width,
)
from hipbind_gen.targets.releases import Release

View: TypeAlias = tuple[str, str, dict[str, object]]

_FOLDER = "hipbind/_targets"
_COLUMNS = 100
_SPACE = "\0"  # a space that a line may not break at
_WORDS = {"Addresses", "Lack", "Layout", "Members", "Move", "Twin", "dict", "set", "str"}


class Table(NamedTuple):
    release: Release
    library: str
    entries: Mapping[str, Twin | str]


def files(
    tables: Sequence[Table], targets: Iterable[Target], stated: Container[Release]
) -> Iterator[View]:
    """`tables` has the newest release first. A major's folder is its newest that was read."""
    folders: dict[Release, str] = {}
    releases: dict[str, list[str]] = defaultdict(list)
    for release, library, entries in tables:
        if release not in folders:
            folder = release.target.replace("-", "_")
            is_other = folder in folders.values() or release in stated
            folders[release] = f"{folder}_{release.minor}" if is_other else folder
            context: dict[str, object] = {"release": str(release)}
            yield f"{_FOLDER}/{folders[release]}/__init__.py", "target_package.py.jinja", context
        releases[library].append(
            f'("{release.target}", {release.minor or 0}, "{folders[release]}")'
        )
        context = {"release": str(release), "library": library, **_table(entries)}
        yield f"{_FOLDER}/{folders[release]}/{library}.py", "target_table.py.jinja", context
    index = {"targets": [_entry(target) for target in targets], "libraries": dict(releases)}
    yield f"{_FOLDER}/__init__.py", "target_index.py.jinja", dict(index)


def _entry(target: Target) -> str:
    details = ", minors_differ=True" if target.minors_differ else ""
    if titles := [f'({each.minor}, "{each.title}"),' for each in target.minors if each.title]:
        details += f", titles=({' '.join(titles)})"
    return (
        f'Target("{target.name}", "{target.platform}", "{target.title}", {target.major}{details})'
    )


def _table(entries: Mapping[str, Twin | str]) -> dict[str, object]:
    conversions = _Conversions()
    twins = []
    unavailable: dict[str, list[str]] = defaultdict(list)
    for name, entry in entries.items():
        if isinstance(entry, str):
            unavailable[entry].append(name)
            continue
        arguments = [f'"{entry.symbol}"']
        arguments.append(
            _braces(
                f'"{key}":{_SPACE}{conversions.name(value)}' for key, value in entry.conversions
            )
        )
        if entry.order is not None:
            arguments.append(f"[{', '.join(map(_argument, entry.order))}]")
        twins.append(_wrapped(f'"{name}": Twin({", ".join(arguments)}),', 4, 8))
    return {
        "imports": sorted({"Twin", *conversions.classes}),
        "definitions": conversions.definitions,
        "twins": twins,
        "unavailable": [
            {
                "reason": [json.dumps(line) for line in _sentence_lines(reason)],
                "names": _wrapped(" ".join(f'"{name}",' for name in names), 8, 8),
            }
            for reason, names in sorted(unavailable.items())
        ],
    }


class _Conversions:
    """Defines each conversion once, under the name of its type."""

    def __init__(self) -> None:
        self.definitions: list[dict[str, object]] = []
        self.classes: set[str] = set()
        self._names: dict[Conversion, str] = {}

    def name(self, conversion: Conversion) -> str:
        if isinstance(conversion, Width):
            return f'"{conversion.number}"'
        if conversion not in self._names:
            items = [_wrapped(f"{item},", 4, 8) for item in self._arguments(conversion)]
            name = conversion.name
            # One type may meet two of the target's, or be called as a word of the tables is.
            while name in self._names.values() or name in _WORDS:
                name += "_"
            kind = type(conversion).__name__
            self._names[conversion] = name
            self.classes.add(kind)
            self.definitions.append({"name": name, "kind": kind, "arguments": items})
        return self._names[conversion]

    def _arguments(self, conversion: Members | Addresses | Layout) -> list[str]:
        if isinstance(conversion, Members):
            return [f'("{name}", {ours}, {theirs})' for name, ours, theirs in conversion.twins]
        if isinstance(conversion, Addresses):
            return [str(pair) for pair in conversion.twins]
        self.classes |= {type(part).__name__ for part in conversion.moves + conversion.lacks}
        return [
            f'"{conversion.name}", {conversion.size}',
            f'"{conversion.target_name}", {conversion.target_size}',
            *map(self._move, conversion.moves),
            *(f'Lack("{name}", {offset}, {size})' for name, offset, size in conversion.lacks),
        ]

    def _move(self, move: Move) -> str:
        members = f", {self.name(move.members)}" if move.members else ""
        places = f'{move.offset}, "{move.format}", {move.target_offset}, "{move.target_format}"'
        return f'Move("{move.name}", {places}{members})'


def _argument(argument: str | Filler) -> str:
    if isinstance(argument, str):
        return f'"{argument}"'
    return f'("{argument.number}",{_SPACE}{argument.value})'


def _braces(items: Iterable[str]) -> str:
    return "{" + ", ".join(items) + "}"


def _wrapped(code: str, indent: int, later_indent: int) -> str:
    lines = [" " * indent + code]
    if len(lines[0]) > _COLUMNS:
        lines = textwrap.wrap(
            code,
            _COLUMNS,
            initial_indent=" " * indent,
            subsequent_indent=" " * later_indent,
            break_long_words=False,
        )
    return "\n".join(lines).replace(_SPACE, " ")


def _sentence_lines(sentence: str) -> list[str]:
    return textwrap.wrap(sentence, _COLUMNS - 16, drop_whitespace=False, break_on_hyphens=False)
