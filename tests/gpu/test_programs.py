"""The examples, the manual's snippets and the doctor, each in its own interpreter."""

import os

import pytest

import hipbind
from hipbind import hip, hipblas, hipsparse, rocsparse
from tests.doubles.fixtures import run_python
from tests.emulator.examples import EXAMPLES, missing_packages
from tests.manual.test_manual import programs

NOT_ON_CUDA = {"batched_argmin", "batched_rotation", "blocked_ell_fields", "sparse_dot"}


def run(source, *arguments):
    if missing := missing_packages(source):
        pytest.skip(f"{missing[0]} is not installed")
    done = run_python(*arguments, **os.environ)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example(gpu, path):
    """Each checks its own answer, and prints "ok" last if it got that far."""
    last_line = run(path.read_text(), path).splitlines()[-1]
    if gpu.startswith("cuda") and path.stem in NOT_ON_CUDA:
        assert last_line.startswith("This platform has no")
    else:
        assert last_line == "ok"


@pytest.mark.parametrize("snippet", programs())
def test_snippet(gpu, snippet):
    assert "assert" in snippet
    if gpu.startswith("cuda") and "hipblasZdrotStridedBatched" in snippet:
        pytest.skip("CUDA has no twin of this routine")
    run(snippet, "-c", snippet)


def test_doctor_names_the_target_and_the_device(gpu):
    report = run("", "-m", "hipbind", "doctor")
    assert gpu in report
    assert f"0: {hip.hipGetDeviceProperties(0).name}" in report


@pytest.mark.parametrize(
    ("routine", "argument_count"),
    [
        (hipblas.hipblasIzaminStridedBatched, 7),
        (hipblas.hipblasZdrotStridedBatched, 11),
        (hipsparse.hipsparseCdotci, 6),
        (rocsparse.rocsparse_bell_get, 1),
    ],
)
def test_routines_that_cuda_lacks_say_so(gpu, routine, argument_count):
    if not gpu.startswith("cuda"):
        pytest.skip("ROCm has this routine")
    assert not hipbind.available(routine)
    with pytest.raises(hipbind.UnavailableError, match=r"CUDA 13|cuda-13"):
        routine(*[None] * argument_count)
