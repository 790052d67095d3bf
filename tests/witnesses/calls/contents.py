"""Valid contents for a routine's memory: regular and definite matrices, true structure, pivots."""

import re
from functools import cache

import numpy as np

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.calls import sparsity
from tests.witnesses.facts import fold

_DIAGONAL = 13  # dominant, so that every matrix is regular and every Hermitian one definite
_SMALL = 9  # the order up to which that holds with no scaling


def element_type(name, role, numbers, precision):
    return facts.dtype_of(role, numbers, precision) or np.dtype("u1")


def make(routine, name, numbers, dtype, length, member=0):
    """An array of that length. `member` tells the arrays of a table apart."""
    role = facts.item_of(routine.memory[name])
    if facts.is_work(name) or getattr(role, "attribute", None):
        return np.zeros(length, dtype)
    if dtype.kind in "iu":
        return np.resize(_integers(routine, name, numbers), length).astype(dtype)
    array = np.resize(_random(dtype, list(routine.memory).index(name) * 10 + member), length)
    if re.fullmatch("d[12]|threshold|fraction.*", fold(name)):
        return np.abs(array)
    if name == "param":
        array[:: max(facts.extent_of(role, numbers).stride, 0) or length] = -1  # a full rotation
    elif name == "host_tol":
        array[:] = 0  # so that every iteration is made
    elif name == "d" and "sparse" in routine.library:  # of a band matrix
        array += _DIAGONAL
    elif "val" in name.lower():
        places = sparsity.diagonal(routine, name, numbers)
        array[places[places < length]] = _DIAGONAL
    elif isinstance(role, declare.Array) and role.ld and "kl" not in numbers:
        _condition_matrix(array, facts.extent_of(role, numbers), routine, name)
    return array


@cache
def _random(dtype, seed):
    random = np.random.default_rng(seed)
    real, imaginary = random.uniform(0.6, 1, (2, 1021)) * random.choice([-1, 1], (2, 1021))
    return (real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)


def _condition_matrix(array, extent, routine, name):
    """Puts large elements on the diagonal, or a row below it where pivoting should find them."""
    if not (extent and extent.span):
        return
    columns = np.arange(min(extent.rows, extent.cols))
    array *= _SMALL / columns.size / 2 if columns.size > _SMALL else 1
    if name in "AV" and routine.matches(".*(org|ung|orm|unm|larf).*"):
        return  # it holds reflectors, which would grow
    must_pivot = name == "A" and routine.matches("(?!.*npvt).*(getf2|getrf|gesv(?!d)).*")
    rows = (columns + must_pivot) % columns.size
    places = np.arange(extent.batch)[:, None] * extent.stride + columns * extent.ld + rows
    array[places % array.size] = _DIAGONAL + columns * (name != "B")  # so eigenvalues lie apart


def _integers(routine, name, numbers):
    key = fold(name)
    base = any(getattr(each, "name", "").lower().endswith("base_one") for each in numbers.values())
    if (structure := sparsity.indices(routine, name, numbers)) is not None:
        return structure + (base and not key.startswith("nnzper"))
    if re.fullmatch("(h|piv)?[pq]|perm", key):
        return np.arange(1024) + base
    if "piv" in key:  # each row changes places with the last
        return [max(numbers.get("k2", numbers.get("n", 1)), 1)]
    if key in ("n", "lengths", "inembed", "onembed", "fieldupper"):
        return [7]
    return [0 if re.search("data|^in$|lower|cb", key) else 1]
