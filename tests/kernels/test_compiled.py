"""Kernels from the vendors' real compilers. tests/gpu/test_kernels.py has what any GPU can show."""

import ctypes
import weakref

import numpy as np
import pytest

import hipbind
from hipbind import Kernel, empty, hip
from tests.emulator import probe
from tests.generator.support import python
from tests.kernels import kinds

needs_rocm = pytest.mark.skipif(not probe.IS_EMULATED, reason="`make test-emulated` runs this")
NAMES = ("values", "kinds::pointers", "axpy<float>")
# As kinds.cu declares them.
PARAMETERS = """\
double *, bool, signed char, unsigned short, int, long long, unsigned long long, __half, \
BFLOAT, float, double, Mode, float2, double2, int3, Affine
double *, const int *, const __half *, const BFLOAT *, const float2 *, const uchar4 *, \
const Affine *, const Mode *, const void *, const float *const *, const float *
int, float, const float *, float *
"""


@needs_rocm
@pytest.mark.parametrize("arch", ["gfx90a", "gfx942", "gfx1100"])
def test_hiprtc_gives_the_types(arch):
    kernels = [kinds.kernel(name, arch) for name in NAMES]
    shown = [", ".join(each.parameters) for each in kernels]
    assert shown == PARAMETERS.replace("BFLOAT", "__hip_bfloat16").splitlines()
    assert arch.encode() in kernels[0].code


@pytest.mark.parametrize("arch", ["sm_80", "sm_90"])
@pytest.mark.skipif(probe.IS_EMULATED, reason="the emulator is AMD's; `make test` runs this")
def test_nvrtc_gives_the_types_with_no_gpu(cuda_include, arch):
    program = f"""
from tests.kernels import kinds
for name in {NAMES}:
    print(*kinds.kernel(name, {arch!r}).parameters, sep=", ")
"""
    variables = {"HIPBIND_LIBRARY_PATH": str(cuda_include.parent / "lib"), "HIP_PLATFORM": "nvidia"}
    done = python("-c", program, cwd=kinds.PATH.parents[2], **variables)
    assert done.stdout == PARAMETERS.replace("BFLOAT", "__nv_bfloat16"), done.stderr


def launch_raw(name, arguments):
    function = hip.hipModuleGetFunction(hip.hipModuleLoadData(kinds.kernel(name).code), name)
    hip.hipModuleLaunchKernel(function, *[1] * 6, 0, None, arguments, None)
    hip.hipDeviceSynchronize()


@needs_rocm
@pytest.mark.parametrize("way", ["loaded", "raw"])
def test_numpy_s_values_arrive_with_no_declared_types(way):
    out, typed = empty(21), kinds.typed_values()
    if way == "raw":
        launch_raw("values", [out, *typed])
    else:
        Kernel.load(kinds.kernel("values").code, "values")(1, 1, out, *typed)
    *numbers, pair, twice, triple, affine = typed
    parts = pair.real, pair.imag, twice.real, twice.imag, *triple.item(), *affine.item()
    np.testing.assert_array_equal(out.numpy(), [float(each) for each in (*numbers, *parts)])


@needs_rocm
def test_a_list_of_pointers_has_the_addresses_of_the_values():
    out = empty(7, np.uint32)
    cells = ctypes.c_void_p(int(out.pointer)), ctypes.c_int(0)
    launch_raw("geometry", [hipbind.Pointer(ctypes.addressof(cell)) for cell in cells])
    np.testing.assert_array_equal(out.numpy(), [1, 1, 1, 1, 1, 1, 0])


@needs_rocm
def test_each_device_gets_one_module_and_they_go_with_the_kernel(monkeypatch):
    modules, load = [], hip.hipModuleLoadData

    def load_and_note(code):
        modules.append(weakref.ref(module := load(code)))
        return module

    code = kinds.kernel("geometry").code
    monkeypatch.setattr(hip, "hipModuleLoadData", load_and_note)
    geometry = Kernel.load(code, "geometry")
    for device in (0, 1, 1, 0):
        hip.hipSetDevice(device)
        geometry(device + 2, 1, out := empty(7, np.uint32), np.int32(0))
        assert out.numpy()[0] == device + 2
    assert [each() is not None for each in modules] == [True, True]
    del geometry
    assert [each() for each in modules] == [None, None]
