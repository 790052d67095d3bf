"""Spells values as YAML, so that writers can lay specs out one parameter a line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

import yaml

from hipbind_gen.specfile.strict import END

Value: TypeAlias = "str | int | bool | Sequence[Value] | Mapping[str, Value | None]"

_PLAIN = re.compile(r"[A-Za-z_]([\w ()*./-]*[\w)*])?", re.ASCII)
_NOT_TEXT = frozenset({"true", "false", "yes", "no", "on", "off", "null"})


class Block(dict[str, "Value | None"]):
    """A mapping with each entry on lines of its own. If it is empty it is left out."""


def document(*lines: str) -> str:
    return "\n".join([*lines, END, ""])


def block_lines(block: Block, indent: str = "") -> Iterator[str]:
    for key, value in _stated(block):
        if not isinstance(value, Block):
            yield f"{indent}{_text(key)}: {inline(value)}"
        elif value:
            yield f"{indent}{_text(key)}:"
            yield from block_lines(value, indent + "  ")


def inline(value: Value) -> str:
    """One line of YAML."""
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_text(k)}: {inline(item)}" for k, item in _stated(value)) + "}"
    return "[" + ", ".join(map(inline, value)) + "]"


def _stated(mapping: Mapping[str, Value | None]) -> list[tuple[str, Value]]:
    return [(key, item) for key, item in mapping.items() if item is not None and item is not False]


@lru_cache(maxsize=16384)
def _text(text: str) -> str:
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return str(text)
    return yaml.dump(str(text), Dumper=yaml.CSafeDumper, default_style='"', width=-1).strip()
