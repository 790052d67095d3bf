"""NumPy arrays for a routine's memory: exactly as long as declared, and holding valid data."""

import math
import re
from functools import cache

import numpy as np

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.facts import fold
from tests.witnesses.values import BUFFER, ENTRIES, room_for

MULTIPLIERS = ("numbers", "alpha=0", "beta=0", "alpha=0 beta=1")
_LEAST_UNKNOWN = 8192  # elements of an array with no known extent
_WORK = re.compile(r"(p|temp|external)?buffer\d?|work(space|area)?")
_DIAGONAL = 13  # dominant, so that every matrix is regular and every Hermitian one definite
_SIDES = ("m", "n", "k", "mb", "nb", "kb", "rows", "cols")


def make(routine, values, precision="float32"):
    """An array for each parameter, or a list of them for a table."""
    made = {}
    for seed, (name, role) in enumerate(routine.memory.items()):
        if isinstance(facts.item_of(role).element, type):
            made[name] = None  # a list of handles or structs
        elif isinstance(role, declare.Table):
            count = facts.count_of(role, values)
            seeds = range(seed * 10, seed * 10 + count)
            made[name] = [_array(routine, name, values, precision, each) for each in seeds]
        else:
            made[name] = _array(routine, name, values, precision, seed * 10)
    return made


def use_numbers_and_none(routine, numbers, arrays, way, device_mode):
    """Gives scalars as numbers, and None for all that the facts say C leaves alone."""
    fixed = {key: int(value) for key, _, value in (s.partition("=") for s in way.split()) if value}
    scalars = [name for name, role in routine.memory.items() if isinstance(role, declare.Scalar)]
    known = numbers | {name: math.nan if device_mode else fixed.get(name, 2) for name in scalars}
    empty = {name: _is_empty(role, numbers) for name, role in routine.memory.items()}
    sized = [
        name for name, r in routine.memory.items() if isinstance(r, declare.Array | declare.Table)
    ]
    is_idle = bool(sized) and all(empty[name] for name in sized)
    for name, role in routine.memory.items():
        nullable = getattr(facts.item_of(role), "nullable", False)
        is_unused = isinstance(nullable, str) and facts.evaluate(nullable, known)
        is_unused |= way == "measuring" and name in sized
        is_read = isinstance(role, declare.Table) and facts.PLATFORM == "cuda" and not is_idle
        if is_unused or (empty[name] and not is_read) or (is_idle and name in scalars):
            arrays[name] = None
        elif name in scalars and not device_mode:
            arrays[name] = known[name]
        elif isinstance(role, declare.Result) and not device_mode:
            arrays[name] = None


def _is_empty(role, numbers):
    if isinstance(role, declare.Table) and facts.count_of(role, numbers) <= 0:
        return True
    extent = facts.extent_of(role, numbers)
    return bool(extent) and not extent.span


def _array(routine, name, values, precision, seed):
    role = routine.memory[name]
    dtype, extent = facts.dtype_of(role, values, precision), facts.extent_of(role, values)
    if _WORK.fullmatch(fold(name)):
        return np.zeros(extent.span if extent else BUFFER, dtype or "u1")
    if getattr(role, "attribute", None):
        return np.zeros(8, "u1")
    length = (
        extent.span
        if extent
        else max(_LEAST_UNKNOWN, 2 * room_for(values.get(key, 0) for key in _SIDES))
    )
    if dtype is None:
        is_index = re.search("ind|ptr|offsets", fold(name)) and not extent
        dtype = np.dtype("i4" if is_index else "u1")
    if dtype.kind in "iu":
        return _indices(fold(name), values, length).astype(dtype)
    array = np.resize(_random(dtype, seed), length)
    if isinstance(facts.item_of(role), declare.Array):
        _strengthen_diagonal(array, facts.item_of(role), extent, values)
    if name == "param":
        array[:: extent.stride or length or 1] = -1  # the flag of a modified rotation
    return np.abs(array) if name in ("d1", "d2") else array


@cache
def _random(dtype, seed):
    random = np.random.default_rng(seed)
    real, imaginary = random.uniform(0.6, 1, (2, 1021)) * random.choice([-1, 1], (2, 1021))
    return (real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)


def _strengthen_diagonal(array, role, extent, values):
    if role.ld is None or "kl" in values:
        return
    ld = facts.evaluate(role.ld, values)
    side = min(extent.rows, extent.cols) if extent else min(values.get(n, 9) for n in ("m", "n"))
    starts = np.arange(extent.batch) * extent.stride if extent else np.zeros(1, int)
    diagonal = (starts[:, None] + np.arange(side) * (ld + 1)).ravel()
    array[diagonal[diagonal < array.size]] = (
        _DIAGONAL + np.arange(diagonal.size)[diagonal < array.size]
    )


def _indices(name, values, length):
    """Every sparse matrix has its entries in a square corner that fits all the routine's shapes."""
    side = min((values[key] for key in _SIDES if key in values), default=8)
    entries = min((values[key] for key in values if key.startswith("nnz")), default=ENTRIES)
    rows, columns = _pattern(side, entries)
    base = any(getattr(value, "name", "").lower().endswith("base_one") for value in values.values())
    if re.search("ptr|offsets|pts", name) and "mask" not in name:
        return np.searchsorted(rows, np.arange(length) + ("end" in name)) + base
    if name == "cooind":
        return np.resize(np.stack([rows, columns], 1), length) + base
    if re.search("coorow", name):
        return np.resize(rows, length) + base
    if re.search("(col|row)ind|coocols|^ind.$", name):
        return np.resize(columns, length) + base
    if re.fullmatch("xind|indices|(h|piv)?[pq]|perm|.*mask.*", name):
        return np.arange(length) + base
    if re.search("piv|isplit", name):
        return np.full(length, values.get("k2", values.get("n", 1)))
    if name in ("n", "lengths", "inembed", "onembed", "fieldupper"):
        return np.full(length, 8)
    return np.full(length, 0 if re.search("data|^in$|nnzper|lower|cb", name) else 1)


@cache
def _pattern(side, entries):
    """The diagonal, and its nearest neighbours."""
    places = sorted(np.ndindex(side, side), key=lambda place: abs(place[0] - place[1]))
    return np.array(sorted(places[:entries]), int).reshape(-1, 2).T
