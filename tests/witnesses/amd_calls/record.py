"""Records the calls of a sample of AMD's test programs anew, on the emulator.

`emulated-python -m tests.witnesses.amd_calls.record` needs a ROCm from `unpack-rocm tests`.
"""

import argparse
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from hipbind import rocblas
from hipbind_runtime import declare
from tests.doubles.fixtures import compile_c
from tests.emulator.amd_tests.programs import PROGRAMS, Program
from tests.witnesses import facts
from tests.witnesses.amd_calls import recorded

SEED, LARGEST_SIZE = 1, 300
PADDINGS_BEFORE = {"rocsparse": 2, "rocblas": 1, "hipblas": 1}


def kind_of(role):
    if isinstance(role, declare.Value):
        if facts.is_handle(role.type) or role.type in (declare.address, declare.string):
            return "h"
        if facts.is_float(role.type):
            return ""  # it travels in a register of another kind
        return "l" if getattr(role.type, "size", 4) == 8 else "i"
    return {declare.Scalar: "s", declare.Table: "t"}.get(type(role), "p")


def build_recorder(output):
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
    options = "-shared", "-fPIC", "-I", Path(__file__).parent, "-o", output
    compile_c(*options, "-xc", "-", source="\n".join(lines))
    return output


def calls_of(recorder, count, library):
    lines = recorder.with_name(f"{library}.calls")
    settings = {"RECORDED_CALLS": lines, "PADDINGS_BEFORE": str(PADDINGS_BEFORE.get(library, 0))}
    program = Program(library, recorder.parent, SEED, count, LARGEST_SIZE, recorder, **settings)
    print(library, dict(Counter(result.verdict for result in program.results())), flush=True)
    return lines.read_text().splitlines()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=30_000, help="tests of each program")
    count = parser.parse_args().count
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        recorder = build_recorder(Path(folder) / "recorder.so")
        found = pool.map(partial(calls_of, recorder, count), PROGRAMS)
        recorded.save(line for lines in found for line in lines)


if __name__ == "__main__":
    main()
