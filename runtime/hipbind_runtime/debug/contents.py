"""What is wrong with a vector of offsets, indices or pivots, and the likely mistake.

Each judge gives a position and the words that follow its value, or None. A `base` or a `bound`
of None is not known.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count
from operator import gt

Fault = tuple[int, str] | None


def offsets(values: Sequence[int], base: int | None, bound: int | None) -> Fault:
    first, last = values[0], len(values) - 1
    if base is not None and first != base:
        position, fault = 0, f"but offsets start at the index base, which is {base}"
        likely = f"they may count from {first}" if first in (0, 1) else ""
    elif position := next(_falls(values), 0):
        fault, likely = f"but offsets never fall, and {values[position - 1]} is before it", ""
    elif bound is not None and values[last] != first + bound:
        position, fault = last, f"but with {bound} entries the offsets must end at {first + bound}"
        likely = "the number of rows or of entries may be wrong"
    else:
        return None
    if bound is not None and max(values) < bound:
        if bound in (sum(values[1:]), sum(values[:-1])) and next(_falls(values), 0):
            likely = "these may be the counts of each row, and offsets are their running total"
        elif max(values) < (base or 0) + last < bound:
            likely = "these look like COO row indices, which a coo2csr routine makes into offsets"
    return position, f"{fault}; {likely}" if likely else fault


def indices(values: Sequence[int], base: int | None, bound: int | None) -> Fault:
    low, high = min(values), max(values)
    if base is None or (low >= base and (bound is None or high < base + bound)):
        return None
    wrong, likely = (low, low == base - 1) if low < base else (high, low > base)
    fault = f"but indices {_span(base, bound)}"
    if likely and (bound is None or high - low < bound) and wrong <= base + (bound or 0):
        other = base - 1 if low < base else base + 1
        fault += f"; they may count from {other}, and the index base is {base}" * (other in (0, 1))
    return [*values].index(wrong), fault


def pivots(values: Sequence[int], base: int | None, bound: int | None) -> Fault:
    """LU swaps each row with itself or a later one, so even without a 0 the last pivot tells."""
    if base is None:
        return None
    short = [row + base - pivot for row, pivot in enumerate(values)]
    counts_from_0 = base == 1 and max(short) == 1 and (bound is None or max(values) < bound)
    likely = "; they may count from 0, as SciPy's do, so add 1" * counts_from_0
    for row, pivot in enumerate(values):
        if pivot < base or (bound is not None and pivot >= base + bound):
            return row, f"but pivots {_span(base, bound)}{likely}"
    if counts_from_0:
        row = short.index(1)
        return row, f"but LU never swaps row {row + 1} with an earlier one{likely}"
    return None


def order(values: Sequence[int], rows: Sequence[int] | None) -> Fault:
    """They must not fall between the offsets `rows` or, without those, at all."""
    starts = [offset - rows[0] for offset in rows] if rows else [0, len(values)]
    allowed = {*starts}
    position = next((each for each in _falls(values) if each not in allowed), None)
    if position is None or position > starts[-1]:
        return None
    within = f" within row or column {bisect_right(starts, position) - 1}" if rows else ""
    return position, f"after {values[position - 1]}, but this routine needs them sorted{within}"


def _falls(values: Sequence[int]) -> Iterator[int]:
    return compress(count(1), map(gt, values, values[1:]))


def _span(base: int, bound: int | None) -> str:
    return f"start at {base}" if bound is None else f"go from {base} to {base + bound - 1}"


JUDGES: dict[str | None, Callable[[Sequence[int], int | None, int | None], Fault]] = {
    "offsets": offsets,
    "indices": indices,
    "pivots": pivots,
}
