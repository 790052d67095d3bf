"""What this process has loaded. Each thing is loaded once, whichever thread asks first."""

from __future__ import annotations

import os
from _thread import RLock  # what `threading` would give, after a slow import
from collections.abc import Mapping

from hipbind_runtime.errors import LibraryNotFoundError, UnavailableError
from hipbind_runtime.loader import stand_ins
from hipbind_runtime.loader.choice import asked_vendors, named_platform, named_target
from hipbind_runtime.loader.elf import soname_version
from hipbind_runtime.loader.locations import AMD, split_name
from hipbind_runtime.loader.search import find_library, find_runtime
from hipbind_runtime.loader.shared import Runtime, SharedLibrary
from hipbind_runtime.loader.vendors import VENDORS

_lock = RLock()
_runtime: Runtime | None = None
_target: str | None = None
_libraries: dict[str, SharedLibrary] = {}
_stand_in_targets: dict[str, str] = {}
_has_warned = False


def _renew_lock() -> None:
    """The thread that held it does not exist in a forked child."""
    global _lock
    _lock = RLock()


os.register_at_fork(after_in_child=_renew_lock)


def target() -> str:
    """The headers that calls follow, such as "rocm-7" or "cuda-13".

    Loads the runtime to find out, unless HIPBIND_TARGET names one.
    """
    global _target
    if _target is None:
        with _lock:
            _target = _target or named_target() or runtime().target
    return _target


def runtime_version() -> tuple[int, int] | None:
    """The runtime's major and minor release, or None if there is no runtime."""
    try:
        return runtime().version
    except LibraryNotFoundError:
        return None


def loaded_runtime() -> Runtime | None:
    """Loads nothing."""
    return _runtime


def runtime() -> Runtime:
    """The runtime, loaded at the first call."""
    global _runtime
    if _runtime is None:
        with _lock:
            if _runtime is None:
                _runtime = find_runtime()
    return _runtime


def load(name: str, files: Mapping[str, tuple[str, ...]], system_package: str) -> SharedLibrary:
    """The library `name`, given its sonames on each target that has it."""
    with _lock:
        if name not in _libraries:
            found = _load_lone_stand_in(name, files) or _load_library(name, files, system_package)
            _libraries[name] = found
            if name not in _stand_in_targets:
                _warn_if_unverified(name, files[target()])
        return _libraries[name]


def driver(soname: str) -> SharedLibrary:
    """Only the system's will do, so the linker finds it."""
    with _lock:
        if soname not in _libraries:
            try:
                _libraries[soname] = SharedLibrary(soname)
            except OSError as reason:
                raise LibraryNotFoundError(f"Could not load the GPU driver: {reason}") from None
        return _libraries[soname]


def target_for(name: str) -> str:
    """The headers that a loaded library's calls follow."""
    return _stand_in_targets.get(name) or target()


def is_stand_in(name: str) -> bool:
    if name not in _libraries or target_for(name) not in VENDORS[AMD].targets:
        return False  # CUDA's own libraries may need no other, as each has the runtime built in
    return stand_ins.is_stand_in(_libraries[name].path)


def is_on_runtime(name: str) -> bool:
    """Whether a loaded library is the runtime, or is bound to it."""
    return _runtime is not None and (_libraries[name] is _runtime.library or not is_stand_in(name))


def _load_lone_stand_in(name: str, files: Mapping[str, tuple[str, ...]]) -> SharedLibrary | None:
    """Whichever runtime the machine has says nothing about a stand-in, unless it was asked for."""
    if named_target() or named_platform() not in (None, AMD) or asked_vendors():
        return None
    for path, its_target in stand_ins.find(files):
        try:
            library = SharedLibrary(path)
        except OSError as reason:
            raise LibraryNotFoundError(f"Could not load {name}: {reason}") from None
        _stand_in_targets[name] = its_target
        return library
    return None


def _warn_if_unverified(name: str, sonames: tuple[str, ...]) -> None:
    """Once, for the first library that is newer than all that the bindings were held to."""
    global _has_warned
    if _has_warned or _runtime is None or not (known := _runtime.vendor.newest_known(name)):
        return
    version, is_rocm = soname_version(_libraries[name].path), _runtime.vendor.platform == AMD
    versions = [split_name(soname)[1] for soname in sonames]
    # NVIDIA keeps its ABI through a major release.
    is_newer = _runtime.version > known if is_rocm else _runtime.version[0] > known[0]
    if is_newer or not (version is None or version in versions or None in versions):
        import warnings

        _has_warned = True
        advice = "run `hipbind-gen verify` to compare them" if is_rocm else "regenerate them"
        message = f"the bindings of {name} have not been verified on {_runtime.title}; {advice}"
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
        lack = f"{name} does not exist on {chosen}, only on {', '.join(files)}"
        raise UnavailableError("\n\n".join([lack, *(_runtime.failures if _runtime else ())]))
    return find_library(name, chosen, files[chosen], system_package, _runtime, runtime)
