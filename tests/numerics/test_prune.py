import math

import numpy as np
import pytest
import scipy.sparse

from hipbind import empty, hipsparse, to_device
from tests.numerics.arrays import random

ROUTINE = hipsparse.hipsparseDpruneDense2csrByPercentage


@pytest.fixture
def descriptor(base):
    with hipsparse.hipsparseCreateMatDescr() as descr:
        hipsparse.hipsparseSetMatIndexBase(descr, hipsparse.hipsparseIndexBase_t(base))
        yield descr


@pytest.fixture
def info():
    with hipsparse.hipsparseCreatePruneInfo() as created:
        yield created


@pytest.fixture
def prune(sparse, descriptor, info, device_mode, base):
    """The three steps. Gives values, column indices and row offsets, counted from 0."""

    def run(m, n, dense, lda, percentage):
        problem = sparse, m, n, to_device(dense), lda, percentage, descriptor
        offsets = to_device(np.full(m + 1, base, np.int32))
        size = hipsparse.hipsparseDpruneDense2csrByPercentage_bufferSizeExt(
            *problem, None, offsets, None, info
        )
        buffer = empty(max(size, 1), np.uint8)
        # No total is this large. For an empty matrix cuSPARSE writes neither it nor the offsets.
        total = to_device(np.int32(m * n + 1 if m * n else 0)) if device_mode else None
        nnz = hipsparse.hipsparseDpruneDense2csrNnzByPercentage(
            *problem, offsets, info, buffer, nnzTotalDevHostPtr=total
        )
        if device_mode:
            nnz = total.numpy().item()
        values, columns = empty(nnz), empty(nnz, np.int32)
        if nnz:  # without entries there is nothing to fill, and the arrays are null
            ROUTINE(*problem, values, offsets, columns, info, buffer)
        return values.numpy(), columns.numpy() - base, offsets.numpy() - base

    return run


def assert_pruned(found, dense, percentage):
    magnitudes = np.sort(abs(dense), axis=None)
    threshold = magnitudes[max(math.ceil(dense.size * percentage / 100) - 1, 0)]
    wanted = scipy.sparse.csr_array(np.where(abs(dense) > threshold, dense, 0))
    for part, wanted_part in zip(found, (wanted.data, wanted.indices, wanted.indptr), strict=True):
        np.testing.assert_array_equal(part, wanted_part)


@pytest.mark.parametrize("percentage", [0, 12.5, 50, 93.75, 100])
def test_full_rank(prune, rng, percentage):
    dense = random(rng, (13, 9))
    assert_pruned(prune(13, 9, dense, 13, percentage), dense, percentage)


def test_rank_1(prune, rng):
    dense = random(rng, (4, 6))
    assert_pruned(prune(4, 6, dense.ravel("F"), 4, 25), dense, 25)


def test_rank_0(prune):
    assert_pruned(prune(1, 1, np.float64(2), 1, 50), np.array([[2.0]]), 50)


def test_rows_beyond_m_are_not_read(prune, rng):
    padded = random(rng, (8, 4))
    padded[5:] = 1e9
    assert_pruned(prune(5, 4, padded, 8, 50), padded[:5], 50)


def test_ties_with_the_threshold_all_go(prune):
    dense = np.array([[1.0, -1, 3], [-1, 1, -2]], order="F")
    values, _, _ = found = prune(2, 3, dense, 2, 25)
    assert list(values) == [3, -2]
    assert_pruned(found, dense, 25)


@pytest.mark.parametrize(("m", "n"), [(0, 3), (3, 0)])
def test_empty_matrix(prune, m, n):
    values, columns, offsets = prune(m, n, np.zeros(3), 3, 50)
    assert (list(values), list(columns), list(offsets)) == ([], [], [0] * (m + 1))


@pytest.mark.parametrize(
    ("dense", "rows", "message"),
    [
        (np.ones((3, 4)), 3, r"\.T"),
        (np.ones(11), 3, r"\bA\b"),
        (np.ones(12), 2, "csrRowPtr"),
    ],
)
def test_wrong_arrays_are_refused(sparse, descriptor, info, dense, rows, message):
    outputs = empty(12), empty(rows + 1, np.int32), empty(12, np.int32)
    with pytest.raises(ValueError, match=message):
        ROUTINE(sparse, 3, 4, to_device(dense), 3, 50, descriptor, *outputs, info, empty(4096))
