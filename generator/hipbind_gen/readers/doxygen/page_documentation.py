"""The documentation on a page: its prose, Parameters, Return values, Returns and Deprecated."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from hipbind_gen.model.names import fold
from hipbind_gen.readers.documentation import Documentation, Draft, statuses_in

_BULLET = re.compile(r"\A[ |]*+(?:[-*•#]++(?:\s++|\Z))?")
_HEADING = re.compile(
    r"\**+(parameters|return values|returns|deprecated|note|warning|see also|detailed description"
    r"|member function/subroutine documentation)\**+[\s|]*+(?::++\**+|\Z|-? *+(?=\[))(.*)",
    re.I,
)
_FURNITURE = re.compile(r"◆.*|\w++\(\)|.*More\.\.\.[\s|]*+|[\s|:-]*+", re.I)
_DIRECTION = r"\[(in|out|in, ?out)\]"
_MARKER = re.compile(_DIRECTION, re.I)
_ROW = re.compile(
    rf"(?:{_DIRECTION})?(?P<gap>[\s|]*+)(?P<names>\w++(?:, ?\w++)*+)(?P<rest>.*)", re.I
)
_FIRST_CELL = re.compile(r"([A-Za-z_][A-Za-z0-9_]*+) *+[\t|]")
# Where words are fused, only its last word shows where a status ends and its meaning begins.
_FUSED_STATUS = re.compile(
    r"\b[a-z]++_status_[a-z0-9_]{0,40}?(?:success|handle|implemented|pointer|size|error|value"
    r"|mismatch|pivot|initialized|storage|exception|supported|failed|failure|resources)(?!_)",
    re.I | re.ASCII,
)


def read_documentation(text: str, arguments: Sequence[str], fused: bool) -> Documentation | None:
    """`fused` says that the page's cells have nothing between them."""
    draft = Draft()
    for heading, lines in _sections(text):
        if heading == "parameters":
            rows, others = _rows(lines, arguments, fused)
            _add_parameters(draft, rows, arguments, fused)
            draft.paragraphs += others
        elif heading == "return values":
            for line in lines:
                cell = _FIRST_CELL.match(line)
                found = [cell[1]] if cell else _statuses_on_line(line, fused)
                draft.statuses += found
                draft.paragraphs += [] if found else [line]
        elif heading == "returns":
            count = next((i for i, x in enumerate(lines) if i and not _opens_with_status(x)), None)
            draft.statuses += statuses_in(" ".join(lines[:count]))
            draft.paragraphs += lines[count:] if count else []
        elif heading != "see also":
            draft.deprecated |= heading == "deprecated"
            draft.paragraphs += lines
    return draft.finished()


def is_heading(line: str) -> bool:
    heading = _HEADING.fullmatch(_BULLET.sub("", line.strip()))
    return bool(heading and heading[1][0].isupper() and not heading[2])


def _sections(text: str) -> Iterator[tuple[str, list[str]]]:
    heading = ""
    lines: list[str] = []
    for raw in text.split("\n"):
        line = _BULLET.sub("", raw.strip())
        if start := _HEADING.fullmatch(line):
            yield heading, lines
            heading, lines, line = start[1].lower(), [], start[2].strip()
        if not _FURNITURE.fullmatch(line):
            lines.append(line)
    yield heading, lines


def _statuses_on_line(line: str, fused: bool) -> list[str]:
    if not _opens_with_status(line):
        return []
    return _FUSED_STATUS.findall(line) if fused else statuses_in(line)


def _opens_with_status(line: str) -> bool:
    return bool(statuses_in(line.partition(" ")[0]))


def _rows(
    lines: list[str], arguments: Sequence[str], fused: bool
) -> tuple[list[re.Match[str]], list[str]]:
    """The rows of the table of parameters, and the lines that are not part of it."""
    marked = [line for line in lines if _MARKER.match(line)]
    if len(marked) == 1 and "\t" not in marked[0]:  # the whole table on one line
        starts = [marker.start() for marker in _MARKER.finditer(marked[0])]
        cut = [marked[0][a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
        lines = cut + [line for line in lines if line != marked[0]]
    rows: list[re.Match[str]] = []
    others: list[str] = []
    before_table = 0
    for line in lines:
        row = _ROW.match(line)
        is_row = row and (
            row[1]
            or row["rest"].lstrip(" ").startswith(("\t", "|"))
            or (not marked and (fused or row["names"] in arguments) and _prefixes(line, arguments))
        )
        if row and is_row:
            if rows and (wrapped := others[before_table:]):  # they are the rest of the row above
                rows[-1] = _ROW.match(" ".join([rows[-1].string, *wrapped])) or rows[-1]
                del others[before_table:]
            before_table = len(others)
            rows.append(row)
        else:
            others.append(line)
    return rows, others


def _add_parameters(
    draft: Draft, rows: list[re.Match[str]], arguments: Sequence[str], fused: bool
) -> None:
    in_step = len(rows) == len(arguments)
    for position, row in enumerate(rows):
        names, rest = row["names"], row["rest"].strip(" \t|")
        if fused and not row["gap"]:
            text = names + row["rest"]
            lengths = _prefixes(text, arguments)
            # A short name begins too many words to count anywhere but in its own row.
            longest = max((length for length in lengths.values() if length > 2), default=0)
            if length := (in_step and lengths.get(position)) or longest:
                names, rest = text[:length], text[length:]
        draft.add_parameters(names, row[1] or "", rest)


def _prefixes(text: str, arguments: Sequence[str]) -> dict[int, int]:
    """For each argument whose name begins the text, the length that the name has there."""
    lengths = {}
    for position, name in enumerate(arguments):
        letters = "_?".join(fold(name).removeprefix("my"))
        if letters and (prefix := re.match(f"(?:my_?)?{letters}", text, re.I)):
            lengths[position] = prefix.end()
    return lengths
