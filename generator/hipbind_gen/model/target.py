"""How the other targets' headers differ from the base's, and the rules that match them up."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from hipbind_gen.model.forms import form, one_line
from hipbind_gen.model.headers import HeaderLibrary

_Title = Annotated[
    str, one_line, form(r"(?u:[\w .-]+)", "only letters, digits, spaces, `.` and `-`")
]


class Platform(StrEnum):
    AMD = "amd"
    NVIDIA = "nvidia"


@dataclass(frozen=True, slots=True)
class StatedMinor:
    """A minor release whose `libraries` are as in the one it is `like`, but for enumerators."""

    minor: int
    like: int
    title: _Title | None  # where users know it by another number
    source: str
    libraries: tuple[str, ...]
    enumerators: tuple[tuple[str, str, int | None], ...]  # enum, member, and value or None


@dataclass(frozen=True, slots=True)
class Target:
    """An entry of `releases.yaml`."""

    name: str
    platform: Platform
    title: _Title
    major: int  # of the runtime's version
    minors_differ: bool = False  # so a minor release with no headers near it is refused
    minors: tuple[StatedMinor, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Difference:
    """One library on one target. What it does not mention is as in the base."""

    base: str | None  # the fingerprint of the base it refers to; None if it stands alone
    declared: HeaderLibrary  # what the base lacks, or declares otherwise
    absent: tuple[str, ...] = ()  # what only the base declares


class Topic(StrEnum):
    """What a rule says. Each is a key in `targets.yaml`."""

    TWINS = "twins"
    SYNONYMS = "synonyms"
    ARGUMENTS = "arguments"
    VALUES = "values"
    UNTRANSLATED = "untranslated"
    LACKS = "lacks"
    OPAQUE = "opaque"
    REFUSE = "refuse"
    HARMLESS = "harmless"
    INSTEAD = "instead"


@dataclass(frozen=True, slots=True)
class Rule:
    """`subject` is a name in the base's `library`, where `*` stands for any text."""

    topic: Topic
    subject: str
    words: tuple[str, ...]
    targets: tuple[str, ...]
    library: str
    reason: str
    line: int


@dataclass(frozen=True, slots=True)
class Rules:
    path: Path
    written_for: str  # with an older base, a rule may rightly match nothing
    rules: tuple[Rule, ...]
