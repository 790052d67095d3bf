"""Arrays, streams and handles of torch, CuPy and JAX."""

import os

import numpy as np
import pytest

from hipbind import empty, hip, hipblas, to_device

N = hipblas.HIPBLAS_OP_N
# JAX would otherwise take most of the device's memory from the other tests.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


@pytest.fixture
def torch():
    module = pytest.importorskip("torch")
    if not module.cuda.is_available():
        pytest.skip("this torch has no GPU support")
    return module


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture
def jax():
    module = pytest.importorskip("jax")
    if module.default_backend() != "gpu":
        pytest.skip("this JAX has no GPU support")
    module.config.update("jax_enable_x64", True)
    return module


@pytest.fixture(params=["torch", "cupy"])
def transfers(request):
    """One library's ways to the device and back."""
    module = request.getfixturevalue(request.param)
    if request.param == "cupy":
        return module.asarray, module.asnumpy
    return lambda array: module.from_numpy(array).cuda(), lambda tensor: tensor.cpu().numpy()


def test_vectors_are_written_in_place_through_strided_views(blas, precision, random, transfers):
    (upload, download), x, y = transfers, random(20), random(30)
    result = upload(y)
    precision.routine(hipblas, "{}axpy")(blas, 10, 2, upload(x)[::2], 2, result[1::3], 3)
    y[1::3] += 2 * x[::2]
    precision.assert_close(download(result), y)


def test_matrices_must_be_column_major(blas, precision, random, transfers):
    (upload, download), x = transfers, random(3)
    a = np.ascontiguousarray(random(3, 8))
    result, gemv = upload(random(5)), precision.routine(hipblas, "{}gemv")
    gemv(blas, N, 5, 3, 1, upload(a).T[:5], 8, upload(x), 1, 0, result, 1)
    precision.assert_close(download(result), a.T[:5] @ x)
    with pytest.raises(ValueError, match=r"\.T"):
        gemv(blas, N, 3, 5, 1, upload(a), 3, result, 1, 0, upload(x), 1)


def test_wrong_arrays_are_refused(blas, transfers):
    upload, _ = transfers
    with pytest.raises(TypeError, match="float64"):
        hipblas.hipblasDscal(blas, 4, 2, upload(np.ones(8, np.float32)), 1)
    with pytest.raises(ValueError, match="increment"):
        hipblas.hipblasDscal(blas, 4, 2, upload(np.ones(8))[::2], 1)
    with pytest.raises((TypeError, ValueError), match="device"):
        hipblas.hipblasDscal(blas, 4, 2, np.ones(4), 1)


def test_jax_array_is_an_input_only(blas, precision, random, jax):
    x, y = random(16), random(16)
    source, result = jax.numpy.asarray(x).block_until_ready(), to_device(y)
    axpy = precision.routine(hipblas, "{}axpy")
    axpy(blas, 16, 2, source, 1, result, 1)
    precision.assert_close(result, 2 * x + y)
    with pytest.raises((TypeError, ValueError), match="read-only"):
        axpy(blas, 16, 2, result, 1, source, 1)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("shape", [(), (0, 3), (4, 6)])
def test_device_array_is_shared_without_a_copy(gpu, torch, cupy, precision, random, shape, order):
    host = np.asarray(random(*shape), order=order)
    array = to_device(host)
    views = [cupy.from_dlpack(array)]
    if gpu.startswith("cuda"):  # on ROCm, CuPy 13 refuses `__cuda_array_interface__`
        views.append(cupy.asarray(array))
    tensors = [torch.as_tensor(array, device="cuda"), torch.from_dlpack(array)]
    if host.size:
        addresses = [view.data.ptr for view in views] + [tensor.data_ptr() for tensor in tensors]
        assert set(addresses) == {int(array.pointer)}
    del array
    for found in [view.get() for view in views] + [tensor.cpu().numpy() for tensor in tensors]:
        np.testing.assert_array_equal(found, host, strict=True)


def test_jax_reads_a_device_array(jax, random):
    host = random(4, 6)
    np.testing.assert_array_equal(jax.numpy.from_dlpack(to_device(host)), host)


def test_torch_stream_orders_the_work(blas, torch):
    side = torch.cuda.Stream()
    hipblas.hipblasSetStream(blas, side)
    assert int(hipblas.hipblasGetStream(blas)) == side.cuda_stream
    with torch.cuda.stream(side):
        ones = torch.ones(2048, 2048, device="cuda", dtype=torch.float64)
        product = ones @ ones
        hipblas.hipblasDscal(blas, product.numel(), 0.5, product, 1)
        assert product.unique().tolist() == [1024]


def test_cupy_stream_orders_the_work(blas, cupy):
    with cupy.cuda.Stream(non_blocking=True) as side:
        hipblas.hipblasSetStream(blas, side)
        assert int(hipblas.hipblasGetStream(blas)) == side.ptr
        ramp = cupy.arange(1 << 22, dtype=cupy.float64)
        hipblas.hipblasDscal(blas, ramp.size, 2, ramp, 1)
        np.testing.assert_array_equal(ramp.get(), 2 * np.arange(1 << 22))


def test_default_streams_are_accepted(torch, cupy):
    array = empty(8, np.uint8)
    for value, default in enumerate([torch.cuda.default_stream(), cupy.cuda.Stream.null]):
        hip.hipMemsetAsync(array, value, 8, default)
        assert set(array.numpy()) == {value}


def test_torch_s_own_handle_is_borrowed(torch):
    x = torch.full((4,), 3.0, device="cuda")
    with hipblas.hipblasHandle_t(torch.cuda.current_blas_handle()) as borrowed:
        assert hipblas.hipblasSasum(borrowed, 4, x, 1) == 12
    assert (x @ x).item() == 36


def test_torch_bfloat16(blas, torch):
    a, result = 3 * torch.eye(8, device="cuda", dtype=torch.bfloat16), empty(64, np.float32)
    factor, product = (a.T, hip.HIP_R_16BF, 8), (result, hip.HIP_R_32F, 8)
    how = hipblas.HIPBLAS_COMPUTE_32F, hipblas.HIPBLAS_GEMM_DEFAULT
    hipblas.hipblasGemmEx(blas, N, N, 8, 8, 8, 2, *factor, *factor, 0, *product, *how)
    np.testing.assert_array_equal(result.numpy(), 18 * np.eye(8).ravel())


def test_pinned_tensor_is_device_memory_and_a_plain_one_is_not(blas, torch):
    plain = torch.full((4,), 3.0)
    assert hipblas.hipblasSasum(blas, 4, plain.pin_memory(), 1) == 12
    with pytest.raises(ValueError, match="device memory"):
        hipblas.hipblasSasum(blas, 4, plain, 1)


def test_managed_memory_is_also_host_memory(gpu, blas, cupy):
    if not gpu.startswith("cuda"):
        pytest.skip("on ROCm, CuPy exports managed memory as plain device memory")
    both = cupy.ndarray((4,), np.float64, cupy.cuda.malloc_managed(32))
    both[:] = 3
    hip.hipDeviceSynchronize()
    hipblas.hipblasDscal(blas, 3, both[:1], both[1:], 1)
    assert both.tolist() == [3, 9, 9, 9]


def test_torch_graph_captures_a_call_with_pointer_tables(blas, torch):
    a, c = torch.rand(3, 4, 4, device="cuda").mT, torch.zeros(3, 4, 4, device="cuda").mT

    def square():
        hipblas.hipblasSetStream(blas, torch.cuda.current_stream())
        hipblas.hipblasSgemmBatched(blas, N, N, 4, 4, 4, 1, [*a], 4, [*a], 4, 0, [*c], 4, 3)

    square()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        square()
    a += 1
    graph.replay()
    np.testing.assert_allclose(c.cpu(), a.cpu() @ a.cpu(), rtol=1e-5)
