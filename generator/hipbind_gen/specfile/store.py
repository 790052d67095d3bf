"""The layout of a specs folder.

A folder without `libraries.yaml`, such as one that `parse` has just made, borrows the hand-written
files that ship with the generator.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from hipbind_gen.errors import GeneratorError, InputError
from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.model.hipfort import HipfortLibrary
from hipbind_gen.model.libraries import BASE_TARGET, LibraryInfo
from hipbind_gen.model.specs import Specs
from hipbind_gen.model.summaries import Glossary
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import headers, hipfort, libraries, summaries

LIBRARIES = "libraries.yaml"
OVERRIDES = "overrides"
SUMMARIES = "summaries"
HIPFORT = "hipfort"
HEADERS = "headers"
BASE_HEADERS = f"{HEADERS}/{BASE_TARGET}"

_Library = TypeVar("_Library", HipfortLibrary, HeaderLibrary)


def borrows(folder: Path) -> bool:
    return not (folder / LIBRARIES).exists()


def load_libraries(folder: Path) -> dict[str, LibraryInfo]:
    return libraries.load((BUNDLED_SPECS if borrows(folder) else folder) / LIBRARIES)


def load(folder: Path) -> Specs:
    known = load_libraries(folder)
    specs = Specs(
        known,
        _load_each(folder / HIPFORT, hipfort.load, known),
        load_base_headers(folder, known),
        _load_summaries(folder, known),
    )
    if not specs.hipfort and not specs.headers:
        raise GeneratorError(f"{folder}: no specs here; `hipbind-gen parse` writes them")
    return specs


def load_base_headers(folder: Path, known: Mapping[str, LibraryInfo]) -> dict[str, HeaderLibrary]:
    return _load_each(folder / BASE_HEADERS, headers.load, known)


def _load_summaries(folder: Path, known: Mapping[str, LibraryInfo]) -> tuple[Glossary, ...]:
    """A folder's own come first. The shipped ones speak for whatever those leave out."""
    own = summaries.load_folder(folder / SUMMARIES, known)
    if folder.resolve() == BUNDLED_SPECS.resolve():
        return own
    return own + summaries.load_folder(BUNDLED_SPECS / SUMMARIES)


def _load_each(
    folder: Path, read: Callable[[Path], _Library], known: Mapping[str, LibraryInfo]
) -> dict[str, _Library]:
    found = {}
    for path in sorted(folder.glob("*.yaml")):
        if path.stem not in known:
            raise InputError(path, 1, f"{LIBRARIES} lists no library {path.stem!r}")
        found[path.stem] = library = read(path)
        if library.name != path.stem:
            raise InputError(path, 1, f"describes {library.name!r}, not {path.stem!r}")
    return {name: found[name] for name in known if name in found}
