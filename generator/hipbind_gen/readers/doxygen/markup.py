"""Parses XML and HTML with lxml: no entities, no network, and bounded nesting."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from hipbind_gen.errors import InputError
from hipbind_gen.readers.limits import MAX_MARKUP_DEPTH

Element: TypeAlias = etree._Element

_TOO_DEEP = etree.XPath("/*" * (MAX_MARKUP_DEPTH + 1))
_TOO_DEEP_CAUSE = f"elements nested deeper than the limit of {MAX_MARKUP_DEPTH}"


def parse_xml(text: str, path: Path) -> Element:
    if (doctype := text.find("<!DOCTYPE")) >= 0:
        cause = "XML with a DOCTYPE is refused: Doxygen writes none, and it can define entities"
        raise InputError(path, text.count("\n", 0, doctype) + 1, cause)
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True
    )
    # Blank lines may not precede the declaration, so they move behind it and keep the numbering.
    text = re.sub(r"\A(\s++)(<\?xml[^>]*+>)", r"\2\1", text)
    return _parse(text, path, parser, "XML")


def parse_html(text: str, path: Path) -> Element:
    if not re.search(r"</html\s*+>", text, re.I):
        raise InputError(path, text.count("\n") + 1, "the page has no </html>; is it truncated?")
    parser = etree.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True)
    return _parse(text, path, parser, "HTML")


def line_of(element: Element) -> int:
    return element.sourceline or 1  # type: ignore[return-value]


def _parse(text: str, path: Path, parser: etree.XMLParser | etree.HTMLParser, form: str) -> Element:
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        reason = error.msg.partition(", line ")[0].strip()
        cause = _TOO_DEEP_CAUSE if "Excessive depth" in reason else f"malformed {form}: {reason}"
        raise InputError(path, error.lineno or 1, cause) from None
    if root is None:
        raise InputError(path, 1, f"holds no {form} element")
    too_deep: list[Element] = _TOO_DEEP(root)  # type: ignore[assignment]
    if too_deep:
        raise InputError(path, line_of(too_deep[0]), _TOO_DEEP_CAUSE)
    return root
