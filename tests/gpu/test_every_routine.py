"""Every math routine that this platform has, with arguments made by rule.

HIPBIND_TEST_ROUTINES narrows them by a regular expression.
"""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.doubles.fixtures import run_python
from tests.witnesses import facts, fortran, known
from tests.witnesses.claims import claimed
from tests.witnesses.on_gpu import DIFFERS
from tests.witnesses.twins import twin_of

PATTERN = os.environ.get("HIPBIND_TEST_ROUTINES")


@pytest.fixture(params=facts.MATH_LIBRARIES)
def library(request, gpu):
    if gpu.startswith("cuda") and request.param.startswith("roc"):
        pytest.skip("CUDA has no twin of this library")
    if not fortran.find_folder():
        pytest.skip("needs the reference BLAS and LAPACK: apt-get install libblas3 liblapack3")
    return request.param


def test_routines_run_and_agree_with_the_reference(gpu, library, tmp_path):
    output = tmp_path / "results.json"
    done = run_python(
        "-m", "tests.witnesses.on_gpu", library, PATTERN or ".*", output, **os.environ
    )
    assert done.returncode == 0, done.stderr[-4000:]
    results = json.loads(output.read_text())
    faults = known.unexplained("gpu", results)
    assert [fault for fault in faults if fault[1] != DIFFERS] == [], faults
    assert faults == []
    ran = [each for each in results if each["outcome"] == "success"]
    uncompared = [r for r in ran if twin_of(facts.routine(r["routine"])) and not r["compared"]]
    assert uncompared == [], uncompared
    if gpu.startswith("cuda") and not PATTERN:
        assert len(ran) >= claimed(library, "gpu")
        assert sum(each["compared"] > 0 for each in ran) >= claimed(library, "compared")


def test_no_kernel_leaves_an_array_of_the_declared_size(gpu, library, tmp_path):
    if not (gpu.startswith("cuda") and shutil.which("compute-sanitizer")):
        pytest.skip("needs CUDA's compute-sanitizer")
    checker = "compute-sanitizer", "--padding=256", "--report-api-errors=no"
    routines = library, PATTERN or ".*", tmp_path / "results.json"
    program = sys.executable, "-m", "tests.witnesses.on_gpu", "--one-process", *routines
    done = subprocess.run([*checker, *program], capture_output=True, text=True)
    before, _, after = done.stdout.partition("========= Invalid")
    assert "ERROR SUMMARY: 0 errors" in before, before[-300:] + after[:1000]
    assert done.returncode == 0, done.stderr[-4000:]
