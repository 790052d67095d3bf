"""Turns free-form source into whole statements: preprocessed, joined and without comments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from hipbind_gen.errors import InputError
from hipbind_gen.readers.files import read_text
from hipbind_gen.readers.fortran.preprocessor import Conditionals
from hipbind_gen.readers.found import NotUnderstoodError, excerpt
from hipbind_gen.readers.limits import MAX_NESTING, MAX_PAGE_LENGTH, MAX_STATEMENT_LENGTH, TOO_LONG

# The file, the first line, the text, and the doc comment above.
Statement: TypeAlias = tuple[Path, int, str, str]

INCLUDE = re.compile(r'#[ \t]*+include[ \t]*+"([\w.-]++)"')
_CODE = re.compile(r"""(?:[^!'"]++|"[^"]*+"?|'[^']*+'?)*+""")
_UP_TO_SEMICOLON = re.compile(r"""(?:[^;'"]++|"[^"]*+"?|'[^']*+'?)++""")
_DECLARES = re.compile(r"\bbind\s*+\(|^enumerator\b|,\s*+parameter\b", re.I)
_LONG_STATEMENT = f"a statement longer than the limit of {MAX_STATEMENT_LENGTH:,} characters"


def statements(
    source: str, path: Path, macros: Mapping[str, int], included: set[str] | None = None
) -> Iterator[Statement]:
    included = included or {path.name}
    conditionals = Conditionals(macros)
    active, unknown_macro = True, None
    comments: list[str] = []
    continued, start, number = "", 0, 0
    try:
        for number, text in enumerate(map(str.strip, source.split("\n")), 1):
            if not text:
                continue
            if len(text) > MAX_STATEMENT_LENGTH:
                raise NotUnderstoodError(_LONG_STATEMENT)
            first = text[0]
            if first == "#":
                if active and (include := INCLUDE.match(text)):
                    yield from _include(path.parent / include[1], macros, included)
                else:
                    active, unknown_macro = conditionals.follow(text, number)
                continue
            if first == "!":
                if active:
                    comments.append(text)
                continue
            if not active:
                if unknown_macro and _DECLARES.search(text):
                    raise NotUnderstoodError(
                        f"this declaration depends on {unknown_macro}, a macro that hipbind "
                        "does not know; run the preprocessor first"
                    )
                continue
            if "!" in text and (code := _CODE.match(text)):
                text = code[0].rstrip()
            if continued:
                text = continued + text[1:] if first == "&" else f"{continued} {text}"
            else:
                start = number
            if len(text) > MAX_STATEMENT_LENGTH:
                raise InputError(path, start, _LONG_STATEMENT)
            if text[-1] == "&":
                continued = text[:-1]
                continue
            continued = ""
            if comments or ";" in text:
                for part in filter(None, map(str.strip, _UP_TO_SEMICOLON.findall(text))):
                    yield path, start, part, _doc_comment(comments)
                    comments.clear()
            else:
                yield path, start, text, ""
    except NotUnderstoodError as error:
        raise InputError(path, number, str(error)) from None
    if continued:
        raise InputError(path, start, "the file ends inside this statement; is it truncated?")
    if line := conditionals.open_line:
        raise InputError(path, line, "the file ends inside this #if; is it truncated?")


def _include(path: Path, macros: Mapping[str, int], included: set[str]) -> Iterator[Statement]:
    if path.name in included:
        raise NotUnderstoodError(f"{excerpt(path.name)} is included twice")
    if len(included) > MAX_NESTING:
        raise NotUnderstoodError(f"more included files than the limit of {MAX_NESTING}")
    if not path.is_file():
        raise NotUnderstoodError(f"the included file {excerpt(path.name)} is not beside this one")
    included.add(path.name)
    return statements(read_text(path), path, macros, included)


def _doc_comment(comments: list[str]) -> str:
    if sum(map(len, comments)) > MAX_PAGE_LENGTH:
        raise NotUnderstoodError(TOO_LONG)
    if any(line.startswith("!>") for line in comments):
        return "\n".join(line[2:] for line in comments if line.startswith(("!>", "!!")))
    # hipfort 4 has Doxygen's commands in ordinary comments.
    plain = "\n".join(line[1:] for line in comments)
    return plain if "@param" in plain or "\\param" in plain else ""
