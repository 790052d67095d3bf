"""Typed attributes and remembered FFT layouts, against AMD's real libraries."""

import re

import pytest

SPARSE = """
import numpy as np, pytest
import hipbind
from hipbind import hip, hipsparse as hs, rocsparse as rs
arrays = [hipbind.empty(n, t) for n, t in ((5, "i4"), (4, "i4"), (4, "f4"))]
handle, index = rs.rocsparse_create_handle(), rs.rocsparse_indextype_i32
"""
ATTRIBUTES = {
    "hipSPARSE's": """
i32, fill = hs.HIPSPARSE_INDEX_32I, hs.HIPSPARSE_SPMAT_FILL_MODE
a = hs.hipsparseCreateCsr(4, 4, 4, *arrays, i32, i32, hs.HIPSPARSE_INDEX_BASE_ZERO, hip.HIP_R_32F)
for mode in hs.hipsparseFillMode_t:
    hs.hipsparseSpMatSetAttribute(a, fill, mode)
    assert hs.hipsparseSpMatGetAttribute(a, fill) is mode
    assert hs.hipsparseSpMatGetAttribute(a, fill, raw := np.full(1, -1, "i4"), 4) is None
    assert raw == mode
hs.hipsparseSpMatSetAttribute(a, fill, np.zeros(1, "i4"), 4)
assert hs.hipsparseSpMatGetAttribute(a, fill) is hs.HIPSPARSE_FILL_MODE_LOWER
with pytest.raises(TypeError, match="'data': expected hipsparseFillMode_t"):
    hs.hipsparseSpMatSetAttribute(a, fill, hs.HIPSPARSE_DIAG_TYPE_UNIT)
with pytest.raises(ValueError, match="'data': expected host memory"):
    hs.hipsparseSpMatSetAttribute(a, fill, arrays[0], 4)
""",
    "every one of rocSPARSE's": """
kinds = index, index, rs.rocsparse_index_base_zero, rs.rocsparse_datatype_f32_r
a = rs.rocsparse_create_csr_descr(4, 4, 4, *arrays, *kinds)
for attribute in rs.rocsparse_spmat_attribute:
    for value in getattr(rs, attribute.name.replace("_spmat", "")):
        rs.rocsparse_spmat_set_attribute(a, attribute, value)
        assert rs.rocsparse_spmat_get_attribute(a, attribute) is value
""",
    "every input has the size that the library wants": """
given = {"datatype": rs.rocsparse_datatype_f32_r, "operation": rs.rocsparse_operation_none}
given |= {"policy": rs.rocsparse_analysis_policy_force, "ids": True, "alpha": 2.0, "beta": 3}
for name in ("spmv", "spgeam", "sptrsv", "sptrsm"):
    descriptor = getattr(rs, f"rocsparse_create_{name}_descr")()
    for member in getattr(rs, f"rocsparse_{name}_input"):
        value = getattr(rs, f"rocsparse_{name}_alg_default")
        value = next((given[key] for key in given if key in member.name), value)
        getattr(rs, f"rocsparse_{name}_set_input")(handle, descriptor, member, value)
""",
    "a multiplier needs its type first": """
descriptor, alpha = rs.rocsparse_create_sptrsv_descr(), rs.rocsparse_sptrsv_input_scalar_alpha
with pytest.raises(TypeError, match="not known until rocsparse_sptrsv_input_scalar_datatype"):
    rs.rocsparse_sptrsv_set_input(handle, descriptor, alpha, 2.0)
kind = rs.rocsparse_sptrsv_input_scalar_datatype, rs.rocsparse_datatype_f64_r
rs.rocsparse_sptrsv_set_input(handle, descriptor, *kind)
with pytest.raises(TypeError, match="expected float64 elements, got float32"):
    rs.rocsparse_sptrsv_set_input(handle, descriptor, alpha, np.ones(1, "f4"))
""",
}
# rocFFT prints the layout that it has settled on.
LAYOUTS = """
import itertools, sys
from hipbind import rocfft as r
from hipbind_runtime import _core
r.rocfft_setup()
kinds = itertools.product(r.rocfft_result_placement, r.rocfft_transform_type)
for (placement, kind), lengths in itertools.product(kinds, ([8], [8, 4], [8, 4, 2])):
    settings = placement, kind, r.rocfft_precision_single, len(lengths), lengths, 3
    with r.rocfft_plan_create(*settings, None) as plan:
        r.rocfft_plan_get_print(plan)
        facts = _core.remembered(plan)
    for side in ("in", "out"):
        steps = [str(facts[f"{side}_step{axis}"]) for axis in (2, 1, 0)][: len(lengths)]
        print(f"{side}put strides:", ", ".join(steps), file=sys.stderr)
    for side in ("in", "out"):
        print(f"{side}put distance:", facts[f"{side}_distance"], file=sys.stderr)
"""


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_attributes(rocm, name):
    done = rocm.python("-c", SPARSE + ATTRIBUTES[name])
    assert done.returncode == 0, done.stderr


def test_a_plan_remembers_the_layout_that_rocfft_settles_on(rocm):
    done = rocm.python("-c", LAYOUTS)
    assert done.returncode == 0, done.stderr[-2000:]
    layout = re.compile(r"\w+put (?:strides|distance): .*")
    assert layout.findall(done.stderr) == layout.findall(done.stdout) != []
