"""Groups routines that differ only in precision, batching or index width."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from hipbind_gen.model import family


def families(names: Iterable[str]) -> dict[str, list[str]]:
    """The members of each, under a name such as `hipblas?gemm*`. A lone name stands for itself."""
    found = defaultdict(list)
    for name, each in family.families(names).items():
        found[f"{each.prefix}{'?' * bool(each.precision)}{each.operation}*"].append(name)
    return {title if len(members) > 1 else members[0]: members for title, members in found.items()}
