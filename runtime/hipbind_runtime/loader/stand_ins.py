"""Libraries that a user puts in a real one's place, such as a mock that exports a few routines."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from hipbind_runtime.loader.elf import read_linkage, soname_version
from hipbind_runtime.loader.locations import AMD, asked_for, split_name
from hipbind_runtime.loader.vendors import VENDOR_PREFIXES, VENDORS


def is_stand_in(path: str) -> bool:
    """Whether it is in HIPBIND_LIBRARY_PATH and needs nothing of ROCm's or CUDA's."""
    if path not in asked_for(split_name(path)[0]):
        return False
    try:
        return not any(name.startswith(VENDOR_PREFIXES) for name in read_linkage(path).needed)
    except OSError:
        return False  # the ordinary search reports a damaged file


def find(files: Mapping[str, tuple[str, ...]]) -> Iterator[tuple[str, str]]:
    """The stand-ins for a ROCm library, each with the newest target that its soname allows."""
    for target in VENDORS[AMD].targets:
        for stem, version in map(split_name, files.get(target, ())):
            for path in filter(is_stand_in, asked_for(stem)):
                if soname_version(path) in (None, version):
                    yield path, target
