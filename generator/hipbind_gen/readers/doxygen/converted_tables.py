"""The tables that converters draw, as rows with a tab after each cell."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from pathlib import Path

from hipbind_gen.readers.doxygen.html import laid_out
from hipbind_gen.readers.doxygen.page import Line

RULE = "---"  # stands for every horizontal line, and ends the row above it
_DEFINITION = re.compile(r"\A( *+):(?= )")
_GRID_RULE = re.compile(r" *+\+(?:[-=:]++\+)++ *+")
_COLUMNS_RULE = re.compile(r" *+--++(?: --++)++ *+")
_ANY_RULE = re.compile(r"[ |:]*+(?:---|===|\* \* \*)[-=|: ]*+")
# html2text leaves the pipes in prose as they are, so one pipe does not make a row.
_PIPED_ROW = re.compile(r"\A *+(?:\[[a-z, ]++\]|[\w,]*+)\|(?: |\Z)| \|(?: |\Z)")
_PIPE = re.compile(r"(?<![\\])\|(?= |\Z)")


def with_tabs(source: Iterable[Line], path: Path, piped: bool) -> Iterator[Line]:
    """`piped` says that a pipe may divide cells."""
    lines = iter(source)
    for number, text in lines:
        text, defines = _DEFINITION.subn(r"\1 ", text)
        if defines:
            yield Line(number, "")
        if text.lstrip().startswith("<table"):
            html = _html_table(chain([Line(number, text)], lines))
            yield from (Line(n, _escaped(row)) for n, row in laid_out(html, path))
        elif _GRID_RULE.fullmatch(text):
            yield from _grid_rows(text, lines)
        elif _COLUMNS_RULE.fullmatch(text):
            yield from _column_rows(text, lines)
        elif not _ANY_RULE.fullmatch(text):
            is_row = piped and _PIPED_ROW.search(text)
            yield Line(number, _PIPE.sub("\t", text) if is_row else text)
            continue
        yield Line(number, RULE)


def _escaped(text: str) -> str:
    """What was HTML holds no Markdown."""
    return re.sub(r"[\\*_`\[<&]", r"\\\g<0>", text)


def _html_table(lines: Iterator[Line]) -> Iterator[Line]:
    depth = 0
    for line in lines:
        yield line
        depth += line.text.count("<table") - line.text.count("</table")
        if depth <= 0:
            return


def _grid_rows(rule: str, lines: Iterator[Line]) -> Iterator[Line]:
    """Each cell is a box, whose text wraps beside that of its neighbours."""
    corners = {corner.start() for corner in re.finditer(r"\+", rule)}
    row: list[Line] = []
    for line in lines:
        if line.text.lstrip().startswith("|"):
            row.append(line)
            continue
        if row:
            cells: defaultdict[int, list[str]] = defaultdict(list)
            for _, text in row:
                for column, part in enumerate(_boxes(text, corners)):
                    cells[column].append(part.removesuffix("\\"))
            yield Line(row[0].number, "".join(" ".join(cell) + "\t" for cell in cells.values()))
            row = []
        if not _GRID_RULE.fullmatch(line.text):
            yield from (Line(line.number, RULE), line)
            return


def _boxes(text: str, corners: set[int]) -> list[str]:
    walls = [wall.start() for wall in re.finditer(r"\|", text) if wall.start() in corners]
    return [text[left + 1 : right].strip() for left, right in pairwise(walls)]


def _column_rows(rule: str, lines: Iterator[Line]) -> Iterator[Line]:
    """The dashes show where each column starts. Only the last column's text wraps."""
    starts = [dashes.start() for dashes in re.finditer("-+", rule)]
    for number, text in lines:
        if _COLUMNS_RULE.fullmatch(text):
            return
        edges = [0, *starts[1 : bisect_left(starts, len(text))], len(text)]
        cells = [text[left:right].strip() for left, right in pairwise(edges)]
        wrapped = not any(cells[:-1]) and len(cells) in (1, len(starts))
        yield Line(number, text if wrapped else "\t".join(cells))
