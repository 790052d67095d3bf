"""Finds the runtime, and each library that goes with it."""

from __future__ import annotations

import os
from collections.abc import Callable

from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.loader.choice import named_target, vendor_of, vendors_to_try
from hipbind_runtime.loader.dependencies import open_with_dependencies
from hipbind_runtime.loader.elf import soname_version
from hipbind_runtime.loader.families import check_family
from hipbind_runtime.loader.locations import (
    AMD,
    LIBRARY_PATH,
    asked_for,
    mapped,
    places,
    split_name,
)
from hipbind_runtime.loader.shared import Runtime, SharedLibrary
from hipbind_runtime.loader.vendors import Vendor

_ANY_ROUTINE = "hipGetDevice"


def find_runtime() -> Runtime:
    failures, was_meant = [], False
    for vendor in vendors_to_try():
        try:
            runtime = _find_runtime_of(vendor)
        except LibraryNotFoundError as error:
            failures.append(str(error))
            files = any(place.files for place in places(vendor.platform, vendor.runtime_stem))
            was_meant |= files or vendor.has_driver()
            continue
        runtime.failures = failures
        if was_meant:
            _warn("\n".join([f"using {vendor.title}, since the first choice failed.", *failures]))
        return runtime
    raise LibraryNotFoundError("\n\n".join(failures))


def _warn(message: str) -> None:
    import warnings

    warnings.warn(message, RuntimeWarning, stacklevel=3)


def _check_among_runtimes(path: str, present: list[str]) -> None:
    """Two HIP runtimes share nothing, so the right one is that which the arrays come from."""
    others = [other for other in present if not os.path.samefile(path, other)]
    if not others:
        return
    if len(others) == len(present):
        raise OSError(f"the process already has another HIP runtime, {others[0]}")
    if path in asked_for(split_name(path)[0]):
        return
    torch_uses = next((SharedLibrary(file) for file in mapped("libtorch_hip")), None)
    if torch_uses is None:
        raise OSError(f"the process also has {others[0]}; name the folder of one in {LIBRARY_PATH}")
    if torch_uses.address(_ANY_ROUTINE) != SharedLibrary(path).address(_ANY_ROUTINE):
        raise OSError("torch uses another HIP runtime in this process")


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
        if vendor.platform == AMD:  # two CUDA runtimes share the driver's state
            _check_among_runtimes(path, mapped(vendor.runtime_stem))
        library = open_with_dependencies(path, vendor, None, _no_runtime)
        check_release(Runtime(vendor, library).version[0])
        return library

    title = f"the {vendor.title} runtime ({vendor.runtime_stem}.so)"
    soname, package = f"{vendor.runtime_stem}.so", "hip-runtime-amd"
    return Runtime(vendor, _search(title, vendor, soname, package, None, open_runtime))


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
    read = vendor.newest_known(name, read=True) or (vendor.latest, 0)
    is_later = loaded is not None and loaded.version > read
    beside = loaded.library.path if loaded else None

    def open_library(path: str) -> SharedLibrary:
        version = soname_version(path)
        if version is not None and None not in versions and version not in versions:
            successor = is_later and all(version > (known or 0) for known in versions)
            if not successor:
                raise OSError(f"it is {stem}.so.{version}, from another release than {target}")
        library = open_with_dependencies(path, vendor, beside, runtime)
        # Its symbols include those of the runtime that the linker gave it.
        bound = library.address(_ANY_ROUTINE) if vendor.platform == AMD and loaded else None
        if bound and bound != runtime().library.address(_ANY_ROUTINE):
            raise OSError(f"it is bound to another HIP runtime than {beside}")
        return library

    title = f"{name} ({' or '.join(sonames)}) for {target}"
    return _search(title, vendor, sonames[0], system_package, beside, open_library)


def _search(
    title: str,
    vendor: Vendor,
    soname: str,
    system_package: str,
    beside: str | None,
    open_file: Callable[[str], SharedLibrary],
) -> SharedLibrary:
    """The first file that `open_file` does not refuse with OSError."""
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
                library = open_file(path)
            except OSError as reason:
                report.append(f"    {path}: {reason}")
                if place.label == LIBRARY_PATH:
                    overruled = f"{path} from {LIBRARY_PATH}: {reason}"
                continue
            if overruled and place.label != LIBRARY_PATH:
                _warn(f"using {path}, not {overruled}")
            return library
    from hipbind_runtime.loader.advice import advice

    install = advice(vendor, soname, system_package, beside)
    report.append(f"{install}. If it is elsewhere, add its folder to {LIBRARY_PATH}.")
    raise LibraryNotFoundError("\n".join(report))
