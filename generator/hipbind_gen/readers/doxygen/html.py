"""Doxygen HTML, laid out as the tab-separated text that a browser would save."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from hipbind_gen.errors import InputError
from hipbind_gen.readers.doxygen.markup import TOO_DEEP
from hipbind_gen.readers.doxygen.page import Line, Page, Pages, numbered
from hipbind_gen.readers.limits import MAX_LINES, MAX_MARKUP_DEPTH, TOO_MANY_LINES

_MAY_DECLARE = re.compile(r"Interface Reference|::\w++::", re.I)
_UNSEEN = frozenset({"script", "style", "nav"})
_CELLS = frozenset({"td", "th"})
_BLOCKS = frozenset(
    {"title", "div", "p", "pre", "br", "hr", "table", "tr", "dl", "dt", "dd", "li"}
    | {"h1", "h2", "h3", "h4"}
)


def read_html(text: str, path: Path) -> list[Page]:
    if not re.search(r"</html\s*+>", text, re.I):
        raise InputError(path, text.count("\n") + 1, "the page has no </html>; is it truncated?")
    if not _MAY_DECLARE.search(text):
        return []  # a module's page runs to megabytes
    return list(Pages(laid_out(numbered(text), path), path))


def laid_out(html: Iterable[Line], path: Path) -> list[Line]:
    """No tree is built, since one takes sixty times the memory of its text."""
    layout = _Layout(path)
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, target=layout)  # type: ignore[arg-type]
    for layout.number, text in html:
        parser.feed(f"{text}\n".encode())
    parser.close()
    return layout.lines


class _Open(NamedTuple):
    """An element that has not ended, and how its content is laid out."""

    unseen: bool = False
    in_cell: bool = False
    returns: bool = False  # a "Returns" section


class _Layout:
    """The parser calls `start`, `data`, `end` and `close`."""

    def __init__(self, path: Path) -> None:
        self.lines: list[Line] = []
        self.number = 1  # of the line being parsed
        self._path = path
        self._open = [_Open()]
        self._text = StringIO()
        self._began = 1

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > MAX_MARKUP_DEPTH:
            raise InputError(self._path, self.number, TOO_DEEP)
        self._break_at(tag)
        outer = self._open[-1]
        # What is returned goes on one line, because nothing else would show where it ends.
        in_cell = outer.in_cell or tag in _CELLS or (tag == "dd" and outer.returns)
        returns = tag == "dl" and "return" in dict(attributes).get("class", "")
        self._open.append(_Open(outer.unseen or tag in _UNSEEN, in_cell, returns))

    def data(self, text: str) -> None:
        if not self._open[-1].unseen:
            self._text.write(text.replace("\n", " ").replace("\t", " "))

    def end(self, tag: str) -> None:
        self._open.pop()
        self._break_at(tag)
        if tag in _CELLS and not self._open[-1].in_cell:
            self._text.write("\t")

    def close(self) -> None:
        if text := self._text.getvalue().strip(" "):
            if len(self.lines) >= MAX_LINES:
                raise InputError(self._path, self.number, TOO_MANY_LINES)
            self.lines.append(Line(self._began, text))
        self._text, self._began = StringIO(), self.number

    def _break_at(self, tag: str) -> None:
        if tag in _BLOCKS and self._open[-1].in_cell:
            self.data(" ")
        elif tag in _BLOCKS:
            self.close()
