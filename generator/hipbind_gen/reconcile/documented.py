"""Turns a documented size, which is an allocation, into the least that a routine touches."""

from __future__ import annotations

import re
from collections.abc import Mapping

from hipbind_gen.model.names import fold
from hipbind_gen.overrides.expressions import parse_expression
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot
from hipbind_gen.reconcile.spelling import spell
from hipbind_gen.reconcile.type_table import INTEGERS

# A routine may return at once if one of these is zero. `nnz_A` is about A's arrays alone.
_DIMENSION = re.compile(r"[mnk]b?|nrhs|rows|cols|nblocks|batchcount|nnzb?(?P<matrix>[a-z]?)")
_BATCH = "batchcount"


def documented_extent(
    signature: ResolvedRoutine, array: Slot, steps: Mapping[str, str | None]
) -> dict[str, str | None]:
    """Shape's `length`, or its `rows` and `cols`, with `when`. Empty if nothing usable is stated.

    `steps` names the array's `inc`, `ld`, `stride` and `batch`.
    """

    def least(step: str) -> str | None:
        slot = signature.find(steps.get(step) or "")
        return _spelled(signature, slot.stated.least) if slot else None

    size = _spelled(signature, array.stated.size) or least("stride")
    if size is None:
        return {}
    extent: dict[str, str | None]
    if ld := steps.get("ld"):
        rows = least("ld")
        extent = {"cols": _without_factor(size, ld), "rows": None if _names(rows, ld) else rows}
        if extent["cols"] is None:
            return {}
    elif _names(size, inc := steps.get("inc")):
        extent = {"length": _without_factor(size, inc or "")}
    else:
        extent = {"length": size}
    sizes = [size for size in extent.values() if size]
    if not sizes or any(_names(size, step) for size in sizes for step in steps.values()):
        return {}
    return extent | {"when": _has_work(signature, array, sizes)}


def _spelled(signature: ResolvedRoutine, size: str | None) -> str | None:
    try:
        return size and spell(signature, "size", parse_expression(size), None)
    except (Misfit, ValueError):
        return None  # it names an output, such as the number of eigenvalues found


def _names(size: str | None, parameter: str | None) -> bool:
    return parameter in re.findall(r"\w+", size or "")


def _without_factor(size: str, factor: str) -> str | None:
    found = re.fullmatch(rf"{factor} \* ([\w *]+|m\w\w\([\w, ]+\))|([\w *]+) \* {factor}", size)
    return found[1] or found[2] if found else None


def _has_work(signature: ResolvedRoutine, array: Slot, sizes: list[str]) -> str | None:
    """That no dimension is zero, but for those that would empty the array anyway."""
    if all(size.isdigit() or fold(size) == _BATCH for size in sizes):
        return None  # a status or a count, which is written whatever the dimensions
    products = " ".join(size for size in sizes if "+" not in size and "max" not in size)
    dimensions = [
        slot.name
        for slot in signature.slots
        if slot.value in INTEGERS
        and (kind := _DIMENSION.fullmatch(fold(slot.name)))
        and fold(array.name).endswith(kind["matrix"] or "")
        and not _names(products, slot.name)
        and not (fold(slot.name) == _BATCH and _repeats(signature, array))
    ]
    if not dimensions:
        return None
    return f"min({', '.join(dimensions)}) > 0" if len(dimensions) > 1 else f"{dimensions[0]} > 0"


def _repeats(signature: ResolvedRoutine, array: Slot) -> bool:
    following = signature.slots[array.index + 1 : array.index + 3]
    return array.type.depth > 1 or any(fold(slot.name).startswith("stride") for slot in following)
