"""What the generic sparse routines say of descriptors that do not fit, and when they look.

tests/witnesses/by_hand holds each routine's shapes to AMD's kernels.
"""

import numpy as np
import pytest

from hipbind import Pointer, hip
from tests.safety.arguments import on_device
from tests.safety.conftest import REPORTED

ROWS, COLS, NNZ = 6, 4, 9
PLAIN, TURNED = 111, 112  # rocSPARSE's operations


class Operands:
    """rocSPARSE's descriptors of float64 values, on the test double."""

    def __init__(self, roc):
        self.roc, self.handle = roc, roc.rocsparse_create_handle()
        self.f64, self.i32 = roc.rocsparse_datatype_f64_r, roc.rocsparse_indextype_i32

    def csr(self, rows=ROWS, cols=COLS, nnz=NNZ):
        kinds = self.i32, self.i32, 0, self.f64
        return self.roc.rocsparse_create_csr_descr(rows, cols, nnz, *arrays(rows, nnz), *kinds)

    def bsr(self, mb, nb, block):
        parts = on_device(mb + 1, "i4"), on_device(1, "i4"), on_device(block * block, "f8")
        kinds = self.i32, self.i32, 0, self.f64
        return self.roc.rocsparse_create_bsr_descr(mb, nb, 1, 0, block, *parts, *kinds)

    def vector(self, size):
        return self.roc.rocsparse_create_dnvec_descr(size, on_device(size, "f8"), self.f64)

    def dense(self, rows, cols, copies=1):
        values, order = on_device(rows * cols * copies, "f8"), self.roc.rocsparse_order_column
        return self.roc.rocsparse_create_dnmat_descr(rows, cols, rows, values, self.f64, order)

    def spmv(self, a, x, y, operation=PLAIN, stage="compute"):
        operands = operation, 1.0, a, self.vector(x), 0.0, self.vector(y), self.f64, 0
        stage = getattr(self.roc, f"rocsparse_spmv_stage_{stage}")
        self.roc.rocsparse_spmv(self.handle, *operands, stage, 0, None)

    def spmm(self, a, b, c):
        operands = PLAIN, PLAIN, 1.0, a, b, 0.0, c, self.f64, 0
        self.roc.rocsparse_spmm(
            self.handle, *operands, self.roc.rocsparse_spmm_stage_compute, 0, None
        )

    def spgemm(self, alpha, a, b, beta, d, c, stage="compute"):
        operands = PLAIN, PLAIN, alpha, a, b, beta, d, c, self.f64, 0
        stage = getattr(self.roc, f"rocsparse_spgemm_stage_{stage}")
        self.roc.rocsparse_spgemm(self.handle, *operands, stage, 0, Pointer(64))


def arrays(rows, nnz):
    return on_device(rows + 1, "i4"), on_device(nnz, "i4"), on_device(nnz, "f8")


@pytest.fixture
def made(answering):
    return Operands(answering("rocsparse"))


def test_a_refusal_says_what_was_expected_and_what_was_given(made):
    a = made.csr()
    made.spmv(a, COLS, ROWS)
    made.spmv(a, ROWS, COLS, TURNED)
    made.spmv(a, COLS + 1, ROWS + 1)
    expected = r"'x': expected a vector with an element for each column of op\(A\), but "
    with pytest.raises(ValueError, match=expected + r".*x\.size = 4.*mat\.rows = 6"):
        made.spmv(a, COLS, ROWS, TURNED)
    with pytest.raises(ValueError, match=r"'y': expected .* each row of op\(A\).*y\.size = 5"):
        made.spmv(a, COLS, ROWS - 1)


@pytest.mark.parametrize("stage", ["buffer_size", "preprocess"])
def test_a_stage_that_leaves_the_vectors_alone_takes_any(made, stage):
    made.spmv(made.csr(), 1, 1, stage=stage)


def test_an_empty_matrix_reads_no_x_until_it_is_given_entries(made):
    a = made.csr(nnz=0)
    made.spmv(a, 0, ROWS)
    with pytest.raises(ValueError, match="'y'"):
        made.spmv(a, 0, ROWS - 1)
    made.roc.rocsparse_spmat_set_nnz(a, NNZ)
    with pytest.raises(ValueError, match="'mat': expected a matrix whose arrays hold its entries"):
        made.spmv(a, COLS, ROWS)
    made.roc.rocsparse_csr_set_pointers(a, *arrays(ROWS, NNZ))
    made.spmv(a, COLS, ROWS)
    with pytest.raises(ValueError, match="'x'"):
        made.spmv(a, 0, ROWS)


def test_a_borrowed_operand_is_not_checked_but_the_others_are(made):
    borrowed = made.roc.rocsparse_dnmat_descr(0x1234_5600)
    made.spmm(made.csr(), borrowed, made.dense(ROWS, 2))
    with pytest.raises(ValueError, match="'mat_C'"):
        made.spmm(made.csr(), borrowed, made.dense(ROWS - 1, 2))


def test_a_result_must_have_arrays_for_the_entries_that_were_counted(made):
    a, b, c = made.csr(), made.csr(COLS, COLS), made.csr(nnz=0)
    made.spgemm(1.0, a, b, None, a, c, "nnz")
    with pytest.raises(ValueError, match="'x'"):  # it is no longer known to be empty
        made.spmv(c, 0, ROWS)
    assert made.roc.rocsparse_spmat_get_size(c).nnz == REPORTED
    with pytest.raises(ValueError, match="'C': expected a matrix whose arrays hold its entries"):
        made.spgemm(1.0, a, b, None, a, c)
    made.roc.rocsparse_csr_set_pointers(c, *arrays(ROWS, REPORTED))
    made.spgemm(1.0, a, b, None, a, c)
    with pytest.raises(ValueError, match=f"'csr_col_ind'.*needs {REPORTED} elements"):
        made.roc.rocsparse_csr_set_pointers(c, *arrays(ROWS, NNZ))


def test_a_term_that_is_left_out_may_have_any_shape(made):
    a, b, c, low = made.csr(), made.csr(COLS, COLS), made.csr(), made.csr(3, COLS)
    made.spgemm(1.0, a, b, None, low, c)
    made.spgemm(None, a, low, 1.0, a, c)
    for name, operands in {"D": (a, b, 1.0, low), "B": (a, low, 1.0, a)}.items():
        with pytest.raises(ValueError, match=f"'{name}': expected a matrix with"):
            made.spgemm(1.0, *operands, c)


def test_block_matrices_of_one_shape_must_have_blocks_of_one_size(made):
    pairs, triples = made.bsr(3, 3, 2), made.bsr(2, 2, 3)
    made.spgemm(1.0, pairs, pairs, None, pairs, made.bsr(3, 3, 2))
    with pytest.raises(ValueError, match=r"'B': expected a matrix whose blocks.*B\.block_dim = 3"):
        made.spgemm(1.0, pairs, triples, None, pairs, made.bsr(3, 3, 2))


def test_every_operand_is_stepped_as_often_as_the_result(made):
    """rocSPARSE uses a stride even if that operand's own count is 1."""
    a, b, c = made.csr(), made.dense(COLS, 2, copies=3), made.dense(ROWS, 2, copies=3)
    made.roc.rocsparse_dnmat_set_strided_batch(b, 3, COLS * 2)
    made.roc.rocsparse_dnmat_set_strided_batch(c, 3, ROWS * 2)
    made.spmm(a, b, c)
    made.roc.rocsparse_csr_set_strided_batch(a, 1, 0, NNZ)
    with pytest.raises(ValueError, match="'mat_A': expected a descriptor whose arrays hold"):
        made.spmm(a, b, c)


def test_an_operation_that_is_an_input_turns_the_matrix(made):
    roc, descriptor = made.roc, made.roc.rocsparse_create_spmv_descr()
    operands = np.ones(1), made.csr(), made.vector(ROWS), np.ones(1), made.vector(COLS)

    def multiply(operation):
        setting = roc.rocsparse_spmv_input_operation, roc.rocsparse_operation(operation)
        roc.rocsparse_spmv_set_input(made.handle, descriptor, *setting)
        stage = roc.rocsparse_v2_spmv_stage_compute
        roc.rocsparse_v2_spmv(made.handle, descriptor, *operands, stage, 0, None, None)

    multiply(TURNED)
    with pytest.raises(ValueError, match="'y'"):
        multiply(PLAIN)


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("SpGEMM_workEstimation", "1"),
        ("SpGEMM_compute", "2"),
        ("SpGEMMreuse_workEstimation", "1"),
        ("SpGEMMreuse_nnz", "234"),
        ("SpGEMMreuse_copy", "5"),
    ],
)
def test_a_product_s_buffers_are_held_to_the_query_and_not_to_the_claim(answering, name, numbers):
    sparse = answering("hipsparse")
    kinds = sparse.HIPSPARSE_INDEX_32I, sparse.HIPSPARSE_INDEX_32I, 0, hip.HIP_R_64F
    a, b, c = (
        sparse.hipsparseCreateCsr(ROWS, ROWS, NNZ, *arrays(ROWS, NNZ), *kinds) for _ in "abc"
    )
    operands = (a, b, c) if "reuse" in name else (1.0, a, b, 0.0, c, hip.HIP_R_64F)
    arguments = sparse.hipsparseCreate(), 0, 0, *operands, 0, sparse.hipsparseSpGEMM_createDescr()

    def run(sizes):
        pairs = ((size, on_device(size, "u1") if size else None) for size in sizes)
        getattr(sparse, f"hipsparse{name}")(*arguments, *(each for pair in pairs for each in pair))

    run([0] * len(numbers))
    run([REPORTED] * len(numbers))
    for short in numbers:
        with pytest.raises(ValueError, match=f"'externalBuffer{short}'.*needs {REPORTED} bytes"):
            run([8 if each == short else REPORTED for each in numbers])


def test_a_size_that_is_reported_through_an_array_is_kept(made):
    arguments = made.handle, made.dense(ROWS, COLS), made.csr(), 0
    made.roc.rocsparse_dense_to_sparse(*arguments, np.array([24], "u8"), None)
    made.roc.rocsparse_dense_to_sparse(*arguments, None, on_device(24, "u1"))
    with pytest.raises(ValueError, match=r"'temp_buffer'.*needs 24 bytes"):
        made.roc.rocsparse_dense_to_sparse(*arguments, np.array([23], "u8"), on_device(23, "u1"))


def test_an_iterative_factorisation_s_buffer_is_held_to_the_query(made):
    roc, (offsets, indices, values) = made.roc, arrays(ROWS, NNZ)
    roc.rocsparse_csritilu0_buffer_size(
        made.handle, 0, 0, 3, ROWS, NNZ, offsets, indices, 0, made.f64
    )
    matrix = ROWS, NNZ, offsets, indices, values, values, 0
    for routine, arguments in (
        (roc.rocsparse_dcsritilu0_compute, (0, 0, 3, 1e-7, *matrix)),
        (roc.rocsparse_dcsritilu0_history, (0, np.empty(6))),
    ):
        routine(made.handle, *arguments, REPORTED, on_device(REPORTED, "u1"))
        with pytest.raises(ValueError, match=f"'buffer'.*needs {REPORTED} bytes"):
            routine(made.handle, *arguments, 8, on_device(8, "u1"))
