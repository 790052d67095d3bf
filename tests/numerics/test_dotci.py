import numpy as np
import pytest

from hipbind import hip, hipsparse, to_device
from tests.numerics.arrays import on_host, random

ROUTINE = hipsparse.hipsparseCdotci


@pytest.fixture
def dotci(sparse, place, device_mode, base):
    def run(values, indices, dense):
        arrays = map(to_device, (values, np.asarray(indices + base, np.int32), dense))
        arguments = sparse, np.size(values), *arrays, hipsparse.hipsparseIndexBase_t(base)
        result = place(np.complex64(np.nan))
        assert ROUTINE(*arguments, result=result) is None
        hip.hipDeviceSynchronize()
        if not device_mode:
            returned = ROUTINE(*arguments)
            assert (type(returned), returned) == (complex, pytest.approx(result.item()))
        return on_host(result).item()

    return run


def test_only_the_sparse_vector_is_conjugated(dotci):
    assert dotci(np.complex64([1j]), np.array([1]), np.complex64([9, 2 + 3j])) == 3 - 2j


def test_rank_0(dotci):
    assert dotci(np.complex64(1 + 2j), np.array(0), np.complex64(3j)) == np.vdot(1 + 2j, 3j)


@pytest.mark.parametrize("shape", [(120,), (10, 12)])
def test_against_numpy(dotci, rng, shape):
    dense = random(rng, 120, np.complex64)
    indices = np.array([0, *np.sort(rng.choice(np.arange(1, 119), 30, replace=False)), 119])
    values = random(rng, len(indices), np.complex64)
    found = dotci(values, indices, dense.reshape(shape))
    assert found == pytest.approx(np.vdot(values, dense[indices]), abs=1e-4)


def test_no_entries_give_0(dotci):
    assert dotci(np.empty(0, np.complex64), np.empty(0, int), np.complex64([1j])) == 0


def test_wrong_arrays_are_refused(sparse, place):
    values, zero = to_device(np.ones(3, np.complex64)), hipsparse.HIPSPARSE_INDEX_BASE_ZERO
    result = place(np.complex64(0))
    with pytest.raises(ValueError, match="xInd"):
        ROUTINE(sparse, 3, values, to_device([0, 1], np.int32), values, zero, result=result)
    with pytest.raises(TypeError, match="int32"):
        ROUTINE(sparse, 3, values, to_device([0, 1, 2], np.int64), values, zero, result=result)
