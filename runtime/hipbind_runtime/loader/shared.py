"""Shared libraries, once they are open."""

from __future__ import annotations

import os

from hipbind_runtime import _core
from hipbind_runtime.errors import LibraryNotFoundError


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
            required(os.path.join(folder, name), f"{self.path} needs {name}")


def required(path: str, complaint: str) -> SharedLibrary:
    """A file that no other can replace."""
    try:
        return SharedLibrary(path)
    except OSError as reason:
        raise LibraryNotFoundError(f"{complaint}: {reason}") from None
