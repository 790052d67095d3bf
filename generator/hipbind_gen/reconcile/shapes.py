"""How C steps through an array: what its neighbours imply, and the overrides' expressions."""

from __future__ import annotations

from collections.abc import Container

from hipbind_gen.model.api import Named, Shape
from hipbind_gen.overrides.expressions import Expression
from hipbind_gen.overrides.patterns import fold
from hipbind_gen.overrides.rules import Scope
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum, spellings
from hipbind_gen.reconcile.type_table import INTEGERS

_STEPS = ("inc", "ld", "stride")
_BATCH = "batch_count"
_MULTIPLIER = "alpha"
_PLATFORMS = ("on_rocm", "on_cuda")  # one of them is true, as the runtime finds


def implied_steps(signature: ResolvedRoutine, array: Slot) -> dict[str, str | None]:
    """The BLAS convention: `inc*`, `ld*` and `stride*` follow the array that they belong to."""
    steps: dict[str, str | None] = {}
    for slot in signature.slots[array.index + 1 :]:
        if is_enum(slot.value) and not steps:
            continue  # its data type comes first
        step = next((step for step in _STEPS if fold(slot.name).startswith(step)), None)
        if step is None or step in steps or slot.value not in INTEGERS:
            break
        steps[step] = slot.name
    if "inc" in steps and "ld" in steps:
        return {}  # interleaved matrices, which a Shape cannot describe
    if "stride" in steps:
        batch = signature.find(_BATCH)
        if batch and batch.value in INTEGERS:
            steps["batch"] = batch.name
        else:
            del steps["stride"]
    return steps


def make_shape(parts: dict[str, str | None], matrix: bool) -> Shape:
    """`parts` holds Shape's expressions."""
    has = {key for key, value in parts.items() if value is not None}
    for key, needed in (("rows", "cols"), ("cols", "rows"), ("cols", "ld"), ("stride", "batch")):
        if key in has and needed not in has:
            raise Misfit(key, f"{key!r} needs {needed!r}")
    for key in has & {"length", "inc"}:
        if "ld" in has:
            raise Misfit(key, f"{key!r} is for a vector, but 'ld' makes this a matrix")
    if not has & {"length", "cols"}:
        parts.pop("when", None)  # there is no extent for it to waive
    is_vector = bool(has & {"length", "inc"})
    return Shape(**parts, matrix=matrix and not is_vector and "ld" not in has)


def implied_nullable(signature: ResolvedRoutine) -> bool | str:
    """The BLAS convention: an input is not read if the scalar `alpha` is zero."""
    alpha = signature.find(_MULTIPLIER)
    return f"{alpha.name} == 0" if alpha and alpha.is_scalar else False


def spell(
    signature: ResolvedRoutine,
    key: str,
    expression: Expression,
    scope: Scope,
    scalars: Container[str] = (),
) -> str:
    """The expression in this routine's own names. Raises Misfit if it cannot be evaluated.

    It may say that one of `scalars` equals an integer.
    """
    slots = {name: signature.find(name, scope) for name in expression.names}
    names = {}
    for name, slot in slots.items():
        if slot is not None:
            is_known = slot.name in scalars and name in expression.only_equated
            if not (is_known or slot.given in INTEGERS or is_enum(slot.given)):
                raise Misfit(key, f"{key!r} uses {slot.name}, which is no integer, char or enum")
            names[name] = slot.name
    for left, right in expression.comparisons:
        enum = slot.given if (slot := slots[left]) else None
        if slots[right] is None and isinstance(enum, Named):
            members = signature.types.members(enum)
            found = [member for member in spellings(right, scope) if member in members]
            if not found:
                raise Misfit(key, f"{key!r} uses {right}, which is no member of {enum.name}")
            names[right] = found[0]
    names = {name: name for name in expression.names if name in _PLATFORMS} | names
    for name in expression.names:
        if name not in names:
            raise Misfit(key, f"{key!r} uses {name}, which is no parameter")
    if all(name == spelled for name, spelled in names.items()):
        return expression.text
    return expression.renamed(names.__getitem__)
