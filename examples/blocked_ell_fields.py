"""Reads back the fields of a blocked ELL matrix, with rocsparse_bell_get."""

import sys

import numpy as np

import hipbind
from hipbind import hip, rocsparse

if not hipbind.available(rocsparse.rocsparse_bell_get):
    print("This platform has no rocsparse_bell_get.")
    sys.exit()

# A 4 x 6 matrix with one 2 x 2 block in each block row.
blocks = np.arange(8.0).reshape(2, 2, 2)
with rocsparse.rocsparse_create_bell_descr(
    rows=4,
    cols=6,
    ell_block_dir=rocsparse.rocsparse_direction_row,
    ell_block_dim=2,
    ell_cols=2,
    ell_col_ind=hipbind.to_device([2, 0], np.int32),  # the descriptor keeps its arrays alive
    ell_val=hipbind.to_device(blocks),
    idx_type=rocsparse.rocsparse_indextype_i32,
    idx_base=rocsparse.rocsparse_index_base_zero,
    data_type=rocsparse.rocsparse_datatype_f64_r,
) as matrix:
    fields = rocsparse.rocsparse_bell_get(matrix)
    stored = np.empty_like(blocks)
    hip.hipMemcpy(stored, fields.ell_val, stored.nbytes, hip.hipMemcpyDeviceToHost)
print(fields)

assert (fields.rows, fields.cols, fields.ell_block_dim, fields.ell_cols) == (4, 6, 2, 2)
assert fields.data_type is rocsparse.rocsparse_datatype_f64_r
np.testing.assert_array_equal(stored, blocks)
print("ok")
