"""Calls HIP's routines with one awkward argument at a time, and finds those that end the process.

`python -m tests.gpu.hip_sweep [PATTERN]` lists them. The calls are made in a child process, which
names each before it makes it, and is started again after the one that it dies in.
"""

import contextlib
import faulthandler
import gc
import itertools
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import hipbind
from hipbind import hip
from hipbind._signatures import hip as signatures
from tests.gpu.hip_arguments import SOURCE, Lacking, Scene, choices, parameters_of

PATIENCE = 60  # seconds, for one call
LEFT_OUT = {
    r"hipStreamWaitValue\d+": "it waits for a value that nothing writes",
    r"hipMallocManaged": "more than the GPU has is granted, and can hang it",
    r"hipDevice(PrimaryCtx)?Reset|hipCtxDestroy": "it destroys what the other calls use",
}
_REFUSALS = (TypeError, ValueError, OverflowError, MemoryError)


class Findings(NamedTuple):
    deaths: list[str]
    outcomes: Counter  # of the calls that were survived
    entered: set[str]  # the routines that some call reached


def cases(pattern):
    """Each is a routine, the words for a call of it, and a maker for each argument."""
    for routine in filter(re.compile(pattern).fullmatch, vars(signatures)):
        is_routine = callable(getattr(hip, routine, None)) and routine[:3] in ("hip", "__h")
        if not is_routine or isinstance(getattr(hip, routine), type):
            continue
        if any(re.fullmatch(each, routine) for each in LEFT_OUT):
            continue
        offered = {name: choices(name, role) for name, role in parameters_of(routine).items()}
        usual = {name: next(iter(makers.values())) for name, makers in offered.items()}
        yield routine, "usual", usual
        for name, makers in offered.items():
            for words, make in itertools.islice(makers.items(), 1, None):
                yield routine, f"{name} = {words}", usual | {name: make}


def outcome_of(routine, makers, code):
    scene = Scene(code)
    try:
        # A node comes first, so that the executable is made with it.
        order = sorted(makers, key=lambda name: "node" not in name.lower())
        arguments = {name: makers[name](scene) for name in order}
        getattr(hip, routine)(**arguments)
        return "succeeded"
    except (Lacking, hipbind.UnavailableError):
        return "lacking"
    except hipbind.StatusError:
        return "failed"
    except _REFUSALS:
        return "refused"
    finally:
        with contextlib.suppress(hipbind.Error):
            scene.clear()
        hip.hipThreadExchangeStreamCaptureMode(hip.hipStreamCaptureModeGlobal)
        hip.hipSetDevice(0)
        hip.hipDeviceSynchronize()


def make_calls(pattern, first, folder):
    code = (folder / "code").read_bytes()
    gc.disable()  # so that an object dies in the case that made it
    with (folder / "log").open("a", buffering=1) as log:
        for routine, words, makers in itertools.islice(cases(pattern), first, None):
            faulthandler.dump_traceback_later(PATIENCE, exit=True)
            print(f"\n{routine}\t{words}\t", end="", file=log, flush=True)
            print(outcome_of(routine, makers, code), end="", file=log, flush=True)
    os._exit(0)  # HIP's own teardown is not what is tested


def sweep(pattern=".*"):
    with tempfile.TemporaryDirectory() as name:
        folder, lines = Path(name), []
        (folder / "code").write_bytes(hipbind.Kernel(SOURCE, "touch").code + b"\0")
        command = [sys.executable, "-m", __spec__.name, pattern, name]
        while True:
            before = len(lines)
            done = subprocess.run([*command, str(before)], capture_output=True, text=True)
            log = folder / "log"
            lines = [line.split("\t") for line in log.read_text().splitlines()[1:]]
            if done.returncode == 0:
                break
            assert len(lines) > before, done.stderr
    return Findings(
        [f"{routine}: {words}" for routine, words, outcome in lines if not outcome],
        Counter(outcome for _, _, outcome in lines if outcome),
        {routine for routine, _, outcome in lines if outcome in ("succeeded", "failed")},
    )


if __name__ == "__main__" and len(sys.argv) == 4:
    make_calls(sys.argv[1], int(sys.argv[3]), Path(sys.argv[2]))
elif __name__ == "__main__":
    found = sweep(*sys.argv[1:])
    print(*found.deaths, f"{len(found.entered)} routines: {dict(found.outcomes)}", sep="\n")
