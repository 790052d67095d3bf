"""hipbind.Kernel on AMD's real compiler. The GPU suite's kernels run over the double too."""

import re

import pytest

from tests.generator.support import python
from tests.witnesses.rocm import ROOT

SHOW = """
from tests.kernels import kinds
for name in ("values", "kinds::pointers", "axpy<float>"):
    print(*kinds.kernel(name, "%s").parameters, sep=", ")
"""
# As kinds.cu declares them.
PARAMETERS = """\
double *, bool, signed char, unsigned short, int, long long, unsigned long long, __half, \
BFLOAT, float, double, Mode, float2, double2, int3, Affine
double *, const int *, const __half *, const BFLOAT *, const float2 *, const uchar4 *, \
const Affine *, const Mode *, const void *, const float *const *, const float *
int, float, const float *, float *
"""


def test_launches_reach_the_double(rocm):
    done = rocm.python("-m", "pytest", "-q", "tests/kernels/over_the_double.py")
    assert done.returncode == 0, done.stdout[-6000:]
    assert re.search(r"\d+ passed in", done.stdout)


def test_hiprtc_gives_the_types(rocm):
    done = rocm.python("-c", SHOW % "gfx90a")
    assert done.stdout == PARAMETERS.replace("BFLOAT", "__hip_bfloat16"), done.stderr


@pytest.mark.parametrize("arch", ["sm_80", "sm_90"])
def test_nvrtc_gives_the_types_with_no_gpu(cuda_include, arch):
    variables = {"HIPBIND_LIBRARY_PATH": str(cuda_include.parent / "lib"), "HIP_PLATFORM": "nvidia"}
    done = python("-c", SHOW % arch, cwd=ROOT, **variables)
    assert done.stdout == PARAMETERS.replace("BFLOAT", "__nv_bfloat16"), done.stderr
