"""Says which library each header belongs to."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path


class Owners:
    """A listed header is its library's, and so is what it is the first to include.

    The exception is a header that is included from outside the folder of its libraries, as when
    rocBLAS includes a part of HIP that HIP's own headers do not. It is the first such library's.
    """

    def __init__(self, include: Path, headers: Mapping[str, Sequence[str]]) -> None:
        self._include = include
        self._owners: dict[Path, str] = {}
        self._residents: dict[str, list[str]] = {}
        self._by_spelling: dict[str, str] = {}
        for library, files in headers.items():
            for file in files:
                self._owners.setdefault(self._relative(file), library)
                self._residents.setdefault(Path(file).parts[0], []).append(library)

    def claim(self, library: str, inclusions: Sequence[tuple[str | None, str]]) -> None:
        """`inclusions` has each includer, or None at the top, and its header, in reading order."""
        for includer, file in inclusions:
            path = self._relative(file)
            through = self.of(includer) if includer else library
            residents = self._residents.get(path.parts[0], [through])
            owner = self._owners.setdefault(path, through if through in residents else residents[0])
            self._by_spelling[file] = owner

    def of(self, file: str) -> str:
        return self._by_spelling[file]

    def _relative(self, file: str) -> Path:
        """One header may be reached as `a/../b.h` and as `b.h`."""
        return Path(os.path.relpath(self._include / file, self._include))
