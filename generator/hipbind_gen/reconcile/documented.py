"""Turns a documented size, which is an allocation, into the least that a routine touches."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import reduce

from hipbind_gen.model.names import fold
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot
from hipbind_gen.reconcile.spelling import Speller
from hipbind_gen.reconcile.type_table import INTEGERS
from hipbind_runtime.expressions import INTEGER, Expression, apply, leaf, parse

# A routine may return at once if one of these is zero. With no entries, offsets are still read.
_DIMENSION = re.compile(r"[mnk]b?|nrhs|rows|cols|nblocks|batchcount")
_BATCH = "batchcount"


def documented_extent(
    signature: ResolvedRoutine, array: Slot, steps: Mapping[str, Expression | None]
) -> dict[str, Expression | None]:
    """Its `length`, or its `rows` and `cols`, with `when`. Empty if nothing usable is stated.

    `steps` names the array's `inc`, `ld`, `stride` and `batch`.
    """

    def least(step: str) -> Expression | None:
        slot = signature.find(steps.get(step) or "")
        return _spelled(signature, slot.stated.least) if slot else None

    size = _spelled(signature, array.stated.size) or least("stride")
    if size is None:
        return {}
    extent: dict[str, Expression | None] = {"length": size}
    if ld := steps.get("ld"):
        if not (cols := _without_factor(size, ld)):
            return {}
        rows = least("ld")
        extent = {"cols": cols, "rows": None if rows and ld in rows.names() else rows}
    elif (inc := steps.get("inc")) and inc in size.names():
        extent = {"length": _without_factor(size, inc)}
    sizes = [size for size in extent.values() if size]
    if not sizes or any(step in size.names() for size in sizes for step in steps.values()):
        return {}
    return extent | {"when": _has_work(signature, array, sizes)}


def _spelled(signature: ResolvedRoutine, size: str | None) -> Expression | None:
    try:
        tree = Speller(signature, "size").spell(parse(size)) if size else None
    except (Misfit, ValueError):
        return None  # it names an output, such as the number of eigenvalues found
    return None if tree and tree.uses("item", "sum", "largest") else tree


def _factors(size: Expression) -> list[Expression]:
    if size.operator != "*":
        return [size]
    return [factor for operand in size.operands for factor in _factors(operand)]


def _without_factor(size: Expression, factor: Expression) -> Expression | None:
    others = _factors(size)
    if factor not in others or len(others) == 1 or size.uses("+", "-", "//", "if"):
        return None
    others.remove(factor)
    return reduce(lambda left, right: apply("*", left, right), others)


def _has_work(
    signature: ResolvedRoutine, array: Slot, sizes: list[Expression]
) -> Expression | None:
    """That no dimension is zero, but for those that would empty the array anyway."""
    if all(size.operator == INTEGER or fold(size) == _BATCH for size in sizes):
        return None  # a status or a count, which is written whatever the dimensions
    emptying = {name for size in sizes if not size.uses("+", "max") for name in size.names()}
    dimensions = [
        leaf(slot.name)
        for slot in signature.slots
        if slot.value in INTEGERS
        and _DIMENSION.fullmatch(fold(slot.name))
        and slot.name not in emptying
        and not (fold(slot.name) == _BATCH and _repeats(signature, array))
    ]
    if not dimensions:
        return None
    least = apply("min", *dimensions) if len(dimensions) > 1 else dimensions[0]
    return apply(">", least, leaf(0, INTEGER))


def _repeats(signature: ResolvedRoutine, array: Slot) -> bool:
    following = signature.slots[array.index + 1 : array.index + 3]
    return array.type.depth > 1 or any(fold(slot.name).startswith("stride") for slot in following)
