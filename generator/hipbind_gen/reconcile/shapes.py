"""How C steps through an array: what its neighbours imply, and which facts go together."""

from __future__ import annotations

from hipbind_gen.model.api import Shape
from hipbind_gen.model.names import fold
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum
from hipbind_gen.reconcile.type_table import INTEGERS

_STEPS = ("inc", "ld", "stride")
_BATCH = "batch_count"
_MULTIPLIER = "alpha"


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


def make_shape(
    parts: dict[str, str | None], matrix: bool, axes: tuple[tuple[str, str], ...], has_query: bool
) -> Shape:
    """`parts` holds Shape's expressions."""
    if axes:
        return Shape(when=parts.get("when"), unit=parts.get("unit"), matrix=matrix, axes=axes)
    has = {key for key, value in parts.items() if value is not None}
    for key, needed in (("rows", "cols"), ("cols", "ld"), ("stride", "batch"), ("unit", "axes")):
        if key in has and needed not in has:
            raise Misfit(key, f"{key!r} needs {needed!r}")
    for key in has & {"length", "inc"}:
        if "ld" in has:
            raise Misfit(key, f"{key!r} is for a vector, but 'ld' makes this a matrix")
    if not (has & {"length", "cols"} or has_query):
        parts.pop("when", None)  # there is no extent for it to waive
    is_vector = bool(has & {"length", "inc"})
    return Shape(**parts, matrix=matrix and not is_vector and "ld" not in has, axes=())


def implied_nullable(signature: ResolvedRoutine) -> bool | str:
    """The BLAS convention: an input is not read if the scalar `alpha` is zero."""
    alpha = signature.find(_MULTIPLIER)
    return f"{alpha.name} == 0" if alpha and alpha.is_scalar else False
