"""Reads any mix of hipfort sources, Doxygen output and saved pages into the IR."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from hipbind_gen.model.hipfort import HipfortLibrary
from hipbind_gen.readers.fortran.source import SourceModule, link, read_source
from hipbind_gen.readers.merge import merge

_HIP_MODULES = frozenset(
    {"hipfort", "auxiliary", "check", "enums", "handles", "types"}
    | {"hiphostregister", "hipmalloc", "hipmemcpy"}
)


@dataclass(frozen=True, slots=True)
class Reading:
    libraries: dict[str, HipfortLibrary]
    passed_over: int
    notes: tuple[str, ...] = ()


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
    modules: defaultdict[str, list[SourceModule]] = defaultdict(list)
    for path in sorted(f for p in paths for f in (p.glob("*.[fF]*") if p.is_dir() else [p])):
        progress(f"reading {path.name}")
        for module in read_source(path.read_text("utf-8-sig"), path):
            word = module.amd.name.removeprefix("hipfort_").partition("_")[0]
            library = "hip" if word in _HIP_MODULES else word
            if library in libraries:
                modules[library].append(module)
    return Reading(
        {n: merge(n, release, link(modules[n]).found, with_docs) for n in sorted(modules)}, 0
    )
