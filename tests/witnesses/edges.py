"""Gives AMD's libraries every enumerator, and sizes of 0 and -1, and prints what kills the process.

`Rocm.sweep` starts this as it does sweep.py. One routine speaks for all precisions of its family.
"""

import json
import sys
from pathlib import Path

import hipbind
from hipbind_runtime import declare
from tests.witnesses import contents, facts, sweep, values
from tests.witnesses.isolation import isolated

_SIGNED = (declare.int32, declare.int64)
_CHANGED = "alone"
_PATIENCE = 5  # seconds


class Edges(sweep.Sweep):
    def run(self):
        found = next(filter(None, map(self._first_success, values.SHAPES)), None)
        shape, self.base = found or ("tall", {})
        for name, type_ in self.routine.values.items():
            for value in _edges_of(type_):
                self.attempt(shape, {name: value}, way=_CHANGED)
        crashes = self.attempts.crashes.items()
        return {
            "routine": self.routine.name,
            "calls": self.calls,
            "faults": [[sweep.CRASHED, "", crash.signal, label] for label, crash in crashes],
        }

    def _call(self, label, shape, chosen, device_mode, way):
        """One argument of a good call is changed. If it names a type, the arrays may follow it."""
        if way != _CHANGED:
            return super()._call(label, shape, chosen, device_mode, way)
        numbers = self.caller.with_work_size(values.make(self.routine, shape, self.base))
        arguments = self.caller.arguments(numbers, contents.make(self.routine, numbers))
        self.attempts.begin(label, ([], False), _PATIENCE)
        try:
            self.caller.call(arguments | chosen)
        except TypeError:
            changed = numbers | chosen
            self.caller.call(self.caller.arguments(changed, contents.make(self.routine, changed)))


def _edges_of(type_):
    if facts.is_enum(type_):
        return list(type_)
    if type_ in _SIGNED:
        return [0, -1]
    return [0] if type_ in (declare.uint32, declare.uint64) else []


def main(library, pattern, output):
    routines = [each for each in facts.routines(library).values() if each.matches(pattern)]
    routines = list({each.family: each for each in routines if not each.matches(".*64")}.values())
    sweep.start_observer()
    hipbind.available(routines[0].function)
    results = isolated(lambda routine, attempts: Edges(routine, attempts).run(), routines)
    Path(output).write_text(json.dumps(list(results)))


if __name__ == "__main__":
    main(*sys.argv[1:])
