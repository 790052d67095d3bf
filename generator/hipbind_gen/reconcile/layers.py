"""Lays the overrides' entries for one parameter over each other."""

from __future__ import annotations

from collections.abc import Sequence

from hipbind_gen.overrides.rules import EXTENT_KEYS, REMEMBERS, ParameterEntry

_SIZES = ("rows", "band", *EXTENT_KEYS)


def layered(entries: Sequence[ParameterEntry]) -> dict[str, ParameterEntry]:
    """The entry that gives each fact. A role discards what came before, and `unsized` an extent."""
    sources: dict[str, ParameterEntry] = {}
    for entry in entries:
        if "role" in entry.facts:
            sources.clear()
        elif "unsized" in entry.facts:
            sources = {key: sources[key] for key in sources if key not in _SIZES}
        elif not entry.facts.keys().isdisjoint(EXTENT_KEYS):
            sources.pop("unsized", None)
        sources.update(dict.fromkeys(entry.facts, entry))
    return sources


def order_matters(first: ParameterEntry, second: ParameterEntry) -> bool:
    return _outcome(first, second) != _outcome(second, first)


def _outcome(*entries: ParameterEntry) -> tuple[dict[str, object], list[str]]:
    """A handle is told its facts in order, so that counts too."""
    facts = {key: entry.facts.get(key) for key, entry in layered(entries).items()}
    return facts, [key for key in facts if key.startswith(REMEMBERS)]
