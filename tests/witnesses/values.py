"""Numbers and flags for any routine, chosen by the parameters' names and types."""

import itertools
import re

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.facts import fold

# Unequal, so that a swap shows. Some routines take only tall matrices, and some only wide ones.
SHAPES = {
    "tall": {"m": 7, "n": 5, "k": 4, "nrhs": 3},
    "wide": {"m": 5, "n": 7, "k": 4, "nrhs": 3},
    "deep": {"m": 9, "n": 4, "k": 6, "nrhs": 1},
}
SQUARE = dict.fromkeys(("m", "n", "k", "nrhs"), 8)
ENTRIES = 11  # of a sparse matrix
BUFFER = 1 << 20  # bytes, for work that no argument gives the size of
PRECISIONS = ("float32", "float64", "complex64", "complex128", "float16")
INDEX_TYPES = ("int32", "int64")

_DIMENSIONS = {"m": "m|mb|rows|nx|size", "n": "n|nb|cols|ny", "k": "k|kb|nz", "nrhs": "nrhs"}
_SIZES = {
    "batch(count|size)?|numberoftransforms": 2,
    "nnzb?[a-z]?": ENTRIES,
    "kl|nblocks|n[uvc]|sizeofmask": 3,
    "ku": 1,
    "(user)?ellwidth": 2,
}
_OTHERS = {
    "colblockdim.?|k2": 3,
    ".*block(dim.?|size)|ellcols|iu|sellslicesize": 2,
    "sellcolvalsize|inva?size|invasize": 2048,
    "elemsize": 8,
    "len": 256,
    "maxsweeps": 100,
    "(host)?nmaxiter": 3,
    "(buffer|work)size.*|workspacesizeinbytes|sizeinbytes": BUFFER,
    "solutionindex|flags|algo|index|option|reorder|vl|abstol|.*offset": 0,
    "vu": 100,
    "percentage|lambda_?": 40,
    "tol.*": 1e-7,
    ".*dist": 512,
}
_CHOICES = {"econ|enableboost": (0, 1), "job[uv]": b"ASON", "(data)?size(inbytes)?": (4, 8)}
_SPARE = 5


def _find(table, name):
    return next((table[key] for key in table if re.fullmatch(key, fold(name))), None)


def _dimension(name):
    return next(
        (key for key, names in _DIMENSIONS.items() if re.fullmatch(names, fold(name))), None
    )


def _types_named(type_):
    """The first member for each element type, if this enum names data types."""
    found = {}
    for member, element in getattr(type_, "_elements", {}).items():
        found.setdefault(element, type_[member])
    return found


def _is_index_type(type_):
    return "float32" not in _types_named(type_)


def flags_of(routine):
    """The values of each flag. One precision, and one index type, stand for all such arguments."""
    flags = {}
    for name, type_ in routine.values.items():
        if _types_named(type_):
            is_index = _is_index_type(type_)
            flags["indices" if is_index else "dtype"] = INDEX_TYPES if is_index else PRECISIONS
        elif facts.is_enum(type_):
            flags[name] = tuple(type_)
        elif (choices := _find(_CHOICES, name)) and (
            "size" not in name.lower() or _is_set(routine)
        ):
            flags[name] = tuple(choices)
    return flags


def _is_set(routine):
    return routine.matches(".*(setinput|getoutput|attribute)")


def room_for(sizes):
    """More elements than any matrix of these sizes has, whatever its leading dimension."""
    return 3 * max(14, *sizes) ** 2


def combinations(flags):
    return (dict(zip(flags, each, strict=True)) for each in itertools.product(*flags.values()))


def label(shape, chosen):
    settings = (f"{name}={getattr(value, 'name', value)}" for name, value in chosen.items())
    return " ".join([shape, *settings])


def sizes_of(routine):
    """The parameters that may be zero."""
    numbers = (
        name for name, type_ in routine.values.items() if "int" in getattr(type_, "name", "")
    )
    return [name for name in numbers if _dimension(name) or _find(_SIZES, name)]


def make(routine, shape, chosen=None):
    """Every argument that is a number or an enumerator. `chosen` has flags, and any to be fixed."""
    chosen = {name: each[0] for name, each in flags_of(routine).items()} | (chosen or {})
    values, steps = (
        {},
        {"inc": itertools.count(2), "ld": itertools.count(2 * max(shape.values()) + _SPARE)},
    )
    for name, type_ in routine.values.items():
        if name in chosen:
            values[name] = chosen[name]
        elif named := _types_named(type_):
            element = chosen["indices" if _is_index_type(type_) else "dtype"]
            real = {"complex64": "float32", "complex128": "float64"}.get(element)
            values[name] = named.get(element, named.get(real))
        elif isinstance(type_, declare.Primitive) and type_ not in (
            declare.address,
            declare.string,
        ):
            values[name] = _number(routine, name, shape, steps)
    _make_consistent(routine, values, chosen)
    return values


def _number(routine, name, shape, steps):
    if step := next((step for step in steps if name.startswith(step)), None):
        return next(steps[step])
    if "stride" in name.lower() and not routine.library.endswith("fft"):
        return room_for(shape.values())
    if name == "m" and "mb" in routine.values:
        return 2 * shape["m"] - 1  # the rows of so many blocks, with the last one padded
    if dimension := _dimension(name):
        return shape[dimension]
    if name == "nnz" and any(fold(key) in ("xind", "indices") for key in routine.memory):
        return 3  # of a sparse vector
    found = _find(_SIZES, name) or _find(_OTHERS, name)
    return 1 if found is None else found


def _make_consistent(routine, values, chosen):
    if any(values[name] == 0 for name in values if _dimension(name) in ("m", "n", "k")):
        values.update({name: 0 for name in values if name.startswith("nnz")})
    strides = {}
    for role in routine.memory.values():
        stride = getattr(facts.item_of(role), "stride", None)
        if stride in values and "stride" in stride.lower() and stride not in chosen:
            extent = facts.extent_of(role, values)
            span = extent.item_span + extent.ld + _SPARE if extent else values[stride]
            strides[stride] = max(span, strides.get(stride, 0))
    values.update(strides)
