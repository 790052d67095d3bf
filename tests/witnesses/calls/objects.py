"""How to make each handle, plan and descriptor that a routine takes, so that it suits the rest."""

import re
from contextlib import suppress
from functools import cache

import numpy as np

import hipbind
from hipbind import rocsparse
from hipbind_runtime import declare
from tests.witnesses import facts

_FORMATS = ("cooaos", "coo", "csc", "bsr", "sell", "blockedell", "bell", "ell", "csr")
# The dimensions of a generic sparse routine's operands, in order. Other matrices are m by n.
_OPERANDS = {
    "(v2)?spmv.*": ("mn", "n", "m"),
    "(spmm|spgemm|sddmm).*": ("mk", "kn", "mn", "mn"),
    "sp(tr|it)?sv.*": ("mm", "m", "m"),
    "sp(tr)?sm.*": ("mm", "mn", "mn"),
}
_WITH_SPARSE_RESULT = "spge[am]m.*|.*tosparse.*|extract.*"
_DATA_TYPES = {"float32": "f32_r", "float64": "f64_r", "complex64": "f32_c", "complex128": "f64_c"}


@cache
def operands_of(routine):
    """The dimensions of each descriptor of a matrix or a vector, by its parameter."""
    names = [
        name
        for name, type_ in routine.values.items()
        if facts.is_handle(type_) and re.search("(sp|dn)(mat|vec)", type_.__name__, re.I)
    ]
    usual = ["m" if "vec" in routine.values[name].__name__.lower() else "mn" for name in names]
    listed = next((each for key, each in _OPERANDS.items() if routine.matches(key)), usual)
    return dict(zip(names, listed, strict=False))


def sizes_for(routine, name, numbers, shape):
    """The arguments that give an operand its shape: the n-th operation turns the n-th matrix."""
    operands = operands_of(routine)
    sizes, position = dict(shape), list(operands).index(name)
    operations = [each for each in numbers.values() if "operation" in type(each).__name__.lower()]
    is_turned = [each != next(iter(type(each))) for each in operations] + [False] * 4
    sides = [sizes[letter] for letter in operands[name]]
    sides = sides[::-1] if is_turned[position] else sides
    found = {"m": sides[0], "n": sides[-1]}
    has_room = name == list(operands)[-1] and routine.matches(_WITH_SPARSE_RESULT)
    return shape | found, {"nnz": sides[0] * sides[-1]} if has_room else {}


def is_context(type_):
    """A library's own handle, which is slow to make and so serves for all of a routine's cases."""
    return hasattr(type_, "_get_pointer_mode") or hasattr(type_, "_get_stream")


def set_pointer_mode(handle, on_device):
    if getter := getattr(handle, "_get_pointer_mode", None):
        setter = getter.partition(".")[2].replace("get", "set").replace("Get", "Set")
        facts.routine(setter).function(handle, int(on_device))


@cache
def creator_of(routine, type_):
    """The routine that makes such an object for this one, and the flags to give it."""
    library = next(name for name in facts.MATH_LIBRARIES if type_.__module__.endswith(name))
    creators = [
        each
        for each in facts.routines(library).values()
        if re.search("create|plan", each.stem) and "const" not in each.stem and _makes(each, type_)
    ]
    wanted, members = _preference(routine)
    creators.sort(key=lambda each: (not each.matches(wanted), len(each.name)))
    creator = next(iter(creators), None)
    enums = [(n, t) for n, t in creator.values.items() if facts.is_enum(t)] if creator else []
    choices = ((name, member) for name, enum in enums for member in enum)
    flags = {name: each for name, each in choices if re.search(members, each.name, re.I)}
    return creator, flags


def _makes(routine, type_):
    made = (role for role in routine.roles.values() if isinstance(role, declare.Returned))
    return any(role.destroy and issubclass(role.type, type_) for role in made)


def _preference(routine):
    """Patterns for the creator's name, and for its enumerators."""
    if routine.library == "hipfft":
        kind = re.search("exec(...)", routine.stem)
        return "create" if "makeplan" in routine.stem else "plan1d", kind[1] if kind else "c2c"
    if routine.library.endswith("rand"):
        engine = "quasi_sobol64" if routine.matches(".*(quasi|longlong).*") else "philox"
        return "creategenerator", "lfsr113" if routine.matches("setseeduint4") else engine
    if routine.library == "hipsolver":
        return next((p for p in ("dn", "sp") if routine.stem.startswith(p)), "") + "create.*", "^$"
    form = next((f for f in _FORMATS if re.match(f"(const)?{f}[gs]et", routine.stem)), "csr")
    return f"create{form}(descr)?", "order_col|notinplace"


@cache
def settings_of(creator):
    """The routine that must be given each input of what this creates, if there is one."""
    name = creator.name.replace("create_", "").replace("_descr", "_set_input")
    return facts.routines(creator.library).get(name) if name != creator.name else None


def configure(set_input, handle, descriptor, precision):
    precision = precision if precision in _DATA_TYPES else "float32"
    settings = {
        "operation": rocsparse.rocsparse_operation_none,
        "datatype": getattr(rocsparse, f"rocsparse_datatype_{_DATA_TYPES[precision]}"),
    }
    for member in set_input.values["input"]:
        value = next((v for key, v in settings.items() if key in member.name), 0)
        is_scalar = member.name.endswith(("alpha", "beta"))
        data = np.ones(2, precision) if is_scalar else np.array([value], "i4")
        with suppress(hipbind.StatusError):
            set_input.function(handle, descriptor, member, data, data.nbytes, None)
