"""Doxygen commands in a `!>` comment."""

from __future__ import annotations

import re

from hipbind_gen.readers.documentation import (
    Documentation,
    documentation_of,
    documented_parameters,
    statuses_in,
)

_SECTION = re.compile(
    r"[@\\](param|retval|returns?|result|deprecated|brief|details|note|warning|see|sa|par|ingroup)\b"
)
_PARAMETER = re.compile(r"\s*+(?:\[([^]\n]*+)\])?\s*+(\w++(?:[ \t]*+,[ \t]*+\w++)*+)(.*)", re.S)
_FIRST_WORD = re.compile(r"\s*+#?([A-Za-z_]\w*)", re.ASCII)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_PROSE = frozenset({"brief", "details", "note", "warning", "deprecated"})


def read_comment(comment: str) -> Documentation | None:
    opening, *sections = _SECTION.split(comment)
    parameters, statuses, prose = [], [], [opening]
    commands = sections[::2]
    for command, body in zip(commands, sections[1::2], strict=True):
        if command == "param":
            if entry := _PARAMETER.match(body):
                parameters += documented_parameters(entry[2], entry[1] or "", entry[3])
        elif command == "retval":
            if status := _FIRST_WORD.match(body):
                statuses.append(status[1])
        elif command.startswith("re"):
            statuses += statuses_in(_BLANK_LINE.split(body.strip(), 1)[0])
        elif command in _PROSE:
            prose.append(body)
    paragraphs = (part for text in prose for part in _BLANK_LINE.split(text))
    return documentation_of(parameters, statuses, "deprecated" in commands, paragraphs)
