import numpy as np
import pytest
import scipy.linalg

import hipbind
from hipbind import empty, hip, hipblas, to_device

N, T, C = hipblas.HIPBLAS_OP_N, hipblas.HIPBLAS_OP_T, hipblas.HIPBLAS_OP_C
APPLY = {N: lambda a: a, T: lambda a: a.T, C: lambda a: a.conj().T}
LOWER, UPPER = hipblas.HIPBLAS_FILL_MODE_LOWER, hipblas.HIPBLAS_FILL_MODE_UPPER
TRIANGLE = {LOWER: np.tril, UPPER: np.triu}
NON_UNIT = hipblas.HIPBLAS_DIAG_NON_UNIT
operations = pytest.mark.parametrize("operation", APPLY, ids=lambda member: member.name)
triangles = pytest.mark.parametrize("fill", TRIANGLE, ids=lambda member: member.name)


@pytest.mark.parametrize("suffix", ["", "_64"])
def test_axpy_with_increments(blas, precision, random, suffix):
    axpy = precision.routine(hipblas, "{}axpy" + suffix)
    if suffix and not hipbind.available(axpy):
        pytest.skip("this release has no 64-bit interface")
    x, y, alpha = random(99), random(50), precision.scalars[0]
    result = to_device(y)
    axpy(blas, 50, alpha, to_device(x), 2, result, -1)
    precision.assert_close(result, y + alpha * x[::2][::-1])


def test_reductions_are_returned(blas, precision, random):
    x, y = random(300), random(300)
    vector = blas, 300, to_device(x), 1
    dot = precision.routine(hipblas, "{}dot", "{}dotc")(*vector, to_device(y), 1)
    assert type(dot) is (complex if precision.is_complex else float)
    precision.assert_close(dot, np.vdot(x, y))
    real = "S" if precision.letter in "SC" else "D"
    norm = precision.routine(hipblas, "{}nrm2", real + "{lower}nrm2")(*vector)
    precision.assert_close(norm, np.linalg.norm(x))
    largest = precision.routine(hipblas, "I{lower}amax")(*vector)
    assert largest == np.argmax(abs(x.real) + abs(x.imag)) + 1


def test_device_pointer_mode(blas, precision, random):
    x = random(40)
    scaled, product = to_device(x), empty((), precision.dtype)
    scal, dot = precision.routine(hipblas, "{}scal"), precision.routine(hipblas, "{}dot", "{}dotu")
    hipblas.hipblasSetPointerMode(blas, hipblas.HIPBLAS_POINTER_MODE_DEVICE)
    scal(blas, 40, to_device(3, precision.dtype), scaled, 1)
    assert dot(blas, 40, scaled, 1, scaled, 1, result=product) is None
    precision.assert_close(product, 9 * x @ x)
    try:
        scal(blas, 40, 2, scaled, 1)
    except (TypeError, ValueError) as error:
        assert "pointer mode" in str(error)
    else:
        precision.assert_close(scaled, 6 * x)
    assert hipblas.hipblasGetPointerMode(blas) is hipblas.HIPBLAS_POINTER_MODE_DEVICE


@operations
def test_gemv_on_part_of_a_matrix(blas, precision, random, operation):
    padded, (alpha, beta) = random(12, 7), precision.scalars
    a = APPLY[operation](padded[:9])
    x, y = random(a.shape[1]), random(a.shape[0])
    result = to_device(y)
    gemv = precision.routine(hipblas, "{}gemv")
    gemv(blas, operation, 9, 7, alpha, to_device(padded), 12, to_device(x), 1, beta, result, 1)
    precision.assert_close(result, alpha * a @ x + beta * y)


def test_rank_one_update(blas, precision, random):
    a, x, y, alpha = random(6, 4), random(6), random(4), precision.scalars[0]
    result = to_device(a)
    ger = precision.routine(hipblas, "{}ger", "{}gerc")
    ger(blas, 6, 4, alpha, to_device(x), 1, to_device(y), 1, result, 6)
    precision.assert_close(result, a + alpha * np.outer(x, y.conj()))


@triangles
def test_triangular_solves(blas, precision, random, fill):
    a, b = random(8, 8), random(8, 3)
    a[np.diag_indices(8)] += 8
    wanted = scipy.linalg.solve_triangular(a, b, lower=fill is LOWER)
    vector, matrix = to_device(b[:, 0]), to_device(b)
    precision.routine(hipblas, "{}trsv")(blas, fill, N, NON_UNIT, 8, to_device(a), 8, vector, 1)
    precision.assert_close(vector, wanted[:, 0])
    trsm = precision.routine(hipblas, "{}trsm")
    trsm(blas, hipblas.HIPBLAS_SIDE_LEFT, fill, N, NON_UNIT, 8, 3, 1, to_device(a), 8, matrix, 8)
    precision.assert_close(matrix, wanted)


@triangles
def test_trmm_from_the_right(blas, precision, random, fill):
    a, b, result = random(3, 3), random(5, 3), empty((5, 3), precision.dtype, "F")
    form = hipblas.HIPBLAS_SIDE_RIGHT, fill, N, NON_UNIT
    trmm = precision.routine(hipblas, "{}trmm")
    trmm(blas, *form, 5, 3, 2, to_device(a), 3, to_device(b), 5, result, 5)
    precision.assert_close(result, 2 * b @ TRIANGLE[fill](a))


@triangles
def test_rank_k_update_has_real_scalars(blas, precision, random, fill):
    a, result = random(6, 4), to_device(np.zeros((6, 6), precision.dtype, "F"))
    update = precision.routine(hipblas, "{}syrk", "{}herk")
    update(blas, fill, N, 6, 4, 0.5, to_device(a), 6, 1, result, 6)
    precision.assert_close(result, TRIANGLE[fill](0.5 * a @ a.conj().T))


@operations
def test_gemm(blas, precision, random, operation):
    a, b, c = random(*((33, 17) if operation is N else (17, 33))), random(17, 21), random(33, 21)
    (alpha, beta), result = precision.scalars, to_device(c)
    factors = to_device(a), len(a), to_device(b), 17
    gemm = precision.routine(hipblas, "{}gemm")
    gemm(blas, operation, N, 33, 21, 17, alpha, *factors, beta, result, 33)
    precision.assert_close(result, alpha * APPLY[operation](a) @ b + beta * c)


def test_gemm_batched_takes_lists(blas, precision, random):
    a, b, c = ([random(*shape) for _ in range(5)] for shape in ((4, 3), (3, 6), (4, 6)))
    (alpha, beta), (da, db, dc) = precision.scalars, ([*map(to_device, m)] for m in (a, b, c))
    gemm = precision.routine(hipblas, "{}gemmBatched")
    gemm(blas, N, N, 4, 6, 3, alpha, da, 4, db, 3, beta, dc, 4, 5)
    wanted = alpha * np.array(a) @ np.array(b) + beta * np.array(c)
    precision.assert_close([matrix.numpy() for matrix in dc], wanted)


def test_gemm_strided_batched(blas, precision, random):
    a, b, result = random(4, 3, 5), random(3, 6), empty((4, 6, 5), precision.dtype, "F")
    gemm = precision.routine(hipblas, "{}gemmStridedBatched")
    gemm(blas, N, N, 4, 6, 3, 1, to_device(a), 4, 12, to_device(b), 3, 0, 0, result, 4, 24, 5)
    precision.assert_close(result, np.einsum("ikb,kj->ijb", a, b))


def gemm_ex(blas, alpha, a, b, input_type, beta, c, output_type, compute_type):
    if not hipbind.available(hipblas.hipblasGemmEx):
        pytest.skip("hipblasGemmEx has other argument types in this release")
    (m, k), n, result = a.shape, b.shape[1], to_device(c)
    factors = to_device(a), input_type, m, to_device(b), input_type, k
    how = compute_type, hipblas.HIPBLAS_GEMM_DEFAULT
    hipblas.hipblasGemmEx(blas, N, N, m, n, k, alpha, *factors, beta, result, output_type, m, *how)
    return result.numpy()


def test_gemm_ex(blas, precision, random):
    a, b, c, (alpha, beta) = random(8, 12), random(12, 4), random(8, 4), precision.scalars
    single = precision.letter in "SC"
    compute = hipblas.HIPBLAS_COMPUTE_32F if single else hipblas.HIPBLAS_COMPUTE_64F
    found = gemm_ex(blas, alpha, a, b, precision.data_type, beta, c, precision.data_type, compute)
    precision.assert_close(found, alpha * a @ b + beta * c)


@pytest.mark.parametrize(
    ("inputs", "outputs", "compute"),
    [
        ((np.float16, hip.HIP_R_16F), (np.float16, hip.HIP_R_16F), hipblas.HIPBLAS_COMPUTE_16F),
        ((np.float16, hip.HIP_R_16F), (np.float16, hip.HIP_R_16F), hipblas.HIPBLAS_COMPUTE_32F),
        ((np.float16, hip.HIP_R_16F), (np.float32, hip.HIP_R_32F), hipblas.HIPBLAS_COMPUTE_32F),
        ((np.int8, hip.HIP_R_8I), (np.int32, hip.HIP_R_32I), hipblas.HIPBLAS_COMPUTE_32I),
    ],
)
def test_gemm_ex_scalars_follow_the_compute_type(blas, rng, inputs, outputs, compute):
    a, b, c = (np.asfortranarray(rng.integers(-3, 4, (16, 16))) for _ in "abc")
    factors = a.astype(inputs[0]), b.astype(inputs[0]), inputs[1]
    found = gemm_ex(blas, 1, *factors, 1, c.astype(outputs[0]), outputs[1], compute)
    np.testing.assert_array_equal(found, a @ b + c)


def test_batched_lu_has_its_info_on_the_device(blas, precision, random):
    regular, singular = random(4, 4), np.zeros((4, 4), precision.dtype, "F")
    matrices = [to_device(regular), to_device(singular)]
    pivots, info = empty((2, 4), np.int32), empty(2, np.int32)
    precision.routine(hipblas, "{}getrfBatched")(blas, 4, matrices, 4, pivots, info, 2)
    assert list(info.numpy()) == [0, 1]
    for row, other in enumerate(pivots.numpy()[0] - 1):
        regular[[row, other]] = regular[[other, row]]
    factors = matrices[0].numpy()
    precision.assert_close((np.tril(factors, -1) + np.eye(4)) @ np.triu(factors), regular)


def test_failure_has_hip_s_status(blas):
    a = empty((2, 2), order="F")
    with pytest.raises(hipbind.StatusError) as caught:
        hipblas.hipblasDgemm(blas, N, N, -1, 2, 2, 1, a, 2, a, 2, 0, a, 2)
    assert caught.value.status is hipblas.HIPBLAS_STATUS_INVALID_VALUE
