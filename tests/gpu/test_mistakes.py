"""Mistakes that once gave a wrong answer, a dead context or a bare status."""

import numpy as np
import pytest

from hipbind import StatusError, empty, hip, hipblas, hipsolver, hipsparse, to_device, zeros
from tests.gpu.test_interop import cupy, torch  # noqa: F401

LOWER = hipblas.HIPBLAS_FILL_MODE_LOWER


@pytest.fixture
def solver():
    with hipsolver.hipsolverDnCreate() as handle:
        yield handle


def test_a_solver_s_write_to_a_saved_tensor_is_noticed(solver, torch):  # noqa: F811
    weight, a = torch.ones(1, device="cuda", requires_grad=True), 4 * torch.eye(2, device="cuda")
    loss = (weight * a).sum()
    lwork = hipsolver.hipsolverDnSpotrf_bufferSize(solver, LOWER, 2, a.T, 2)
    loss.backward(retain_graph=True)  # the query has written nothing
    info = zeros(1, np.int32)
    hipsolver.hipsolverDnSpotrf(solver, LOWER, 2, a.T, 2, empty(lwork, np.float32), lwork, info)
    assert (info == 0, a[0, 0].item()) == (True, 2)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@pytest.mark.parametrize("name", ["work", "devInfo"])
def test_none_leaves_the_context_alive(gpu, solver, name):
    a, w = to_device(np.diag([3.0, 1.0]).T), empty(2)
    problem = solver, hipsolver.HIPSOLVER_EIG_MODE_NOVECTOR, LOWER, 2, a, 2, w
    lwork = hipsolver.hipsolverDnDsyevd_bufferSize(*problem)
    rest = {"work": empty(lwork), "lwork": lwork, "devInfo": zeros(1, np.int32)}
    if gpu.startswith("cuda"):
        with pytest.raises(ValueError, match=f"'{name}': got None"):
            hipsolver.hipsolverDnDsyevd(*problem, **rest | {name: None})
    elif name == "devInfo":
        with pytest.raises(StatusError):
            hipsolver.hipsolverDnDsyevd(*problem, **rest | {name: None})
    else:
        rest |= {"work": None, "lwork": 0}
    hipsolver.hipsolverDnDsyevd(*problem, **rest)
    assert w.numpy().tolist() == [1, 3]


def test_a_sparse_tensor_is_told_what_to_pass(blas, torch):  # noqa: F811
    dense = torch.eye(2, device="cuda")
    for sparse in dense.to_sparse(), dense.to_sparse_csr():
        with pytest.raises(TypeError, match=r"'x': a sparse matrix .*crow_indices.*to_dense"):
            hipblas.hipblasSasum(blas, 4, sparse, 1)


def test_a_capture_ends_while_cupy_has_a_stream_of_its_own(cupy, stream):  # noqa: F811
    array = zeros(8, np.uint8)
    with cupy.cuda.Stream():
        hipblas.hipblasCreate()  # which is destroyed at once, unless CuPy is capturing
        hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
        hip.hipMemsetAsync(array, 1, 8, stream)
        graph = hip.hipStreamEndCapture(stream)
    hip.hipGraphLaunch(hip.hipGraphInstantiateWithFlags(graph, 0), stream)
    assert array.numpy().sum() == 8


def test_a_bare_status_names_the_types_and_the_log(blas):
    plain, half = hipblas.HIPBLAS_OP_N, zeros(4, np.float16)
    sides = zeros(4, np.int8), hip.HIP_R_8I, 2, half, hip.HIP_R_16F, 2, 0, half, hip.HIP_R_16F, 2
    choices = hipblas.HIPBLAS_COMPUTE_32F, hipblas.HIPBLAS_GEMM_DEFAULT
    words = r"aType = HIP_R_8I, bType = HIP_R_16F.*COMPUTE_32F; a run with \w+BLAS_L"
    with pytest.raises(StatusError, match=words):
        hipblas.hipblasGemmEx(blas, plain, plain, 2, 2, 2, 1, *sides, *choices)


def test_so_it_does_those_of_descriptors():
    kinds = hipsparse.HIPSPARSE_INDEX_32I, hipsparse.HIPSPARSE_INDEX_BASE_ZERO, hip.HIP_R_32F
    sparse = hipsparse.hipsparseCreateSpVec(2, 1, zeros(1, np.int32), zeros(1, np.float32), *kinds)
    dense = hipsparse.hipsparseCreateDnVec(2, zeros(2), hip.HIP_R_64F)
    with pytest.raises(StatusError, match="vecY = float64, vecX = float32"):
        hipsparse.hipsparseGather(hipsparse.hipsparseCreate(), dense, sparse)
