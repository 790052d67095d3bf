"""`overrides/symbols.yaml`: the true letter case of C symbols that only saved pages name."""

from __future__ import annotations

from pathlib import Path

from hipbind_gen.specfile import strict


def load(path: Path) -> dict[str, str]:
    """Maps each symbol in lower case to its true spelling."""
    symbols: dict[str, str] = {}
    with strict.load(path) as document:
        document.require_format(1)
        for entry in document.records("symbols"):
            with entry:
                symbol = entry.identifier("symbol")
                if not entry.text("reason").strip():
                    entry.fail("the reason is empty", "reason")
                if symbol.lower() in symbols:
                    entry.fail(f"{symbol} is listed twice", "symbol")
                symbols[symbol.lower()] = symbol
    return symbols
