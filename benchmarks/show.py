"""`hipbind-gen show` of one routine in each of the largest libraries."""

from pathlib import Path

from benchmarks.report import goal
from benchmarks.timing import run_python

_ROUNDS = 3
_ROUTINES = ("hipMalloc", "hipblasDaxpy", "rocsolver_dgetrf", "rocsparse_dcsrmv")


def run(scratch: Path) -> None:
    for name in _ROUTINES:
        runs = [run_python("-m", "hipbind_gen", "show", name) for _ in range(_ROUNDS)]
        goal(f"show {name}: processor time", min(r.cpu_seconds for r in runs), "under", 1, "s")
