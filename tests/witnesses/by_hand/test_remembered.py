"""What descriptors and plans remember and keep, against AMD's real libraries."""

import ctypes
import itertools
import re
import weakref

import numpy as np
import pytest

import hipbind
from hipbind import hip, rocblas, rocfft, rocsolver
from hipbind import hipsparse as hs
from hipbind import rocsparse as rs
from hipbind_runtime import _core

FLOAT32 = rs.rocsparse_datatype_f32_r
MULTIPLIERS = {"spmv": 0, "spgeam": 2, "sptrsv": 1, "sptrsm": 1}
pytestmark = pytest.mark.usefixtures("emulator")


@pytest.fixture
def handle():
    with rs.rocsparse_create_handle() as created:
        yield created


@pytest.fixture
def arrays():
    """A diagonal matrix in CSR form, whose third element is zero."""
    parts = np.arange(5, dtype="i4"), np.arange(4, dtype="i4"), np.float32([1, 1, 0, 1])
    return [hipbind.to_device(each) for each in parts]


@pytest.fixture
def matrix(arrays):
    index, base = rs.rocsparse_indextype_i32, rs.rocsparse_index_base_zero
    return rs.rocsparse_create_csr_descr(4, 4, 4, *arrays, index, index, base, FLOAT32)


def test_hipsparse_s_attributes(arrays):
    i32, base = hs.HIPSPARSE_INDEX_32I, hs.HIPSPARSE_INDEX_BASE_ZERO
    a = hs.hipsparseCreateCsr(4, 4, 4, *arrays, i32, i32, base, hip.HIP_R_32F)
    fill = hs.HIPSPARSE_SPMAT_FILL_MODE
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


def test_every_one_of_rocsparse_s_attributes(matrix):
    for attribute in rs.rocsparse_spmat_attribute:
        for value in getattr(rs, attribute.name.replace("_spmat", "")):
            rs.rocsparse_spmat_set_attribute(matrix, attribute, value)
            assert rs.rocsparse_spmat_get_attribute(matrix, attribute) is value


def with_every_input(handle, name):
    """The library refuses one of the wrong size."""
    given = {"datatype": FLOAT32, "operation": rs.rocsparse_operation_none}
    given |= {"policy": rs.rocsparse_analysis_policy_force, "ids": True}
    given |= {"alpha": np.ones(1, "f4"), "beta": np.ones(1, "f4")}
    descriptor = getattr(rs, f"rocsparse_create_{name}_descr")()
    for member in getattr(rs, f"rocsparse_{name}_input"):
        value = getattr(rs, f"rocsparse_{name}_alg_default")
        value = next((given[key] for key in given if key in member.name), value)
        getattr(rs, f"rocsparse_{name}_set_input")(handle, descriptor, member, value)
    return descriptor, [weakref.ref(given[key]) for key in ("alpha", "beta")]


@pytest.mark.parametrize(("name", "multipliers"), MULTIPLIERS.items())
def test_every_input_is_taken_and_the_multipliers_are_kept(handle, name, multipliers):
    descriptor, references = with_every_input(handle, name)
    with descriptor:
        assert sum(each() is not None for each in references) == multipliers


def test_a_multiplier_needs_its_type_first(handle):
    descriptor, alpha = rs.rocsparse_create_sptrsv_descr(), rs.rocsparse_sptrsv_input_scalar_alpha
    with pytest.raises(TypeError, match="not known until rocsparse_sptrsv_input_scalar_datatype"):
        rs.rocsparse_sptrsv_set_input(handle, descriptor, alpha, 2.0)
    kind = rs.rocsparse_sptrsv_input_scalar_datatype, rs.rocsparse_datatype_f64_r
    rs.rocsparse_sptrsv_set_input(handle, descriptor, *kind)
    rs.rocsparse_sptrsv_set_input(handle, descriptor, alpha, 2.0)
    with pytest.raises(TypeError, match="expected float64 elements, got float32"):
        rs.rocsparse_sptrsv_set_input(handle, descriptor, alpha, np.ones(1, "f4"))


def test_a_zero_pivot_is_an_answer_and_no_error(handle, matrix):
    descriptor, _ = with_every_input(handle, "sptrsv")
    vectors = (hipbind.to_device(np.ones(4, "f4")) for _ in "xy")
    x, y = (rs.rocsparse_create_dnvec_descr(4, each, FLOAT32) for each in vectors)
    for stage in rs.rocsparse_sptrsv_stage:
        size = rs.rocsparse_sptrsv_buffer_size(handle, descriptor, matrix, x, y, stage, None)
        work = hipbind.empty(size, "u1")
        rs.rocsparse_sptrsv(handle, descriptor, matrix, x, y, stage, size, work, None)
    position, wanted = np.full(1, -7), rs.rocsparse_sptrsv_output_zero_pivot_position
    rs.rocsparse_sptrsv_get_output(handle, descriptor, wanted, position, 8, None)
    assert position == 2


def test_a_handle_takes_none_only_while_it_is_measuring():
    with rocblas.rocblas_create_handle() as handle:
        rocblas.rocblas_start_device_memory_size_query(handle)
        rocsolver.rocsolver_dgetrf(handle, 500, 500, None, 500, None, None)
        assert rocblas.rocblas_stop_device_memory_size_query(handle) > 0
        with pytest.raises(ValueError, match="got None"):
            rocsolver.rocsolver_dgetrf(handle, 500, 500, None, 500, None, None)


def test_a_plan_remembers_the_layout_that_rocfft_prints(capfd):
    rocfft.rocfft_setup()
    kinds = rocfft.rocfft_result_placement, rocfft.rocfft_transform_type
    for placement, kind, lengths in itertools.product(*kinds, ([8], [8, 4], [8, 4, 2])):
        settings = placement, kind, rocfft.rocfft_precision_single, len(lengths), lengths, 3
        with rocfft.rocfft_plan_create(*settings, None) as plan:
            rocfft.rocfft_plan_get_print(plan)
            remembered = _core.remembered(plan)
        ctypes.CDLL(None).fflush(None)
        printed = dict(re.findall(r"(\w+put \w+): (.*)", capfd.readouterr().out))
        for side in ("in", "out"):
            steps = [str(remembered[f"{side}_step{axis}"]) for axis in (2, 1, 0)][: len(lengths)]
            assert printed[f"{side}put strides"] == ", ".join(steps)
            assert printed[f"{side}put distance"] == str(remembered[f"{side}_distance"])
