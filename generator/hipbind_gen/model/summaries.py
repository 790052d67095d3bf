"""hipbind's own words for what routines do. Every name here is folded."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

DOES = "<does>"  # in a suffix's text, the summary of the name without the suffix
ANY = "*"  # at the start of a step, the part that the steps' names share


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str  # in lower case and with no full stop, so that it can be part of another
    place: str  # the file and key that it comes from


@dataclass(frozen=True, slots=True)
class Order:
    steps: tuple[Step, ...]
    place: str


Step: TypeAlias = tuple[str, ...]  # names, any one of which will do


@dataclass(frozen=True, slots=True)
class Glossary:
    """One file. A routine's name is a prefix, a name in `summaries`, and any suffixes."""

    libraries: tuple[str, ...]
    prefixes: tuple[str, ...]  # shortest first
    summaries: Mapping[str, Phrase]
    suffixes: Mapping[str, Phrase]
    notes: Mapping[str, Phrase]  # by whole names, since twins may be called differently
    meanings: Mapping[str, Mapping[str, Phrase]]  # of a parameter's value, in each routine
    orders: tuple[Order, ...]
