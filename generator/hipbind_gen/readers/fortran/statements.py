"""Turns free-form source into whole statements: preprocessed, joined and without comments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from hipbind_gen.errors import InputError
from hipbind_gen.readers.fortran.preprocessor import Conditionals
from hipbind_gen.readers.found import NotUnderstoodError
from hipbind_gen.readers.limits import MAX_STATEMENT_LENGTH

# The first line, the text, and the doc comment above.
Statement: TypeAlias = tuple[int, str, str]

_CODE = re.compile(r"""(?:[^!'"]++|"[^"]*+"?|'[^']*+'?)*+""")
_UP_TO_SEMICOLON = re.compile(r"""(?:[^;'"]++|"[^"]*+"?|'[^']*+'?)++""")
_DECLARES = re.compile(r"\bbind\s*+\(|^enumerator\b|,\s*+parameter\b", re.I)


def statements(lines: Sequence[str], path: Path, macros: Mapping[str, int]) -> Iterator[Statement]:
    """`lines` are stripped already, since both platforms' passes share them."""
    conditionals = Conditionals(macros)
    active, unknown_macro = True, None
    comment: list[str] = []
    continued, start = "", 0
    for number, text in enumerate(lines, 1):
        if not text:
            continue
        first = text[0]
        if first == "#":
            try:
                active, unknown_macro = conditionals.follow(text, number)
            except NotUnderstoodError as error:
                raise InputError(path, number, str(error)) from None
            continue
        if first == "!":
            if active and (text[1:2] == ">" or (comment and text[1:2] == "!")):
                comment.append(text[2:])
            continue
        if not active:
            if unknown_macro and _DECLARES.search(text):
                cause = (
                    f"this declaration depends on {unknown_macro}, a macro hipbind does not know"
                )
                raise InputError(path, number, cause)
            continue
        if "!" in text and (code := _CODE.match(text)):
            text = code[0].rstrip()
        if continued:
            text = continued + text[1:] if first == "&" else f"{continued} {text}"
        else:
            start = number
        if len(text) > MAX_STATEMENT_LENGTH:
            cause = f"a statement longer than the limit of {MAX_STATEMENT_LENGTH:,} characters"
            raise InputError(path, start, cause)
        if text[-1] == "&":
            continued = text[:-1]
            continue
        continued = ""
        if comment or ";" in text:
            for part in _UP_TO_SEMICOLON.findall(text):
                if part := part.strip():
                    yield start, part, "\n".join(comment)
                    comment.clear()
        else:
            yield start, text, ""
    if continued:
        raise InputError(path, start, "the file ends inside this continued statement")
    if conditionals.open_line:
        raise InputError(
            path, conditionals.open_line, "the file ends before this #if has its #endif"
        )
