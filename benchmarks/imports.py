"""The time and memory of importing hipBLAS and calling it once, in a new process."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import hipbind
from benchmarks import native
from benchmarks.report import figure, goal, require, times

_ROUNDS = 15
_OURS = "from hipbind import hipblas"
_PEERS = ("from rocm.bindings import hipblas", "from hip import hipblas")
# Not ru_maxrss, which starts from the parent's size.
_PROGRAM = """\
import sys, time
start = time.perf_counter()
{statement}
imported = time.perf_counter()
peak = [line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")][0]
modules = list(sys.modules)
resumed = time.perf_counter()
handle = hipblas.hipblasCreate()
print(imported - start, time.perf_counter() - resumed, peak, *modules)
"""


class _Import(NamedTuple):
    seconds: float
    first_call_seconds: float
    peak_megabytes: float
    modules: list[str]


def run(scratch: Path) -> None:
    require("rocm.bindings.hipblas", "hip-python and rocm-bindings-libraries")
    native.use_idle_libraries(scratch)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    # The first round only writes the bytecode.
    _, *turns = [{line: _measure(line) for line in (_OURS, *_PEERS)} for _ in range(_ROUNDS + 1)]
    runs = {line: [turn[line] for turn in turns] for line in turns[0]}
    seconds = {line: min(run.seconds for run in runs[line]) for line in runs}
    peaks = {line: min(run.peak_megabytes for run in runs[line]) for line in runs}
    times("The import", seconds, "ms")
    sums = {line: min(r.seconds + r.first_call_seconds for r in runs[line]) for line in runs}
    times("With the first call", sums, "ms")
    for peer in _PEERS:
        goal(f"that over the same of {peer}", sums[_OURS] / sums[peer], "at most", 0.4)
    print("Peak memory of the process")
    for line, peak in peaks.items():
        figure(line, peak, "MB")
    leaner = min(peaks[peer] for peer in _PEERS)
    goal("memory over the leaner of hip-python's", peaks[_OURS] / leaner, "at most", 1)
    others = _other_libraries(runs[_OURS][0].modules)
    goal(f"other libraries whose routines load: {others}", len(others), "at most", 0, "")


def _measure(statement: str) -> _Import:
    command = [sys.executable, "-c", _PROGRAM.format(statement=statement)]
    seconds, first_call, kibibytes, *modules = subprocess.check_output(command, text=True).split()
    return _Import(float(seconds), float(first_call), int(kibibytes) * 1024 / 1e6, modules)


def _other_libraries(modules: list[str]) -> list[str]:
    return [
        name
        for name in hipbind.LIBRARIES
        if name != "hipblas" and {f"hipbind.{name}", f"hipbind._signatures.{name}"} & {*modules}
    ]
