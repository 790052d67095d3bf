"""Restores the letter case of the C symbols on pages. It is looked up, never guessed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from hipbind_gen.readers.doxygen.page import Page

_MOST_SHOWN = 20


def true_symbols(
    pages: Sequence[Page], certain: Mapping[str, str], known: Callable[[], Mapping[str, str]]
) -> Mapping[str, str]:
    """Every page's symbol, by its name in lower case. `known` is costly, so it is asked last."""
    if all(page.name in certain for page in pages):
        return certain
    symbols = {**known(), **certain}
    unknown = {page.name: page for page in pages if page.name not in symbols}
    if not unknown:
        return symbols
    names = sorted(unknown)
    lines = [f'  - {{symbol: {name}, reason: "where you found it"}}' for name in names]
    if len(lines) > _MOST_SHOWN:
        lines[_MOST_SHOWN:] = [f"  and {len(lines) - _MOST_SHOWN} more"]
    unknown[names[0]].place.fail(
        f"pages lose the letter case of C symbols, and neither the headers nor the specs have "
        f"{names[0]}. Give --headers that declare it, or add this under `symbols:` in "
        "overrides/symbols.yaml in the specs folder, with the symbol in its true case (and "
        "`page: NAME` if it differs from the page's name by more):\n" + "\n".join(lines)
    )
