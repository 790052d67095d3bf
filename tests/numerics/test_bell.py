import gc

import numpy as np
import pytest
import scipy.sparse

import hipbind
from hipbind import hip, rocsparse, to_device
from tests.numerics.arrays import random

ROUTINE = rocsparse.rocsparse_bell_get
DATA_TYPES = {
    np.float32: rocsparse.rocsparse_datatype_f32_r,
    np.float64: rocsparse.rocsparse_datatype_f64_r,
    np.complex64: rocsparse.rocsparse_datatype_f32_c,
    np.complex128: rocsparse.rocsparse_datatype_f64_c,
}
INDEX_TYPES = {
    np.int32: rocsparse.rocsparse_indextype_i32,
    np.int64: rocsparse.rocsparse_indextype_i64,
}
ROW, COLUMN = rocsparse.rocsparse_direction_row, rocsparse.rocsparse_direction_column


def describe(rows, cols, direction, block, width, indices, values, base):
    index_base = rocsparse.rocsparse_index_base(base)
    types = INDEX_TYPES[indices.dtype.type], index_base, DATA_TYPES[values.dtype.type]
    given = rows, cols, direction, block, width
    descriptor = rocsparse.rocsparse_create_bell_descr(*given, indices, values, *types)
    return descriptor, (*given, indices.pointer, values.pointer, *types)


def download(pointer, shape, dtype):
    host = np.empty(shape, dtype)
    hip.hipMemcpy(host, pointer, host.nbytes, hip.hipMemcpyDeviceToHost)
    return host


@pytest.mark.parametrize("direction", [ROW, COLUMN])
@pytest.mark.parametrize("index_type", INDEX_TYPES)
@pytest.mark.parametrize("dtype", DATA_TYPES)
def test_every_field_comes_back(direction, index_type, dtype, base):
    arrays = hipbind.empty(8, index_type), hipbind.empty(72, dtype)
    descriptor, given = describe(12, 15, direction, 3, 6, *arrays, base)
    with descriptor:
        fields = ROUTINE(descriptor)
    assert [(field, type(field)) for field in fields] == [(field, type(field)) for field in given]


@pytest.mark.parametrize("shape", [(), (1,), (1, 1, 1, 1)])
def test_ranks(shape):
    arrays = hipbind.empty(shape, np.int32), hipbind.empty(shape)
    descriptor, given = describe(1, 1, ROW, 1, 1, *arrays, 0)
    assert ROUTINE(descriptor) == given


def test_sizes_are_64_bits_wide():
    descriptor, _ = describe(2**33, 2**34, ROW, 2, 0, to_device([0]), to_device([0.0]), 0)
    assert ROUTINE(descriptor)[:2] == (2**33, 2**34)


def test_empty_matrix():
    descriptor, given = describe(0, 0, ROW, 2, 0, to_device([0]), to_device([0.0]), 0)
    assert ROUTINE(descriptor) == given


def test_matrix_is_rebuilt_from_the_fields_alone(rng, base):
    blocks, columns = np.ascontiguousarray(random(rng, (6, 2, 2))), np.int32([0, 2, 1, 3, 0, 3])
    matrix = scipy.sparse.bsr_array((blocks, columns, [0, 2, 4, 6]), shape=(6, 8))
    descriptor, _ = describe(6, 8, ROW, 2, 4, to_device(columns + base), to_device(blocks), base)
    gc.collect()  # only the descriptor holds the arrays now

    fields = ROUTINE(descriptor)
    side = fields.ell_block_dim
    offsets = np.arange(fields.rows // side + 1) * (fields.ell_cols // side)
    found_columns = download(fields.ell_col_ind, offsets[-1], np.int32) - fields.idx_base
    found_blocks = download(fields.ell_val, (offsets[-1], side, side), np.float64)
    shape = fields.rows, fields.cols
    rebuilt = scipy.sparse.bsr_array((found_blocks, found_columns, offsets), shape=shape)
    np.testing.assert_array_equal(rebuilt.toarray(), matrix.toarray())


def test_bad_size_is_the_library_s_own_status():
    with pytest.raises(hipbind.StatusError) as caught:
        describe(-1, 2, ROW, 1, 1, to_device([0]), to_device([0.0]), 0)
    assert caught.value.status is rocsparse.rocsparse_status_invalid_size
