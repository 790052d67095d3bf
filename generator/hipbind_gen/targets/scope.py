"""Resolves spelled types to what they are in memory."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from hipbind_gen.model.api import Number
from hipbind_gen.model.headers import Constant, CType, Enum, Function, HeaderLibrary, Struct

_NUMBERS = {
    "bool": Number.BOOL,
    "char": Number.INT8,
    "signed char": Number.INT8,
    "unsigned char": Number.UINT8,
    "short": Number.INT16,
    "unsigned short": Number.UINT16,
    "int": Number.INT32,
    "unsigned int": Number.UINT32,
    "float": Number.FLOAT32,
    "double": Number.FLOAT64,
    **dict.fromkeys(("long", "long long", "ptrdiff_t", "intptr_t"), Number.INT64),
    **dict.fromkeys(("unsigned long", "unsigned long long", "size_t", "uintptr_t"), Number.UINT64),
    **{f"{number}_t": number for number in Number if "int" in number},
}
_COMPLEX = {Number.FLOAT32: Number.COMPLEX64, Number.FLOAT64: Number.COMPLEX128}


class Resolved(NamedTuple):
    """`depth` pointers to a `leaf`, which is None for `void` and for incomplete types."""

    leaf: Number | Enum | Struct | Function | None
    depth: int = 0
    shape: tuple[int | None, ...] = ()
    const: bool = False  # the leaf is
    handle: tuple[str, ...] = ()  # the typedefs that name a pointer to the leaf, outermost first


class Scope:
    """All that one target's headers declare."""

    def __init__(self, libraries: Iterable[HeaderLibrary]) -> None:
        self.functions: dict[str, Function] = {}
        self.constants: dict[str, Constant] = {}
        self.enumerators: dict[str, int] = {}
        self._typedefs: dict[str, CType] = {}
        self._leaves: dict[str, Enum | Struct | Function] = {}
        self._resolved: dict[CType, Resolved] = {}
        for library in libraries:
            self.functions |= {function.name: function for function in library.functions}
            self.constants |= {constant.name: constant for constant in library.constants}
            self._typedefs |= {typedef.name: typedef.type for typedef in library.typedefs}
            self._leaves |= {callback.name: callback for callback in library.callbacks}
            for enum in library.enums:
                self.enumerators |= dict(enum.members)
                self._leaves |= {enum.name: enum, f"enum {enum.tag}": enum}
            for struct in library.structs:
                keyword = "union" if struct.union else "struct"
                self._leaves |= {struct.name: struct, f"{keyword} {struct.tag}": struct}

    def value(self, name: str) -> int | float | None:
        """The number that an enumerator or a constant stands for."""
        if name not in self.constants:
            return self.enumerators.get(name)
        value = self.constants[name].value
        return self.enumerators.get(value) if isinstance(value, str) else value

    def enums(self) -> list[Enum]:
        return [leaf for leaf in self._leaves.values() if isinstance(leaf, Enum)]

    def resolve(self, type_: CType) -> Resolved:
        if (known := self._resolved.get(type_)) is None:
            self._resolved[type_] = Resolved(None)  # ends a circle of typedefs
            inner = self._named(type_.base)
            known = self._resolved[type_] = inner._replace(
                depth=inner.depth + len(type_.pointers),
                shape=type_.shape + inner.shape,
                const=inner.const or (type_.const and not inner.depth),
            )
        return known

    def _named(self, name: str) -> Resolved:
        if name in _NUMBERS:
            return Resolved(_NUMBERS[name])
        if name in self._leaves:
            leaf = self._leaves[name]
            number = self._number_in(leaf) if isinstance(leaf, Struct) else None
            return Resolved(number or leaf)
        if name not in self._typedefs:
            return Resolved(None)
        inner = self.resolve(self._typedefs[name])
        return inner._replace(handle=(name, *inner.handle)) if inner.depth == 1 else inner

    def _number_in(self, struct: Struct) -> Number | None:
        """Each library wraps complex and 16-bit floating-point numbers in structs of its own."""
        if struct.size > 16 or any(field.type.pointers for field in struct.fields):
            return None
        parts = [self.resolve(field.type) for field in struct.fields]
        if parts == [Resolved(Number.UINT16)]:
            return Number.UINT16
        for part, pair in _COMPLEX.items():
            if parts == [Resolved(part)] * 2 and not struct.union:
                return pair
        return None
