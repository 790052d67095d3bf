"""Reads any mix of hipfort sources, Doxygen output and saved pages into the IR."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from hipbind_gen.errors import GeneratorError, InputError
from hipbind_gen.model.hipfort import HipfortLibrary, Routine
from hipbind_gen.readers import files
from hipbind_gen.readers.doxygen import xml
from hipbind_gen.readers.doxygen.converted import read_text_pages
from hipbind_gen.readers.doxygen.html import read_html
from hipbind_gen.readers.doxygen.page import Page
from hipbind_gen.readers.files import Form
from hipbind_gen.readers.fortran.source import SourceModule, declarations, left_out, read_source
from hipbind_gen.readers.fortran.statements import INCLUDE
from hipbind_gen.readers.found import Found
from hipbind_gen.readers.merge import merge
from hipbind_gen.readers.symbols import true_symbols

# Other libraries' modules are `hipfort_<library>[_part]`, but the HIP runtime's omit the library.
_HIP_MODULE = re.compile(
    r"hipfort(?:_(?:auxiliary|check|enums|handles|types|hiphostregister|hipmalloc|hipmemcpy))?"
)
_CUDA_STATUSES = "hipfort_cuda_errors"  # in every checkout, and no library that could be bound
_UNIT = re.compile(r"^[ \t]*+(module|program)[ \t]++(\w++)[ \t]*+(?:[!;]|$)", re.I | re.M)
_COMPILED = (
    "a compiled Fortran module, which only its compiler can read; give hipfort's sources "
    "(https://github.com/ROCm/hipfort), or the folder of ROCm's C headers with --headers"
)


@dataclass(frozen=True, slots=True)
class Reading:
    libraries: dict[str, HipfortLibrary]
    passed_over: int  # files that declare nothing for these libraries
    notes: tuple[str, ...] = ()  # declarations that were understood but left out, for the user
    from_pages: frozenset[str] = frozenset()  # libraries of which only pages were given


def read_inputs(
    paths: Sequence[Path],
    *,
    libraries: Collection[str],
    known_symbols: Callable[[], Mapping[str, str]],
    symbol_overrides: Mapping[str, str],
    release: str | None,
    with_docs: bool,
    progress: Callable[[str], None],
) -> Reading:
    """Both symbol tables map lower-cased names to true C names; the overrides win."""
    inputs = _Inputs(libraries)
    inputs.read(files.find_files(paths), progress)
    found = {name: list(declarations(modules)) for name, modules in inputs.modules.items()}
    from_pages = frozenset(library for library, _ in inputs.pages if not found.get(library))
    declared = (item.declaration for items in found.values() for item in items)
    in_sources = {r.name.lower(): r.name for r in declared if isinstance(r, Routine)}
    pages = [page for _, page in inputs.pages]
    _require_declared(pages, in_sources)
    symbols = true_symbols(pages, {**in_sources, **symbol_overrides}, known_symbols)
    for library, page in inputs.pages:
        if page.routine:
            routine = replace(page.routine, name=symbols[page.name])
            item = Found(page.place, routine, page.documentation, from_page=True)
            found.setdefault(library, []).append(item)
    if not any(found.values()):
        raise inputs.nothing_found(paths)
    release = release or files.checkout_release(inputs.sources)
    merged = {n: merge(n, release, found[n], with_docs) for n in sorted(found) if found[n]}
    return Reading(merged, inputs.passed_over, tuple(inputs.notes), from_pages)


def _require_declared(pages: Sequence[Page], in_sources: Collection[str]) -> None:
    typed = {page.name for page in pages if page.routine}
    for page in pages:
        if page.name not in typed and page.name not in in_sources:
            page.place.fail(
                f"this page does not give the argument types of {page.name}; if it links to the "
                "page of a group, add that page to the inputs"
            )


class _Inputs:
    """What the files hold, sorted into libraries."""

    def __init__(self, libraries: Collection[str]) -> None:
        self._libraries = libraries
        self._library_names = "any of " + ", ".join(sorted(libraries))
        self._interfaces: list[xml.Interface] = []
        self._foreign: dict[str, Path] = {}
        self._doxygen_output: Path | None = None
        self._mistaken: list[InputError] = []  # files that are easily taken for hipfort's sources
        self.modules: defaultdict[str, list[SourceModule]] = defaultdict(list)
        self.pages: list[tuple[str, Page]] = []
        self.sources: list[Path] = []
        self.notes: list[str] = []
        self.passed_over = 0

    def read(self, paths: Mapping[Path, bool], progress: Callable[[str], None]) -> None:
        sources: dict[Path, str] = {}
        for path, named in paths.items():
            if files.is_compiled(path) and path.is_file():
                self._mistaken.append(InputError(path, None, _COMPILED))
                if named:
                    raise self._mistaken[-1]
                continue
            text = files.read_text(path)
            if (form := files.form_of(path, text)) is Form.FORTRAN:
                sources[path] = text
                continue
            progress(f"reading {path.name}")
            if not self._doxygen(form, text, path):
                if named:
                    raise InputError(path, 1, f"describes no interface of {self._library_names}")
                self.passed_over += 1
        included = {p.parent / n for p, text in sources.items() for n in INCLUDE.findall(text)}
        for path, text in sources.items():
            if path not in included or _UNIT.search(text):
                progress(f"reading {path.name}")
                if self._fortran(text, path):
                    self.sources.append(path)
                else:
                    self.passed_over += 1
        xml.restore_comments(chain(*self.modules.values()), self._interfaces)
        for module, path in sorted(self._foreign.items()):
            self.notes.append(f"{path}: left out {module}, a module of no library that is bound")

    def nothing_found(self, paths: Sequence[Path]) -> GeneratorError:
        if self._mistaken:
            return self._mistaken[-1]
        if self._foreign:
            module, path = min(self._foreign.items())
            return InputError(path, 1, f"{module} is not a module of {self._library_names}")
        if self._doxygen_output:
            return InputError(self._doxygen_output, 1, xml.NO_INTERFACES)
        places = ", ".join(map(str, sorted(paths)))
        return GeneratorError(f"{places}: found no hipfort source or page that has an interface")

    def _library(self, module: str, path: Path) -> str | None:
        module = module.lower()
        word = module.removeprefix("hipfort_").partition("_")[0]
        library = "hip" if _HIP_MODULE.fullmatch(module) else word
        if library in self._libraries:
            return library
        if module != _CUDA_STATUSES:
            self._foreign.setdefault(module, path)
        return None

    def _fortran(self, text: str, path: Path, listing: xml.Listing | None = None) -> bool:
        """Reads a source unless it is a program or another library's. Says whether it did."""
        units = _UNIT.findall(text)
        modules = [name for keyword, name in units if keyword.lower() == "module"]
        if units and not any(self._library(name, path) for name in modules):
            return False
        if not all(self._is_hipfort(name, path) for name in modules):
            return False
        read = read_source(text, path)
        if not read:
            raise InputError(path, text.count("\n") + 1, "ends before any module; is it truncated?")
        for module in read:
            if library := self._library(module.amd.name, path):
                self.notes += left_out(module)
                if listing:
                    self.notes += xml.drop_lower_cased_constants(module.amd, listing)
                self.modules[library].append(module)
        return True

    def _is_hipfort(self, module: str, path: Path) -> bool:
        """Libraries install modules of their own, named as hipfort's newest are, with headers."""
        library = self._library(module, path)
        if not library or module.lower().startswith("hipfort"):
            return True
        if not (path.parent / f"{library}.h").is_file():
            return True
        what = f"{library}'s own Fortran module and not hipfort's"
        advice = "to read ROCm's C headers, give their folder with --headers"
        self._mistaken.append(InputError(path, None, f"{module} is {what}; {advice}"))
        self.notes.append(f"{path}: left out {module}, {what}")
        return False

    def _doxygen(self, form: Form, text: str, path: Path) -> bool:
        """Reads one file of Doxygen's. Says whether it held anything for these libraries."""
        if form is not Form.TEXT and "doxygen" in text:
            self._doxygen_output = self._doxygen_output or path
        if form is Form.XML:
            listings, interfaces = xml.read_xml(text, path)
            interfaces = [i for i in interfaces if self._library(i.module, path)]
            self._interfaces += interfaces
            listings_read = [self._fortran(x.source, path, x) for x in listings]
            return bool(interfaces) or any(listings_read)
        before = len(self.pages)
        for page in read_html(text, path) if form is Form.HTML else read_text_pages(text, path):
            if page.helpers:
                self.notes.append(f"{path}: left out {page.name}, which binds no C routine")
            elif library := self._library(page.module, path):
                self.pages.append((library, page))
        return len(self.pages) > before
