"""Runs math routines on a GPU, with arrays of exactly the declared size, against the reference.

`python -m tests.witnesses.on_gpu LIBRARY PATTERN OUTPUT` writes what it finds as JSON. With
`--one-process` it also names each call as it is made, for a memory checker to be run around it.
"""

import argparse
import itertools
import json
import os
import re
import tempfile
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import numpy as np

import hipbind
from hipbind import hip
from hipbind_runtime import declare
from tests.witnesses import contents, facts, fortran, known, reference, values
from tests.witnesses.caller import Caller
from tests.witnesses.guarded import guarded
from tests.witnesses.isolation import Crash, isolated
from tests.witnesses.twins import twin_of

DIFFERS = "it differs from the reference"
DIES = "the process or the device dies"
FAILS = "the library fails on arguments that the reference takes"
SUCCESS = "success"
_MOST_GUESSES = 12
_SHAPES = values.SHAPES | {"square": values.SQUARE}


class Run:
    def __init__(self, routine, attempts, reference_library):
        self.routine, self.attempts, self.fortran = routine, attempts, reference_library
        self.caller, self.twin = Caller(routine, _place), twin_of(routine)
        self.faults, self.outcomes, self.compared = {}, [], 0

    def run(self):
        if not hipbind.available(self.routine.function):
            self.outcomes.append("unavailable")
        elif known.reason("not_on_gpu", self.routine.name):
            self.outcomes.append("left out")
        elif self.twin:
            self._with_twin()
        else:
            for shape in _SHAPES:
                guesses = values.combinations(values.flags_of(self.routine))
                for chosen in itertools.islice(guesses, _MOST_GUESSES):
                    if self.attempt(shape, chosen) in (SUCCESS, DIES):
                        break
        return {
            "routine": self.routine.name,
            "outcome": SUCCESS
            if SUCCESS in self.outcomes
            else max(self.outcomes, key=self.outcomes.count),
            "calls": self.outcomes.count(SUCCESS),
            "others": Counter(each for each in self.outcomes if each != SUCCESS),
            "compared": self.compared,
            "faults": [[*fault, label] for fault, label in self.faults.items()],
        }

    def _with_twin(self):
        passed = [case for case in reference.cases(self.routine) if self.attempt(*case) == SUCCESS]
        roles = self.routine.memory.values()
        has_modes = any(
            getattr(role, "space", declare.POINTER_MODE) == declare.POINTER_MODE for role in roles
        )
        for case in passed[:has_modes]:
            self.attempt(*case, device_mode=True)
            for way in contents.MULTIPLIERS:
                self.attempt(*case, way=way)
            for size in values.sizes_of(self.routine):
                self.attempt(case[0], case[1] | {size: 0}, way="None where it passes")

    def attempt(self, shape, chosen, device_mode=False, way=""):
        label = " ".join(
            filter(None, [values.label(shape, chosen), "device mode" * device_mode, way])
        )
        if crash := self.attempts.crashes.get(label):
            self.faults.setdefault((DIES, "", f"{label}: {crash.signal}"), label)
            outcome = DIES
        else:
            self.attempts.begin(label)
            try:
                outcome = self._call(label, _SHAPES[shape], chosen, device_mode, way)
            except hipbind.StatusError as error:
                outcome = getattr(error.status, "name", str(error.status))
                if self.twin and re.search("internal|execution|mapping", outcome, re.IGNORECASE):
                    self.faults[FAILS, "", label] = label  # as when a copy overruns an array
            except (hipbind.UnavailableError, TypeError, ValueError) as error:
                outcome = re.sub(r".*\(\) ", "", str(error))
            _require_a_sound_device()
        self.outcomes.append(outcome)
        return outcome

    def _call(self, label, shape, chosen, device_mode, way):
        routine, precision = self.routine, chosen.get("dtype", "float32")
        numbers = values.make(routine, shape, chosen | reference.NO_WORK)
        before = contents.make(routine, numbers, precision)
        wanted = (
            {
                name: reference.each_item(guarded, array)
                for name, array in reference.for_fortran(before).items()
            }
            if self.twin
            else None
        )
        try:
            if self.twin:
                self.twin.run(self.fortran, numbers, wanted, precision)
        except fortran.RejectedError:
            return "the reference rejects it"
        except fortran.FaultError:
            wanted = None  # it uses more than this platform does
        numbers = self.caller.with_work_size(numbers)
        arrays = contents.make(routine, numbers, precision)
        if way:
            contents.use_numbers_and_none(routine, numbers, arrays, way, device_mode)
        arguments = self.caller.arguments(numbers, arrays, device_mode, precision)
        arguments = self.caller.with_reported_sizes(arguments, precision)
        self.caller.call(arguments, precision)
        # With nothing to do, a LAPACK routine need not even set its `info`.
        is_empty = any(chosen.get(size) == 0 for size in values.sizes_of(routine))
        if wanted and not way and (self.twin.is_blas or not is_empty):
            for name in (name for name in wanted if not name.startswith("work")):
                found = reference.each_item(_to_host, arguments[name])
                if not self._agrees(
                    name, numbers, *map(_flat, (before[name], found, wanted[name]))
                ):
                    self.faults.setdefault((DIFFERS, name, label), label)
            self.compared += 1
        return SUCCESS

    def _agrees(self, name, numbers, before, found, wanted):
        """LAPACK may use what it does not promise, so only what the reference wrote counts."""
        is_whole = self.twin.is_blas or not facts.is_writable(self.routine.memory[name])
        counts = np.full(wanted.shape, True) if is_whole else wanted != before
        role = self.routine.memory[name]
        extent = facts.extent_of(role, numbers)
        if extent and extent.span and extent.ld:  # but never what lies between the columns
            position = np.arange(wanted.size) % (extent.stride or extent.span)
            counts |= position % extent.ld >= extent.rows
        if re.search("ev|gv|svd", self.twin.family) and name in ("A", "U", "V"):
            found, wanted = abs(found), abs(wanted)  # a vector's sign or phase is free
            if name == "U":  # and so are the vectors that belong to no singular value
                counts[min(numbers["m"], numbers["n"]) * numbers["ldu"] :] = False
        if wanted.dtype.kind in "iu" or not counts.any():
            return np.array_equal(found[counts], wanted[counts])
        tolerance = np.finfo(wanted.dtype).eps ** 0.5 * np.max(abs(wanted[counts]))
        return np.allclose(found[counts], wanted[counts], rtol=0, atol=tolerance)


class _KnownToDie:
    """Stands for the crashes of earlier processes, where there is only one."""

    def __init__(self, routine):
        self._routine = routine

    def get(self, label):
        is_known = known.reason("gpu", self._routine.name, DIES, "", f"{label}: SIGABRT")
        return Crash("SIGABRT", 0, None) if is_known else None


def _place(array, on_device, name):
    return hipbind.to_device(array) if on_device else array.copy()


def _to_host(array):
    return array.numpy() if isinstance(array, hipbind.DeviceArray) else array


def _flat(array):
    return np.concatenate(array or [[]]) if isinstance(array, list) else array


def _require_a_sound_device():
    try:
        hip.hipDeviceSynchronize()
    except hipbind.StatusError:
        os._exit(1)  # a kernel's fault leaves nothing of this process usable


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("library", "pattern", "output"):
        parser.add_argument(name)
    parser.add_argument("--one-process", action="store_true")
    options = parser.parse_args()
    routines = [r for r in facts.routines(options.library).values() if r.matches(options.pattern)]
    with tempfile.TemporaryDirectory() as scratch:
        reference_library = fortran.Fortran(fortran.find_folder(), Path(scratch))

    def work(routine, attempts):
        facts.PLATFORM = hipbind.target().partition("-")[0]
        return Run(routine, attempts, reference_library).run()

    def announcer(routine):
        return SimpleNamespace(
            crashes=_KnownToDie(routine), begin=lambda label: print(routine, label, flush=True)
        )

    if options.one_process:
        results = [work(routine, announcer(routine)) for routine in routines]
    else:
        results = list(isolated(work, routines))
    Path(options.output).write_text(json.dumps(results))


if __name__ == "__main__":
    main()
