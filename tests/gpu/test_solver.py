import numpy as np
import pytest
import scipy.linalg

from hipbind import empty, hipblas, hipsolver, to_device, zeros

LOWER = hipsolver.HIPSOLVER_FILL_MODE_LOWER


@pytest.fixture
def solver():
    with hipsolver.hipsolverDnCreate() as handle:
        yield handle


@pytest.fixture
def info():
    return to_device([-7], np.int32)


@pytest.fixture
def solve(solver, precision, info):
    """Runs a routine whose last arguments are work, lwork and info, and returns that info."""

    def run(names, *arguments, sized_by=None):
        real_name, complex_name = (f"Dn{{}}{name}" for name in (names * 2)[:2])
        query = precision.routine(
            hipsolver, f"{real_name}_bufferSize", f"{complex_name}_bufferSize"
        )
        length = query(solver, *(sized_by or arguments))
        routine = precision.routine(hipsolver, real_name, complex_name)
        routine(solver, *arguments, empty(length, precision.dtype), length, info)
        return info.numpy().item()

    return run


@pytest.fixture
def hermitian(random):
    factor = random(12, 12)
    product = np.asfortranarray(factor @ factor.conj().T)
    product[np.diag_indices(12)] = product.diagonal().real + 12
    return product


def test_lu(solver, precision, random, info):
    a, b = random(12, 12), random(12, 2)
    factors, solution, pivots = to_device(a), to_device(b), empty(12, np.int32)
    length = precision.routine(hipsolver, "Dn{}getrf_bufferSize")(solver, 12, 12, factors, 12)
    getrf, getrs = (precision.routine(hipsolver, name) for name in ("Dn{}getrf", "Dn{}getrs"))
    getrf(solver, 12, 12, factors, 12, empty(length, precision.dtype), pivots, info)
    assert info.numpy() == 0
    wanted_factors, wanted_pivots = scipy.linalg.lu_factor(a)
    np.testing.assert_array_equal(pivots.numpy(), wanted_pivots + 1)
    precision.assert_close(factors, wanted_factors)
    getrs(solver, hipsolver.HIPSOLVER_OP_N, 12, 2, factors, 12, pivots, solution, 12, info)
    precision.assert_close(solution, scipy.linalg.solve(a, b))


def test_cholesky(solve, precision, hermitian):
    factor = to_device(hermitian)
    assert solve(["potrf"], LOWER, 12, factor, 12) == 0
    precision.assert_close(np.tril(factor.numpy()), scipy.linalg.cholesky(hermitian, lower=True))


def test_cholesky_reports_the_minor_that_fails(solve, hermitian):
    hermitian[4, 4] = -1
    assert solve(["potrf"], LOWER, 12, to_device(hermitian), 12) == 5


def test_qr(solve, precision, random):
    a = random(12, 7)
    packed, tau = to_device(a), empty(7, precision.dtype)
    assert solve(["geqrf"], 12, 7, packed, 12, tau, sized_by=(12, 7, packed, 12)) == 0
    r = np.triu(packed.numpy()[:7])
    precision.assert_close(abs(r), abs(np.linalg.qr(a, "r")))
    assert solve(["orgqr", "ungqr"], 12, 7, 7, packed, 12, tau) == 0
    precision.assert_close(packed.numpy() @ r, a)


def test_symmetric_eigenvalues(solve, precision, hermitian):
    vectors, values = to_device(hermitian), empty(12, precision.real_dtype)
    job = hipsolver.HIPSOLVER_EIG_MODE_VECTOR
    assert solve(["syevd", "heevd"], job, LOWER, 12, vectors, 12, values) == 0
    precision.assert_close(values, scipy.linalg.eigvalsh(hermitian))
    precision.assert_close(hermitian @ vectors.numpy(), vectors.numpy() * values.numpy())


def test_a_work_array_is_held_to_its_query_and_not_to_the_claim(gpu):
    n, lower = 200, hipblas.HIPBLAS_FILL_MODE_LOWER
    problem = hipsolver.HIPSOLVER_EIG_MODE_VECTOR, lower, n, zeros((n, n), order="F"), n, zeros(n)
    with hipsolver.hipsolverDnCreate() as handle:
        assert hipsolver.hipsolverDnDsyevd_bufferSize(handle, *problem) > 8
        with pytest.raises(ValueError, match="'work': the array is too short"):
            hipsolver.hipsolverDnDsyevd(handle, *problem, zeros(8), 8, zeros(1, np.int32))
