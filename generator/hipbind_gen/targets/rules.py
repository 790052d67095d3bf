"""Looks names up in `targets.yaml`, and remembers which rules were needed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeVar

from hipbind_gen.model.target import Rule, Rules, Topic

_T = TypeVar("_T")


def folded(name: str) -> str:
    """Vendors and releases differ in letter case and underscores, which mean nothing."""
    return name.replace("_", "").lower()


def _between(pieces: list[str], name: str) -> list[str] | None:
    """What each `*` stands for in a name that starts with the first piece.

    Earlier ones take all they can, so each piece is sought once, from the right.
    """
    first, *middle, last = pieces
    rest = name[len(first) :]
    if not rest.endswith(last):
        return None
    rest, parts = rest.removesuffix(last), []
    for piece in reversed(middle):
        if (start := rest.rfind(piece)) < 0:
            return None
        parts.append(rest[start + len(piece) :])
        rest = rest[:start]
    return [rest, *reversed(parts)]


class Rulebook:
    """The rules of one target. Rules that are used are added to `used`."""

    def __init__(self, rules: Rules, target: str, used: set[Rule]) -> None:
        self.used = used
        self._exact: dict[tuple[Topic, str], list[Rule]] = defaultdict(list)
        self._patterns: dict[Topic, list[tuple[list[str], Rule]]] = defaultdict(list)
        for rule in rules.rules:
            if target not in rule.targets:
                continue
            if "*" in rule.subject:
                self._patterns[rule.topic].append((rule.subject.split("*"), rule))
            else:
                self._exact[rule.topic, rule.subject].append(rule)

    def matching(self, topic: Topic, name: str) -> Iterator[tuple[Rule, str]]:
        """Each word of each rule about `name`, with `*` filled in. Exact rules come first."""
        for rule in self._exact.get((topic, name), ()):
            yield from ((rule, word) for word in rule.words or [name])
        for pieces, rule in self._patterns[topic]:
            if name.startswith(pieces[0]) and (parts := _between(pieces, name)):
                for word in rule.words or [name]:
                    yield rule, word.replace("*", "{}").format(*parts)

    def take(self, topic: Topic, name: str) -> Rule | None:
        for rule, _ in self.matching(topic, name):
            self.used.add(rule)
            return rule
        return None

    def twin(self, name: str, find: Callable[[str], _T | None]) -> _T | None:
        """What `find` gives for `name`, else for the first of its twins that it knows."""
        if (found := find(name)) is not None:
            return found
        for rule, twin in self.matching(Topic.TWINS, name):
            if (found := find(twin)) is not None:
                self.used.add(rule)
                return found
        return None
