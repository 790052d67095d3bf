"""Parses XML with lxml: no entities, no network, and bounded size and nesting."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from hipbind_gen.errors import InputError
from hipbind_gen.readers.limits import MAX_MARKUP_DEPTH, MAX_XML_NODES

Element: TypeAlias = etree._Element

TOO_DEEP = f"elements nested deeper than the limit of {MAX_MARKUP_DEPTH}"
_PAST_THE_DEPTH = etree.XPath("/*" * (MAX_MARKUP_DEPTH + 1))


def parse_xml(text: str, path: Path) -> Element:
    if (doctype := text.find("<!DOCTYPE")) >= 0:
        cause = "XML with a DOCTYPE is refused: Doxygen writes none, and it can define entities"
        raise InputError(path, text.count("\n", 0, doctype) + 1, cause)
    if text.count("<") + text.count("=") > MAX_XML_NODES:
        raise InputError(path, 1, f"more tags and attributes than the limit of {MAX_XML_NODES:,}")
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, no_network=True, remove_comments=True
    )
    # Blank lines may not precede the declaration, so they move behind it and keep the numbering.
    text = re.sub(r"\A(\s++)(<\?xml[^>]*+>)", r"\2\1", text)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        reason = error.msg.partition(", line ")[0].strip()
        cause = TOO_DEEP if "Excessive depth" in reason else f"malformed XML: {reason}"
        raise InputError(path, error.lineno or 1, cause) from None
    too_deep: list[Element] = _PAST_THE_DEPTH(root)  # type: ignore[assignment]
    if too_deep:
        raise InputError(path, line_of(too_deep[0]), TOO_DEEP)
    return root


def line_of(element: Element) -> int:
    return element.sourceline or 1  # type: ignore[return-value]
