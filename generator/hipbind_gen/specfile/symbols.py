"""`overrides/symbols.yaml`: the true letter case of C symbols that only saved pages name."""

from __future__ import annotations

from pathlib import Path

from hipbind_gen.specfile import strict


def load(path: Path) -> dict[str, str]:
    """Maps the name of each page, in lower case, to its symbol."""
    symbols: dict[str, str] = {}
    with strict.load(path, format=1) as document:
        for entry in document.records("symbols"):
            with entry:
                symbol = entry.identifier("symbol")
                if not entry.text("reason").strip():
                    entry.fail("the reason is empty", "reason")
                page = entry.identifier("page") if "page" in entry else symbol
                if page.lower() in symbols:
                    entry.fail(f"{page} is listed twice", "symbol")
                symbols[page.lower()] = symbol
    return symbols
