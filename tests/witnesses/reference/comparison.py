"""Compares what a routine left in its arrays with what the reference BLAS or LAPACK leaves."""

import re

import numpy as np

from tests.witnesses import facts

_SPARE = 4096  # elements after each array, since the reference may use more than a GPU's library


def expected(twin, numbers, before, precision):
    """The arrays after the reference has run on them. A table is a list of arrays."""

    def roomy(array):  # and with the reference's 32-bit integers
        dtype = "i4" if array.dtype == np.int64 else array.dtype
        dtype = precision if twin.routine.matches("syrkex") else dtype  # its scalars are wider
        return np.concatenate([array, np.zeros(_SPARE, dtype)], dtype=dtype)

    arrays = {
        name: [*map(roomy, each)] if isinstance(each, list) else roomy(each)
        for name, each in before.items()
    }
    twin.run(numbers, arrays, precision)
    return arrays


def agrees(twin, name, numbers, before, found, wanted):
    """For one array, whose length is that of `found`."""
    before, wanted = before[: found.size], wanted[: found.size]
    counts = _specified(twin, name, numbers, before, wanted)
    if _is_decomposition(twin) and name in ("A", "U", "V", "C"):
        found, wanted = abs(found), abs(wanted)  # a vector's sign or phase is free
    if wanted.dtype.kind in "iu" or not counts.any():
        return np.array_equal(found[counts], wanted[counts])
    tolerance = np.finfo(wanted.dtype).eps ** 0.5 * np.max(abs(wanted[counts]))
    return bool(np.all(abs(found[counts] - wanted[counts]) <= tolerance))


def _is_decomposition(twin):
    return re.search("ev|gv|svd|sdd|bdsqr|steqr|stedc", twin.family)


def _specified(twin, name, numbers, before, wanted):
    """Which elements have one right value. LAPACK may use what it does not promise to fill."""
    role = facts.item_of(twin.routine.memory[name])
    is_whole = twin.is_blas or not getattr(role, "writable", False)
    counts = np.full(wanted.shape, True) if is_whole else wanted != before
    if name == "A" and _destroys_its_matrix(twin, numbers):
        counts[:] = False
    extent = facts.extent_of(role, numbers)
    if extent and extent.span and extent.ld:
        column, row = divmod(np.arange(wanted.size) % (extent.stride or extent.span), extent.ld)
        if name in ("U", "V") and re.search(
            "svd|sdd", twin.family
        ):  # others have no singular value
            counts &= (column if name == "U" else row) < min(numbers["m"], numbers["n"])
        counts |= row >= extent.rows  # what lies between the columns must stay
    return counts


def _destroys_its_matrix(twin, numbers):
    """Unless it leaves the eigenvectors there."""
    has_no_vectors = any(re.search("evect_none|NOVECTOR", repr(each)) for each in numbers.values())
    solves_out_of_place = "X" in twin.routine.memory and twin.family in ("gels", "gesv")
    return has_no_vectors or solves_out_of_place or re.search("svd|sdd|(ev|gv)d?x", twin.family)
