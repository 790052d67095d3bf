"""Doxygen HTML, laid out as the tab-separated text that a browser would save."""

from __future__ import annotations

import re
from pathlib import Path

from hipbind_gen.readers.doxygen.markup import Element, line_of, parse_html
from hipbind_gen.readers.doxygen.page import Page, read_pages

_MAY_DECLARE = re.compile(r"Interface Reference|::\w++::", re.I)
_UNSEEN = frozenset({"script", "style", "nav"})
_CELLS = frozenset({"td", "th"})
_BLOCKS = frozenset(
    {"title", "div", "p", "pre", "br", "hr", "table", "tr", "dl", "dt", "dd", "li"}
    | {"h1", "h2", "h3", "h4"}
)


def read_html(text: str, path: Path) -> list[Page]:
    if "</html>" in text and not _MAY_DECLARE.search(text):
        return []  # a module's page runs to megabytes
    layout = _Layout()
    layout.add(parse_html(text, path), in_cell=False)
    lines = ("\t".join(map(str.strip, "".join(line).split("\t"))) for line in layout.lines)
    return read_pages("\n".join(lines), path, layout.numbers)


class _Layout:
    def __init__(self) -> None:
        self.lines: list[list[str]] = [[]]
        self.numbers = [1]  # the line of the HTML file on which each begins

    def add(self, element: Element, in_cell: bool) -> None:
        tag = element.tag
        if isinstance(tag, str) and tag not in _UNSEEN:
            self._break_at(element, in_cell)
            self._write(element.text)
            for child in element:
                self.add(child, in_cell or tag in _CELLS or _is_returns_text(element))
            self._break_at(element, in_cell)
            if tag in _CELLS and not in_cell:
                self.lines[-1].append("\t")
        self._write(element.tail)

    def _write(self, text: str | None) -> None:
        if text:
            self.lines[-1].append(text.replace("\n", " ").replace("\t", " "))

    def _break_at(self, element: Element, in_cell: bool) -> None:
        if element.tag not in _BLOCKS:
            return
        if in_cell:
            self._write(" ")
        else:
            self.lines.append([])
            self.numbers.append(line_of(element))


def _is_returns_text(element: Element) -> bool:
    """It goes on one line, like a cell, because nothing else would show where it ends."""
    section = element.getparent()
    return element.tag == "dd" and section is not None and "return" in section.get("class", "")
