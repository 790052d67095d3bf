"""The targets that a specs folder knows, and their releases."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from hipbind_gen.errors import GeneratorError
from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.model.target import Platform, Target
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import releases

RELEASES_FILE = "releases.yaml"
RUNTIME_LIBRARY = "hip"  # its release is the platform's


class Release(NamedTuple):
    """A target such as `rocm-5`, or one minor release of it, `rocm-5.2`."""

    entry: Target
    minor: int | None = None

    @property
    def target(self) -> str:
        return self.entry.name

    @property
    def major(self) -> int:
        return self.entry.major

    @property
    def is_rocm(self) -> bool:
        return self.entry.platform is Platform.AMD

    @property
    def age(self) -> tuple[bool, int, int]:
        """A key that sorts each platform's releases from old to new."""
        return self.is_rocm, self.major, self.minor or 0

    def __str__(self) -> str:
        own = next((each.title for each in self.entry.minors if each.minor == self.minor), None)
        return own or self.entry.title + ("" if self.minor is None else f".{self.minor}")


class Catalogue:
    """A specs folder's `releases.yaml`, or the shipped one if it has none."""

    def __init__(self, specs: Path) -> None:
        self._own = specs / RELEASES_FILE
        self.targets = releases.load(
            self._own if self._own.exists() else BUNDLED_SPECS / RELEASES_FILE
        )

    def named(self, name: str) -> Release:
        target, dot, minor = name.partition(".")
        if target not in self.targets or (dot and not (minor.isascii() and minor.isdigit())):
            known = ", ".join(self.targets)
            raise GeneratorError(f"unknown target {name!r}: {RELEASES_FILE} has {known}")
        return Release(self.targets[target], int(minor) if dot else None)

    def of(self, name: str, headers: Mapping[str, HeaderLibrary]) -> Release:
        """The release that `headers` really are. Without the runtime's, the name is trusted."""
        named = self.named(name)
        if RUNTIME_LIBRARY not in headers:
            return named
        major, minor = numbers(headers[RUNTIME_LIBRARY].release)[:2]
        for entry in self.targets.values():
            if (entry.platform, entry.major) == (named.entry.platform, major):
                return Release(entry, minor)
        raise GeneratorError(
            f"the headers for {name} are of release {major}.{minor}, which is no target's: "
            f"add one with `major: {major}` to {self._own}"
        )


def numbers(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))
