import numpy as np
import pytest

from hipbind import hip, hipblas, to_device
from tests.numerics.arrays import batch_positions, on_host, random

ROUTINE = hipblas.hipblasIzaminStridedBatched


@pytest.fixture
def iamin(blas, place):
    def run(n, x, inc, stride, count):
        result = place(np.full(count + 1, -7, np.int32))
        ROUTINE(blas, n, x, inc, stride, count, result)
        hip.hipDeviceSynchronize()
        *indices, beyond = on_host(result)
        assert beyond == -7
        return indices

    return run


def expected(vectors):
    return list(np.argmin(abs(vectors.real) + abs(vectors.imag), axis=-1) + 1)


def test_rank_0(iamin):
    assert iamin(1, to_device(np.complex128(3 - 4j)), 1, 1, 1) == [1]


def test_address_of_the_first_element(iamin, rng):
    x = random(rng, 12, complex)
    on_device = to_device(x)
    assert iamin(4, on_device.pointer, 1, 4, 3) == expected(x.reshape(3, 4))


@pytest.mark.parametrize("shape", [(600,), (6, 100), (2, 3, 100)])
def test_any_rank_is_a_batch(iamin, rng, shape):
    x = random(rng, 600, complex)
    assert iamin(100, to_device(x.reshape(shape)), 1, 100, 6) == expected(x.reshape(6, 100))


def test_columns_of_a_column_major_matrix(iamin, rng):
    x = random(rng, (9, 4), complex)
    assert iamin(9, to_device(x), 1, 9, 4) == expected(x.T)


@pytest.mark.parametrize(("inc", "stride"), [(1, 8), (2, 9), (3, 20)])
def test_gaps_are_not_read(iamin, rng, inc, stride):
    positions = batch_positions(5, inc, stride, 3)
    x = np.zeros(positions.max() + 1, complex)  # a gap would win
    x[positions] = random(rng, (3, 5), complex)
    assert iamin(5, to_device(x), inc, stride, 3) == expected(x[positions])


def test_magnitude_is_the_sum_of_the_parts(iamin):
    x = np.array([3 + 3j, -5 + 0j])
    assert np.argmin(abs(x)) == 0
    assert iamin(2, to_device(x), 1, 2, 1) == [2]


def test_first_of_a_tie_wins(iamin):
    x = np.array([[4, 1 + 1j, -2j, 2], [1j, 1, -1, -1j]])
    assert iamin(4, to_device(x), 1, 4, 2) == [2, 1]


@pytest.mark.parametrize(("n", "inc"), [(0, 1), (2, -1)])
def test_nothing_to_search_gives_0(iamin, n, inc):
    assert iamin(n, to_device(np.ones(2 * n, complex)), inc, n, 2) == [0, 0]


def test_empty_batch(iamin):
    assert iamin(4, to_device(np.empty(0, complex)), 1, 4, 0) == []


def test_short_arrays_are_refused(blas, place):
    x = to_device(np.ones(8, complex))
    with pytest.raises(ValueError, match=r"\bx\b"):
        ROUTINE(blas, 4, x, 1, 5, 2, place(np.zeros(2, np.int32)))
    with pytest.raises(ValueError, match="result"):
        ROUTINE(blas, 4, x, 1, 4, 2, place(np.zeros(1, np.int32)))
