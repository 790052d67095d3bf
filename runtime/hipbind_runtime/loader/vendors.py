"""What differs between ROCm and CUDA when their libraries are found and loaded."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from hipbind_runtime import _core
from hipbind_runtime.loader.locations import AMD, NVIDIA

# How the names of ROCm's and CUDA's own libraries start.
VENDOR_PREFIXES = ("libhip", "libroc", "libamd", "libhsa", "libcu", "libnv")


class Vendor(NamedTuple):
    platform: str
    title: str
    runtime_stem: str
    prefix: str  # of the runtime's routines
    driver_node: str
    oldest: int
    latest: int  # its target stands for later releases too
    version_units: tuple[int, int]  # what one major and one minor add to the version number

    @property
    def targets(self) -> list[str]:
        return [self.target(major) for major in range(self.latest, self.oldest - 1, -1)]

    def target(self, major: int) -> str:
        return f"{self.title.lower()}-{min(major, self.latest)}"

    def newest_headers(self) -> tuple[int, int] | None:
        """The release that the package was generated from; None if from no headers."""
        listed = import_module("hipbind._targets").RELEASES.get("hip", ())
        named = ((*target.split("-"), minor) for target, minor, _ in listed)
        own = [(int(major), minor) for name, major, minor in named if name == self.title.lower()]
        return max(own, default=None)

    def release(
        self, address_of: Callable[[str], int | None], soname_version: int | None, named: str | None
    ) -> tuple[int, int]:
        """Asks a runtime for its release. One that will not say is known by its soname.

        Only a stand-in has neither getter nor version. It is the `named` target, or the latest.
        """
        number = array("i", [0])
        getter = address_of(f"{self.prefix}RuntimeGetVersion")
        if getter is not None:
            _core.call_plain(getter, number.buffer_info()[0])
        if number[0] > 0:
            major, rest = divmod(number[0], self.version_units[0])
            return major, rest // self.version_units[1]
        if soname_version is not None:
            return soname_version, 0
        if getter is not None:
            raise OSError("it does not say which release it is from")
        return int(named.partition("-")[2]) if named else self.latest, 0

    def advice(self, stem: str, system_package: str) -> str:
        if self.platform == AMD:
            return f"Install ROCm's {system_package} package, or set ROCM_PATH"
        wheel = "cuda-runtime" if stem == self.runtime_stem else stem.removeprefix("lib")
        return f"Install the CUDA {self.latest} toolkit, or run `pip install nvidia-{wheel}`"


VENDORS = {
    AMD: Vendor(AMD, "ROCm", "libamdhip64", "hip", "/dev/kfd", 5, 7, (10**7, 10**5)),
    NVIDIA: Vendor(NVIDIA, "CUDA", "libcudart", "cuda", "/dev/nvidiactl", 13, 13, (1000, 10)),
}
