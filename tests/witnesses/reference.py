"""Holds declared extents to what the reference BLAS and LAPACK touch, using guard pages."""

import itertools

import numpy as np

from hipbind_runtime import declare
from tests.witnesses import contents, facts, known, values
from tests.witnesses.fortran import FaultError, RejectedError
from tests.witnesses.guarded import GUARD, guarded
from tests.witnesses.twins import twin_of

TOO_SHORT = "the reference reaches beyond the declared extent"
TOO_LONG = "the reference needs less than the declared extent"
WRITTEN = "the reference writes to a read-only array"
NEVER_RAN = "the reference rejects every call"


def _facts_key(twin):
    """Routines with one key differ only in their types' widths, so one run speaks for them all."""
    shapes = (
        (name, type(role), *(getattr(facts.item_of(role), key, None) for key in _COMPARED))
        for name, role in twin.routine.memory.items()
    )
    is_complex = bool({"c", "z"} & set(twin.prefix))
    return twin.routine.library, twin.family, is_complex, *twin.routine.values, *shapes


_COMPARED = ("length", "inc", "rows", "cols", "ld", "stride", "batch", "when", "writable")


def groups(routines):
    """The twins among these, in groups for which one run will do."""
    found = {}
    for twin in filter(None, map(twin_of, routines)):
        found.setdefault(_facts_key(twin), []).append(twin)
    return list(found.values())


def unexplained(fortran, routines):
    return [
        (twin.routine.name, *finding)
        for twin, *_ in groups(routines)
        for finding in findings(fortran, twin)
        if not known.reason("reference", twin.routine.name, *finding)
    ]


def cases(routine):
    """Each shape with each combination of flags, then negative increments and each size at zero."""
    flags = values.flags_of(routine)
    if "dtype" in flags:
        flags["dtype"] = flags["dtype"][:4]
    for chosen in values.combinations(flags):
        for shape in values.SHAPES:
            yield shape, chosen
    first = next(values.combinations(flags))
    if increments := [name for name in routine.values if name.startswith("inc")]:
        yield "tall", first | dict.fromkeys(increments, -2)
    for shape, name in itertools.product(("tall", "wide"), values.sizes_of(routine)):
        yield shape, first | {name: 0}


def for_fortran(arrays):
    """The reference has 32-bit integers."""

    def narrowed(array):
        return array.astype("i4" if array.dtype == np.int64 else array.dtype)

    return {name: each_item(narrowed, array) for name, array in arrays.items() if array is not None}


def each_item(function, array):
    return [function(item) for item in array] if isinstance(array, list) else function(array)


def findings(fortran, twin):
    """Each is what is wrong, the parameter, and the case."""
    routine, found, needed, checked, ran = twin.routine, [], set(), set(), False
    for shape, chosen in cases(routine):
        numbers = values.make(routine, values.SHAPES[shape], chosen | NO_WORK)
        precision = chosen.get("dtype", "float32")
        arrays = for_fortran(contents.make(routine, numbers, precision))
        label = values.label(shape, chosen)
        try:
            fault = _fault(fortran, twin, numbers, arrays, precision)
        except RejectedError:
            continue
        ran |= 0 not in map(chosen.get, values.sizes_of(routine))
        if fault:
            found.append((*fault, label))
            continue
        for name, role in routine.memory.items():
            extent = facts.extent_of(role, numbers)
            if isinstance(facts.item_of(role), declare.Array) and extent and extent.span:
                if name in needed and not twin.is_blas:
                    continue
                shorter = arrays | {name: each_item(lambda item: item[:-1], arrays[name])}
                checked.add(name)
                if not len(arrays[name]) or _fault(fortran, twin, numbers, shorter, precision):
                    needed.add(name)
                elif twin.is_blas:
                    found.append((TOO_LONG, name, label))
    found += [(TOO_LONG, name, "in every case") for name in checked - needed]
    return found if ran else [(NEVER_RAN, "", "")]


NO_WORK = dict.fromkeys(("lwork", "lworkOnDevice", "lworkOnHost"), 0)


def _fault(fortran, twin, numbers, arrays, precision):
    placed = {}
    for name, array in arrays.items():
        writable = facts.is_writable(twin.routine.memory[name])
        placed[name] = each_item(lambda item, writable=writable: guarded(item, writable), array)
    try:
        twin.run(fortran, numbers, placed, precision)
    except FaultError as fault:
        for name, array in placed.items():
            for item in array if isinstance(array, list) else [array]:
                if 0 <= (offset := fault.args[0] - item.ctypes.data) < item.nbytes + GUARD:
                    return WRITTEN if offset < item.nbytes else TOO_SHORT, name
        return TOO_SHORT, "far from any array"
    return None
