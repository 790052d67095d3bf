"""Handles that follow torch's and CuPy's current stream, and calls beside autograd."""

import numpy as np
import pytest

from hipbind import Kernel, empty, hip, hipblas, hipfft
from tests.gpu.test_interop import cupy, torch  # noqa: F401


def test_a_handle_follows_torch_into_a_stream_and_a_graph(blas, torch):  # noqa: F811
    hipblas.hipblasSetStream(blas, torch.cuda.current_stream)
    side, x = torch.cuda.Stream(), torch.zeros(1024, device="cuda")
    torch.cuda.synchronize()
    with torch.cuda.stream(side):
        torch.cuda._sleep(100_000_000)
        x.fill_(1)
        assert hipblas.hipblasSasum(blas, 1024, x, 1) == 1024
        assert int(hipblas.hipblasGetStream(blas)) == side.cuda_stream
    hipblas.hipblasSscal(blas, 1024, 1, x, 1)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        hipblas.hipblasSscal(blas, 1024, 2, x, 1)
    for _ in range(3):
        graph.replay()
    assert hipblas.hipblasSasum(blas, 1024, x, 1) == 8 * 1024
    assert hipblas.hipblasGetStream(blas) is None


def test_a_plan_follows_cupy_into_a_graph(cupy):  # noqa: F811
    x = cupy.ones(8, np.complex128)
    cupy.cuda.Device().synchronize()
    with hipfft.hipfftPlan1d(8, hipfft.HIPFFT_Z2Z, 1) as plan:
        hipfft.hipfftSetStream(plan, cupy.cuda.get_current_stream)
        with cupy.cuda.Stream(non_blocking=True) as side:
            side.begin_capture()
            hipfft.hipfftExecZ2Z(plan, x, x, hipfft.HIPFFT_FORWARD)
            graph = side.end_capture()
            assert x.tolist() == [1] * 8
            graph.launch()
            assert x.tolist() == [8] + [0] * 7


def test_numba_s_streams(blas):
    cuda = pytest.importorskip("numba.cuda")
    if not cuda.is_available():
        pytest.skip("numba finds no GPU")
    side, array = cuda.stream(), empty(8, np.uint8)
    hipblas.hipblasSetStream(blas, side)
    assert int(hipblas.hipblasGetStream(blas)) == int(side)
    for value, each in enumerate([side, cuda.default_stream(), cuda.legacy_default_stream()]):
        hip.hipMemsetAsync(array, value, 8, each)
        assert set(array.numpy()) == {value}


def test_a_function_s_forward_may_pass_tensors_that_require_grad(blas, torch):  # noqa: F811
    class Triple(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            y = torch.zeros_like(x)
            hipblas.hipblasSaxpy(blas, 4, 3, x, 1, y, 1)
            return y

        @staticmethod
        def backward(context, gradient):
            return 3 * gradient

    x = torch.ones(4, device="cuda", requires_grad=True)
    (total := Triple.apply(x).sum()).backward()
    assert (total.item(), x.grad.tolist()) == (12, [3] * 4)
    with pytest.raises(ValueError, match="requires grad"):
        hipblas.hipblasSasum(blas, 4, x, 1)


@pytest.mark.parametrize("how", ["routine", "list", "batch", "kernel", "read"])
def test_writing_a_saved_tensor_is_noticed(blas, torch, how):  # noqa: F811
    weight, x = torch.ones(1, device="cuda", requires_grad=True), torch.ones(1, 1, device="cuda")
    loss, y = (weight * x).sum(), torch.ones_like(x)
    product = blas, *[hipblas.HIPBLAS_OP_N] * 2, 1, 1, 1, 2, y, 1, y, 1, 0
    {
        "routine": lambda: hipblas.hipblasSscal(blas, 1, 2, x, 1),
        "list": lambda: hipblas.hipblasSgemmBatched(*product, [x], 1, 1),
        "batch": lambda: hipblas.hipblasSgemmBatched(*product, x, 1, 1),
        "kernel": lambda: Kernel("__global__ void f(float *x) { *x = 2; }", "f")(1, 1, x),
        "read": lambda: hipblas.hipblasSaxpy(blas, 1, 2, x, 1, y, 1),
    }[how]()
    if how == "read":
        loss.backward()
        assert weight.grad.item() == 1
    else:
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            loss.backward()


def test_an_inference_tensor_has_no_version(blas, torch):  # noqa: F811
    with torch.inference_mode():
        x = torch.ones(2, device="cuda")
    hipblas.hipblasSscal(blas, 2, 3, x, 1)
    assert x.tolist() == [3, 3]


def test_a_tensor_is_read_without_torch_s_check_of_the_current_device(torch):  # noqa: F811
    class Elsewhere(torch.Tensor):
        """A test double of a tensor on another GPU, in a torch with no exchange API."""

        __dlpack_c_exchange_api__ = None

        def __dlpack__(self, **options):
            raise BufferError("it is not on the current device")

    source, destination = (
        torch.full((4,), n, device="cuda").as_subclass(Elsewhere) for n in (1, 0)
    )
    hip.hipMemcpyPeer(destination, 0, source, 0, 32)
    assert destination.tolist() == [1] * 4


def test_tensors_on_two_devices(torch):  # noqa: F811
    if torch.cuda.device_count() < 2:
        pytest.skip("needs two GPUs")
    source, destination = torch.ones(4, device="cuda:0"), torch.zeros(4, device="cuda:1")
    torch.cuda.synchronize(1)
    hip.hipMemcpyPeer(destination, 1, source, 0, 16)
    hip.hipDeviceSynchronize()
    assert destination.tolist() == [1] * 4
