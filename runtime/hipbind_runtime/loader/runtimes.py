"""The process's one HIP or CUDA runtime, and the target that follows from it."""

from __future__ import annotations

import os
from _thread import RLock  # what `threading` would give, after a slow import
from array import array
from functools import partial

from hipbind_runtime import _core
from hipbind_runtime.errors import LibraryNotFoundError
from hipbind_runtime.loader.choice import named_target, vendors_to_try
from hipbind_runtime.loader.elf import read_linkage, soname_version
from hipbind_runtime.loader.locations import (
    AMD,
    LIBRARY_PATH,
    asked_for,
    mapped,
    numbers_in,
    places,
    split_name,
)
from hipbind_runtime.loader.search import open_with_dependencies, search, warn
from hipbind_runtime.loader.shared import SharedLibrary
from hipbind_runtime.loader.vendors import Vendor, known_targets

ANY_ROUTINE = "hipGetDevice"  # its address tells which runtime a library is bound to

# Each thing is loaded once, whichever thread asks first. That thread is not in a forked child.
lock = RLock()
os.register_at_fork(after_in_child=lock._at_fork_reinit)  # type: ignore[attr-defined]
_runtime: Runtime | None = None
_target: str | None = None


class Runtime:
    def __init__(self, vendor: Vendor, path: str) -> None:
        """Raises OSError if that file will not do, and if possible before it is loaded."""
        self.vendor = vendor
        self.soname = read_linkage(path).soname
        self.failures: list[str] = []  # of the vendors that were tried first
        if (major := soname_version(path)) is not None:
            self._target_of(major)
        if vendor.platform == AMD:  # two CUDA runtimes share the driver's state
            _check_among_runtimes(path, mapped(vendor.runtime_stem))
        self.library = open_with_dependencies(path, vendor, None, self._check_dependency)
        self.version = self._version(major)
        self.target = self._target_of(self.version[0])
        self.title = known_targets()[self.target].title_of(*self.version)

    def _check_dependency(self, needed: str, bundled: str | None) -> None:
        if self.vendor.platform == AMD and split_name(needed)[0] == self.vendor.runtime_stem:
            raise OSError(f"it needs another runtime, {bundled or needed}")

    def _version(self, major: int | None) -> tuple[int, int]:
        """From its file's name, or else its own word. `major` is its soname's."""
        # Asking starts HIP, which a fork or a later HIP_VISIBLE_DEVICES does not survive.
        told = numbers_in(os.path.realpath(self.library.path).rpartition(".so.")[2])
        if len(told) > 2 and told[0] == major:
            return told[0], told[1]
        vendor, number = self.vendor, array("i", [0])
        if getter := self.library.address(f"{vendor.prefix}RuntimeGetVersion"):
            _core.call_plain(getter, number.buffer_info()[0])
        if number[0] > 0:
            major, rest = divmod(number[0], vendor.version_units[0])
            return major, rest // vendor.version_units[1]
        if major is None:
            if getter:
                raise OSError("it does not say which release it is from")
            major = vendor.targets.get(named_target() or "", vendor.latest)  # it is a stand-in
        return vendor.newest_known("hip", read=True, major=major) or (major, 0)

    def _target_of(self, major: int) -> str:
        """The newest stands for later releases too."""
        vendor, named = self.vendor, named_target()
        found = {own: name for name, own in vendor.targets.items()}.get(min(major, vendor.latest))
        if found is None:
            needs = f"{vendor.title} {vendor.oldest} or later"
            if major > vendor.oldest:
                needs = f"one of {', '.join(vendor.targets)}"
            raise OSError(f"it is from {vendor.title} {major}, and hipbind needs {needs}")
        if named and found != named:
            raise OSError(f"it is from {vendor.title} {major}, and HIPBIND_TARGET is {named}")
        return found


def target() -> str:
    """The headers that calls follow, such as "rocm-7" or "cuda-13".

    Loads the runtime to find out, unless HIPBIND_TARGET names one.
    """
    global _target
    _target = _target or named_target() or runtime().target
    return _target


def runtime() -> Runtime:
    """The runtime, loaded at the first call."""
    global _runtime
    if _runtime is None:
        with lock:
            _runtime = _runtime or _find_runtime()
    return _runtime


def loaded_runtime() -> Runtime | None:
    """Loads nothing."""
    return _runtime


def runtime_version() -> tuple[int, int] | None:
    """The runtime's major and minor release, or None if there is no runtime."""
    try:
        return runtime().version
    except LibraryNotFoundError:
        return None


def _find_runtime() -> Runtime:
    failures, was_meant = [], False
    for vendor in vendors_to_try():
        soname, open_file = f"{vendor.runtime_stem}.so", partial(Runtime, vendor)
        title = f"the {vendor.title} runtime ({soname})"
        try:
            found: Runtime = search(title, vendor, soname, "hip-runtime-amd", None, open_file)
        except LibraryNotFoundError as error:
            failures.append(str(error))
            files = any(place.files for place in places(vendor.platform, vendor.runtime_stem))
            was_meant |= files or vendor.has_driver()
            continue
        found.failures = failures
        if was_meant:
            warn("\n".join([f"using {vendor.title}, since the first choice failed.", *failures]))
        return found
    raise LibraryNotFoundError("\n\n".join(failures))


def _check_among_runtimes(path: str, present: list[str]) -> None:
    """Two HIP runtimes share nothing, so the right one is that which the arrays come from."""
    others = [other for other in present if not os.path.samefile(path, other)]
    if others and others == present:
        raise OSError(f"the process already has another HIP runtime, {others[0]}")
    if not others or path in asked_for(split_name(path)[0]):
        return
    if not (torch := mapped("libtorch_hip")):
        raise OSError(f"the process also has {others[0]}; name the folder of one in {LIBRARY_PATH}")
    if SharedLibrary(torch[0]).address(ANY_ROUTINE) != SharedLibrary(path).address(ANY_ROUTINE):
        raise OSError("torch uses another HIP runtime in this process")
