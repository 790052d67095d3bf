"""The GPU suite and the examples, on AMD's libraries over the HIP double."""

import re

import pytest

from tests.witnesses.rocm import ROOT

PARTS = {
    "by hand": ["tests/gpu", "tests/numerics", "--ignore=tests/gpu/test_every_routine.py"],
    "by rule": ["tests/gpu/test_every_routine.py"],
}
# The sweep makes the same calls in the other precisions. A colouring waits for its kernels.
SOME_ROUTINES = "(?!hip|roc|dcsrcolor|.*(batched|64)$)(d(?!n[scz])|[^sdcz]).*"


@pytest.mark.parametrize("part", PARTS)
def test_nothing_fails_but_what_a_kernel_would_compute(rocm, part, tmp_path):
    done = rocm.python(
        *("-m", "pytest", "-q", "--assert=plain", "-p", "sitecustomize", *PARTS[part]),
        PYTHONPATH=ROOT / "tests/witnesses/lenient",
        FORGIVEN=tmp_path / "forgiven",
        HIPBIND_TEST_GPU=1,
        HIPBIND_TEST_ROUTINES=SOME_ROUTINES,
    )
    assert done.returncode == 0, done.stdout[-6000:]
    assert re.search(r"\d+ passed", done.stdout)
    assert (tmp_path / "forgiven").exists(), "no comparison was made"
