"""Takes turns between contenders and keeps each one's best, so noise hits them all alike."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

# Makes the given number of calls, and returns the seconds that took.
Contender = Callable[[int], float]


def best_per_call(contenders: Mapping[str, Contender], rounds: int, calls: int) -> dict[str, float]:
    turns = [{name: run(calls) for name, run in contenders.items()} for _ in range(rounds)]
    return {name: min(turn[name] for turn in turns) / calls for name in contenders}


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of the largest process, if it starts others


def run_python(*arguments: object) -> Run:
    """Times a new interpreter from start to exit."""
    command = [sys.executable, *map(str, arguments)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
