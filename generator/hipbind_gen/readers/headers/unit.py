"""Runs clang on a library's headers, as C for 64-bit Linux, with nothing from this machine."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from clang import cindex

from hipbind_gen.errors import InputError
from hipbind_gen.readers.headers import cpp, system

MAIN = "/hipbind/main.c"
_LIBC = "/hipbind/libc"
_OPTIONS = (
    cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    | cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
)


def fail(cursor: cindex.Cursor, cause: str) -> NoReturn:
    raise InputError(cursor.location.file.name, cursor.location.line, cause)


def errors(unit: cindex.TranslationUnit) -> Iterator[cindex.Diagnostic]:
    return (found for found in unit.diagnostics if found.severity >= cindex.Diagnostic.Error)


class Unit:
    """One library's headers, and all that they include."""

    def __init__(self, include: Path, headers: Sequence[str], amd: bool) -> None:
        self._amd = amd
        self._include = include
        self._source = "".join(f"#include <{header}>\n" for header in headers)
        self._overlay: dict[str, str | bytes] = {
            f"{_LIBC}/{name}": text for name, text in system.headers().items()
        }
        self._overlay[f"{_LIBC}/prelude.h"] = system.PRELUDE
        parsed = self.parse()
        while self._hide_cpp(parsed):
            parsed = self.parse()
        for error in errors(parsed):
            file = error.location.file
            if file is None or not self.holds(file.name):
                raise InputError(include / headers[0], None, error.spelling)
            raise InputError(file.name, error.location.line, error.spelling)
        self.cursors = [
            cursor
            for cursor in parsed.cursor.get_children()
            if cursor.location.file and self.holds(cursor.location.file.name)
        ]
        self.inclusions = [
            (found.source.name if self.holds(found.source.name) else None, found.include.name)
            for found in parsed.get_includes()
            if self.holds(found.include.name)
        ]

    def holds(self, file: str) -> bool:
        return not file.startswith((_LIBC, MAIN))

    def parse(self, probes: str = "") -> cindex.TranslationUnit:
        """Parse the headers and then `probes`, which clang numbers from 1."""
        arguments = ["-xc", "-std=gnu11", "--target=x86_64-linux-gnu", "-ferror-limit=0", "-w"]
        arguments += ["-nostdinc", "-I", _LIBC, "-I", str(self._include)]
        arguments += ["-include", f"{_LIBC}/prelude.h", "-include", f"{_LIBC}/library.h"]
        if self._amd:
            arguments.append("-D__HIP_PLATFORM_AMD__")
        files = {**self._overlay, f"{_LIBC}/library.h": self._source, MAIN: probes}
        try:
            return cindex.Index.create().parse(MAIN, arguments, list(files.items()), _OPTIONS)
        except cindex.TranslationUnitLoadError:
            cause = "clang gave up on these headers, as it does if macros expand without end"
            raise InputError(self._include, None, cause) from None

    def _hide_cpp(self, parsed: cindex.TranslationUnit) -> bool:
        """Some headers write C++ without testing for it. True if one more such was found."""
        failing = {error.location.file.name for error in errors(parsed) if error.location.file}
        new = [name for name in failing - self._overlay.keys() if self.holds(name)]
        self._overlay |= {name: cpp.without_cpp(Path(name).read_bytes()) for name in new}
        return bool(new)
