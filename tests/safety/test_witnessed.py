"""Calls that AMD's code or the reference BLAS settles. tests/witnesses finds their whole kinds."""

import contextlib

import numpy as np
import pytest

import hipbind
from tests.safety.arguments import DeviceDouble, valid_arguments


def doubles(count, readonly=False):
    return DeviceDouble(count, "f8", readonly)


def view(shape, steps):
    array = doubles(shape)
    array.__cuda_array_interface__["strides"] = tuple(8 * step for step in steps)
    return array


@pytest.fixture
def call(library):
    def call(name, **arguments):
        module = library(next(n for n in LIBRARIES if name.startswith(n)))
        return getattr(module, name)(**valid_arguments(module, name) | arguments)

    return call


LIBRARIES = (
    "hipblas",
    "hipsolver",
    "hipsparse",
    "hipfft",
    "hip",
    "rocblas",
    "rocsolver",
    "rocsparse",
)
UPPER, LOWER, BY_ROW, REAL_64, BY_ROWS, BY_VALUE = 121, 122, 2, 1, 182, 262


@pytest.mark.parametrize(
    ("name", "array", "needed", "sizes"),
    [
        ("rocblas_dgbmv", "A", 4, {"m": 4, "n": 1, "kl": 3, "ku": 0, "lda": 4}),
        ("rocblas_dsbmv", "A", 9, {"uplo": UPPER, "n": 3, "k": 2, "lda": 3}),
        ("hipblasDtbsv", "AP", 9, {"uplo": UPPER, "n": 3, "k": 2, "lda": 3}),
        ("hipblasDgels", "B", 6, {"m": 0, "n": 3, "nrhs": 2, "ldb": 3}),
        ("hipsolverDnDgeqrf", "work", 100, {"lwork": 800}),
        ("hipsolverDnDgesvd", "U", 36, {"jobu": "A", "m": 6, "n": 4, "lda": 6, "ldu": 6}),
        ("hipsolverDnDgesvd", "U", 24, {"jobu": "S", "m": 6, "n": 4, "lda": 6, "ldu": 6}),
        ("rocsolver_dorgqr", "ipiv", 2, {"m": 4, "n": 3, "k": 2, "lda": 4}),
        ("rocsolver_dorgbr", "ipiv", 3, {"m": 3, "n": 3, "k": 3, "lda": 3}),
        ("rocsolver_dorgbr", "ipiv", 2, {"m": 3, "n": 3, "k": 4, "lda": 3}),
        ("hipsolverDnDorgbr", "tau", 3, {"m": 3, "n": 3, "k": 3, "lda": 3}),
        ("rocsolver_dormbr", "A", 9, {"m": 3, "k": 3, "lda": 3, "ldc": 3}),
        ("rocsolver_dormbr", "ipiv", 2, {"storev": BY_ROWS, "m": 3, "k": 3, "lda": 3, "ldc": 3}),
        ("rocsolver_dlarft", "V", 9, {"n": 3, "k": 3, "ldv": 3, "ldt": 3}),
        ("rocsolver_dlatrd", "tau", 3, {"uplo": LOWER, "n": 3, "k": 3, "lda": 3, "ldw": 3}),
        ("rocsolver_dbdsvdx", "S", 3, {"srange": BY_VALUE, "n": 3}),
        ("rocsolver_dgesvdx", "S", 3, {"srange": BY_VALUE, "m": 4, "n": 3, "lda": 4}),
        ("rocsolver_set_vector", "y", 5, {"n": 5, "elem_size": 8, "incy": 1}),
    ],
)
def test_the_least_length(call, name, array, needed, sizes):
    call(name, **sizes, **{array: doubles(needed)})
    with pytest.raises(ValueError, match="too short"):
        call(name, **sizes, **{array: doubles(needed - 1)})


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("rocsolver_dlarft", {"n": 2, "k": 3}),
        ("rocsolver_dlarfb", {"m": 2, "n": 3, "k": 3}),
        ("rocsolver_dlatrd", {"uplo": UPPER, "n": 3, "k": 3}),
    ],
)
def test_there_is_no_reflector_without_an_element(call, name, sizes):
    call(name, **sizes | {"k": 2})
    with pytest.raises(ValueError, match="argument 'k'"):
        call(name, **sizes)


@pytest.mark.parametrize(
    ("name", "status"), [("rocsolver_dpotrf", "info"), ("hipsolverDnDgetrf", "devInfo")]
)
def test_a_solver_has_room_for_its_status(call, name, status):
    call(name, **{status: DeviceDouble(1, "i4")})
    with pytest.raises(ValueError, match="too short"):
        call(name, **{status: DeviceDouble(0, "i4")})


@pytest.mark.parametrize(
    "name", ["rocsparse_coo2csr", "rocsparse_ddense2csr", "rocsparse_dprune_dense2csr_nnz"]
)
def test_no_rows_still_have_one_offset(call, name):
    call(name, m=0, csr_row_ptr=None)
    with pytest.raises(ValueError, match="too short"):
        call(name, m=0, csr_row_ptr=DeviceDouble(0, "i4"))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("rocsparse_dprune_dense2csr", {"threshold": 0.0, "A": None}),
        ("rocblas_dgeam_batched", {"alpha": 0, "beta": 1, "B": [None]}),
        ("rocblas_gemm_batched_ex", {"a_type": 152, "compute_type": 152, "alpha": 0, "c": [None]}),
        ("hipsolverDnDgesvdaStridedBatched", {"A": doubles(9, readonly=True)}),
        ("hipsolverDnDpotrsBatched", {"A": [doubles(9, readonly=True)]}),
        ("hipsolverDnDormqr", {"A": doubles(1, readonly=True)}),
        ("rocsolver_zhegst", {"B": DeviceDouble(1, "c16", readonly=True)}),
        ("hipfftExecZ2D", {"idata": DeviceDouble(9, "c16", readonly=True)}),
    ],
)
def test_refused(call, name, arguments):
    with pytest.raises(ValueError, match=r"got None|read-only"):
        call(name, **arguments)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("hipblasDgeam", {"beta": 0, "BP": None}),
        ("rocblas_trsm_batched_ex", {"invA": None}),
        ("rocsolver_dsyevx_batched", {"evect": 213, "Z": None}),
        ("rocsparse_dcsrilu0_numeric_boost", {"enable_boost": 0, "boost_tol": None}),
        ("rocblas_daxpy_batched", {"n": 0, "alpha": None, "x": None, "y": None}),
        ("rocsolver_dgetri", {"ipiv": DeviceDouble(1, "i4", readonly=True)}),
        ("rocsolver_dgetrs_batched", {"A": [doubles(1, readonly=True)]}),
        ("rocsolver_dsygst", {"B": doubles(1, readonly=True)}),
        ("hipsolverDnDDgesv", {"B": doubles(1, readonly=True)}),
        ("rocsolver_dlarft", {"n": 0, "k": 2, "ldt": 2}),
        ("hipfftExecD2Z", {"idata": doubles(8, readonly=True)}),
    ],
)
def test_accepted(call, entries, name, arguments):
    before = entries.value
    call(name, **arguments)
    assert entries.value > before


@pytest.mark.parametrize(
    ("name", "step", "right", "arguments"),
    [
        ("rocblas_set_vector", "incx", 2, {"n": 4, "elem_size": 8, "x": np.zeros(8)[::2]}),
        (
            "hipblasSetMatrix",
            "lda",
            5,
            {"rows": 3, "cols": 2, "elemSize": 8, "ldb": 3, "AP": np.zeros((5, 2), order="F")[:3]},
        ),
        (
            "hipMemcpy2D",
            "spitch",
            40,
            {"width": 24, "height": 2, "dpitch": 24, "src": np.zeros((2, 5))[:, :3]},
        ),
        (
            "hipsparseCreateDnMat",
            "ld",
            5,
            {
                "rows": 2,
                "cols": 3,
                "order": BY_ROW,
                "valueType": REAL_64,
                "values": view((2, 3), (5, 1)),
            },
        ),
    ],
)
def test_a_view_passes_with_its_own_step_alone(call, entries, name, step, right, arguments):
    before = entries.value
    with contextlib.suppress(hipbind.StatusError):  # the double creates null handles
        call(name, **arguments, **{step: right})
    assert entries.value == before + 1
    with pytest.raises(ValueError, match=r"strides|outside"):
        call(name, **arguments, **{step: right * 2})
