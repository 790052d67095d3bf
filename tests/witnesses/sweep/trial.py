"""Runs one routine's cases, and notes what is seen in each. `judgement.py` reads the notes."""

import os
import re
from functools import cache

import hipbind
from hipbind import hip
from tests.emulator import probe
from tests.witnesses import facts
from tests.witnesses.calls import values
from tests.witnesses.calls.caller import Caller, items_of, numbers_among, unwrapped
from tests.witnesses.known import findings as known
from tests.witnesses.reference import comparison, fortran
from tests.witnesses.reference.twins import twin_of
from tests.witnesses.sweep import cases, passing, watching
from tests.witnesses.sweep.memory import Memory

SUCCESS, REFUSED = "success", "hipbind refuses"
DIES, DIFFERS = "the process dies", "it differs from the reference"
_MOST_DEATHS = 3  # of a routine, in one way of calling it: each costs seconds


def sweep(routine, attempts, is_thorough):
    """What `isolated` runs."""
    witness, notes, contexts, deaths = start(), [], {}, []

    def is_left_out(case):
        death = known.Finding(routine.name, DIES, "", str(case))
        is_known = witness != "emulator" and known.explanations(witness, death)
        return is_known or deaths.count(case.way) >= _MOST_DEATHS

    def succeeds(case):
        if crash := attempts.crashes.get(str(case)):
            deaths.append(case.way)
            fault = watching.cause_of(crash) or (DIES, "", crash.signal)
            note = {"case": str(case), "way": case.way, "outcome": DIES, "faults": [fault]}
        elif is_left_out(case):
            return False
        else:
            note = Trial(routine, case, contexts, attempts).run()
            if witness == "cuda" and "EXECUTION" in note["outcome"]:
                note = Trial(routine, case, contexts, attempts).run()  # it may be an earlier error
        notes.append(note)
        return note["outcome"] == SUCCESS

    if hipbind.available(facts.routine(routine.name).function):
        cases.run(routine, succeeds, is_thorough)
    return {"routine": routine.name, "is_thorough": is_thorough, "cases": notes}


@cache
def start():
    """Gives what this runs on: "emulator", "rocm" or "cuda". HIP is not started."""
    facts.PLATFORM = hipbind.target().partition("-")[0]
    if probe.IS_EMULATED:
        probe.collect_faults()
    return "emulator" if probe.IS_EMULATED else facts.PLATFORM


class Trial:
    """One case."""

    def __init__(self, routine, case, contexts, attempts):
        self.routine, self.case, self.attempts = routine, case, attempts
        self.memory = Memory(case.way == cases.TRIPS_AT_LAST)
        precision = case.chosen.get("dtype") or routine.precision or "float32"
        misfit = case.way.removeprefix(cases.MISFIT)
        self.caller = Caller(self.memory, contexts, precision, case.device_mode, misfit)
        self.note = {"case": str(case), "way": case.way, "faults": []}

    def run(self):
        self.attempts.begin(str(self.case))
        try:
            outcome = self._call()
        except hipbind.StatusError as error:
            outcome = getattr(error.status, "name", str(error.status))
        except hipbind.UnavailableError:
            outcome = "unavailable"
        except (TypeError, ValueError, OverflowError) as error:
            if not re.match(r"(hip|roc)\w+\(\)", str(error)):
                raise
            outcome = f"{REFUSED}: {error}"
        try:
            hip.hipDeviceSynchronize()
        except hipbind.StatusError:
            os._exit(1)  # on a GPU, a kernel's fault leaves nothing of this process usable
        hip.hipGetLastError()
        return self.note | {"outcome": outcome}

    def _call(self):
        routine, case = self.routine, self.case
        arguments = self.caller.arguments(routine, values.SHAPES[case.shape], case.chosen)
        try:
            wanted = self._reference(arguments)
        except fortran.RejectedError:
            if not probe.IS_EMULATED:  # a GPU may not survive it
                return "the reference rejects it"
            wanted = {}
        function, changes = passing.for_case(routine, arguments, case, self.memory)
        if probe.IS_EMULATED:
            watching.Watch(self, arguments).call(function, arguments | changes)
        else:
            function(**unwrapped(arguments | changes))
        for name, arrays in wanted.items():
            given = twin_of(routine), name, numbers_among(arguments)
            pairs = zip(items_of(arguments[name]), items_of(arrays), strict=True)
            if not all(comparison.agrees(*given, a.before, a.read(), right) for a, right in pairs):
                self.note["faults"].append((DIFFERS, name, ""))
        self.note["is_compared"] = bool(wanted)
        return SUCCESS

    def _reference(self, arguments):
        """What each array should hold afterwards, if the reference can say."""
        twin = twin_of(self.routine)
        is_empty = any(arguments[size] == 0 for size in values.sizes_of(self.routine))
        if not twin or self.case.way or (is_empty and not twin.is_blas):
            return {}  # with nothing to do, a LAPACK routine need not even set its `info`
        before = {
            name: [each.before for each in given] if isinstance(given, list) else given.before
            for name, given in arguments.items()
            if name in self.routine.memory and given is not None and not facts.is_work(name)
        }
        return comparison.expected(twin, numbers_among(arguments), before, self.caller.precision)
