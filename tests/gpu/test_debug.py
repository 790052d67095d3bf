"""The debug mode refuses wrong contents. SciPy makes the right ones, which must pass."""

import numpy as np
import pytest
import scipy.linalg
import scipy.sparse

import hipbind
from hipbind import empty, hip, hipblas, hipsolver, to_device, zeros
from hipbind import hipsparse as hs
from tests.doubles.fixtures import run_python

PLAIN, FROM_0 = hs.HIPSPARSE_OPERATION_NON_TRANSPOSE, hs.HIPSPARSE_INDEX_BASE_ZERO
INT32, REAL = hs.HIPSPARSE_INDEX_32I, hip.HIP_R_64F
DENSE = np.array([[4.0, 0, 1, 0], [0, 5, 0, 2], [1, 0, 6, 0], [0, 2, 3, 7]])
CSR = scipy.sparse.csr_array(DENSE)
N, NNZ = 4, CSR.nnz


@pytest.fixture(autouse=True)
def _debug_mode(gpu):
    hipbind.set_debug(True)
    yield
    hipbind.set_debug(False)


@pytest.fixture
def sparse():
    with hs.hipsparseCreate() as handle:
        yield handle


def changed(values, position, value):
    copy = np.array(values)
    copy[position] = value
    return copy


def arrays(offsets=CSR.indptr, columns=CSR.indices):
    return to_device(offsets, "i4"), to_device(columns, "i4"), to_device(CSR.data)


def product(sparse, given, base=FROM_0):
    a = hs.hipsparseCreateCsr(N, N, NNZ, *given, INT32, INT32, base, REAL)
    y = zeros(N)
    x, result = (hs.hipsparseCreateDnVec(N, each, REAL) for each in (to_device(np.ones(N)), y))
    problem = sparse, PLAIN, 1, a, x, 0, result, REAL, hs.HIPSPARSE_SPMV_ALG_DEFAULT
    hs.hipsparseSpMV(*problem, empty(hs.hipsparseSpMV_bufferSize(*problem), "u1"))
    return y.numpy().tolist()


def factor(sparse, given):
    offsets, columns, values = given
    info, policy = hs.hipsparseCreateCsrilu02Info(), hs.HIPSPARSE_SOLVE_POLICY_NO_LEVEL
    problem = sparse, N, NNZ, hs.hipsparseCreateMatDescr(), values, offsets, columns, info
    work = empty(hs.hipsparseDcsrilu02_bufferSize(*problem), "u1")
    hs.hipsparseDcsrilu02_analysis(*problem, policy, work)


def test_right_contents_pass_in_either_base(sparse):
    from_1 = arrays(CSR.indptr + 1, CSR.indices + 1), hs.HIPSPARSE_INDEX_BASE_ONE
    assert product(sparse, arrays()) == product(sparse, *from_1) == DENSE.sum(1).tolist()


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (
            {"offsets": changed(CSR.indptr, 2, 1)},
            r"csrRowOffsets\[2\] is 1, but offsets never fall",
        ),
        ({"offsets": changed(CSR.indptr, 4, 8)}, r"csrRowOffsets\[4\] is 8, .* must end at 9"),
        ({"offsets": CSR.indptr + 1}, r"csrRowOffsets\[0\] is 1, .* may count from 1"),
        ({"offsets": CSR.tocoo().row}, r"csrRowOffsets\[4\] is 2, .* look like COO row indices"),
        ({"columns": changed(CSR.indices, 3, 40)}, r"csrColInd\[3\] is 40, .* from 0 to 3$"),
        ({"columns": changed(CSR.indices, 5, -1)}, r"csrColInd\[5\] is -1, .* from 0 to 3"),
        ({"columns": CSR.indices + 1}, r"csrColInd\[3\] is 4, .* may count from 1"),
    ],
)
def test_a_descriptor_s_arrays_are_checked_where_it_is_used(sparse, wrong, words):
    with pytest.raises(ValueError, match=rf"hipsparseSpMV\(\) argument 'matA': its {words}"):
        product(sparse, arrays(**wrong))


def test_order_matters_only_to_the_routines_that_need_it(sparse):
    unsorted = arrays(columns=changed(CSR.indices, [6, 7], CSR.indices[[7, 6]]))
    assert product(sparse, unsorted) == DENSE.sum(1).tolist()
    factor(sparse, arrays())
    with pytest.raises(ValueError, match=r"ColIndA\[7\] is 1, after 2, .* sorted within row .* 3"):
        factor(sparse, unsorted)


def test_an_extent_that_only_contents_give(sparse):
    offsets, columns, _ = arrays()
    layout = sparse, hs.HIPSPARSE_DIRECTION_ROW, N, N, hs.hipsparseCreateMatDescr()

    def count_blocks(columns):
        result = hs.hipsparseCreateMatDescr(), empty(3, "i4")
        hs.hipsparseXcsr2bsrNnz(*layout, offsets, columns, 2, *result)

    count_blocks(columns)
    with pytest.raises(ValueError, match=r"'csrColIndA': .* needs 9 elements"):
        count_blocks(columns[:8])


def test_pivots_that_count_from_0():
    factors, pivots = scipy.linalg.lu_factor(DENSE[::-1])
    solver, info = hipsolver.hipsolverDnCreate(), zeros(1, "i4")

    def solve(pivots):
        b = to_device(DENSE[::-1].sum(1))
        given = to_device(np.asfortranarray(factors)), N, to_device(pivots, "i4"), b, N, info
        hipsolver.hipsolverDnDgetrs(solver, hipblas.HIPBLAS_OP_N, N, 1, *given)
        return b.numpy()

    np.testing.assert_allclose(solve(pivots + 1), np.ones(N))
    with pytest.raises(ValueError, match=r"devIpiv\[\d\] is \d, .* count from 0, as SciPy's do"):
        solve(pivots)


def test_a_call_has_finished_when_it_returns(blas, stream):
    hipblas.hipblasSetStream(blas, stream)
    a, c, plain = zeros(48 * 48), zeros(48 * 48), hipblas.HIPBLAS_OP_N
    hipblas.hipblasDgemm(blas, plain, plain, 48, 48, 48, 1, a, 48, a, 48, 0, c, 48)
    assert hip.hipStreamQuery(stream) is hip.hipSuccess


def test_it_does_not_spoil_a_capture(blas, stream):
    x = to_device(np.ones(4))
    hipblas.hipblasSetStream(blas, stream)
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
    hipblas.hipblasDscal(blas, 4, 3, x, 1)
    graph = hip.hipGraphInstantiateWithFlags(hip.hipStreamEndCapture(stream), 0)
    hip.hipGraphLaunch(graph, stream)
    assert x.numpy().tolist() == [3] * 4


@pytest.mark.parametrize(("setting", "is_refused"), [("1", True), ("0", False)])
def test_the_environment_turns_it_on(setting, is_refused):
    program = """
from hipbind import empty, hipsparse as hs, to_device
rows, base = to_device([1, 0], "i4"), hs.HIPSPARSE_INDEX_BASE_ZERO
hs.hipsparseXcoo2csr(hs.hipsparseCreate(), rows, 2, 2, empty(3, "i4"), base)
"""
    result = run_python("-c", program, HIPBIND_DEBUG=setting)
    assert ("cooRowInd[1] is 0, after 1" in result.stderr) == is_refused
    assert result.returncode == is_refused
