"""Calls math routines into AMD's real libraries, and prints what went wrong as JSON.

`Rocm.sweep` starts this over the sealed HIP double. Its arguments are a library, a pattern for the
routines, and the file to write.
"""

import ctypes
import itertools
import json
import math
import mmap
import sys
from copy import copy
from functools import cache
from pathlib import Path

import numpy as np

import hipbind
from hipbind import hip, rocblas
from hipbind_runtime import _core, declare
from tests.safety.arguments import DeviceDouble
from tests.witnesses import contents, facts, observer, values
from tests.witnesses.caller import Caller
from tests.witnesses.guarded import GUARD
from tests.witnesses.isolation import PATIENCE, isolated
from tests.witnesses.twins import twin_of

TOUCHED = "host code touches device memory"
UNKEPT = "an object keeps an address that hipbind does not keep alive"
NULL_USED = "None is let through, and C uses it"
CRASHED = "the process dies"
REFUSED = "hipbind refuses arguments made from its own facts"
OTHER_ROWS = "the library wants another least leading dimension"
NEVER_WRITTEN = "an input must be writable, though nothing may write to it"
SHORT_WORK = "a work buffer passes, though it is smaller than its query said"
SUCCESS = "success"
# LAPACK has other algorithms for large matrices.
_SHAPES = values.SHAPES | {"large": {"m": 290, "n": 270, "k": 260, "nrhs": 130}}
_MOST_COMBINATIONS, _MOST_GUESSES = 24, 60


class Sweep:
    def __init__(self, routine, attempts):
        self.routine, self.attempts = routine, attempts
        self.watcher = start_observer()
        self.watcher.written.clear()
        self.caller = Caller(routine, self.watcher.place)
        self.faults, self.outcomes, self.calls = {}, [], 0
        self.cut_work = False
        self.read_only = {n for n, role in routine.memory.items() if not facts.is_writable(role)}
        roles = routine.memory.values()
        spaces = {getattr(facts.item_of(role), "space", declare.POINTER_MODE) for role in roles}
        self.modes = (False, True) if declare.POINTER_MODE in spaces else (False,)

    def run(self):
        shapes = list(values.SHAPES)[: 1 if self.routine.library.endswith("fft") else None]
        bases = [base for shape in shapes if (base := self._first_success(shape))]
        for shape, chosen in bases[:1]:
            self._vary_flags(shape, chosen)
            self._vary_sizes(shape, chosen)
            self._vary_pointers(shape, chosen)
            if self.routine.library.endswith("solver") and twin_of(self.routine):
                self.attempt("large", chosen)
        for shape, chosen in bases:
            self._find_least_leading_dimensions(shape, chosen)
        for name, role in self.routine.memory.items() if bases else ():
            array = facts.item_of(role)
            is_input = isinstance(array, declare.In) and not array.kept
            if is_input and array.writable and name not in self.watcher.written:
                self.faults[NEVER_WRITTEN, name, ""] = ""
        return {
            "routine": self.routine.name,
            "outcome": SUCCESS if bases else max(self.outcomes, key=self.outcomes.count),
            "calls": self.calls,
            "cut_work": self.cut_work,
            "faults": [[*fault, label] for fault, label in self.faults.items()],
        }

    def _first_success(self, shape):
        for chosen in itertools.islice(self._flag_combinations(), _MOST_GUESSES):
            if self.attempt(shape, chosen) == SUCCESS:
                return shape, chosen
            if self.outcomes[-1].startswith("SIG"):
                break
        if self.routine.matches(".rotm.*") and self.attempt(shape, {}, True) == SUCCESS:  # only so
            return shape, {}
        return None

    def _flag_combinations(self):
        return values.combinations(values.flags_of(self.routine))

    def _vary_flags(self, shape, base):
        flags = values.flags_of(self.routine)
        if math.prod(map(len, flags.values())) <= _MOST_COMBINATIONS:
            others = self._flag_combinations()
        else:
            others = (base | {name: value} for name in flags for value in flags[name])
        for chosen in others:
            if chosen != base:
                self.attempt(shape, chosen)
        if increments := [name for name in self.routine.values if name.startswith("inc")]:
            self.attempt(shape, base | dict.fromkeys(increments, -2))

    def _vary_sizes(self, shape, base):
        for name, mode in itertools.product(values.sizes_of(self.routine), self.modes):
            outcome = self.attempt(shape, base | {name: 0}, mode)
            if outcome == SUCCESS and self.routine.memory:
                self.attempt(shape, base | {name: 0}, mode, "None where it passes")

    def _vary_pointers(self, shape, base):
        roles = self.routine.roles.values()
        for mode in self.modes[1:]:
            self.attempt(shape, base, mode)
        if any(isinstance(role, declare.Scalar) for role in roles):
            for way in contents.MULTIPLIERS:
                self.attempt(shape, base, way=way)
        if _guarded_outputs(self.routine):
            self.attempt(shape, base, way="outputs guarded")
        if hasattr(self.routine.values.get(self.routine.handle), "_is_measuring"):
            self.attempt(shape, base, way="measuring")

    def _find_least_leading_dimensions(self, shape, base):
        """A library refuses a leading dimension below the number of rows, and so tells it."""
        numbers = values.make(self.routine, values.SHAPES[shape], base)
        for name, role in self.routine.memory.items():
            ld = getattr(facts.item_of(role), "ld", None)
            extent = facts.extent_of(role, numbers)
            if ld in numbers and extent and extent.span and extent.rows > 1:
                least, less = (self.attempt(shape, base | {ld: extent.rows - i}) for i in (0, 1))
                if least != SUCCESS or less == SUCCESS:
                    self.faults[OTHER_ROWS, name, ld] = shape

    def attempt(self, shape, chosen, device_mode=False, way=""):
        label = " ".join(
            filter(None, [values.label(shape, chosen), "device mode" * device_mode, way])
        )
        if crash := self.attempts.crashes.get(label):
            found, outcome = {_explain(crash)}, crash.signal
        else:
            self.attempts.begin(label, ([], False))
            self.watcher.forget()
            try:
                self._call(label, _SHAPES[shape], chosen, device_mode, way)
                outcome = SUCCESS
            except hipbind.StatusError as error:
                outcome = getattr(error.status, "name", str(error.status))
            except (TypeError, ValueError) as error:
                outcome = "refused"
                self.watcher.faults.add((REFUSED, "", str(error)))
            except hipbind.UnavailableError:
                outcome = "unavailable"
            hip.hipDeviceSynchronize()
            hip.hipGetLastError()
            found = self.watcher.faults
        for fault in found:
            self.faults.setdefault(fault, label)
        self.calls += 1
        self.outcomes.append(outcome)
        return outcome

    def _call(self, label, shape, chosen, device_mode, way):
        routine, precision = self.routine, chosen.get("dtype", "float32")
        numbers = self.caller.with_work_size(values.make(routine, shape, chosen))
        arrays = contents.make(routine, numbers, precision)
        if way and way != "outputs guarded":
            contents.use_numbers_and_none(routine, numbers, arrays, way, device_mode)
        arguments = self.caller.arguments(numbers, arrays, device_mode, precision)
        self.attempts.begin(
            label, ([], False), 1 if routine.library.endswith("sparse") else PATIENCE
        )
        arguments = self.caller.with_reported_sizes(arguments, precision)
        if not (way or self.cut_work):
            self._cut_work_buffers(arguments)
        function = None
        if way == "outputs guarded":
            function, cells = _guarded_outputs(routine)
            for name, dtype in cells.items():
                cell = np.array([arguments.get(name, 0)], dtype)
                arguments[name] = self.watcher.place(cell, False, name)
        note = self.watcher.regions, any(array is None for array in arrays.values())
        # These may loop for ever, and never take long to load or compile a kernel.
        may_hang = routine.library.endswith("sparse") or 0 in map(
            chosen.get, values.sizes_of(routine)
        )
        self.attempts.begin(label, note, 1 if may_hang else PATIENCE)
        before = _reference_counts(arguments)
        self.watcher.watch(self.read_only)
        if way == "measuring":
            rocblas.rocblas_start_device_memory_size_query(arguments[routine.handle])
        try:
            result = self.caller.call(arguments, precision, function, self._from_now_on)
        finally:
            if way == "measuring":
                arguments[routine.handle].close()
        self._find_unkept(arguments, before, result)

    def _cut_work_buffers(self, arguments):
        for name, work in self.caller.reported.items():
            self.cut_work = True
            short = DeviceDouble(work.size - 1, work.dtype)
            try:
                self.routine.function(**arguments | {name: short})
            except (ValueError, hipbind.StatusError) as error:
                if f"'{name}': the array is too short" in str(error):
                    continue
            self.watcher.faults.add((SHORT_WORK, name, ""))

    def _from_now_on(self):
        """What the earlier stages did is theirs to answer for."""
        self.watcher.watch(self.read_only)

    def _find_unkept(self, arguments, before, result):
        objects = [each for each in (result, *arguments.values()) if _is_open(each)]
        targets = [(r.name, r.start, r.size) for r in self.watcher.regions if r.name in arguments]
        targets += [(name, int(each), 1) for name, each in arguments.items() if _is_open(each)]
        keepers = {}
        for name, start, size in targets:
            if _address_of(arguments[name]) == start:
                others = (each for each in objects if each is not arguments[name])
                keepers[name] = [each for each in others if _holds()(int(each), start, size)]
        del objects
        for name in filter(keepers.get, keepers):
            holders = ", ".join(type(each).__name__ for each in keepers[name])
            if _reference_counts(arguments)[name] <= before[name] + _times_listed(
                name, arguments, keepers
            ):
                self.watcher.faults.add((UNKEPT, name, holders))


def _times_listed(name, arguments, keepers):
    return sum(each is arguments[name] for found in keepers.values() for each in found)


def _reference_counts(arguments):
    return {name: sys.getrefcount(arguments[name]) for name in arguments}


def _is_open(value):
    return isinstance(value, hipbind.Handle) and not value.closed


def _address_of(value):
    if isinstance(value, np.ndarray):
        return value.ctypes.data
    return int(value) if _is_open(value) else getattr(value, "address", None)


@cache
def _guarded_outputs(routine):
    """The routine with each host output as a one-element array, and their types; or None."""
    roles, cells = dict(routine.signature.parameters), {}
    for name, role in roles.items():
        if isinstance(role, declare.Returned | declare.Updated) and not facts.is_handle(role.type):
            cells[name] = "i4" if facts.is_enum(role.type) else f"u{role.type.size}"
            roles[name] = declare.Out(None, declare.HOST)
    if not cells:
        return None
    for name, role in roles.items():  # no expression can name those now
        if getattr(role, "length", None) in cells or getattr(role, "remembers", None):
            roles[name] = copy(role)
            roles[name].length, roles[name].remembers = None, {}

    def declared():
        return declare.Signature(routine.signature.result, routine.signature.symbol, **roles)

    declared.__name__ = routine.name
    function = _core.declaration(getattr(routine.module._c, routine.name))[0].routine(declared)
    return lambda **arguments: function(*(arguments[n] for n in roles if n in arguments)), cells


def _explain(crash):
    regions, has_none = crash.note
    if crash.signal == "SIGSEGV":
        for region in regions:
            if region.holds(crash.address, beyond=GUARD):
                return TOUCHED if region.on_device else observer.OVERRUN, region.name, "a fault"
        if has_none and crash.address < mmap.PAGESIZE:
            return NULL_USED, "", "a fault"
    return CRASHED, "", crash.signal


@cache
def start_observer():
    hip.hipGetDeviceCount()
    return observer.Observer()


@cache
def _holds():
    function = ctypes.CDLL(None).watch_holds
    function.argtypes = [ctypes.c_uint64] * 3
    return function


def main(library, pattern, output):
    routines = [each for each in facts.routines(library).values() if each.matches(pattern)]
    # What is loaded here is not loaded again after each crash.
    start_observer()
    hipbind.available(routines[0].function)
    results = isolated(lambda routine, attempts: Sweep(routine, attempts).run(), routines)
    Path(output).write_text(json.dumps(list(results)))


if __name__ == "__main__":
    main(*sys.argv[1:])
