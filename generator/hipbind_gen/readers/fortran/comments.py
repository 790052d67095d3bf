"""Doxygen commands in a `!>` comment."""

from __future__ import annotations

import re

from hipbind_gen.readers.documentation import Documentation, Draft, statuses_in

_SECTION = re.compile(
    r"[@\\](param|retval|returns?|result|deprecated|brief|details|note|warning|see|sa|par|ingroup)\b"
)
_PARAMETER = re.compile(r"\s*+(?:\[([^]\n]*+)\])?\s*+(\w++(?:[ \t]*+,[ \t]*+\w++)*+)(.*)", re.S)
_FIRST_WORD = re.compile(r"\s*+#?([A-Za-z_]\w*)", re.ASCII)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_PROSE = frozenset({"brief", "details", "note", "warning", "deprecated"})


def read_comment(comment: str) -> Documentation | None:
    opening, *sections = _SECTION.split(comment)
    commands = sections[::2]
    draft = Draft(paragraphs=_BLANK_LINE.split(opening), deprecated="deprecated" in commands)
    for command, body in zip(commands, sections[1::2], strict=True):
        if command == "param":
            if entry := _PARAMETER.match(body):
                draft.add_parameters(entry[2], entry[1] or "", entry[3])
        elif command == "retval":
            if status := _FIRST_WORD.match(body):
                draft.statuses.append(status[1])
        elif command.startswith("re"):
            draft.statuses += statuses_in(_BLANK_LINE.split(body.strip(), 1)[0])
        elif command in _PROSE:
            draft.paragraphs += _BLANK_LINE.split(body)
    return draft.finished()
