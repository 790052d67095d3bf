"""How names are compared."""

from functools import cache


@cache
def fold(name: str) -> str:
    """Libraries, vendors and releases differ in letter case and underscores, which mean nothing."""
    return name.replace("_", "").lower()
