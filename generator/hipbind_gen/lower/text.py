"""Expressions, escaping and line filling."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterable, Sequence
from typing import cast

from hipbind_gen.lower.names import member_name
from hipbind_gen.lower.names import python_name as python_name
from hipbind_runtime.expressions import MEMBER, NAME, Expression, leaf

WIDTH = 100

_KEYWORD_TEXT = re.compile(r'(\w+=|"\w+": |)"([^"\\]*)"')
_CALL = re.compile(r"(\w+=)?\w*\(.*\)")
_UNION = re.compile(r"(\w+: )([\w.]+(?: \| [\w.]+)+)")
_RETURNED_UNION = re.compile(r"\) -> (.* \| .*): \.\.\.")
_DICT = re.compile(r"(?:\w+=)?(\{.*\})")
_MARKUP = re.compile(r"[\\`*|<\[\]&]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def python_expression(expression: Expression) -> Expression:
    """With each parameter and enumerator under its Python name."""
    renamers = {NAME: python_name, MEMBER: member_name}

    def renamed(part: Expression) -> Expression | None:
        rename = renamers.get(part.operator)
        return leaf(rename(part), part.operator) if rename else None

    return expression.replaced(renamed)


def quoted(text: str) -> str:
    """A double-quoted string literal."""
    return '"' + repr("'\"" + text)[4:-1].replace("\\'", "'").replace('"', '\\"') + '"'


def docstring_text(line: str) -> str:
    """`line` escaped so that it reads back unchanged from between triple quotes."""
    line = line.replace("\\", "\\\\").replace('"', '\\"')
    return _UNPRINTABLE.sub(lambda match: f"\\x{ord(match[0]):02x}", line)


def markdown_text(text: str) -> str:
    """`text` as it reads in a Markdown table cell."""
    return _MARKUP.sub(lambda match: "\\" + match[0], " ".join(text.split()))


def paragraph(text: str, width: int, hanging: str = "") -> list[str]:
    if len(text) <= width:
        return [text]
    return textwrap.wrap(
        text, width, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False
    )


def fill(pieces: Iterable[str], first: str, following: str) -> list[str]:
    """Join `pieces` with spaces into lines that start with `first`, then with `following`."""
    lines: list[str] = []
    for piece in pieces:
        if not lines:
            lines.append(first + piece)
        elif len(lines[-1]) + len(piece) < WIDTH:
            lines[-1] += " " + piece
        else:
            lines.append(following + piece)
    return lines or [first]


def bracketed(opening: str, items: Sequence[str], closing: str, indent: int = 0) -> str:
    """`opening`, the items and `closing` on one line if they fit, else filled in between."""
    is_tuple_of_one = len(items) == 1 and opening.rpartition("=")[2] == "("
    line = f"{opening}{', '.join(items)}{',' * is_tuple_of_one}{closing}"
    if indent + len(line) <= WIDTH or not items:
        return line
    margin = " " * indent
    if len(closing) > WIDTH and (union := _RETURNED_UNION.fullmatch(closing)):
        options = f"\n{margin}    | ".join(union[1].split(" | "))
        closing = f") -> (\n{margin}    {options}\n{margin}): ..."
    inner = margin + "    "
    pieces = (argument(item, len(inner)) for item in items)
    return "\n".join([opening, *fill(pieces, inner, inner), margin + closing])


def argument(item: str, indent: int) -> str:
    """`item` and its comma. What is too long for a line is broken inside."""
    if indent + len(item) < WIDTH:
        return f"{item},"
    margin = " " * indent
    if text := _KEYWORD_TEXT.fullmatch(item):
        room = WIDTH - indent - len('    ""')
        parts = textwrap.wrap(text[2], room, drop_whitespace=False, break_on_hyphens=False)
        return "\n".join([f"{text[1]}(", *(f'{margin}    "{p}"' for p in parts), f"{margin}),"])
    if _CALL.fullmatch(item):
        opening = item[: item.index("(") + 1]
        return bracketed(opening, _arguments_of(item[len(opening) - 1 :]), "),", indent)
    if union := _UNION.fullmatch(item):
        first, *others = union[2].split(" | ")
        return "\n".join([union[1] + first, *(f"{margin}| {each}" for each in others)]) + ","
    if pairs := _DICT.fullmatch(item):
        entries = (f"{quoted(k)}: {v and quoted(v)}" for k, v in ast.literal_eval(pairs[1]).items())
        return bracketed(item[: pairs.start(1) + 1], list(entries), "},", indent)
    return f"{item},"


def _arguments_of(parenthesised: str) -> list[str]:
    source = f"_{parenthesised}".encode()  # the nodes' offsets count bytes
    call = cast(ast.Call, ast.parse(source, mode="eval").body)
    nodes: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    return [source[node.col_offset : node.end_col_offset].decode() for node in nodes]


def import_order(names: Iterable[str]) -> list[str]:
    """Sorted as isort sorts: constants, classes, the rest; and numbers by value."""

    def key(name: str) -> tuple[int, list[str], str]:
        group = 0 if name.isupper() and len(name) > 1 else 1 if name[0].isupper() else 2
        parts = re.split(r"(\d+)", name.lower())
        return group, [part.zfill(9) if part.isdigit() else part for part in parts], name

    return sorted(names, key=key)


def from_import(module: str, names: Sequence[str]) -> str:
    line = f"from {module} import {', '.join(names)}"
    if len(line) <= WIDTH:
        return line
    return "\n".join([f"from {module} import (", *(f"    {name}," for name in names), ")"])


def assignment(name: str, value: str) -> str:
    line = f"{name} = {value}"
    return line if len(line) <= WIDTH else f"{name} = (\n    {value}\n)"


def macro_call(macro: str, arguments: Sequence[str]) -> str:
    """A C macro's arguments may not end in a comma."""
    pieces = [f"{item}," for item in arguments[:-1]] + [f"{arguments[-1]})"]
    return "\n".join(fill(pieces, f"{macro}(", "    "))
