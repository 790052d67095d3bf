"""Calls math routines with valid contents, in allocations of exactly the declared size.

Under the emulator it measures how each array is used, and holds the facts to that. There and on a
GPU it compares results with the reference BLAS and LAPACK. It fails on a finding that is not known.
"""

import argparse
import sys
from pathlib import Path
from types import SimpleNamespace

import hipbind
from tests.witnesses import facts
from tests.witnesses.reference import fortran
from tests.witnesses.sweep import report, trial
from tests.witnesses.sweep.isolation import isolated
from tests.witnesses.sweep.memory import restart_with_instruments


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.witnesses.sweep", description=__doc__)
    add = parser.add_argument
    add("libraries", nargs="*", default=facts.MATH_LIBRARIES)
    add("--out", type=Path, default=Path("build/sweep"), help="the folder for the measurements")
    add("--routines", default=".*", help="a pattern for names, in any case and without underscores")
    add("--sample", action="store_true", help="only the first routine of each family")
    add("--thorough", action="store_true", help="every case for every routine, not only the first")
    add("--saved", action="store_true", help="judge the measurements in --out, and run nothing")
    add("--one-process", action="store_true", help="and name each case, for a memory checker")
    return parser.parse_args()


def measure(library, options):
    families = facts.families(library).values()
    firsts = {members[0] for members in families}
    members = (each for family in families for each in family[: 1 if options.sample else None])
    routines = [each for each in members if each.matches(options.routines)]

    def work(routine, attempts):
        return trial.sweep(routine, attempts, options.thorough or routine in firsts)

    def announcer(routine):
        return SimpleNamespace(crashes={}, begin=lambda case, *_: print(routine, case, flush=True))

    # What is loaded now is not loaded again after each crash. HIP must not start before a fork.
    fortran.load()
    hipbind.available(next(iter(firsts)).function)
    if options.one_process:
        results = [work(routine, announcer(routine)) for routine in routines]
    else:
        results = []
        for result in isolated(work, routines):
            results.append(result)
            print(f"{result['routine']}: {len(result['cases'])} cases", file=sys.stderr, flush=True)
    return {"witness": trial.start(), "results": results}


def main():
    options = parse_arguments()
    if not options.saved:
        restart_with_instruments()
    objections = []
    for library in options.libraries:
        if not options.saved:
            report.save(options.out, library, measure(library, options))
        verdict = report.judge(options.out, library)
        print(library, *(f"{count} {what}" for what, count in verdict.counts.items()), sep=", ")
        objections += verdict.objections
    print(*objections, sep="\n")
    sys.exit(bool(objections))


if __name__ == "__main__":
    main()
