"""Views, whole batches and stream-ordered memory, with DeviceArray, torch and CuPy."""

import threading

import numpy as np
import pytest

from hipbind import as_device, empty, hip, hipblas, hipsolver, pinned, to_device, zeros
from tests.gpu.test_interop import cupy, jax, torch  # noqa: F401

PLAIN = hipblas.HIPBLAS_OP_N
CUBE = np.arange(120.0).reshape(4, 5, 6)
KEYS = [np.s_[1], np.s_[:, 1:4, ::2], np.s_[..., 3], np.s_[::-1, None, ::-2], np.s_[2, 3, 4, ...]]


@pytest.fixture(params=["hipbind", "torch", "cupy"])
def upload(request):
    """Gives that library's own array, with NumPy's strides."""
    if request.param == "hipbind":
        return to_device
    module = request.getfixturevalue(request.param)
    return module.asarray if request.param == "cupy" else lambda a: module.from_numpy(a).cuda()


@pytest.mark.parametrize("key", KEYS, ids=str)
def test_a_view_is_read_and_written(upload, key):
    whole, expected = as_device(upload(CUBE)), CUBE.copy()
    np.testing.assert_array_equal(whole[key].T.numpy(), CUBE[key].T)
    whole[key].set(-CUBE[key])
    whole[0].set(upload(CUBE[1, 0]))
    expected[key] *= -1
    expected[0] = CUBE[1, 0]
    np.testing.assert_array_equal(whole.numpy(), expected)


def test_a_view_is_exported(gpu, torch, cupy):  # noqa: F811
    view, expected = (each.transpose(2, 0, 1)[1:, ::2] for each in (to_device(CUBE), CUBE))
    np.testing.assert_array_equal(torch.from_dlpack(view).cpu(), expected)
    np.testing.assert_array_equal(torch.as_tensor(view, device="cuda").cpu(), expected)
    np.testing.assert_array_equal(cupy.from_dlpack(view[::-1]).get(), expected[::-1])
    if gpu.startswith("cuda"):
        np.testing.assert_array_equal(cupy.asarray(view[::-1]).get(), expected[::-1])


def test_blocks_of_a_matrix_go_through_a_routine(blas, upload):
    host = np.asfortranarray(CUBE.reshape(10, 12))
    a = as_device(upload(host))
    blocks = a[:4, :2], 10, a[4:6, 2:5], 10, 0, a[6:, 9:], 10
    hipblas.hipblasDgemm(blas, PLAIN, PLAIN, 4, 3, 2, 1, *blocks)
    host[6:, 9:] = host[:4, :2] @ host[4:6, 2:5]
    np.testing.assert_array_equal(a.numpy(), host)


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_narrow_floats_are_shared_with_torch(torch, name):  # noqa: F811
    host = np.array([1.5, -2, 0.25], getattr(pytest.importorskip("ml_dtypes"), name))
    tensor = torch.from_dlpack(to_device(host))
    assert (tensor.dtype, tensor.float().tolist()) == (getattr(torch, name), [1.5, -2, 0.25])
    np.testing.assert_array_equal(as_device(tensor).numpy(), host, strict=True)


def test_a_jax_array_stays_read_only(blas, jax):  # noqa: F811
    x = as_device(jax.numpy.ones(4, np.float32).block_until_ready())
    assert hipblas.hipblasSasum(blas, 2, x[2:], 1) == 2
    with pytest.raises(ValueError, match="read-only"):
        hipblas.hipblasSscal(blas, 2, 1, x[2:], 1)


def test_a_whole_array_is_a_batch(upload, rng):
    factors = np.tril(rng.random((50, 8, 8))) + np.eye(8)
    a, info = upload(factors @ factors.transpose(0, 2, 1)), empty(50, np.int32)
    column_major = a.transpose(0, 2, 1) if hasattr(a, "strides") else a.mT
    with hipsolver.hipsolverDnCreate() as handle:

        def factorise(batch, count=50):
            upper = hipblas.HIPBLAS_FILL_MODE_UPPER
            hipsolver.hipsolverDnDpotrfBatched(handle, upper, 8, batch, 8, info, count)

        with pytest.raises(ValueError, match="item 0: expected a column-major"):
            factorise(a)
        with pytest.raises(ValueError, match="first axis is too short"):
            factorise(column_major[1:])
        factorise(column_major)
    np.testing.assert_allclose(np.tril(as_device(a).numpy()), factors, atol=1e-9)


@pytest.fixture(params=["hipbind", "torch", "cupy"])
def any_stream(request):
    if request.param == "hipbind":
        return request.getfixturevalue("stream")
    cuda = request.getfixturevalue(request.param).cuda
    return cuda.Stream() if request.param == "torch" else cuda.Stream(non_blocking=True)


def test_stream_ordered_work_does_not_wait_for_a_stream_that_is_held_up(blas, any_stream):
    source, result, gate, opened = pinned(1 << 20), pinned(1 << 20), threading.Event(), []
    source[:], result[:] = 2, 0
    hipblas.hipblasSetStream(blas, any_stream)

    def work():
        x, y = to_device(source, stream=any_stream), zeros(1 << 20, stream=any_stream)
        hipblas.hipblasDaxpy(blas, x.size, 3, x, 1, y, 1)
        y.numpy(out=result, stream=any_stream)

    work()  # loading a kernel, and growing the pool, may wait
    hip.hipLaunchHostFunc(any_stream, lambda event: opened.append(event.wait(10)), gate)
    work()
    gate.set()
    hip.hipStreamSynchronize(any_stream)
    assert opened == [True]
    np.testing.assert_array_equal(result, 6)


def test_ordered_arrays_beside_a_capture_and_a_closed_stream():
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as stream:
        dropped, total = empty(100, stream=stream), zeros(3, stream=stream)
        hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
        del dropped
        total[1:].set(zeros(2, stream=stream), stream=stream)
        executable = hip.hipGraphInstantiateWithFlags(hip.hipStreamEndCapture(stream), 0)
        for _ in range(2):
            total.set(1, stream=stream)
            hip.hipGraphLaunch(executable, stream)
    assert total.numpy().tolist() == [1, 0, 0]


def test_pinned_memory_is_an_argument(blas):
    array = pinned(4)
    array[:] = 3
    np.testing.assert_array_equal(hipblas.hipblasDasum(blas, 4, array, 1), 12)
