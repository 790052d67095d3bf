"""Loaded libraries."""

from __future__ import annotations

import os

from hipbind_runtime import _core
from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.loader.choice import named_target
from hipbind_runtime.loader.elf import read_linkage, soname_version
from hipbind_runtime.loader.locations import numbers_in
from hipbind_runtime.loader.vendors import Vendor, known_targets


class SharedLibrary:
    """A loaded library. It is never unloaded."""

    def __init__(self, path: str) -> None:
        self.path = path
        handle = _core.dlopen(path, False)
        assert handle is not None
        self._handle = handle

    def address(self, symbol: str) -> int | None:
        return _core.dlsym(self._handle, symbol) or None

    def load_beside(self, pattern: str) -> None:
        """Load the files in its folder that match, so that it finds them by their sonames."""
        from glob import glob

        folder = os.path.dirname(os.path.realpath(self.path))
        for name in glob(pattern, root_dir=folder):
            try:
                SharedLibrary(os.path.join(folder, name))
            except OSError as reason:
                raise LibraryNotFoundError(f"{self.path} needs {name}: {reason}") from None


class Runtime:
    """The process's HIP or CUDA runtime."""

    def __init__(self, vendor: Vendor, library: SharedLibrary) -> None:
        self.vendor = vendor
        self.library = library
        self.soname = read_linkage(library.path).soname
        self.failures: list[str] = []  # of the vendors that were tried first
        major = soname_version(library.path)
        # Asking starts HIP, which a fork or a later HIP_VISIBLE_DEVICES does not survive.
        told = numbers_in(os.path.realpath(library.path).rpartition(".so.")[2])
        if len(told) > 2 and told[0] == major:
            self.version = told[0], told[1]
        else:
            self.version = vendor.release(library.address, major, named_target())

    @property
    def target(self) -> str:
        target = self.vendor.target(self.version[0])
        assert target is not None, "the search passes over a runtime that has no target"
        return target

    @property
    def title(self) -> str:
        return known_targets()[self.target].title_of(*self.version)
