"""Target names and release numbers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from hipbind_gen.model.headers import HeaderLibrary

RUNTIME_LIBRARY = "hip"  # its release is the platform's

_TITLES = {"rocm": "ROCm", "cuda": "CUDA"}
_TARGET = re.compile(r"(rocm|cuda)-(\d{1,3})(?:\.(\d{1,3}))?", re.ASCII)


class Release(NamedTuple):
    """A target such as `rocm-5`, or one minor release of it, `rocm-5.2`."""

    platform: str
    major: int
    minor: int | None = None

    @classmethod
    def named(cls, name: str) -> Release | None:
        parts = _TARGET.fullmatch(name)
        return cls(parts[1], int(parts[2]), int(parts[3]) if parts[3] else None) if parts else None

    @classmethod
    def of(cls, target: str, headers: Mapping[str, HeaderLibrary]) -> Release:
        """The release that `headers` really are. Without the runtime's, the name is trusted."""
        named = cls.named(target)
        assert named is not None
        if RUNTIME_LIBRARY not in headers:
            return named
        return cls(named.platform, *numbers(headers[RUNTIME_LIBRARY].release)[:2])

    @property
    def target(self) -> str:
        return f"{self.platform}-{self.major}"

    @property
    def age(self) -> tuple[str, int, int]:
        """A key that sorts each platform's releases from old to new."""
        return self.platform, self.major, self.minor or 0

    @property
    def family(self) -> str:
        return f"{_TITLES[self.platform]} {self.major}"

    def __str__(self) -> str:
        return self.family if self.minor is None else f"{self.family}.{self.minor}"


def numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))
