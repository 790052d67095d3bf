"""The raw routines for modules and launches, which on CUDA are the driver's."""

import ctypes
import weakref

import numpy as np
import pytest

import hipbind
from hipbind import empty, hip, hipblas, hipsolver, to_device
from tests.gpu.test_kernels import MANGLED, expected_values, floats
from tests.kernels import kinds


@pytest.fixture
def module():
    with hip.hipModuleLoadData(kinds.kernel("axpy<float>").code) as loaded:
        yield loaded


def launch(function, arguments):
    hip.hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, None, arguments, None)


def test_a_list_of_values(module):
    out = empty(21)
    launch(hip.hipModuleGetFunction(module, "values"), [out, *kinds.typed_values()])
    np.testing.assert_array_equal(out.numpy(), expected_values())


def test_lists_that_would_crash_are_refused(module):
    function, out = hip.hipModuleGetFunction(module, "geometry"), empty(7, np.uint32)
    words = ctypes.c_int(0)
    address = hipbind.Pointer(ctypes.addressof(words))
    with pytest.raises(ValueError, match="list the array itself"):
        launch(function, [out.pointer, address])
    with pytest.raises(TypeError, match="all items are Pointers or none"):
        launch(function, [out, address])
    with pytest.raises(TypeError, match="item 1: a Python int has no width"):
        launch(function, [out, 0])
    with pytest.raises(ValueError, match="item 0: expected device memory"):
        launch(function, [np.zeros(7, np.uint32), words])


def test_occupancy_attributes_and_a_cooperative_launch(module):
    function, x, y = hip.hipModuleGetFunction(module, MANGLED), floats(1), floats(1)
    most = hip.hipFuncGetAttribute(hip.HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function)
    _, block = hip.hipModuleOccupancyMaxPotentialBlockSize(function, 0, 0)
    assert 0 < block <= most == 1024
    assert hip.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(function, block, 0) > 0
    arguments = [np.int32(1000), np.float32(2), x, y]
    hip.hipModuleLaunchCooperativeKernel(function, 4, 1, 1, 256, 1, 1, 0, None, arguments)
    np.testing.assert_array_equal(y.numpy(), 3)
    with pytest.raises(hipbind.StatusError, match="hipErrorNotFound"):
        hip.hipModuleGetFunction(module, "absent")


def test_a_global_of_a_module():
    source = '__device__ int total = 41;\nextern "C" __global__ void count() { total++; }'
    with hip.hipModuleLoadData(hipbind.Kernel(source, "count").code) as module:
        launch(hip.hipModuleGetFunction(module, "count"), [])
        address, size = hip.hipModuleGetGlobal(module, "total")
        total = np.zeros(1, np.int32)
        hip.hipMemcpy(total, address, size, hip.hipMemcpyDeviceToHost)
    assert total == 42


def test_a_librarys_kernel_in_a_launch_and_in_a_graph_node(stream):
    if not hipbind.available(hip.hipLibraryLoadData):
        pytest.skip("this release has no hipLibraryLoadData")
    code, x, y = kinds.kernel("axpy<float>").code, floats(1), floats(0)
    with hip.hipLibraryLoadData(code, None, None, 0, None, None, 0) as library:
        kernel = hip.hipLibraryGetKernel(library, MANGLED)
        assert hip.hipKernelGetName(kernel) == MANGLED
        function = hipbind.Pointer(int(kernel))
        hip.hipLaunchKernel(function, 4, 256, [np.int32(1000), np.float32(1), x, y], 0, stream)
        node = hip.hipKernelNodeParams(func=function, gridDim=4, blockDim=256)
        node.kernelParams = [np.int32(1000), np.float32(2), x, y]
        with hip.hipGraphCreate(0) as graph:
            hip.hipGraphAddKernelNode(graph, None, 0, node)
            kept = weakref.ref(x)
            del node, x
            assert kept() is not None
            hip.hipGraphLaunch(hip.hipGraphInstantiateWithFlags(graph, 0), stream)
            np.testing.assert_array_equal(y.numpy(), 3)


def test_devices_and_fills():
    device, properties = hip.hipDeviceGet(0), hip.hipGetDeviceProperties(0)
    assert hip.hipDeviceGetName(256, device) == properties.name
    assert hip.hipDeviceTotalMem(device) == properties.totalGlobalMem
    assert hip.hipDeviceComputeCapability(device) == (properties.major, properties.minor)
    words = empty(5, np.int32)
    hip.hipMemsetD32(words, -2, 5)
    assert words.numpy().tolist() == [-2] * 5
    assert hip.hipMemGetAddressRange(words) == (words.pointer, 20)


def test_half_precision_products(blas, rng):
    a, b = (np.asfortranarray(rng.integers(-3, 4, shape), np.float16) for shape in ((5, 3), (3, 4)))
    c, plain = to_device(np.ones((5, 4), np.float16, "F")), hipblas.HIPBLAS_OP_N
    hipblas.hipblasHgemm(
        blas, plain, plain, 5, 4, 3, 2, to_device(a), 5, to_device(b), 3, 0.5, c, 5
    )
    np.testing.assert_array_equal(c.numpy(), 2 * a @ b + 0.5)


def test_a_missing_routine_names_one_that_works(gpu):
    if not gpu.startswith("cuda"):
        pytest.skip("ROCm has both")
    with pytest.raises(hipbind.UnavailableError, match="use hipsolverDnDgetrf"):
        hipsolver.hipsolverDgetrf(*[None] * 9)
    assert hipbind.available(hipsolver.hipsolverDnDgetrf)


def test_the_driver_has_each_of_its_routines(gpu):
    if not gpu.startswith("cuda"):
        pytest.skip("ROCm's runtime is one file")
    from hipbind._targets.cuda_13.hip import TWINS

    assert [name for name in TWINS if not hipbind.available(getattr(hip, name))] == []
