"""Python's name for each of C's: the same, unless Python or the generated code has a use for it."""

from __future__ import annotations

import keyword
import re
from collections.abc import Container

KEYWORDS = frozenset(keyword.kwlist)
# What `hipbind_runtime.structs.Struct` and the decorators in `hipbind_runtime.enums` define.
STRUCT_ATTRIBUTES = frozenset(
    {"_defaults", "_fields", "_from_lengths", "_is_lengths", "_memory", "_origin", "_over"}
    | {"_referents", "_referents_in", "_referred", "_size", "from_bytes"}
)
ENUM_ATTRIBUTES = frozenset({"mro", "_bit_flags", "_elements", "_open_ended", "_successes"})
# What a module of types imports. Another library's types come as `_` and its name.
TYPE_IMPORTS = frozenset({"_IntEnum", "_declare", "_enums", "_handles", "_structs"})

_NEVER_FREE = KEYWORDS | {"_c", "__debug__"}  # a wrapper calls `_c.routine`
_ENUM_OWNS = re.compile(r"_\w+_(?<!__)|__\w*")


def python_name(name: str) -> str:
    """Of a parameter or a constant."""
    return _escaped(name) if name in _NEVER_FREE else name


def member_name(name: str) -> str:
    """Of an enumerator, in its class and in the module."""
    is_taken = name in ENUM_ATTRIBUTES or name in TYPE_IMPORTS or _ENUM_OWNS.fullmatch(name)
    return _escaped(name) if is_taken else python_name(name)


def field_name(name: str, needed: Container[str]) -> str:
    """`needed` has the names that the rest of its class's body looks up."""
    is_taken = name in KEYWORDS or name in STRUCT_ATTRIBUTES or name in needed
    return _escaped(name) if is_taken or name.startswith("__") else name


def _escaped(name: str) -> str:
    """`hipbind_runtime.target_tables.python_spelling` follows the same rule."""
    stem = name.lstrip("_")
    return f"{stem}_" if stem[:1].isalpha() else f"n{name}_"


def unused(name: str, taken: Container[str]) -> str:
    """For a name of hipbind's own, which gives way to C's."""
    while name in taken:
        name += "_"
    return name


def imported(name: str, taken: Container[str]) -> str:
    return name if name not in taken else f"{name} as {unused(name, taken)}"
