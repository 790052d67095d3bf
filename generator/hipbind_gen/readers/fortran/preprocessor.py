"""The conditionals of the C preprocessor, as hipfort uses them."""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from hipbind_gen.readers.found import NotUnderstoodError, excerpt
from hipbind_gen.readers.limits import MAX_NESTING

CUDA_SWITCH = "USE_CUDA_NAMES"
# Overloads do not differ by platform, so only AMD's pass reads them. It takes those that state
# their ranks; the assumed-rank ones are an alternative that says less.
AMD_MACROS = {"USE_FPOINTER_INTERFACES": 1, "USE_ASSUMED_SHAPE": 1}
CUDA_MACROS = {CUDA_SWITCH: 1, "CUDA_VERSION": 13000}
_KNOWN = {*AMD_MACROS, *CUDA_MACROS, "USE_ASSUMED_RANK", "USE_ASSUMED_RANK_INTERFACES"}

_DIRECTIVE = re.compile(r"#\s*+(\w*+)\s*+(.*)")
_COMMENT = re.compile(r"/[*/].*")
_TEST = re.compile(
    r"(?P<negated>!?)\s*+(?:defined\b\s*+\(?\s*+(?P<defined>\w++)\s*+\)?"
    r"|(?:(?P<number>[0-9]{1,18})[uUlL]*+|(?P<macro>[A-Za-z_]\w*+))"
    r"\s*+(?:(?P<relation>[<>]=?|[=!]=)\s*+(?P<bound>[0-9]{1,18}))?)"
)
_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class _Block(NamedTuple):
    line: int
    active: bool
    settled: bool  # no later branch can be taken
    unknown_macro: str | None


class Conditionals:
    """Follows `#if` blocks for one set of macros. Any other macro is undefined, as for cpp."""

    def __init__(self, macros: Mapping[str, int]) -> None:
        self._macros = macros
        self._verdict = cache(self._evaluate)
        self._blocks = [_Block(0, True, True, None)]

    @property
    def open_line(self) -> int:
        """Where the innermost open block began, or 0."""
        return self._blocks[-1].line

    def follow(self, directive: str, line: int) -> tuple[bool, str | None]:
        """Whether the next lines count and, if not, the unknown macro that hides them."""
        blocks = self._blocks
        word, condition = _split(directive)
        if word in ("else", "elif", "endif"):
            if len(blocks) == 1:
                raise NotUnderstoodError(f"#{word} without #if")
            closed = blocks.pop()
            if word != "endif":
                self._open(closed.line, condition, closed.settled, closed.unknown_macro)
        elif word == "if":
            if len(blocks) > MAX_NESTING:
                raise NotUnderstoodError(f"#if nested deeper than the limit of {MAX_NESTING}")
            outer = blocks[-1]
            self._open(line, condition, not outer.active, outer.unknown_macro)
        elif blocks[-1].active and not word.isdigit():  # cpp leaves `# 12 "file"` in its output
            raise NotUnderstoodError(f"cannot follow the directive {excerpt(directive)}")
        return blocks[-1].active, blocks[-1].unknown_macro

    def _open(self, line: int, condition: str, settled: bool, unknown: str | None) -> None:
        holds, unknown = (False, unknown) if settled else self._verdict(condition)
        self._blocks.append(_Block(line, holds, settled or holds, unknown))

    def _evaluate(self, condition: str) -> tuple[bool, str | None]:
        alternatives = [[t.strip() for t in part.split("&&")] for part in condition.split("||")]
        verdicts = [[self._test(test) for test in tests] for tests in alternatives]
        names = re.findall(r"\b(?!defined\b)[A-Za-z_]\w*", condition)
        return any(map(all, verdicts)), next((name for name in names if name not in _KNOWN), None)

    def _test(self, text: str) -> bool:
        test = _TEST.fullmatch(text)
        if not test or text.count("(") != text.count(")"):
            raise NotUnderstoodError(f"cannot evaluate the condition {excerpt(text)}")
        if test["defined"]:
            return (test["defined"] in self._macros) != bool(test["negated"])
        value = int(test["number"]) if test["number"] else self._macros.get(test["macro"], 0)
        relation = _RELATIONS[test["relation"] or "!="]  # `!` binds more tightly than it does
        return bool(relation(not value if test["negated"] else value, int(test["bound"] or 0)))


@lru_cache(maxsize=256)
def _split(directive: str) -> tuple[str, str]:
    """The directive's word and its condition, with `#ifdef` spelled as `#if`."""
    parts = _DIRECTIVE.match(_COMMENT.sub("", directive))
    assert parts
    word, rest = parts[1].lower(), parts[2].strip()
    spelled_out = {
        "ifdef": ("if", f"defined {rest}"),
        "ifndef": ("if", f"!defined {rest}"),
        "else": ("else", "1"),
    }
    return spelled_out.get(word, (word, rest))
