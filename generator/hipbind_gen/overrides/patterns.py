"""Name patterns. They ignore case and underscores, so one rule serves hipBLAS and rocBLAS."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

_ATOM = r"[A-Za-z0-9_*?]|\[[A-Za-z0-9]+\]"
_PATTERN = re.compile(rf"(?:{_ATOM}|\{{(?:{_ATOM}|,)*\}})+")
_TO_REGEX = str.maketrans({"*": ".*", "?": ".", "{": "(?:", ",": "|", "}": ")"})


@cache
def fold(name: str) -> str:
    """`batch_count` and `batchCount` fold to the same thing."""
    return name.replace("_", "").lower()


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    text: str
    regex: re.Pattern[str]  # for folded names

    @property
    def is_open(self) -> bool:
        """Whether it may match names that its author never saw."""
        return "*" in self.text

    def matches(self, name: str) -> bool:
        return self.regex.fullmatch(fold(name)) is not None


def compile_pattern(text: str) -> Pattern:
    """Raises ValueError unless `text` is a name with `*`, `?`, `[abc]` and `{a,b}`."""
    if not _PATTERN.fullmatch(text):
        raise ValueError(f"{text!r} is not a name pattern; use letters, *, ?, [abc] and {{a,b}}")
    return Pattern(text, re.compile(fold(text).translate(_TO_REGEX)))
