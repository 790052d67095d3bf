"""An array's shape: what its neighbours imply, which facts go together, and how far it reaches."""

from __future__ import annotations

from dataclasses import replace

from hipbind_gen.model.api import Reach, Shape
from hipbind_gen.model.names import fold
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum
from hipbind_gen.reconcile.type_table import INTEGERS
from hipbind_runtime.expressions import Expression, apply, leaf, parse

_STEPS = ("inc", "ld", "stride")
_BATCH = "batch_count"
_MULTIPLIER = "alpha"
_NEEDS = {"rows": "cols", "cols": "ld", "stride": "batch", "unit": "axes", "band": "rows"}


def implied_steps(signature: ResolvedRoutine, array: Slot) -> dict[str, Expression | None]:
    """The BLAS convention: `inc*`, `ld*` and `stride*` follow the array that they belong to."""
    steps: dict[str, Expression | None] = {}
    for slot in signature.slots[array.index + 1 :]:
        if is_enum(slot.value) and not steps:
            continue  # its data type comes first
        step = next((step for step in _STEPS if fold(slot.name).startswith(step)), None)
        if step is None or step in steps or slot.value not in INTEGERS:
            break
        steps[step] = leaf(slot.name)
    if "inc" in steps and "ld" in steps:
        return {}  # interleaved matrices, which a Shape cannot describe
    if "stride" in steps:
        batch = signature.find(_BATCH)
        if batch and batch.value in INTEGERS:
            steps["batch"] = leaf(batch.name)
        else:
            del steps["stride"]
    return steps


def checked(shape: Shape) -> Shape:
    """Without the steps that its other facts leave no use for."""
    if shape.axes:
        return Shape(axes=shape.axes, unit=shape.unit, matrix=shape.matrix)
    for key, needed in _NEEDS.items():
        if getattr(shape, key) and not getattr(shape, needed):
            raise Misfit(key, f"{key!r} needs {needed!r}")
    for key in ("length", "inc", "packed"):
        if getattr(shape, key) and shape.ld:
            raise Misfit(key, f"{key!r} is for a vector, but 'ld' makes this a matrix")
    is_stepped = shape.length or shape.inc or shape.packed or shape.ld
    return replace(shape, matrix=False) if is_stepped else shape


def reach_of(shape: Shape, when: Expression | None, stated: Reach) -> Reach:
    """All of the shape, but for what is `stated`."""
    if (stated.rows or stated.cols) and (stated.length or not shape.ld):
        raise Misfit("reach", "'reach' has a 'length' or, for a matrix, 'rows' and 'cols'")
    stored = Reach() if stated.length else _stored(shape)
    conditions = dict.fromkeys(filter(None, (stated.when or when, stored.when)))
    reach = Reach(
        stated.length or stored.length,
        stated.rows or stored.rows,
        stated.cols or stored.cols,
        apply("and", *conditions) if len(conditions) > 1 else next(iter(conditions), None),
    )
    if bool(reach.rows) > bool(reach.cols):
        raise Misfit("reach", "'rows' needs 'cols'")
    return reach


def _stored(shape: Shape) -> Reach:
    if shape.packed:
        return Reach(_formula("n * (n + 1) // 2 if n > 0 else 0", n=shape.packed))
    if not (shape.band and shape.rows and shape.cols):
        return Reach(shape.length, shape.rows, shape.cols)
    sizes = {"m": shape.rows, "n": shape.cols, **shape.band._asdict()}
    if shape.rows == shape.cols:  # the last column ends on the diagonal
        return Reach(rows=_formula("above + 1", **sizes), cols=shape.cols)
    # The columns that lie wholly below row m are not touched, and the last other one is cut short.
    cols = _formula("min(n, m + above)", **sizes)
    rows = _formula("above + 1 + min(below, m - cols)", **sizes, cols=cols)
    return Reach(rows=rows, cols=cols, when=_formula("m > 0", **sizes))


def _formula(text: str, **values: Expression) -> Expression:
    return parse(text).replaced(values.get)


def implied_nullable(signature: ResolvedRoutine) -> bool | Expression:
    """The BLAS convention: an input is not read if the scalar `alpha` is zero."""
    alpha = signature.find(_MULTIPLIER)
    return _formula("alpha == 0", alpha=leaf(alpha.name)) if alpha and alpha.is_scalar else False
