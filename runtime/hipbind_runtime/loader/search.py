"""Tries each place for a library, and opens it with all that it needs."""

from __future__ import annotations

import os
from collections.abc import Callable

from hipbind_runtime import _core
from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.light_typing import Any
from hipbind_runtime.loader.elf import read_linkage
from hipbind_runtime.loader.families import check_family
from hipbind_runtime.loader.locations import LIBRARY_PATH, places, split_name
from hipbind_runtime.loader.shared import SharedLibrary
from hipbind_runtime.loader.vendors import VENDOR_PREFIXES, Vendor


def search(
    title: str,
    vendor: Vendor,
    soname: str,
    system_package: str,
    beside: str | None,
    open_file: Callable[[str], Any],
) -> Any:
    """What `open_file` gives for the first file that it does not refuse with OSError."""
    report = [f"Could not load {title}. Places tried:"]
    tried = set()
    overruled = None
    for place in places(vendor.platform, split_name(soname)[0], beside):
        report.append(f"  {place.label}: {place.description}")
        for path in place.files:
            if os.path.realpath(path) in tried:
                continue
            tried.add(os.path.realpath(path))
            try:
                check_family(path, place.files)
                opened = open_file(path)
            except OSError as reason:
                report.append(f"    {path}: {reason}")
                if place.label == LIBRARY_PATH:
                    overruled = f"{path} from {LIBRARY_PATH}: {reason}"
                continue
            if overruled and place.label != LIBRARY_PATH:
                warn(f"using {path}, not {overruled}")
            return opened
    from hipbind_runtime.loader.advice import advice

    install = advice(vendor, soname, system_package, beside)
    report.append(f"{install}. If it is elsewhere, add its folder to {LIBRARY_PATH}.")
    raise LibraryNotFoundError("\n".join(report))


def open_with_dependencies(
    path: str, vendor: Vendor, beside: str | None, check: Callable[[str, str | None], None]
) -> SharedLibrary:
    """Nothing is loaded until `check` has passed each soname in the tree, and any bundled file."""
    seen, in_order = {path}, []

    def visit(file: str) -> None:
        linkage = read_linkage(file)
        for needed in linkage.needed:
            check(needed, bundled := _first_file(needed, *linkage.folders))
            # The linker may not find a vendor's library unaided, or may take another release's.
            if not needed.startswith(VENDOR_PREFIXES) or _core.dlopen(needed, True):
                continue
            elsewhere = places(vendor.platform, split_name(needed)[0], beside)
            files = (f for place in elsewhere for f in place.files if os.path.basename(f) == needed)
            found = bundled or _first_file(needed, os.path.dirname(file)) or next(files, None)
            if found is not None and found not in seen:
                seen.add(found)
                visit(found)
        in_order.append(file)

    visit(path)
    return [SharedLibrary(file) for file in in_order][-1]


def _first_file(name: str, *folders: str) -> str | None:
    return next(filter(os.path.isfile, (os.path.join(folder, name) for folder in folders)), None)


def warn(message: str) -> None:
    import warnings

    warnings.warn(message, RuntimeWarning, stacklevel=3)
