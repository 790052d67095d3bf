"""Groups routines that differ only in precision, batching or index width."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

_VARIANT = re.compile(r"(_?strided)?_?batched|_64$|_v2|(?<=[a-z])64$", re.IGNORECASE)
_PRECISION = re.compile(r"^((?:[a-z]+_i?|[a-z]+(?:Dn|Sp|I)?(?=[A-Z])))[sdczhSDCZH](?=[a-z])")


def families(names: Iterable[str]) -> dict[str, list[str]]:
    """The members of each, under a name such as `hipblas?gemm*`. A lone name stands for itself."""
    found = defaultdict(list)
    for name in names:
        found[_PRECISION.sub(r"\1?", _VARIANT.sub("", name))].append(name)
    return {_title(stem, members): members for stem, members in found.items()}


def _title(stem: str, members: list[str]) -> str:
    if len(members) == 1:
        return members[0]
    # The `s` of `rocblas_scal_ex` is no precision, and no sibling has another letter there.
    first, *others = {_VARIANT.sub("", name) for name in members}
    return f"{stem if others else first}*"
