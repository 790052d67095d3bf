"""Undoes what pandoc, html2text, markdownify and Firefox do to a page: markup and wrapping."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from hipbind_gen.errors import InputError
from hipbind_gen.readers.doxygen.converted_tables import RULE, with_tabs
from hipbind_gen.readers.doxygen.page import Line, Page, Pages, numbered
from hipbind_gen.readers.doxygen.page_documentation import is_heading
from hipbind_gen.readers.limits import MAX_PAGE_LENGTH

# Every page has tables, and links to its own parts.
_FIREFOX = re.compile(r" <#[\w-]++>")
_MARKDOWN = re.compile(r"\]\([^\s()#]*+#[\w-]++[ )]|^[ :|+]*+---++:? ?[|+ ] ?:?--|<table[ >]", re.M)

_TAG = r"<!--[^<>]*+>|</?(?:a|span|div|img|em|strong|code|su[bp]|br)\b[^<>]*+>"
_ATTRIBUTES = r"\{(?:[#.]|[\w-]++=)[^{}]*+\}"
_TARGET = r"\([^()]*+\)"
_LABEL = r"(?:[^\[\]\\]|\\.)*+"
_MARKDOWN_MARKUP = re.compile(
    rf"\\(?P<escaped>[!-/:-@\[-`{{-~ ])|(?P<entity>&#?\w++;)|`(?P<code>[^`]++)`"
    rf"|{_TAG}|{_ATTRIBUTES}|!\[{_LABEL}\]{_TARGET}|:::++(?: [a-z]++)?|\\\Z"
    rf"|\[(?P<label>(?:[^\[\]\\]|\\.|\[{_LABEL}\]){{0,400}}+)\]"
    rf"(?:\((?=[^()]*?[#./])[^()]*+\)|{_ATTRIBUTES})"
    r"|(?<![^\s(])(?P<mark>\*\*?+|_)(?=\S)(?P<stressed>[^\t]{1,400}?)(?<![\s\\])(?P=mark)(?!\w)"
)
_FIREFOX_MARKUP = re.compile(
    r" ?<(?:#|[a-z]++:)[^<>]*+>"
    r"|(?:(?<!\w)(?=\|)|(?<![^\s(]))(?P<mark>[*/|])(?=\S)(?P<stressed>[^\t]{1,400}?)(?<!\s)"
    r"(?P=mark)(?!\w)"
)
_FENCE = re.compile(r"(?::::|```).*+|(?:</?div\b[^<>]*+>|<!-- -->)?")
_INSIDE_WORD = re.compile(r"(?:(?<=/)|(?<=\w-))\n")
_ITEM = re.compile(r"(?:[-*+]|#++) ++")


def read_text_pages(text: str, path: Path) -> list[Page]:
    lines = list(numbered(text))
    for line in lines:
        if len(line.text) > MAX_PAGE_LENGTH:
            cause = f"a line longer than the limit of {MAX_PAGE_LENGTH:,} characters"
            raise InputError(path, line.number, cause)
    if not any(line.text for line in lines[1::2]):  # so no blank line ends a paragraph
        lines = lines[::2]
    if _FIREFOX.search(text):
        lines = [*_unwrapped(with_tabs(lines, path, piped=False), partial(_plain, _FIREFOX_MARKUP))]
    elif _MARKDOWN.search(text):
        lines = [*_unwrapped(with_tabs(lines, path, piped=True), partial(_plain, _MARKDOWN_MARKUP))]
    return list(Pages(lines, path))


def _plain(markup: re.Pattern[str], text: str) -> str:
    def content(match: re.Match[str]) -> str:
        inner = match[match.lastgroup] if match.lastgroup else ""
        if match.lastgroup == "entity":
            return html.unescape(inner)
        return _plain(markup, inner) if match.lastgroup in ("label", "stressed") else inner

    return markup.sub(content, text)


def _unwrapped(lines: Iterable[Line], plain: Callable[[str], str]) -> Iterator[Line]:
    for block in _blocks(lines, plain):
        text = "\n".join(line.text.strip(" ").removesuffix("\\") for line in block)
        if text != RULE:
            yield Line(block[0].number, plain(_INSIDE_WORD.sub("", text).replace("\n", " ")))


def _blocks(lines: Iterable[Line], plain: Callable[[str], str]) -> Iterator[list[Line]]:
    """The lines of each paragraph, heading and row."""
    block: list[Line] = []
    in_row = ended = False
    for line in lines:
        text = line.text.strip(" ")
        if _FENCE.fullmatch(text):
            ended = True
            continue
        is_row = "\t" in text
        alone = text == RULE or text.startswith("◆") or (not is_row and is_heading(plain(text)))
        if in_row:  # a cell's later paragraphs are indented
            continues = not ended or line.text.startswith(" ")
        else:
            continues = not ended and not _ITEM.match(text)
        # Firefox may wrap a row after the slash that opens italics.
        in_italics = block and not ended and block[-1].text.endswith("\t/")
        if block and (is_row or alone or not continues) and not in_italics:
            yield block
            block = []
        if not block:
            in_row = is_row
        elif ended and (item := _ITEM.match(text)):
            line = Line(line.number, text[item.end() :])
        block.append(line)
        ended = alone or (not in_row and line.text.endswith(("  ", "\\")))
    if block:
        yield block
