"""Records the calls of AMD's test programs anew: `python -m tests.witnesses.record ROCM`.

ROCM must hold the test programs as Debian packages them. Their numerical checks fail over the HIP
double, and some tests crash or hang on a result that no kernel computed. The calls are still AMD's.
"""

import argparse
import random
import re
import select
import subprocess
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from hipbind import rocblas
from hipbind_runtime import declare
from tests.doubles.fixtures import RUNTIME, SOURCES, compile_c
from tests.witnesses import facts, recorded
from tests.witnesses.rocm import C_SOURCES, Rocm

CASES_PER_FUNCTION = 240
TESTS_PER_GROUP = 60
LARGEST_SIZE = 300
PATIENCE, PATIENCE_AT_START = 1, 60  # seconds without output
CRASHES_PER_GROUP = 6
LONGEST_ARGUMENT = 130_000


class Cases(NamedTuple):
    """Where a case in a program's data file has its function's name, and its three sizes."""

    name_at: int
    sizes_at: int
    size_type: str


PROGRAMS = {
    "rocsparse": Cases(565, 0, "i4"),
    "rocsolver": None,
    "rocblas": Cases(0, 344, "i8"),
    "hipsolver": None,
    "hipblas": Cases(316, 0, "i8"),
    "hipsparse": Cases(484, 0, "i4"),
}
PADDINGS_BEFORE = {"rocsparse": 2, "rocblas": 1, "hipblas": 1}


def kind_of(role):
    if isinstance(role, declare.Value):
        if facts.is_handle(role.type) or role.type in (declare.address, declare.string):
            return "h"
        if facts.is_float(role.type):
            return ""  # it travels in a register of another kind
        return "l" if getattr(role.type, "size", 4) == 8 else "i"
    return {declare.Scalar: "s", declare.Table: "t"}.get(type(role), "p")


def build_recorder(rocm):
    sizes = rocblas.rocblas_status_size_increased, rocblas.rocblas_status_size_unchanged
    lines = [
        f"#define SIZE_STATUS(status) (status == {sizes[0]} || status == {sizes[1]})",
        '#include "recorder.h"',
    ]
    for routine in (each for name in PROGRAMS for each in facts.routines(name).values()):
        if isinstance(routine.signature.result, declare.Status):
            first = routine.values.get(next(iter(routine.roles), None))
            getter = (getattr(first, "_get_pointer_mode", None) or "").partition(".")[2]
            kinds = "".join(map(kind_of, routine.roles.values()))
            lines.append(f'ROUTINE({routine.name}, "{kinds}", "{getter}")')
    output = rocm.folder / "recorder.so"
    options = "-shared", "-fPIC", "-I", SOURCES, "-I", C_SOURCES, "-o", output
    compile_c(*options, rocm.folder / RUNTIME, "-xc", "-", source="\n".join(lines))
    return output


def small_cases(path, cases, choose):
    """A data file is a name, a blank case, the name again, and then cases of one size."""
    data = path.read_bytes()
    name = data.index(b"\0") + 1
    size = data[:4096].lower().index(data[:name].lower(), name) - name
    start, by_function = 2 * name + size, defaultdict(list)
    for at in range(start, len(data), size):
        case = data[at : at + size]
        sizes = np.frombuffer(case, cases.size_type, 3, cases.sizes_at)
        if sizes.max() <= LARGEST_SIZE and not re.search(rb"\.(csr|mtx|bin)\0|stress\0", case):
            by_function[case[cases.name_at :].partition(b"\0")[0]].append(case)
    chosen = (choose.sample(all, min(len(all), CASES_PER_FUNCTION)) for all in by_function.values())
    return data[:start] + b"".join(case for group in chosen for case in group)


def group_of(test):
    return test.rpartition("/")[0] if "." in test.rpartition("/")[0] else test


def list_tests(command, environment):
    listing = subprocess.run([*command, "--gtest_list_tests"], env=environment, capture_output=True)
    tests, suite = [], ""
    for line in listing.stdout.decode(errors="replace").splitlines():
        if re.match(r"\S+\.( |$)", line):
            suite = line.split()[0]
        elif line.startswith("  ") and suite and not suite.startswith("daily"):
            tests.append(suite + line.split()[0])
    return tests


def run_until_it_stops(command, environment, tests):
    """The tests that were begun, and whether the last of them crashed or hung."""
    wanted = ":".join(tests)[:LONGEST_ARGUMENT].split(":")
    begun = []
    with subprocess.Popen(
        [*command, f"--gtest_filter={':'.join(wanted)}"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        bufsize=0,
    ) as process:
        while select.select([process.stdout], [], [], PATIENCE if begun else PATIENCE_AT_START)[0]:
            if not (output := process.stdout.read(1 << 20)):
                break
            begun += re.findall(r"\[ RUN +\] (\S+)", output.decode(errors="replace"))
        process.kill()
    return begun, process.wait() < 0 and len(begun) < len(wanted) - 1


def run_program(rocm, recorder, library):
    choose, lines = random.Random(library), rocm.folder / f"{library}.calls"
    (program,) = rocm.prefix.glob(f"libexec/rocm/*/{library}-test")
    command = [*rocm.launcher, "--preload", recorder, program]
    sample = rocm.folder / f"{library}.data"
    if cases := PROGRAMS[library]:
        (data,) = rocm.prefix.glob(f"[ls]*/**/{library}_*test.data")
        sample.write_bytes(small_cases(data, cases, choose))
    environment = rocm.environment(
        RECORDED_CALLS=lines,
        SAMPLED_CASES=sample,
        PADDINGS_BEFORE=PADDINGS_BEFORE.get(library, 0),
        GTEST_LISTENER="PASS_LINE_IN_LOG",
    )
    groups = defaultdict(list)
    for test in list_tests(command, environment):
        groups[group_of(test)].append(test)
    most = None if cases else TESTS_PER_GROUP
    tests = [test for group in groups.values() for test in choose.sample(group, len(group))[:most]]
    crashes = Counter()
    while tests:
        begun, crashed = run_until_it_stops(command, environment, tests)
        crashes.update(map(group_of, begun[-1:] * crashed))
        begun = {*begun} if begun else {tests[0]}
        tests = [t for t in tests if t not in begun and crashes[group_of(t)] < CRASHES_PER_GROUP]
        print(f"{library}: {len(tests)} tests to go", flush=True)
    return lines


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rocm")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        rocm = Rocm(parser.parse_args().rocm, folder)
        recorder = build_recorder(rocm)
        files = pool.map(lambda library: run_program(rocm, recorder, library), PROGRAMS)
        recorded.save(line for path in files for line in path.read_text().splitlines())


if __name__ == "__main__":
    main()
