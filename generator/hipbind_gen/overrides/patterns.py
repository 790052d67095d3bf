"""Name patterns. They ignore case and underscores, so one rule serves hipBLAS and rocBLAS."""

from __future__ import annotations

import fnmatch
import re
from dataclasses import dataclass
from functools import cache
from itertools import islice, product

_ATOM = r"[A-Za-z0-9_*?]|\[[A-Za-z0-9]+\]"
_PATTERN = re.compile(rf"(?:{_ATOM}|\{{(?:{_ATOM}|,)*\}})+")
_MAX_CHOICES = 4096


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
    # fnmatch's expressions never go back to an earlier `*`, but it knows no braces.
    choices = product(*(part.split(",") for part in re.split("[{}]", fold(text))))
    globs = ["".join(choice) for choice in islice(choices, _MAX_CHOICES + 1)]
    if len(globs) > _MAX_CHOICES:
        raise ValueError(
            f"the braces in {text!r} make more names than the limit of {_MAX_CHOICES:,}; "
            "write it as several patterns"
        )
    return Pattern(text, re.compile("|".join(map(fnmatch.translate, globs))))
