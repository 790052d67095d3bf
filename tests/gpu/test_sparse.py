import gc

import numpy as np
import pytest
import scipy.sparse

from hipbind import empty, hipsparse, to_device

PLAIN = hipsparse.HIPSPARSE_OPERATION_NON_TRANSPOSE
TRANSPOSE = hipsparse.HIPSPARSE_OPERATION_TRANSPOSE
INDEX_TYPES = {np.int32: hipsparse.HIPSPARSE_INDEX_32I, np.int64: hipsparse.HIPSPARSE_INDEX_64I}


@pytest.fixture
def sparse():
    with hipsparse.hipsparseCreate() as handle:
        yield handle


@pytest.fixture
def matrix(random, rng):
    return scipy.sparse.csr_array(random(30, 20) * (rng.random((30, 20)) < 0.2))


def describe(matrix, precision, index_type=np.int32, base=0):
    """Only the descriptor holds the device arrays."""
    indices = (to_device(part + base, index_type) for part in (matrix.indptr, matrix.indices))
    width, index_base = INDEX_TYPES[index_type], hipsparse.hipsparseIndexBase_t(base)
    types = width, width, index_base, precision.data_type
    arrays = *indices, to_device(matrix.data)
    return hipsparse.hipsparseCreateCsr(*matrix.shape, matrix.nnz, *arrays, *types)


@pytest.mark.parametrize("operation", [PLAIN, TRANSPOSE], ids=["plain", "transposed"])
@pytest.mark.parametrize(("index_type", "base"), [(np.int32, 0), (np.int32, 1), (np.int64, 0)])
def test_spmv(sparse, precision, random, matrix, operation, index_type, base):
    applied = matrix if operation is PLAIN else matrix.T
    (rows, columns), (alpha, beta) = applied.shape, precision.scalars
    x, y = random(columns), random(rows)
    result = to_device(y)
    with (
        describe(matrix, precision, index_type, base) as a,
        hipsparse.hipsparseCreateDnVec(columns, to_device(x), precision.data_type) as vector_x,
        hipsparse.hipsparseCreateDnVec(rows, result, precision.data_type) as vector_y,
    ):
        gc.collect()
        # On ROCm 7 the default algorithm cannot transpose.
        default, by_rows = hipsparse.HIPSPARSE_SPMV_ALG_DEFAULT, hipsparse.HIPSPARSE_SPMV_CSR_ALG1
        how = precision.data_type, default if operation is PLAIN else by_rows
        problem = sparse, operation, alpha, a, vector_x, beta, vector_y, *how
        buffer = empty(hipsparse.hipsparseSpMV_bufferSize(*problem), np.uint8)
        hipsparse.hipsparseSpMV(*problem, buffer)
    precision.assert_close(result, alpha * (applied @ x) + beta * y)


@pytest.mark.parametrize("order", "FC")
def test_spmm(sparse, precision, random, matrix, order):
    b, c = (np.asarray(random(rows, 7), order=order) for rows in (20, 30))
    (alpha, beta), result = precision.scalars, to_device(c)
    layout = hipsparse.HIPSPARSE_ORDER_COL if order == "F" else hipsparse.HIPSPARSE_ORDER_ROW

    def dense(array):
        ld = array.shape["FC".index(order)]
        return hipsparse.hipsparseCreateDnMat(*array.shape, ld, array, precision.data_type, layout)

    with describe(matrix, precision) as a, dense(to_device(b)) as mat_b, dense(result) as mat_c:
        how = precision.data_type, hipsparse.HIPSPARSE_SPMM_ALG_DEFAULT
        problem = sparse, PLAIN, PLAIN, alpha, a, mat_b, beta, mat_c, *how
        buffer = empty(hipsparse.hipsparseSpMM_bufferSize(*problem), np.uint8)
        hipsparse.hipsparseSpMM(*problem, buffer)
    precision.assert_close(result, alpha * (matrix @ b) + beta * c)


def test_descriptor_gives_back_hip_s_enumerators(precision, matrix):
    with describe(matrix, precision, np.int64, 1) as descriptor:
        fields = hipsparse.hipsparseCsrGet(descriptor)
    assert (fields.rows, fields.cols, fields.nnz) == (30, 20, matrix.nnz)
    assert fields.csrColIndType is hipsparse.HIPSPARSE_INDEX_64I
    assert fields.idxBase is hipsparse.HIPSPARSE_INDEX_BASE_ONE
    assert fields.valueType is precision.data_type
