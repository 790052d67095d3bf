"""A call is refused where its GPU cannot reach what it is given, and is right everywhere else."""

import contextlib
import ctypes

import numpy as np
import pytest

from hipbind import (
    Kernel,
    StatusError,
    as_device,
    hip,
    hipblas,
    hipfft,
    hiprand,
    hipsparse,
    pinned,
    to_device,
    zeros,
)
from hipbind_runtime import loader
from tests.gpu.test_in_flight import ADD, delay
from tests.runtime.test_devices import on

FAR_ARRAY = "the array is on GPU 1, which the current GPU, 0, cannot reach"


@pytest.fixture(autouse=True)
def _two_gpus(gpu):
    if hip.hipGetDeviceCount() < 2:
        pytest.skip("needs two GPUs")
    for device in (0, 1):  # RCCL, for one, leaves peer access on
        with on(device), contextlib.suppress(StatusError):
            hip.hipDeviceDisablePeerAccess(1 - device)


@contextlib.contextmanager
def peer_access():
    """From GPU 0 to GPU 1, turned on behind hipbind's back."""
    if not hip.hipDeviceCanAccessPeer(0, 1):
        pytest.skip("these GPUs have no peer access")
    runtime = ctypes.CDLL(loader.runtime().library.path)
    prefix = "hip" if hasattr(runtime, "hipSetDevice") else "cuda"
    assert getattr(runtime, f"{prefix}DeviceEnablePeerAccess")(1, 0) == 0
    try:
        yield
    finally:
        hip.hipDeviceSynchronize()
        hip.hipDeviceDisablePeerAccess(1)


class Interface:
    """A test double of an array that does not say which GPU it is on."""

    def __init__(self, array):
        self.array, self.__cuda_array_interface__ = array, array.__cuda_array_interface__


@pytest.fixture
def far():
    with on(1):
        return to_device([1.0, 2.0])


@pytest.mark.parametrize("wrap", [as_device, Interface], ids=["DeviceArray", "interface"])
def test_an_array_needs_peer_access(blas, far, wrap):
    hip.hipGetLastError()
    with pytest.raises(ValueError, match=f"'x': {FAR_ARRAY}"):
        hipblas.hipblasDscal(blas, 2, 3, wrap(far), 1)
    with peer_access():
        hipblas.hipblasDscal(blas, 2, 3, wrap(far), 1)
        assert far.numpy().tolist() == [3, 6]
    with pytest.raises(ValueError, match=FAR_ARRAY):
        hipblas.hipblasDscal(blas, 2, 3, wrap(far), 1)
    assert hip.hipGetLastError() is hip.hipSuccess


def test_an_array_that_does_not_say_is_found(far):
    assert (
        as_device(Interface(far)).device == as_device(far.pointer, shape=2, dtype="f8").device == 1
    )


def test_pinned_and_managed_memory_is_reached_from_anywhere(blas):
    with on(1):
        host, address = pinned(1), hip.hipMallocManaged(8, 1)
        managed = as_device(address, shape=1, dtype="f8")
        host[0], managed[0] = 1, 2
    hipblas.hipblasDaxpy(blas, 1, 10, host, 1, managed, 1)
    hip.hipDeviceSynchronize()
    assert managed.item() == 12
    hip.hipFree(address)


def test_memory_that_is_mapped_for_this_gpu_is_reached(blas):
    here, there = (hip.hipMemLocation(hip.hipMemLocationTypeDevice, each) for each in (0, 1))
    properties = hip.hipMemAllocationProp(type=hip.hipMemAllocationTypePinned, location=there)
    size = hip.hipMemGetAllocationGranularity(properties, hip.hipMemAllocationGranularityMinimum)
    address = hip.hipMemAddressReserve(size, 0, None, 0)
    with hip.hipMemCreate(size, properties, 0) as memory:
        hip.hipMemMap(address, size, 0, memory, 0)
        both = hip.hipMemAccessFlagsProtReadWrite
        hip.hipMemSetAccess(
            address, size, [hip.hipMemAccessDesc(p, both) for p in (here, there)], 2
        )
        with on(1):
            array = as_device(address, shape=1, dtype="f8")
            array.set(2.0)
        assert hipblas.hipblasDasum(blas, 1, array, 1) == 2
        assert hip.hipMemRetainAllocationHandle(array) == memory
        hip.hipMemUnmap(address, size)
    hip.hipMemAddressFree(address, size)


def test_copies_need_no_peer_access(far):
    near = zeros((2, 2))
    near[:, 0] = far
    hip.hipMemcpy(near[1], far, 16, hip.hipMemcpyDeviceToDevice)
    assert near.numpy().tolist() == [[1, 0], [1, 2]]


def test_a_kernel_and_a_descriptor(far):
    with pytest.raises(ValueError, match=FAR_ARRAY):
        Kernel(ADD, "add")(1, 1, zeros(1), far)
    dense, near = hipsparse.hipsparseCreateDnVec(2, far, hip.HIP_R_64F), zeros(1)
    kinds = hipsparse.HIPSPARSE_INDEX_32I, hipsparse.HIPSPARSE_INDEX_BASE_ZERO, hip.HIP_R_64F
    sparse = hipsparse.hipsparseCreateSpVec(2, 1, to_device([1], np.int32), near, *kinds)
    with hipsparse.hipsparseCreate() as handle:
        with pytest.raises(ValueError, match="'vecY': an array that it holds is on GPU 1"):
            hipsparse.hipsparseGather(handle, dense, sparse)
        hipsparse.hipsparseDnVecSetValues(dense, to_device([3.0, 4.0]))
        hipsparse.hipsparseGather(handle, dense, sparse)
    assert near.item() == 4


def test_a_handle_stays_with_its_gpu(far):
    with on(1):
        handle, stream = hipblas.hipblasCreate(), hip.hipStreamCreate()
    hipblas.hipblasSetStream(handle, stream)
    assert (handle.device, stream.device) == (1, 1)
    with pytest.raises(ValueError, match="'handle': the handle is on GPU 1, which the current GPU"):
        hipblas.hipblasDscal(handle, 2, 3, far, 1)
    with on(1):
        hipblas.hipblasDscal(handle, 2, 3, far, 1)
        assert far.numpy().tolist() == [3, 6]


def test_a_follower_is_refused_on_another_gpu(blas, far):
    hipblas.hipblasSetStream(blas, lambda: None)
    with on(1), pytest.raises(ValueError, match="cannot follow the current stream onto GPU 1"):
        hipblas.hipblasDscal(blas, 2, 3, far, 1)


def test_a_plan_is_where_it_was_planned():
    with hipfft.hipfftCreate() as plan:
        assert plan.device is None
        with on(1):
            hipfft.hipfftMakePlan1d(plan, 2, hipfft.HIPFFT_Z2Z, 1)
            data = to_device([1 + 0j, 2])
            hipfft.hipfftExecZ2Z(plan, data, data, hipfft.HIPFFT_FORWARD)
        assert (plan.device, data.numpy().tolist()) == (1, [3, -1])
        with pytest.raises(ValueError, match="'plan': the handle is on GPU 1"):
            hipfft.hipfftExecZ2Z(plan, zeros(2, complex), zeros(2, complex), hipfft.HIPFFT_FORWARD)


def test_a_generator_is_where_it_was_first_used():
    with hiprand.hiprandCreateGenerator(hiprand.HIPRAND_RNG_PSEUDO_PHILOX4_32_10) as generator:
        assert generator.device is None
        with on(1):
            hiprand.hiprandGenerateUniform(generator, numbers := zeros(4, np.float32), 4)
            assert (generator.device, len(set(numbers.numpy()))) == (1, 4)
        with pytest.raises(ValueError, match="'generator': the handle is on GPU 1"):
            hiprand.hiprandGenerateUniform(generator, zeros(4, np.float32), 4)


@pytest.mark.parametrize("is_pinned", [False, True])
def test_memory_outlives_another_gpus_work_on_it(blas, stream, is_pinned):
    with on(1):
        source = pinned(1) if is_pinned else zeros(1)
        source[0] = 5
    total = zeros(1)
    hipblas.hipblasSetStream(blas, stream)
    with contextlib.nullcontext() if is_pinned else peer_access():
        hipblas.hipblasDaxpy(blas, 1, 1, total, 1, total, 1)  # which loads the kernel
        delay(stream)
        hipblas.hipblasDaxpy(blas, 1, 1, source, 1, total, 1)
        del source
        assert hip.hipStreamQuery(stream) is hip.hipSuccess
    assert total.item() == 5


def test_an_array_is_rearranged_and_filled_on_its_own_gpu():
    host = np.arange(40_000.0).reshape(200, 200)
    far = to_device(host)
    with on(1):
        turned, near = far.copy("F"), zeros(host.shape)
        far.set(2)
        near.set(turned)
        assert (turned.device, near.device, hip.hipGetDevice()) == (0, 1, 1)
        np.testing.assert_array_equal(near.numpy(), host)
    assert (far.numpy() == 2).all()
