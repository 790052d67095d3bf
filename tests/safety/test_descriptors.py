"""What sparse and dense descriptors, generators and size queries leave behind in their handles."""

import numpy as np
import pytest

from hipbind import Pointer, hip
from tests.safety.arguments import View, on_device
from tests.safety.conftest import REPORTED

ROWS, COLS, NNZ = 6, 4, 9
F64 = hip.HIP_R_64F


@pytest.fixture
def sparse(answering):
    return answering("hipsparse")


def csr_arrays(index="i4", offsets=ROWS + 1, entries=NNZ, value="f8"):
    return on_device(offsets, index), on_device(entries, index), on_device(entries, value)


def csr(sparse, nnz=NNZ, arrays=None):
    index, base = sparse.HIPSPARSE_INDEX_32I, sparse.HIPSPARSE_INDEX_BASE_ZERO
    arrays = arrays or csr_arrays()
    return sparse.hipsparseCreateCsr(ROWS, COLS, nnz, *arrays, index, index, base, F64)


def dense(sparse, values, rows=ROWS, cols=COLS, by_row=False):
    order = sparse.HIPSPARSE_ORDER_ROW if by_row else sparse.HIPSPARSE_ORDER_COL
    return sparse.hipsparseCreateDnMat(rows, cols, cols if by_row else rows, values, F64, order)


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"index": "i8"}, TypeError, "'csrRowOffsets': expected int32 elements, got int64"),
        ({"value": "f4"}, TypeError, "'csrValues': expected float64 elements, got float32"),
        ({"offsets": ROWS}, ValueError, "'csrRowOffsets'.*needs 7 elements.*offsets = 7"),
        ({"entries": NNZ - 1}, ValueError, "'csrColInd'.*needs 9 elements.*entries = 9"),
    ],
)
def test_new_arrays_must_suit_the_matrix(sparse, changes, error, message):
    matrix = csr(sparse)
    sparse.hipsparseCsrSetPointers(matrix, *csr_arrays())
    sparse.hipsparseCsrSetPointers(matrix, *csr_arrays(index="u4"))
    with pytest.raises(error, match=message):
        sparse.hipsparseCsrSetPointers(matrix, *csr_arrays(**changes))


def test_a_borrowed_handle_is_not_checked(sparse, entries):
    borrowed, before = sparse.hipsparseSpMatDescr_t(0x1234_5600), entries.value
    sparse.hipsparseCsrSetPointers(borrowed, *csr_arrays("i8", 1, 1, "f4"))
    assert entries.value == before + 1


def test_a_result_takes_arrays_of_the_size_that_it_has_grown_to(sparse):
    matrix = csr(sparse)
    with sparse.hipsparseCreate() as handle:
        source = dense(sparse, on_device(ROWS * COLS, "f8"))
        algorithm = sparse.HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
        sparse.hipsparseDenseToSparse_analysis(handle, source, matrix, algorithm, Pointer(64))
    sparse.hipsparseCsrSetPointers(matrix, *csr_arrays(entries=1))
    assert sparse.hipsparseSpMatGetSize(matrix).nnz == REPORTED
    with pytest.raises(ValueError, match=f"'values'.*needs {REPORTED} elements"):
        sparse.hipsparseSpMatSetValues(matrix, on_device(REPORTED - 1, "f8"))


def test_a_block_matrix_has_a_block_for_each_entry(answering):
    roc = answering("rocsparse")
    index = roc.rocsparse_indextype_i32
    kinds = index, index, roc.rocsparse_index_base_zero, roc.rocsparse_datatype_f64_r
    offsets, indices, values = on_device(3, "i4"), on_device(5, "i4"), on_device(5 * 9, "f8")
    blocks = roc.rocsparse_direction_row, 3
    matrix = roc.rocsparse_create_bsr_descr(2, 4, 5, *blocks, offsets, indices, values, *kinds)
    roc.rocsparse_bsr_set_pointers(matrix, offsets, indices, values)
    with pytest.raises(ValueError, match=r"'bsr_val'.*needs 45 elements"):
        roc.rocsparse_bsr_set_pointers(matrix, offsets, indices, on_device(44, "f8"))


@pytest.mark.parametrize(("by_row", "right", "wrong"), [(True, "C", "F"), (False, "F", "C")])
def test_a_dense_matrix_must_be_in_the_stated_order(sparse, by_row, right, wrong):
    matrix = dense(sparse, on_device((ROWS, COLS), "f8", right), by_row=by_row)
    dense(sparse, on_device((COLS, ROWS), "f8", wrong), by_row=by_row)  # its transpose
    other = on_device((ROWS, COLS), "f8", wrong)
    expected = f"expected a {'row' if by_row else 'column'}-major matrix"
    with pytest.raises(ValueError, match=f"'values': {expected}"):
        dense(sparse, other, by_row=by_row)
    with pytest.raises(ValueError, match=f"'values': {expected}"):
        sparse.hipsparseDnMatSetValues(matrix, other)
    with pytest.raises(ValueError, match=r"'values'.*needs 24 elements"):
        sparse.hipsparseDnMatSetValues(matrix, on_device(23, "f8"))


def test_a_square_matrix_in_the_other_order_may_be_meant_as_its_transpose(sparse):
    with pytest.warns(RuntimeWarning, match="'values' has the routine's shape") as caught:
        dense(sparse, on_device((4, 4), "f8"), 4, 4)
    assert caught[0].filename == __file__


def test_a_strided_batch_in_the_other_order_warns(answering, recwarn):
    blas = answering("hipblas")
    handle, plain = blas.hipblasCreate(), blas.HIPBLAS_OP_N
    x, y = on_device((3, COLS), "f8"), on_device((3, ROWS), "f8")

    def multiply(a):
        operands = a, ROWS, ROWS * COLS, x, 1, COLS, 0.0, y, 1, ROWS
        blas.hipblasDgemvStridedBatched(handle, plain, ROWS, COLS, 1.0, *operands, 3)

    transposed = np.empty((3, COLS, ROWS))
    for array in (transposed, transposed.transpose(0, 2, 1), transposed.T, transposed.ravel()):
        multiply(View(array))
    assert not recwarn
    with pytest.warns(RuntimeWarning, match="'AP' has the routine's shape.*m = 6, n = 4"):
        multiply(on_device((3, ROWS, COLS), "f8"))


@pytest.mark.parametrize("batch_first", [False, True])
def test_a_descriptor_s_batch_must_fit_its_arrays_where_it_is_used(sparse, batch_first):
    handle, plain = sparse.hipsparseCreate(), sparse.HIPSPARSE_OPERATION_NON_TRANSPOSE
    a, c = csr(sparse), dense(sparse, on_device(ROWS * 2, "f8"), cols=2)
    b = dense(sparse, on_device(COLS * 2, "f8"), COLS, 2)
    steps = [
        lambda: sparse.hipsparseDnMatSetValues(c, on_device(20 + ROWS * 2, "f8")),
        lambda: sparse.hipsparseDnMatSetStridedBatch(c, 2, 20),
    ]
    for step in steps[:: -1 if batch_first else 1]:
        step()
    operands = handle, plain, plain, 1.0, a, b, 0.0, c, F64, sparse.HIPSPARSE_SPMM_ALG_DEFAULT
    sparse.hipsparseSpMM(*operands, None)
    sparse.hipsparseDnMatSetStridedBatch(c, 2, 21)
    with pytest.raises(ValueError, match="'matC': expected a descriptor whose arrays hold"):
        sparse.hipsparseSpMM(*operands, None)


def test_a_work_buffer_is_held_to_the_query_for_the_same_operands(sparse):
    handle, plain = sparse.hipsparseCreate(), sparse.HIPSPARSE_OPERATION_NON_TRANSPOSE
    x, y = (sparse.hipsparseCreateDnVec(n, on_device(n, "f8"), F64) for n in (COLS, ROWS))
    asked, other = (
        (handle, plain, 1.0, a, x, 0.0, y, F64, sparse.HIPSPARSE_SPMV_ALG_DEFAULT)
        for a in (csr(sparse), csr(sparse))
    )
    small = on_device(REPORTED - 1, "u1")
    sparse.hipsparseSpMV(*asked, small)
    assert sparse.hipsparseSpMV_bufferSize(*asked) == REPORTED
    sparse.hipsparseSpMV(*asked, on_device(REPORTED // 8, "f8"))
    sparse.hipsparseSpMV(*other, small)
    with pytest.raises(ValueError, match=r"'externalBuffer'.*4096 bytes.*hipsparseSpMV_bufferSize"):
        sparse.hipsparseSpMV(*asked, small)


def test_a_work_buffer_is_held_to_the_query_for_the_same_sizes(sparse):
    handle, (offsets, indices, _) = sparse.hipsparseCreate(), csr_arrays()
    descriptor, small = sparse.hipsparseCreateMatDescr(), on_device(1, "u1")
    sparse.hipsparseXcsrsort_bufferSizeExt(handle, ROWS, COLS, NNZ, offsets, indices)
    sparse.hipsparseXcsrsort(handle, ROWS, COLS, NNZ - 1, descriptor, offsets, indices, None, small)
    with pytest.raises(ValueError, match=r"'pBuffer'.*needs 4096 bytes"):
        sparse.hipsparseXcsrsort(handle, ROWS, COLS, NNZ, descriptor, offsets, indices, None, small)


@pytest.mark.parametrize(
    ("name", "device", "host", "generate"),
    [
        ("hiprand", "CreateGenerator", "CreateGeneratorHost", "GenerateUniform"),
        ("rocrand", "_create_generator", "_create_generator_host", "_generate_uniform"),
    ],
)
def test_a_generator_writes_where_it_was_made_to(answering, name, device, host, generate):
    rand = answering(name)
    kind = getattr(rand, f"{name.upper()}_RNG_PSEUDO_DEFAULT")
    generate = getattr(rand, name + generate)
    outputs = [on_device(8, "f4"), np.empty(8, "f4")]
    for create, space in ((device, "device"), (host, "host")):
        generator = getattr(rand, name + create)(kind)
        generate(generator, outputs[0], 8)
        with pytest.raises(
            ValueError, match=f"'output_data': expected {space} memory for what its hand"
        ):
            generate(generator, outputs[1], 8)
        outputs.reverse()


def test_a_type_on_which_hipsparse_aborts_is_refused(sparse):
    with pytest.raises(ValueError, match=r"'valueType': expected a type .*valueType = HIP_R_8U"):
        sparse.hipsparseCreateDnVec(1, on_device(1, "u1"), hip.HIP_R_8U)
