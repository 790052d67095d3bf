"""Everything a specs folder says about the base target."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.model.hipfort import HipfortLibrary
from hipbind_gen.model.libraries import LibraryInfo
from hipbind_gen.model.summaries import Glossary


@dataclass(frozen=True, slots=True)
class Specs:
    """`hipfort` and `headers` hold only the libraries that were read."""

    libraries: Mapping[str, LibraryInfo]
    hipfort: Mapping[str, HipfortLibrary]
    headers: Mapping[str, HeaderLibrary]
    summaries: tuple[Glossary, ...] = ()  # the first that knows a routine speaks for it
