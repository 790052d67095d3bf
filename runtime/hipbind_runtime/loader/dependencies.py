"""Opens a library only if all that it needs is from the same release."""

from __future__ import annotations

import os
from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.loader.choice import named_target
from hipbind_runtime.loader.elf import Linkage, read_linkage
from hipbind_runtime.loader.locations import AMD, NVIDIA, places, split_name
from hipbind_runtime.loader.shared import Runtime, SharedLibrary
from hipbind_runtime.loader.vendors import VENDOR_PREFIXES, Vendor

# cuSPARSE has one soname in CUDA 12 and 13; only this dependency's version tells them apart.
_CUDA_RELEASE_MARK = "libnvJitLink"


def open_with_dependencies(
    path: str, vendor: Vendor, beside: str | None, runtime: Callable[[], Runtime]
) -> SharedLibrary:
    """Nothing is loaded until the whole tree is known to belong to the one `runtime`."""
    seen = {path}
    preloads = []

    def visit(file: str) -> None:
        linkage = read_linkage(file)
        for needed in linkage.needed:
            _check_same_release(needed, linkage, vendor, runtime)
            # The linker may not find a vendor's library unaided, or may take another release's.
            if not needed.startswith(VENDOR_PREFIXES) or _core.dlopen(needed, True):
                continue
            found = _find_dependency(needed, file, linkage, vendor, beside)
            if found is not None and found not in seen:
                seen.add(found)
                visit(found)
                preloads.append(found)

    visit(path)
    for dependency in preloads:
        SharedLibrary(dependency)
    return SharedLibrary(path)


def _check_same_release(
    needed: str, linkage: Linkage, vendor: Vendor, runtime: Callable[[], Runtime]
) -> None:
    stem, version = split_name(needed)
    if vendor.platform == NVIDIA and stem == _CUDA_RELEASE_MARK:
        if version is not None and version < vendor.oldest:
            raise OSError(f"it needs {needed}, so it is from CUDA {version}")
    elif vendor.platform == AMD and stem == vendor.runtime_stem:
        try:
            loaded = runtime()
        except LibraryNotFoundError:
            raise OSError(
                f"it needs {needed}, and no runtime for {named_target()} was found"
            ) from None
        if needed == loaded.soname:
            return
        bundled = _first_file(needed, linkage.folders)
        if bundled is None or not os.path.samefile(bundled, loaded.library.path):
            raise OSError(f"it needs {bundled or needed}, not the runtime {loaded.library.path}")


def _find_dependency(
    needed: str, dependent: str, linkage: Linkage, vendor: Vendor, beside: str | None
) -> str | None:
    near = _first_file(needed, (*linkage.folders, os.path.dirname(dependent)))
    elsewhere = places(vendor.platform, split_name(needed)[0], beside)
    files = (file for place in elsewhere for file in place.files)
    return near or next((file for file in files if os.path.basename(file) == needed), None)


def _first_file(name: str, folders: tuple[str, ...]) -> str | None:
    return next(filter(os.path.isfile, (os.path.join(folder, name) for folder in folders)), None)
