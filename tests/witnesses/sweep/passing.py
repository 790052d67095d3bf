"""Other ways to pass a case's arguments."""

import math
from copy import copy
from functools import cache, partial

import numpy as np

from hipbind import rocblas
from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.calls import stages
from tests.witnesses.calls.caller import items_of, size_of_work
from tests.witnesses.sweep import cases

_SHORT = 8  # bytes


def for_case(routine, arguments, case, memory):
    """The function to call, and the arguments that change."""
    if case.way == cases.GUARDED_OUTPUTS:
        cells = {
            name: memory.place(name, np.array([arguments.get(name, 0)], dtype), 1, False)
            for name, dtype in cases.outputs_of(routine).items()
        }
        return _with_arrays_for_outputs(routine).function, cells
    if case.way in cases.WITH_NONE:
        function = partial(_measure, routine) if case.way == "measuring" else routine.function
        return function, _numbers_and_none(routine, arguments, case)
    return routine.function, _short_work(routine, arguments) if case.way == cases.SHORT_WORK else {}


def _measure(routine, **arguments):
    """The handle only adds up the workspace that the call would need."""
    rocblas.rocblas_start_device_memory_size_query(arguments[routine.handle])
    try:
        return routine.function(**arguments)
    finally:
        rocblas.rocblas_stop_device_memory_size_query(arguments[routine.handle])


def _numbers_and_none(routine, arguments, case):
    """Scalars as numbers, and None for all that the facts say C leaves alone."""
    fixed = {key: int(n) for key, _, n in (word.partition("=") for word in case.way.split()) if n}
    scalars = {
        name: fixed.get(name, abs(arguments[name].before[0].item()))
        for name, role in routine.memory.items()
        if isinstance(role, declare.Scalar)
    }
    known = arguments | (dict.fromkeys(scalars, math.nan) if case.device_mode else scalars)
    arrays = [name for name, role in routine.memory.items() if facts.is_array(role)]
    extents = {name: facts.extent_of(routine.memory[name], arguments) for name in arrays}
    is_idle = bool(arrays) and all(extents[name] and _is_empty(arguments[name]) for name in arrays)
    changes = {}
    for name, role in routine.memory.items():
        nullable = getattr(facts.item_of(role), "nullable", False)
        is_unused = isinstance(nullable, str) and facts.evaluate(nullable, known)
        is_unused |= case.way == "measuring" and name in arrays
        is_read = isinstance(role, declare.Table) and facts.PLATFORM == "cuda" and not is_idle
        is_unused |= _is_empty(arguments[name]) and not is_read
        if is_unused or (is_idle and name in scalars):
            changes[name] = None
        elif name not in arrays and not case.device_mode:
            changes[name] = scalars.get(name)  # or None, which has a result returned
    return changes


def _is_empty(placed):
    return not any(getattr(each, "length", 0) for each in items_of(placed))


def _short_work(routine, arguments):
    """Each work buffer is cut to a few bytes, and the argument for its size says so."""
    changes, earlier = {}, stages.earlier(routine)
    for name in filter(facts.is_work, routine.memory):
        work = arguments[name]
        if earlier and stages.is_kept(earlier.memory.get(name)):
            continue  # cutting it would not cut what that stage was given
        if work and work.on_device and work.length * work.dtype.itemsize > 2 * _SHORT:
            size = size_of_work(routine, name)
            length = max(_SHORT // work.dtype.itemsize, 1)
            changes |= {size: arguments[size] * length // work.length} if size else {}
            work.cut(length)
    return changes


@cache
def _with_arrays_for_outputs(routine):
    outputs = cases.outputs_of(routine)
    roles = dict.fromkeys(outputs, declare.Out(None, declare.HOST))
    for name, role in routine.roles.items():  # no expression can name those now
        length = getattr(role, "length", None) or ""
        if any(each in length for each in outputs) or getattr(role, "remembers", None):
            roles[name] = copy(role)
            roles[name].length, roles[name].remembers = None, None
    return routine.with_roles(roles)
