"""The examples, the manual's snippets and the doctor, each in its own interpreter."""

import importlib.util
import os
import re

import pytest

import hipbind
from hipbind import hip, hipblas, hipsparse, rocsparse
from tests.doubles.fixtures import run_python
from tests.manual.test_manual import programs
from tests.numerics.test_examples import EXAMPLES, NOT_ON_CUDA


def run(source, *arguments):
    for package in re.findall(r"^import (torch|cupy|jax)\b", source, re.MULTILINE):
        if importlib.util.find_spec(package) is None:
            pytest.skip(f"{package} is not installed")
    done = run_python(*arguments, **os.environ)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_example(gpu, path, request):
    if path.stem == "all_reduce":
        request.getfixturevalue("real_runtime")
    last_line = run(path.read_text(), path).splitlines()[-1]
    if gpu.startswith("cuda") and path.stem in NOT_ON_CUDA:
        assert last_line.startswith("This platform has no")
    else:
        assert last_line == "ok"


@pytest.mark.parametrize("snippet", programs(on_gpu=True))
def test_snippet(snippet):
    assert "assert" in snippet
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
