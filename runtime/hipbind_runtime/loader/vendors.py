"""What differs between ROCm and CUDA when their libraries are found and loaded."""

from __future__ import annotations

import os
from functools import cache

from hipbind_runtime.light_typing import NamedTuple, import_module
from hipbind_runtime.loader.locations import AMD, NVIDIA
from hipbind_runtime.target_tables import Target

# How the names of ROCm's and CUDA's own libraries start.
VENDOR_PREFIXES = ("libhip", "libroc", "libamd", "libhsa", "librccl", "libcu", "libnv", "libnccl")

_WSL_NODE, _WSL_CUDA = "/dev/dxg", "/usr/lib/wsl/lib/libcuda.so.1"

# A package from before targets were data has these.
_FIRST_TARGETS = (
    Target("rocm-7", AMD, "ROCm 7", 7),
    Target("rocm-6", AMD, "ROCm 6", 6),
    Target("rocm-5", AMD, "ROCm 5", 5, minors_differ=True),
    Target("cuda-13", NVIDIA, "CUDA 13", 13),
)


@cache
def known_targets(package: str = "hipbind") -> dict[str, Target]:
    """The generated package's targets, each platform's newest first."""
    listed = getattr(import_module(f"{package}._targets"), "TARGETS", _FIRST_TARGETS)
    return {target.name: target for target in listed}


def is_main(release: tuple[str, int, str]) -> bool:
    """Whether it is the target's newest whose headers were read, which has the target's folder."""
    return release[2] == release[0].replace("-", "_")


class Vendor(NamedTuple):
    platform: str
    title: str
    runtime_stem: str
    prefix: str  # of the runtime's routines
    driver_node: str
    version_units: tuple[int, int]  # what one major and one minor add to the version number

    @property
    def targets(self) -> dict[str, int]:
        """The major release that each stands for, the newest first."""
        own = (target for target in known_targets().values() if target.platform == self.platform)
        return {target.name: target.major for target in own}

    @property
    def oldest(self) -> int:
        return min(self.targets.values(), default=0)

    @property
    def latest(self) -> int:
        return max(self.targets.values(), default=0)

    def newest_known(
        self, library: str, read: bool = False, major: int | None = None
    ) -> tuple[int, int] | None:
        """Its newest release, or the newest whose headers were `read`. None with no headers."""
        listed, own = import_module("hipbind._targets").RELEASES.get(library, ()), self.targets
        known = (each for each in listed if each[0] in own and (is_main(each) or not read))
        versions = ((own[name], minor) for name, minor, _ in known)
        return max((each for each in versions if major in (None, each[0])), default=None)

    def has_driver(self) -> bool:
        """WSL has one device for every vendor, and a library of NVIDIA's if the GPU is theirs."""
        suits_wsl = os.path.exists(_WSL_CUDA) == (self.platform == NVIDIA)
        return (suits_wsl and os.path.exists(_WSL_NODE)) or os.path.exists(self.driver_node)


VENDORS = {
    AMD: Vendor(AMD, "ROCm", "libamdhip64", "hip", "/dev/kfd", (10**7, 10**5)),
    NVIDIA: Vendor(NVIDIA, "CUDA", "libcudart", "cuda", "/dev/nvidiactl", (1000, 10)),
}
