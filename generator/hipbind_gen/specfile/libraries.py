"""Loads `libraries.yaml`."""

from __future__ import annotations

import keyword
import re
from collections.abc import Mapping
from pathlib import Path

from hipbind_gen.model.libraries import LibraryInfo, VersionSource
from hipbind_gen.specfile import strict

FORMAT = 1

_FILE_PATTERN = re.compile(r"lib[\w.+*-]+", re.ASCII)
# A library is a module of the package, and a variable in other libraries' modules and in the tests.
_TAKEN = re.compile(
    r"_\w*|\w*_shared|declare|enums|handles|structs|library|Library|tuple|case|call|recorder|pytest"
    r"|LIBRARIES|(Compile|LibraryNotFound|Status|Unavailable)?Error|DeviceArray|Handle|Kernel"
    r"|Pointer|as_device|available|empty|pinned|set_unified_memory|target|to_device|zeros"
)


def load(path: Path) -> dict[str, LibraryInfo]:
    with strict.load(path) as document:
        document.require_format(FORMAT)
        entries = dict(document.named_records("libraries"))
    libraries = {name: _library(name, entry) for name, entry in entries.items()}
    for name, entry in entries.items():
        _check(libraries[name], libraries, entry)
    return libraries


def _library(name: str, entry: strict.Record) -> LibraryInfo:
    with entry:
        if keyword.iskeyword(name) or _TAKEN.fullmatch(name):
            entry.fail(f"Python or the generated package has its own use for the name {name!r}")
        files, drivers = entry.record("files"), entry.record("drivers")
        return LibraryInfo(
            name=name,
            title=entry.identifier("title"),
            headers=entry.texts("headers"),
            cuda_headers=entry.texts("cuda_headers"),
            files={target: files.texts(target) for target in files.remaining()},
            package=entry.text("package"),
            manual=entry.text("manual"),
            companions=_companions(entry),
            version=_version(entry, "version"),
            cuda_version=_version(entry, "cuda_version"),
            cpp=entry.flag("cpp"),
            drivers=tuple((target, drivers.text(target)) for target in drivers.remaining()),
            logging=_logging(entry),
        )


def _companions(entry: strict.Record) -> tuple[str, ...]:
    patterns = entry.texts("companions")
    for pattern in patterns:
        if not _FILE_PATTERN.fullmatch(pattern):
            entry.fail(f"{pattern!r} is not the name of a shared library", "companions")
    return patterns


def _logging(entry: strict.Record) -> tuple[tuple[str, str], ...]:
    with entry.record("logging") as record:
        return tuple((each, record.text(each)) for each in ("rocm", "cuda") if each in record)


def _version(entry: strict.Record, key: str) -> VersionSource:
    with entry.record(key) as record:
        macros = tuple(record.checked_identifier(name, "macros") for name in record.texts("macros"))
        source = VersionSource(macros, record.optional_text("of"))
    if source.macros and source.of:
        entry.fail(f"{key!r} takes 'macros' or 'of', not both", key)
    if len(macros) not in (0, 2, 3):
        entry.fail("'macros' must name the major, the minor and perhaps the patch number", key)
    return source


def _check(info: LibraryInfo, libraries: Mapping[str, LibraryInfo], entry: strict.Record) -> None:
    for key in ("version", "cuda_version"):
        other = getattr(info, key).of
        if other and (other not in libraries or getattr(libraries[other], key).of):
            entry.fail(f"{other!r} is not a library with a version of its own", key)
