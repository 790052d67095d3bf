"""Shares the declarations of all the headers out among the libraries."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from clang.cindex import Cursor

from hipbind_gen.model.headers import (
    Constant,
    CType,
    Enum,
    Function,
    HeaderLibrary,
    Struct,
    Typedef,
)
from hipbind_gen.model.libraries import VersionSource
from hipbind_gen.readers.headers import comments, macros
from hipbind_gen.readers.headers.declarations import Callback, Declaration, declarations
from hipbind_gen.readers.headers.ownership import Owners
from hipbind_gen.readers.headers.unit import Unit
from hipbind_gen.readers.headers.versions import Versions

_D = TypeVar("_D", Function, Callback, Typedef, Enum, Struct, Constant)
_SWITCH = re.compile(r"_H_*$|_DECLARED$|_DEFINED$|^USE_|^HIP_INCLUDE_")
_PRIVATE_FOLDER = "amd_detail"


def read_libraries(
    include: Path,
    headers: Mapping[str, Sequence[str]],
    sources: Mapping[str, VersionSource],
    amd: bool,
    with_docs: bool,
) -> dict[str, HeaderLibrary]:
    first = {library: include / files[0] for library, files in headers.items()}
    collection = _Collection(include, Owners(include, headers), Versions(first, sources))
    for library, files in headers.items():
        # rocfft.h does not include its own version header.
        versions = sorted((include / files[0]).parent.glob(f"{library}-version.h"))
        unit = Unit(include, [*files, *(str(path.relative_to(include)) for path in versions)], amd)
        collection.add(library, unit, with_docs)
    return {library: collection.library(library) for library in headers}


class _Collection:
    """A declaration belongs to the library of the first header that makes it."""

    def __init__(self, include: Path, owners: Owners, versions: Versions) -> None:
        self._owners = owners
        self._versions = versions
        self._declared: dict[tuple[type, str], tuple[str, Declaration]] = {}
        self._private: dict[str, tuple[str, Declaration]] = {}
        self._macros: set[str] = set()
        self._hidden: set[str] = set()
        self._text = cache(lambda file: Path(file).read_bytes())
        self._parts = cache(lambda file: Path(file).relative_to(include).parts)

    def add(self, library: str, unit: Unit, with_docs: bool) -> None:
        self._owners.claim(library, unit.inclusions)
        self._versions.read_stated(library, unit)
        ends: dict[str, int] = {}
        for cursor, declaration in declarations(unit, self._owners.of):
            file, extent = cursor.location.file.name, cursor.extent
            if isinstance(declaration, Function):
                gap = self._text(file)[ends.get(file, 0) : extent.start.offset]
                declaration = comments.documented(declaration, gap.decode("latin-1"))
                if with_docs:
                    declaration = comments.described(declaration, gap.decode(errors="replace"))
            ends[file] = extent.end.offset
            if declaration.name not in self._hidden:
                self._keep(cursor, declaration)
        self._add_macros(unit)
        for _, declaration in list(self._declared.values()):
            self._publish_types_of(declaration)

    def library(self, name: str) -> HeaderLibrary:
        def own(kind: type[_D]) -> list[_D]:
            return [d for lib, d in self._declared.values() if lib == name and isinstance(d, kind)]

        def by_name(items: list[_D]) -> tuple[_D, ...]:
            return tuple(sorted(items, key=lambda item: item.name))

        return HeaderLibrary(
            name=name,
            release=self._versions.release(name),
            functions=by_name(comments.shared_in_families(own(Function))),
            typedefs=by_name(own(Typedef)),
            callbacks=by_name([callback.function for callback in own(Callback)]),
            enums=by_name(own(Enum)),
            structs=by_name(own(Struct)),
            constants=by_name(own(Constant)),
        )

    def _owner(self, cursor: Cursor) -> str:
        return self._owners.of(cursor.location.file.name)

    def _is_private(self, cursor: Cursor) -> bool:
        return _PRIVATE_FOLDER in self._parts(cursor.location.file.name)

    def _keep(self, cursor: Cursor, declaration: Declaration) -> None:
        entry = (self._owner(cursor), declaration)
        if isinstance(declaration, Function) or not self._is_private(cursor):
            self._declared.setdefault((type(declaration), declaration.name), entry)
            return
        self._private[declaration.name] = entry
        if isinstance(declaration, Struct | Enum) and declaration.tag:
            self._private[declaration.tag] = entry

    def _publish_types_of(self, declaration: Declaration) -> None:
        """Implementation headers contribute only the types that public declarations use."""
        for type_ in _types_in(declaration):
            if entry := self._private.pop(type_.base.split()[-1], None):
                self._declared.setdefault((type(entry[1]), entry[1].name), entry)
                self._publish_types_of(entry[1])

    def _add_macros(self, unit: Unit) -> None:
        enumerators = {
            member
            for _, declaration in self._declared.values()
            if isinstance(declaration, Enum)
            for member, _ in declaration.members
        }
        cursors, bodies = {}, {}
        for cursor, body in macros.macro_bodies(unit):
            name = cursor.spelling
            if name in self._macros or name in enumerators or _SWITCH.search(name):
                continue
            self._macros.add(name)
            if self._is_private(cursor):
                continue
            meaning = "".join(body).strip("()")
            if meaning in enumerators:
                self._keep(cursor, Constant(name, meaning))
            elif (Function, meaning) in self._declared:
                self._rename(name, meaning)
            elif any((kind, meaning) in self._declared for kind in (Struct, Enum, Typedef)):
                self._keep(cursor, Typedef(name, CType(meaning)))
            else:
                cursors[name], bodies[name] = cursor, body
        for constant in macros.evaluate(unit, bodies):
            cursor = cursors[constant.name]
            if not self._versions.take(self._owner(cursor), constant):
                self._keep(cursor, constant)

    def _rename(self, name: str, symbol: str) -> None:
        """A macro that adds a suffix hides the symbol. Any other is a second name for it."""
        owner, function = self._declared[Function, symbol]
        assert isinstance(function, Function)
        if symbol.startswith(name):
            del self._declared[Function, symbol]
            self._hidden.add(symbol)
        renamed = replace(function, name=name, symbol=function.symbol or symbol)
        self._declared[Function, name] = (owner, renamed)


def _types_in(declaration: Declaration) -> Iterator[CType]:
    if isinstance(declaration, Callback):
        declaration = declaration.function
    if isinstance(declaration, Function):
        yield declaration.result
        yield from (parameter.type for parameter in declaration.parameters)
    elif isinstance(declaration, Struct):
        yield from (field.type for field in declaration.fields)
    elif isinstance(declaration, Typedef):
        yield declaration.type
