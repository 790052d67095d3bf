"""Chooses the target, and loads each library from the same release as the runtime."""

from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Callable, Mapping

from hipbind_runtime import _core
from hipbind_runtime.errors import Error, LibraryNotFoundError, UnavailableError
from hipbind_runtime.loader import stand_ins
from hipbind_runtime.loader.elf import Linkage, read_linkage, soname_version
from hipbind_runtime.loader.locations import (
    AMD,
    LIBRARY_PATH,
    NVIDIA,
    asked_for,
    mapped,
    places,
    split_name,
)
from hipbind_runtime.loader.vendors import VENDOR_PREFIXES, VENDORS, Vendor

# cuSPARSE has one soname in CUDA 12 and 13; only this dependency's version tells them apart.
_CUDA_RELEASE_MARK = "libnvJitLink"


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
        self.version = vendor.release(
            library.address, soname_version(library.path), _named_target()
        )


_lock = threading.RLock()
_runtime: Runtime | None = None
_target: str | None = None
_libraries: dict[str, SharedLibrary] = {}
_stand_in_targets: dict[str, str] = {}


def _renew_lock() -> None:
    """The thread that held it does not exist in a forked child."""
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_renew_lock)


def target() -> str:
    """The headers that calls follow: "rocm-7", "rocm-6", "rocm-5" or "cuda-13".

    Loads the runtime to find out, unless HIPBIND_TARGET names one.
    """
    global _target
    if _target is None:
        with _lock:
            _target = _target or _named_target() or _target_of(runtime())
    return _target


def runtime_version() -> tuple[int, int] | None:
    """The runtime's major and minor release, or None if there is no runtime."""
    try:
        return runtime().version
    except LibraryNotFoundError:
        return None


def runtime() -> Runtime:
    """The runtime, loaded at the first call."""
    global _runtime
    if _runtime is None:
        with _lock:
            if _runtime is None:
                _runtime = _load_runtime()
                _warn_if_newer(_runtime)
    return _runtime


def load(name: str, files: Mapping[str, tuple[str, ...]], system_package: str) -> SharedLibrary:
    """The library `name`, given its sonames on each target that has it."""
    with _lock:
        if name not in _libraries:
            found = _load_lone_stand_in(name, files) or _load_library(name, files, system_package)
            _libraries[name] = found
        return _libraries[name]


def target_for(name: str) -> str:
    """The headers that a loaded library's calls follow."""
    return _stand_in_targets.get(name) or target()


def is_stand_in(name: str) -> bool:
    if name not in _libraries or target_for(name) not in VENDORS[AMD].targets:
        return False  # CUDA's own libraries may need no other, as each has the runtime built in
    return stand_ins.is_stand_in(_libraries[name].path)


def _load_lone_stand_in(name: str, files: Mapping[str, tuple[str, ...]]) -> SharedLibrary | None:
    """Whichever runtime the machine has says nothing about a stand-in, unless it was asked for."""
    if _named_target() or os.environ.get("HIP_PLATFORM", AMD) not in ("", AMD) or _asked_vendors():
        return None
    for path, its_target in stand_ins.find(files):
        try:
            library = SharedLibrary(path)
        except OSError as reason:
            raise LibraryNotFoundError(f"Could not load {name}: {reason}") from None
        _stand_in_targets[name] = its_target
        return library
    return None


def _asked_vendors() -> list[Vendor]:
    """Those whose runtime is in HIPBIND_LIBRARY_PATH."""
    return [vendor for vendor in VENDORS.values() if asked_for(vendor.runtime_stem)]


def _named_target() -> str | None:
    named = os.environ.get("HIPBIND_TARGET")
    known = [name for vendor in VENDORS.values() for name in vendor.targets]
    if named and named not in known:
        raise Error(f"HIPBIND_TARGET is {named!r}; it must be one of {', '.join(known)}")
    return named or None


def _target_of(loaded: Runtime) -> str:
    return loaded.vendor.target(loaded.version[0])


def _vendor_of(target_name: str) -> Vendor:
    return next(vendor for vendor in VENDORS.values() if target_name in vendor.targets)


def _vendors_to_try() -> list[Vendor]:
    if named := _named_target():
        return [_vendor_of(named)]
    if platform := os.environ.get("HIP_PLATFORM"):
        if platform not in VENDORS:
            raise Error(f"HIP_PLATFORM is {platform!r}; it must be {' or '.join(VENDORS)}")
        return [VENDORS[platform]]

    def claim(vendor: Vendor) -> tuple[bool, bool]:
        # Wheels bring CUDA's libraries to any machine, so finding them first proves nothing.
        return os.path.exists(vendor.driver_node), bool(mapped(vendor.runtime_stem))

    return sorted(_asked_vendors() or VENDORS.values(), key=claim, reverse=True)


def _load_runtime() -> Runtime:
    failures = []
    for vendor in _vendors_to_try():
        try:
            return _load_runtime_of(vendor)
        except LibraryNotFoundError as error:
            failures.append(str(error))
    raise LibraryNotFoundError("\n\n".join(failures))


def _load_runtime_of(vendor: Vendor) -> Runtime:
    named = _named_target()

    def check_release(major: int | None) -> None:
        if major is None:
            return
        if major < vendor.oldest:
            oldest = f"{vendor.title} {vendor.oldest}"
            raise OSError(f"it is from {vendor.title} {major}, and hipbind needs {oldest} or later")
        if named and vendor.target(major) != named:
            raise OSError(f"it is from {vendor.title} {major}, and HIPBIND_TARGET is {named}")

    def open_runtime(path: str) -> SharedLibrary:
        check_release(soname_version(path))
        present = mapped(vendor.runtime_stem) if vendor.platform == AMD else []
        # Two CUDA runtimes share the driver's state. Two HIP runtimes share nothing.
        if present and not any(os.path.samefile(path, other) for other in present):
            raise OSError(f"the process already has another HIP runtime, {present[0]}")
        library = _open_with_dependencies(path, vendor, None)
        check_release(Runtime(vendor, library).version[0])
        return library

    title = f"the {vendor.title} runtime ({vendor.runtime_stem}.so)"
    advice = vendor.advice(vendor.runtime_stem, "hip-runtime-amd")
    return Runtime(vendor, _search(title, vendor, vendor.runtime_stem, None, open_runtime, advice))


def _warn_if_newer(loaded: Runtime) -> None:
    vendor = loaded.vendor
    newest = vendor.newest_headers()
    if newest and loaded.version > newest:
        found, known = (".".join(map(str, version)) for version in (loaded.version, newest))
        message = (
            f"{vendor.title} {found} is newer than the {known} headers that hipbind was generated "
            "from; a routine that has changed since then would be called wrongly"
        )
        warnings.warn(message, RuntimeWarning, stacklevel=2)


def _load_library(
    name: str, files: Mapping[str, tuple[str, ...]], system_package: str
) -> SharedLibrary:
    try:
        chosen = target()
    except LibraryNotFoundError as error:
        needs = f"{name} (ROCm's {system_package} package) needs a GPU runtime, and none was found."
        raise LibraryNotFoundError(f"{needs}\n\n{error}") from None
    if not files.get(chosen):
        raise UnavailableError(f"{name} does not exist on {chosen}, only on {', '.join(files)}")
    vendor, sonames = _vendor_of(chosen), files[chosen]
    stem = split_name(sonames[0])[0]
    if stem == vendor.runtime_stem:
        return runtime().library
    versions = [split_name(soname)[1] for soname in sonames]
    newer_major = _runtime is not None and _runtime.version[0] > vendor.latest
    beside = _runtime.library.path if _runtime else None

    def open_library(path: str) -> SharedLibrary:
        version = soname_version(path)
        if version is not None and None not in versions and version not in versions:
            successor = newer_major and all(version > (known or 0) for known in versions)
            if not successor:
                raise OSError(f"it is {stem}.so.{version}, from another release than {chosen}")
        return _open_with_dependencies(path, vendor, beside)

    title = f"{name} ({' or '.join(sonames)}) for {chosen}"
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
                warnings.warn(f"using {path}, not {overruled}", RuntimeWarning, stacklevel=2)
            return library
    report.append(f"{advice}. If it is elsewhere, add its folder to {LIBRARY_PATH}.")
    raise LibraryNotFoundError("\n".join(report))


def _open_with_dependencies(path: str, vendor: Vendor, beside: str | None) -> SharedLibrary:
    """Nothing is loaded until the whole tree is known to belong to the one runtime."""
    seen = {path}
    preloads = []

    def visit(file: str) -> None:
        linkage = read_linkage(file)
        for needed in linkage.needed:
            _check_same_release(needed, linkage, vendor)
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


def _check_same_release(needed: str, linkage: Linkage, vendor: Vendor) -> None:
    stem, version = split_name(needed)
    if vendor.platform == NVIDIA and stem == _CUDA_RELEASE_MARK:
        if version is not None and version < vendor.oldest:
            raise OSError(f"it needs {needed}, so it is from CUDA {version}")
    elif vendor.platform == AMD and stem == vendor.runtime_stem:
        try:
            loaded = runtime()
        except LibraryNotFoundError:
            raise OSError(f"it needs {needed}, and no runtime for {target()} was found") from None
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
