"""The sweep of every math routine that this platform has, with arguments made by rule.

HIPBIND_TEST_ROUTINES narrows them by a regular expression.
"""

import os
import shutil
import subprocess
import sys

import pytest

from tests.emulator import probe
from tests.witnesses import facts
from tests.witnesses.claims import ROOT, claimed
from tests.witnesses.reference import fortran
from tests.witnesses.sweep import report

PATTERN = os.environ.get("HIPBIND_TEST_ROUTINES")


@pytest.fixture(params=facts.MATH_LIBRARIES)
def library(request, gpu):
    if probe.IS_EMULATED:
        pytest.skip("`make test-rocm` runs this sweep on the emulator")
    if gpu.startswith("cuda") and request.param.startswith("roc"):
        pytest.skip("CUDA has no twin of this library")
    if not fortran.find_folder():
        pytest.skip("needs the reference BLAS and LAPACK: apt-get install libblas3 liblapack3")
    return request.param


def sweep(library, folder, *options, checker=()):
    program = sys.executable, "-m", "tests.witnesses.sweep", library, "--out", folder
    command = *checker, *program, "--routines", PATTERN or ".*", *options
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    return done, (folder / f"{library}.json").exists()


def test_routines_run_and_agree_with_the_reference(gpu, library, tmp_path):
    done, has_finished = sweep(library, tmp_path)
    assert has_finished, done.stderr[-4000:]
    verdict = report.judge(tmp_path, library)
    assert not verdict.objections, "\n".join(verdict.objections)
    if gpu.startswith("cuda") and not PATTERN:
        assert verdict.counts["succeeded"] >= claimed(library, "gpu")
        assert verdict.counts["matched"] >= claimed(library, "compared")


def test_no_kernel_leaves_an_array_of_the_declared_size(gpu, library, tmp_path):
    if not (gpu.startswith("cuda") and shutil.which("compute-sanitizer")):
        pytest.skip("needs CUDA's compute-sanitizer")
    checker = "compute-sanitizer", "--padding=256", "--report-api-errors=no"
    done, has_finished = sweep(library, tmp_path, "--one-process", checker=checker)
    before, _, after = done.stdout.partition("========= Invalid")
    assert "ERROR SUMMARY: 0 errors" in before, before[-300:] + after[:1000]
    assert has_finished, done.stderr[-4000:]
