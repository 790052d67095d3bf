"""Spells values as YAML, so that writers can lay specs out one parameter a line."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import yaml

Value: TypeAlias = "str | int | bool | Sequence[Value] | Mapping[str, Value | None]"

_PLAIN = re.compile(r"[A-Za-z_]([\w ()*./-]*[\w)*])?", re.ASCII)
_NOT_TEXT = frozenset({"true", "false", "yes", "no", "on", "off", "null"})


def inline(value: Value) -> str:
    """One line of YAML. Mapping entries that are None or False are left out."""
    if isinstance(value, str):
        if _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT:
            return str(value)
        return yaml.dump(str(value), Dumper=yaml.CSafeDumper, default_style='"', width=-1).strip()
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Mapping):
        entries = (
            f"{inline(key)}: {inline(item)}"
            for key, item in value.items()
            if item is not None and item is not False
        )
        return "{" + ", ".join(entries) + "}"
    return "[" + ", ".join(map(inline, value)) + "]"
