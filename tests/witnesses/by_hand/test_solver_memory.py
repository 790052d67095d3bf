"""What the solvers do with memory in ways that no single case of the sweep shows."""

import numpy as np
import pytest

import hipbind
from hipbind import hipsolver as hs
from hipbind import rocblas, rocsolver
from hipbind.hipblas import HIPBLAS_FILL_MODE_LOWER as LOWER
from hipbind.hipblas import HIPBLAS_OP_N

N = 12
VECTORS = hs.HIPSOLVER_EIG_MODE_VECTOR
DEFINITE = np.ones((N, N)) + np.diag(np.arange(1.0, N + 1))
pytestmark = pytest.mark.usefixtures("emulator")


def matrix():
    return hipbind.to_device(np.asfortranarray(DEFINITE))


def filled(length, value=0.0, dtype="f8"):
    return hipbind.to_device(np.full(length, value, dtype))


def geqrf(handle, work, lwork):
    hs.hipsolverDnDgeqrf(handle, N, N, matrix(), N, filled(N), work, lwork, status())


def syevd(handle, work, lwork):
    hs.hipsolverDnDsyevd(handle, VECTORS, LOWER, N, matrix(), N, filled(N), work, lwork, status())


def status():
    return filled(1, 0, "i4")


@pytest.fixture
def handle():
    with hs.hipsolverDnCreate() as created:
        yield created


def test_no_later_routine_uses_the_work_array_that_the_handle_still_points_to(handle):
    pivots = hipbind.to_device(np.arange(1, N + 1, dtype="i4"))
    for later in (
        lambda: geqrf(handle, None, 0),
        lambda: syevd(handle, None, 0),
        lambda: hs.hipsolverDnDgetrf(handle, N, N, matrix(), N, None, pivots, status()),
        lambda: hs.hipsolverDnDpotrfBatched(handle, LOWER, N, [matrix()], N, status(), 1),
        lambda: hs.hipsolverDnDgetrs(
            handle, HIPBLAS_OP_N, N, N, matrix(), N, pivots, matrix(), N, status()
        ),
    ):
        work = filled(1 << 16)
        geqrf(handle, work, work.nbytes)
        work.set(np.full(1 << 16, 7.0))
        later()
        assert (work.numpy() == 7).all()


@pytest.mark.parametrize("byte", [0x7F, 0xFF])
def test_syevdx_reads_its_work_array_first_but_does_not_depend_on_it(handle, byte):
    a, values, every = matrix(), filled(N), hs.HIPSOLVER_EIG_RANGE_ALL
    work = hipbind.to_device(np.full(1 << 19, byte, "u1").view("f8"))
    given = VECTORS, every, LOWER, N, a, N, 0, 0, 0, 0, values, work, 1 << 16, status()
    assert hs.hipsolverDnDsyevdx(handle, *given) == N
    np.testing.assert_allclose(values.numpy(), np.linalg.eigvalsh(DEFINITE))
    np.testing.assert_allclose(DEFINITE @ a.numpy(), a.numpy() * values.numpy(), atol=1e-9)


@pytest.mark.parametrize(("m", "n"), [(4, 7), (5, 5)])
def test_gesvdj_reads_its_vectors_first_but_does_not_depend_on_them(handle, m, n):
    host = np.asfortranarray(DEFINITE[:m, :n], "f4")
    u, v = (hipbind.to_device(np.full((rows, m), np.nan, "f4", "F")) for rows in (m, n))
    values, settings = filled(m, dtype="f4"), hs.hipsolverDnCreateGesvdjInfo()
    given = VECTORS, 1, m, n, hipbind.to_device(host), m, values, u, m, v, n
    hs.hipsolverDnSgesvdj(handle, *given, None, 0, status(), settings)
    np.testing.assert_allclose(u.numpy() * values.numpy() @ v.numpy().T, host, atol=1e-4)


def test_bdsvdx_writes_a_second_vector_for_each_zero_when_its_range_starts_at_zero():
    """Upstream's fault: it documents at most n columns, and hipbind cannot see the zeros."""
    n, vectors = 2, hipbind.to_device(np.full((4, 4), np.nan, order="F"))
    flags = rocblas.rocblas_fill_upper, rocsolver.rocblas_svect_singular
    problem = rocsolver.rocblas_srange_value, n, filled(n), filled(n - 1), 0.0, 1.0, 0, 0
    found = status(), filled(n), vectors, 2 * n, filled(2 * n, 0, "i4"), status()
    rocsolver.rocsolver_dbdsvdx(rocblas.rocblas_create_handle(), *flags, *problem, *found)
    assert not np.isnan(vectors.numpy()[:, n:]).any()
