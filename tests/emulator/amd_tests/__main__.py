"""The emulator's own witness: a seeded sample of AMD's test programs, which compare their kernels'
results with a reference on the CPU.

`emulated-python -m tests.emulator.amd_tests` needs a ROCm from `unpack-rocm tests`. It names each
test that fails, and fails itself if fewer than 99 in 100 of any program's pass.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.emulator.amd_tests.programs import PROGRAMS, Program


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", nargs="*", default=PROGRAMS, metavar="LIBRARY")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=1000, help="tests of each program")
    parser.add_argument("--largest", type=int, default=130, help="of m, n and k")
    options, is_short = parser.parse_args(), False
    for library in options.libraries:
        passed = failed = skipped = 0
        with tempfile.TemporaryDirectory() as scratch:
            program = Program(library, Path(scratch), options.seed, options.count, options.largest)
            for test, verdict, output in program.results():
                passed += verdict == "OK"
                skipped += verdict == "SKIPPED"
                if verdict in ("FAILED", "CRASHED"):
                    failed += 1
                    print(f"{verdict} {library} {test}\n{output.strip()[:600]}\n", flush=True)
        print(f"{library}: {passed} passed, {failed} failed, {skipped} skipped", flush=True)
        is_short |= not passed or passed < 99 * failed
    sys.exit(is_short)


if __name__ == "__main__":
    main()
