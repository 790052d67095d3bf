"""Numbers and flags for any routine, chosen by the parameters' names and types."""

import itertools
import re
from functools import cache

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.facts import fold

# The first three are unequal, so that a swap shows. Some routines take only tall matrices, and some
# only wide ones. Ties take other branches, and so do the blocked algorithms of a large matrix.
SHAPES = {
    "tall": {"m": 7, "n": 5, "k": 4, "nrhs": 3},
    "wide": {"m": 5, "n": 7, "k": 4, "nrhs": 3},
    "deep": {"m": 9, "n": 4, "k": 6, "nrhs": 1},
    "tied": {"m": 5, "n": 5, "k": 5, "nrhs": 5},
    "m=k": {"m": 7, "n": 5, "k": 7, "nrhs": 3},
    "n=k": {"m": 5, "n": 7, "k": 7, "nrhs": 3},
    "single": {"m": 1, "n": 1, "k": 1, "nrhs": 1},
    "large": {"m": 70, "n": 68, "k": 66, "nrhs": 3},
}
PRECISIONS = ("float32", "float64", "complex64", "complex128")
INDEX_TYPES = ("int32", "int64")
BUFFER = 1 << 20  # bytes, for work that nothing gives the size of
ELL_WIDTH = 2

_DIMENSIONS = {"m|mb|rows|nx|size": "m", "n|nb|cols|ny": "n", "k|kb|nz": "k", "nrhs": "nrhs"}
_SIZES = {
    "batch(count|size)?|numberoftransforms": 2,
    "nnzb?a?|nnz[cmtlu]": 11,
    "nnzb_?b": 9,
    "nnzb?d": 13,
    "kl|nblocks|n[uvc]|sizeofmask": 3,
    "ku": 1,
    "(user)?ellwidth": ELL_WIDTH,
}
_OTHERS = {
    "colblockdim.?|k2": 3,
    ".*block(dim.?|size)|iu|sellslicesize": 2,
    "ellcols": 2 * ELL_WIDTH,
    "invasize": 2048,
    "elemsize": 8,
    "len": 256,
    "maxsweeps": 100,
    "(host)?nmaxiter": 3,
    "(buffer|work)size.*|workspacesizeinbytes|sizeinbytes": BUFFER,
    "lwork.*|solutionindex|flags|algo|index|reorder|vl|abstol|.*offset|sharedmem.*": 0,
    "option": 4 | 8 | 16,  # the iterative ILU computes its norms, and keeps their history
    "vu": 1000,
    "percentage|lambda": 40,
    "tol.*": 1e-7,
    ".*dist": 512,
}
_CHOICES = {"econ|enableboost": (0, 1), "job[uv]": b"ASON"}
_SPARE = 5  # elements between columns, and between the members of a batch


@cache
def _meaning(name):
    """The dimension that a parameter is, its value as a size, and its value as anything else."""
    return [_find(table, name) for table in (_DIMENSIONS, _SIZES, _OTHERS)]


def _find(table, name):
    name = "nnzb_b" if name in ("nnz_B", "nnzB", "nnzb_B") else fold(name)  # B's, and not blocks
    return next((table[key] for key in table if re.fullmatch(key, name)), None)


@cache
def types_named(type_):
    """The first member for each element type, if this enum names data types."""
    found = {}
    for member, element in getattr(type_, "_elements", {}).items():
        found.setdefault(element, type_[member])
    return found


def _type_flag(type_):
    return "dtype" if "float32" in types_named(type_) else "indices"


@cache
def flags_of(routine):
    """The values of each flag. One precision, and one index type, stand for all such arguments."""
    flags = {}
    for name, type_ in routine.values.items():
        if types_named(type_):
            flag = _type_flag(type_)
            flags[flag] = PRECISIONS if flag == "dtype" else INDEX_TYPES
        elif facts.is_enum(type_):
            flags[name] = tuple(type_)
        elif choices := _find(_CHOICES, name):
            flags[name] = tuple(choices)
        elif "size" in name.lower() and routine.matches(".*(setinput|getoutput|attribute)"):
            flags[name] = 4, 8
    return flags


@cache
def sizes_of(routine):
    """The parameters that may be zero."""
    return [name for name in integers_of(routine) if any(_meaning(name)[:2])]


def integers_of(routine):
    return [name for name, type_ in routine.values.items() if "int" in getattr(type_, "name", "")]


def make(routine, shape, chosen):
    """Every argument that is a number or an enumerator. `chosen` has flags, and any to be fixed."""
    chosen = {name: each[0] for name, each in flags_of(routine).items()} | chosen
    rows = max(shape.values()) * (5 if "inca" in routine.values else 2)  # in blocks, or interleaved
    steps = {"inc": itertools.count(2), "ld": itertools.count(rows + _SPARE)}
    numbers = {}
    for name, type_ in routine.values.items():
        if name in chosen:
            numbers[name] = chosen[name]
        elif named := types_named(type_):
            element = chosen[_type_flag(type_)]
            if name == "execution_type" and routine.matches("syrkex"):  # it has only mixed types
                element = {"float32": "float64", "complex64": "complex128"}.get(element, element)
            real = {"complex64": "float32", "complex128": "float64"}.get(element)
            numbers[name] = named.get(element, named.get(real))
        elif isinstance(type_, declare.Primitive) and type_.name not in ("address", "string"):
            numbers[name] = _number(routine, name, shape, steps)
    return numbers | _strides(routine, numbers, chosen)


def _number(routine, name, shape, steps):
    if step := next((step for step in steps if name.startswith(step)), None):
        return next(steps[step])
    if "stride" in name.lower() and not routine.library.endswith("fft"):
        return 3 * max(14, *shape.values()) ** 2  # more than any matrix has
    if name == "m" and "mb" in routine.values:
        return 2 * shape["m"] - 1  # the rows of so many blocks, with the last one padded
    dimension, size, other = _meaning(name)
    if dimension:
        return shape[dimension]
    return next((each for each in (size, other) if each is not None), 1)


def _strides(routine, numbers, chosen):
    """A little more than the longest member of a batch that each stride separates."""
    strides = {}
    for role in routine.memory.values():
        stride = getattr(facts.item_of(role), "stride", None)
        if stride in numbers and "stride" in stride.lower() and stride not in chosen:
            extent = facts.extent_of(role, numbers)
            span = extent.item_span + max(extent.ld, 0) + _SPARE if extent else numbers[stride]
            strides[stride] = max(span, strides.get(stride, 0))
    return strides
