"""Finds the runtime, and each library that goes with it."""

from __future__ import annotations

import os
from collections.abc import Callable

from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.loader.choice import named_target, vendor_of, vendors_to_try
from hipbind_runtime.loader.dependencies import open_with_dependencies
from hipbind_runtime.loader.elf import soname_version
from hipbind_runtime.loader.locations import AMD, LIBRARY_PATH, mapped, places, split_name
from hipbind_runtime.loader.shared import Runtime, SharedLibrary
from hipbind_runtime.loader.vendors import Vendor


def find_runtime() -> Runtime:
    failures = []
    for vendor in vendors_to_try():
        try:
            return _find_runtime_of(vendor)
        except LibraryNotFoundError as error:
            failures.append(str(error))
    raise LibraryNotFoundError("\n\n".join(failures))


def _find_runtime_of(vendor: Vendor) -> Runtime:
    named = named_target()

    def check_release(major: int | None) -> None:
        if major is None:
            return
        if (target := vendor.target(major)) is None:
            needs = f"{vendor.title} {vendor.oldest} or later"
            if major > vendor.oldest:
                needs = f"one of {', '.join(vendor.targets)}"
            raise OSError(f"it is from {vendor.title} {major}, and hipbind needs {needs}")
        if named and target != named:
            raise OSError(f"it is from {vendor.title} {major}, and HIPBIND_TARGET is {named}")

    def open_runtime(path: str) -> SharedLibrary:
        check_release(soname_version(path))
        present = mapped(vendor.runtime_stem) if vendor.platform == AMD else []
        # Two CUDA runtimes share the driver's state. Two HIP runtimes share nothing.
        if present and not any(os.path.samefile(path, other) for other in present):
            raise OSError(f"the process already has another HIP runtime, {present[0]}")
        library = open_with_dependencies(path, vendor, None, _no_runtime)
        check_release(Runtime(vendor, library).version[0])
        return library

    title = f"the {vendor.title} runtime ({vendor.runtime_stem}.so)"
    advice = vendor.advice(vendor.runtime_stem, "hip-runtime-amd")
    return Runtime(vendor, _search(title, vendor, vendor.runtime_stem, None, open_runtime, advice))


def _no_runtime() -> Runtime:
    raise LibraryNotFoundError("a runtime cannot need another")


def find_library(
    name: str,
    target: str,
    sonames: tuple[str, ...],
    system_package: str,
    loaded: Runtime | None,
    runtime: Callable[[], Runtime],
) -> SharedLibrary:
    """`loaded` is the runtime if there is one yet, and `runtime` loads it if a file needs it."""
    vendor, stem = vendor_of(target), split_name(sonames[0])[0]
    if stem == vendor.runtime_stem:
        return runtime().library
    versions = [split_name(soname)[1] for soname in sonames]
    newer_major = loaded is not None and loaded.version[0] > vendor.latest
    beside = loaded.library.path if loaded else None

    def open_library(path: str) -> SharedLibrary:
        version = soname_version(path)
        if version is not None and None not in versions and version not in versions:
            successor = newer_major and all(version > (known or 0) for known in versions)
            if not successor:
                raise OSError(f"it is {stem}.so.{version}, from another release than {target}")
        return open_with_dependencies(path, vendor, beside, runtime)

    title = f"{name} ({' or '.join(sonames)}) for {target}"
    return _search(title, vendor, stem, beside, open_library, vendor.advice(stem, system_package))


def _search(
    title: str,
    vendor: Vendor,
    stem: str,
    beside: str | None,
    open_file: Callable[[str], SharedLibrary],
    advice: str,
) -> SharedLibrary:
    """The first file that `open_file` does not refuse with OSError."""
    report = [f"Could not load {title}. Places tried:"]
    tried = set()
    overruled = None
    for place in places(vendor.platform, stem, beside):
        report.append(f"  {place.label}: {place.description}")
        for path in place.files:
            if os.path.realpath(path) in tried:
                continue
            tried.add(os.path.realpath(path))
            try:
                library = open_file(path)
            except OSError as reason:
                report.append(f"    {path}: {reason}")
                if place.label == LIBRARY_PATH:
                    overruled = f"{path} from {LIBRARY_PATH}: {reason}"
                continue
            if overruled and place.label != LIBRARY_PATH:
                import warnings

                warnings.warn(f"using {path}, not {overruled}", RuntimeWarning, stacklevel=2)
            return library
    report.append(f"{advice}. If it is elsewhere, add its folder to {LIBRARY_PATH}.")
    raise LibraryNotFoundError("\n".join(report))
