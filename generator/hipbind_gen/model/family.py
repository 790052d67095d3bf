"""A routine's family: what its name says of its operation, precision, batching and integers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

# BLAS's letters, of which two mix real and complex or name a second type.
ANY_PRECISION = "x"
_PRECISIONS = (
    *("s", "d", "c", "z", "h", ANY_PRECISION),
    *("cs", "zd", "sc", "dz", "bf", "ss", "dd", "cc", "zz", "hsh", "hss", "tst", "tss"),
)
# The library, with any of its interfaces; then the `i` that marks an index result.
_PREFIX = re.compile(
    r"([a-z]+_|[a-z]+(?:Dn|Sp)(?=[SDCZX]+[a-z])|[a-z]+(?=[A-Z])|)([iI](?=[sdcz]?am))?"
)
# `SetStridedBatch` tells a descriptor about a batch, and is not itself batched.
_BATCHING = re.compile(
    r"(?<![gs]et)(?<![gs]et_)_?(?:(strided|interleaved)_?batch(?:ed)?|batched)", re.IGNORECASE
)
_ENDING = re.compile(r"(_v2)?(_64|(?<=[a-z])64)?$")


class Batching(StrEnum):
    NONE = "single"
    POINTERS = "batched"  # a table has the address of each member
    STRIDED = "strided batched"
    INTERLEAVED = "interleaved batched"


@dataclass(frozen=True, slots=True)
class Family:
    """`rocblas_izamax_batched_64` is `iamax` in precision `z`, batched, with 64-bit integers."""

    prefix: str  # such as `rocblas_` or `hipsolverDn`
    operation: str  # as the library spells it
    precision: str | None  # None if an argument gives it, or there is none
    batching: Batching
    is_64_bit: bool

    @property
    def key(self) -> tuple[str, str]:
        """What all its members share."""
        return self.prefix, self.operation

    def __str__(self) -> str:
        details = {
            f"precision {self.precision}": self.precision is not None,
            self.batching.value: self.batching is not Batching.NONE,
            "64-bit integers": self.is_64_bit,
        }
        return ", ".join([self.operation, *(text for text, holds in details.items() if holds)])


def readings(name: str) -> Iterator[Family]:
    """Each way to read a name, from no precision to the longest.

    A name alone does not tell: `Scnrm2` is `nrm2` in precision `sc`, and `Scopy` is not.
    """
    start, ending, batched = _PREFIX.match(name), _ENDING.search(name), _BATCHING.search(name)
    assert start and ending
    batching = Batching[(batched[1] or "pointers").upper()] if batched else Batching.NONE
    index = (start[2] or "").lower()
    rest = _BATCHING.sub("", name[start.end() : ending.start()])
    for precision in ("", *filter(rest.lower().startswith, _PRECISIONS)):
        operation = rest[len(precision) :]
        if operation or not precision:
            yield Family(start[1], index + operation, precision or None, batching, bool(ending[2]))


def in_any_precision(name: str) -> list[Family]:
    """What the name's siblings in other precisions would have in common with it."""
    typed = (each for each in readings(name) if each.precision not in (None, ANY_PRECISION))
    return [replace(each, precision=ANY_PRECISION) for each in typed]


def families(names: Iterable[str]) -> dict[str, Family]:
    """Each name's family. Its letters are a precision only if another name differs just in them."""
    possible = {name: list(readings(name)) for name in names}
    precisions: dict[tuple[str, str], set[str]] = defaultdict(set)
    for found in possible.values():
        for family in found:
            precisions[family.key].update(filter(None, [family.precision]))

    def support(family: Family) -> int:
        if family.precision in (None, ANY_PRECISION):
            return family.precision == ANY_PRECISION
        return len(precisions[family.key] - {family.precision})

    return {name: max(found, key=support) for name, found in possible.items()}
