"""AMD's GoogleTest programs, as Debian packages them, each with a seeded sample of its tests."""

import mmap
import os
import random
import re
import select
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

BUILT = Path(__file__).parents[3] / "build/emulator"
PATIENCE = 90  # seconds for one test


class Layout(NamedTuple):
    """Where a case in a program's data file has its function's name, and its first sizes."""

    name_at: int
    sizes_at: int
    size_type: str


# The solvers' programs have no data file, and their `checkin` suites are small already.
PROGRAMS = {
    "rocblas": Layout(0, 344, "i8"),
    "hipblas": Layout(316, 0, "i8"),
    "rocsolver": None,
    "hipsolver": None,
    "rocsparse": Layout(565, 0, "i4"),
    "hipsparse": Layout(484, 0, "i4"),
}


class Result(NamedTuple):
    test: str
    verdict: str  # OK, FAILED or SKIPPED as GoogleTest says, or CRASHED
    output: str


def spread(groups, count, choose):
    """A sample that takes from each group in turn, so that no routine is crowded out."""
    shuffled = [choose.sample(group, min(len(group), count)) for group in groups.values()]
    ranked = [(rank, choose.random(), each) for g in shuffled for rank, each in enumerate(g)]
    return [each for _, _, each in sorted(ranked)[:count]]


def sample_cases(path, layout, count, largest, choose):
    """A data file is a name, a blank case, the name again, and then cases of one size."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    name = data.find(b"\0") + 1
    size = data[:4096].lower().index(data[:name].lower(), name) - name
    start, by_function = 2 * name + size, defaultdict(list)
    for at in range(start, len(data), size):
        case = data[at : at + size]
        sizes = np.frombuffer(case, layout.size_type, 3, layout.sizes_at).tolist()
        # Debian leaves out the files of matrices.
        if max(sizes) <= largest and not re.search(rb"\.(csr|mtx|bin)\0|stress\0|known_bug", case):
            by_function[case[layout.name_at :].partition(b"\0")[0]].append(at)
    chosen = spread(by_function, count, choose)
    return data[:start] + b"".join(data[at : at + size] for at in chosen)


class Program:
    """One of AMD's, with a sample of about `count` tests whose sizes are at most `largest`."""

    def __init__(self, library, scratch, seed, count, largest, preload="", **variables):
        prefix, choose = Path(os.environ["EMULATOR_ROCM"]), random.Random(f"{library} {seed}")
        path = next(prefix.glob(f"libexec/rocm/*/{library}-test"), None)
        if not path:
            sys.exit(f"{prefix} has no {library}-test: unpack it with `unpack-rocm tests`")
        self._command = [BUILT / "emulate", path]
        self._flags = scratch / f"{library}.flags"
        sample = scratch / f"{library}.data"
        matrices = prefix / "share/libhipsolver1-tests/data"
        self._environment = (
            os.environ
            | variables
            | {
                "GTEST_LISTENER": "PASS_LINE_IN_LOG",
                "EMULATOR_PRELOAD": f"{BUILT / 'open_sample.so'} {preload}",
                "SAMPLED_CASES": sample,
                "HIPSOLVER_TEST_DATA": matrices,
                "ROCSOLVER_TEST_DATA": matrices,
            }
        )
        if layout := PROGRAMS[library]:
            (cases,) = prefix.glob(f"[ls]*/**/{library}_*test.data")
            sample.write_bytes(sample_cases(cases, layout, count, largest, choose))
        self.tests = spread(self._list_tests(), count, choose)

    def _list_tests(self):
        command = [*self._command, "--gtest_list_tests"]
        listing = subprocess.run(command, env=self._environment, capture_output=True, check=True)
        by_suite, suite = defaultdict(list), ""
        for line in listing.stdout.decode(errors="replace").splitlines():
            if re.match(r"\S+\.( |$)", line):
                suite = line.split()[0]
            elif line.startswith("  ") and suite:
                test = suite + line.split()[0]
                if not re.search("^daily|^weekly|known_bug|DISABLED_", test):
                    by_suite[suite].append(test)
        return by_suite

    def results(self):
        """After a crash the program is started again, for the tests that are left."""
        left = set(self.tests)
        while left:
            _, *parts = re.split(r"\[ RUN +\] (\S+)", output := self._output_of(left))
            if not parts:
                raise RuntimeError(f"no test began:\n{output[-2000:]}")
            for test, text in zip(parts[::2], parts[1::2], strict=True):
                left.discard(test)
                end = re.search(rf"\[ +(OK|FAILED|SKIPPED) +\] {re.escape(test)}", text)
                yield (
                    Result(test, end[1], text[: end.start()])
                    if end
                    else Result(test, "CRASHED", text)
                )

    def _output_of(self, tests):
        self._flags.write_text(f"--gtest_filter={':'.join(tests)}\n")
        output = b""
        with subprocess.Popen(
            [*self._command, f"--gtest_flagfile={self._flags}"],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        ) as process:
            while select.select([process.stdout], [], [], PATIENCE)[0]:
                if not (more := process.stdout.read(1 << 20)):
                    return output.decode(errors="replace")
                output += more
            process.kill()
        return output.decode(errors="replace") + f"\nno output for {PATIENCE} seconds"
