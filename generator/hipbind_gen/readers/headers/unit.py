"""Runs clang on a library's headers, as C for 64-bit Linux, with nothing from this machine."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from clang import cindex

from hipbind_gen.errors import InputError

MAIN = "/hipbind/main.c"
_LIBC = "/hipbind/libc"
_LIBC_HEADERS = "assert float inttypes limits math stdbool stddef stdint stdio stdlib string"

# All that the headers use of the C library. Some use it, and `__half`, without including it.
_PRELUDE = """
typedef unsigned long size_t, uintptr_t, uint64_t;
typedef long ptrdiff_t, intptr_t, int64_t;
typedef signed char int8_t; typedef short int16_t; typedef int int32_t;
typedef unsigned char uint8_t; typedef unsigned short uint16_t; typedef unsigned uint32_t;
typedef struct _IO_FILE FILE;
#define bool _Bool
#define true 1
#define false 0
#define NULL ((void *)0)
#define INT_MAX __INT_MAX__
#define UINT_MAX (__INT_MAX__ * 2U + 1U)
#define UINT32_MAX UINT_MAX
#define SIZE_MAX __SIZE_MAX__
#define UINT64_MAX __SIZE_MAX__
#define static_assert _Static_assert
#ifdef __HIP_PLATFORM_AMD__
typedef struct { uint16_t bits; } __half;
#endif
"""
_OPTIONS = (
    cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    | cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
)
_CPP_LINKAGE = re.compile(rb'^extern "C" \{(.*)^\}', re.MULTILINE | re.DOTALL)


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
            f"{_LIBC}/{name}.h": "" for name in _LIBC_HEADERS.split()
        }
        self._overlay[f"{_LIBC}/prelude.h"] = _PRELUDE
        parsed = self.parse()
        if any(errors(parsed)):
            self._hide_cpp_linkage(parsed)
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
        return cindex.Index.create().parse(MAIN, arguments, list(files.items()), _OPTIONS)

    def _hide_cpp_linkage(self, parsed: cindex.TranslationUnit) -> None:
        """rocSPARSE 3.4 writes `extern "C"` without testing for C++."""
        for name in {inclusion.include.name for inclusion in parsed.get_includes()}:
            if self.holds(name) and b"__cplusplus" not in (text := Path(name).read_bytes()):
                self._overlay[name] = _CPP_LINKAGE.sub(b" " * len('extern "C" {') + rb"\1 ", text)
