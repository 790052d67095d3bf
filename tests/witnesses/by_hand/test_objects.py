"""The routines whose objects must suit each other, so that no rule of the sweep can make them.

Every array is exactly as long as the facts declare, and the emulator stops at an overrun.
"""

import inspect
import itertools
from importlib import import_module

import numpy as np
import pytest

import hipbind
from hipbind import hip, hipblas
from hipbind import hipfft as fft
from tests.witnesses.claims import claimed

pytestmark = pytest.mark.usefixtures("emulator")


class Counted:
    """A library that notes which of its routines have succeeded."""

    def __init__(self, library):
        self._module, self.succeeded = import_module(f"hipbind.{library}"), set()

    def __getattr__(self, name):
        found = getattr(self._module, name)

        def call(*arguments):
            result = found(*arguments)
            hip.hipDeviceSynchronize()
            self.succeeded.add(name)
            return result

        return call if inspect.isfunction(found) else found


def zeros(length, dtype, on_device=True):
    return hipbind.to_device(np.zeros(length, dtype)) if on_device else np.zeros(length, dtype)


def test_hipblaslt():
    lt = Counted("hipblaslt")
    handle, preference = lt.hipblasLtCreate(), lt.hipblasLtMatmulPreferenceCreate()
    assert lt.hipblasLtGetVersion(handle) > 0
    assert isinstance(lt.hipblasLtGetGitRevision(handle), str)
    layout = lt.hipblasLtMatrixLayoutCreate(hip.HIP_R_32F, 2, 3, 4)
    product = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)
    transform = lt.hipblasLtMatrixTransformDescCreate(hip.HIP_R_32F)
    objects = {"MatrixLayout": layout, "MatmulDesc": product, "MatrixTransformDesc": transform}
    for kind, target in (objects | {"MatmulPreference": preference}).items():
        _round_trip_attributes(lt, kind, target)
        getattr(lt, f"hipblasLt{kind}Destroy")(target)
    for options in itertools.product((False, True), repeat=3):
        _multiply(lt, handle, *options)
    transform = lt.hipblasLtMatrixTransformDescCreate(hip.HIP_R_32F)
    layout = lt.hipblasLtMatrixLayoutCreate(hip.HIP_R_32F, 5, 3, 7)
    a, b, c = (zeros(19, "f4") for _ in "ABC")
    lt.hipblasLtMatrixTransform(handle, transform, 1, a, layout, 2, b, layout, c, layout, None)
    lt.hipblasLtDestroy(handle)
    assert len(lt.succeeded) == claimed("hipblaslt", "succeeded")


def _round_trip_attributes(lt, kind, target):
    """The library refuses a value of the wrong size."""
    setter, getter = (getattr(lt, f"hipblasLt{kind}{verb}Attribute") for verb in ("Set", "Get"))
    enum = getattr(lt, f"hipblasLt{kind}Attribute{'' if kind == 'MatrixLayout' else 's'}_t")
    done = 0
    for member in enum:
        try:
            value = getter(target, member)
        except (TypeError, hipbind.StatusError):  # a sentinel, or one that is only set
            continue
        if "TYPE" in member.name:  # one that was never set is 255, or uninitialised
            value = hip.HIP_R_32F
        setter(target, member, value)
        assert getter(target, member) == value
        done += 1
    assert done, kind


def _multiply(lt, handle, transposed, with_bias, batched):
    m, n, k, batch = 16, 24, 32, 1 + batched
    product = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)

    def tell(name, value):
        member = getattr(lt, f"HIPBLASLT_MATMUL_DESC_{name}")
        lt.hipblasLtMatmulDescSetAttribute(product, member, value)

    def matrix(rows, cols, less=0):
        ld = rows + 8
        layout = lt.hipblasLtMatrixLayoutCreate(hip.HIP_R_32F, 1, 1, 1)
        told = {"TYPE": hip.HIP_R_16F, "ORDER": lt.HIPBLASLT_ORDER_COL, "ROWS": rows, "COLS": cols}
        told |= {"LD": ld, "BATCH_COUNT": batch, "STRIDED_BATCH_OFFSET": ld * cols}
        for key, value in told.items():
            member = getattr(lt, f"HIPBLASLT_MATRIX_LAYOUT_{key}")
            lt.hipblasLtMatrixLayoutSetAttribute(layout, member, value)
        return zeros(ld * cols * batch - 8 - less, "f2"), layout

    tell("TRANSA", hipblas.HIPBLAS_OP_T if transposed else hipblas.HIPBLAS_OP_N)
    if with_bias:
        tell("EPILOGUE", lt.HIPBLASLT_EPILOGUE_GELU_BIAS)
        tell("BIAS_POINTER", zeros(m, "f2"))
    a = matrix(k, m) if transposed else matrix(m, k)
    b, c, d = matrix(k, n), matrix(m, n), matrix(m, n)
    layouts = (each[1] for each in (a, b, c, d))
    preference = lt.hipblasLtMatmulPreferenceCreate()
    found = lt.hipblasLtMatmulAlgoGetHeuristic(handle, product, *layouts, preference, 3)
    assert 1 <= len(found) <= 3
    size = found[0].workspaceSize

    def multiply(alpha=1, b=b, d=d, size=size, work=None):
        work = found[0].algo, zeros(size, "u1") if work is None else work, size, None
        lt.hipblasLtMatmul(handle, product, alpha, *a, *b, 2, *c, *d, *work)

    def refused(message, **changes):
        with pytest.raises((TypeError, ValueError), match=message):
            multiply(**changes)

    multiply()
    refused("'D': the array is too short", d=matrix(m, n, less=1))
    refused("'D': expected float16", d=(zeros(9999, "f4"), d[1]))
    refused("'Bdesc': expected a layout with A's inner length", b=matrix(k + 1, n))
    refused("'workspace': the array is too short", size=64, work=zeros(63, "u1"))
    with pytest.raises(ValueError, match="'workspace': got None"):
        lt.hipblasLtMatmul(handle, product, 0, *a, *b, 2, *c, *d, None, None, 64, None)
    refused("'alpha': expected host memory", alpha=zeros(1, "f4"))
    tell("POINTER_MODE", lt.HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST)
    refused("'alpha': the array is too short", alpha=zeros(m - 1, "f4"))
    tell("POINTER_MODE", lt.HIPBLASLT_POINTER_MODE_HOST)
    tell("A_SCALE_POINTER", zeros(1, "f8"))
    refused("a_scale is float32")
    tell("A_SCALE_POINTER", None)
    tell("EPILOGUE", lt.HIPBLASLT_EPILOGUE_BIAS)
    for wrong in (None, zeros(m - 1, "f2"), zeros(m, "f4")):
        tell("BIAS_POINTER", wrong)
        refused("a descriptor whose bias")


def test_hipfftw():
    fftw = Counted("hipfftw")
    for prefix, real, complex_ in (("fftw", "f8", "c16"), ("fftwf", "f4", "c8")):

        def call(name, *arguments, prefix=prefix):
            return getattr(fftw, f"{prefix}_{name}")(*arguments)

        shapes = (6,), (4, 6), (2, 4, 6)
        for shape, kind, by_rank, on_device in itertools.product(
            shapes, ("", "_r2c", "_c2r"), (False, True), (False, True)
        ):
            whole, half = np.prod(shape), np.prod(shape) // 6 * 4
            sides = {"": [(whole, complex_)] * 2, "_r2c": [(whole, real), (half, complex_)]}
            first, second = sides.get(kind) or sides["_r2c"][::-1]
            arrays = zeros(*first, on_device), zeros(*second, on_device)
            name = f"plan_dft{kind}{'' if by_rank else f'_{len(shape)}d'}"
            sizes = (len(shape), shape) if by_rank else shape
            flags = *[fftw.FFTW_FORWARD] * (not kind), fftw.FFTW_ESTIMATE
            short = zeros(second[0] - 1, second[1], on_device)
            with pytest.raises(ValueError, match=r"too short|arrays that hold"):
                call(name, *sizes, arrays[0], short, *flags)
            plan = call(name, *sizes, *arrays, *flags)
            call(f"execute_dft{kind}", plan, *arrays)
            with pytest.raises(ValueError, match="too short"):
                call(f"execute_dft{kind}", plan, arrays[0], short)
            del arrays  # the plan keeps them
            call("execute", plan)
            for name in ("cost", "flops", "print_plan", "destroy_plan"):
                call(name, plan)
        for name in ("malloc", "alloc_real", "alloc_complex"):
            call("free", call(name, 8))
        call("set_timelimit", 1.0)
        call("cleanup")
    assert len(fftw.succeeded) == claimed("hipfftw", "succeeded")


@pytest.mark.parametrize("kind", ["C2C", "Z2Z", "R2C", "D2Z", "C2R", "Z2D"])
def test_hipfft_on_descriptors(kind):
    dtypes = [{"C": "c8", "Z": "c16", "R": "f4", "D": "f8"}[letter] for letter in kind[::2]]
    plan = fft.hipfftCreate()
    fft.hipfftXtSetGPUs(plan, 2, [0, 1])  # without which a descriptor has no memory
    fft.hipfftMakePlan2d(plan, 4, 6, getattr(fft, f"HIPFFT_{kind}"))
    lengths = [16 if dtype[0] == "c" and kind[0] != kind[2] else 24 for dtype in dtypes]
    before, after = (zeros(*side, False) for side in zip(lengths, dtypes, strict=True))
    source = fft.hipfftXtMalloc(plan, fft.HIPFFT_XT_FORMAT_INPUT)
    result = fft.hipfftXtMalloc(plan, fft.HIPFFT_XT_FORMAT_OUTPUT)
    fft.hipfftXtMemcpy(plan, source, before, fft.HIPFFT_COPY_HOST_TO_DEVICE)
    direction = [fft.HIPFFT_FORWARD] * (kind[0] == kind[2])
    getattr(fft, f"hipfftXtExecDescriptor{kind}")(plan, source, result, *direction)
    if direction:
        fft.hipfftXtExecDescriptor(plan, source, result, *direction)
    fft.hipfftXtMemcpy(plan, after, result, fft.HIPFFT_COPY_DEVICE_TO_HOST)
    with pytest.raises(ValueError, match="descriptor"):
        fft.hipfftXtMemcpy(plan, after, result, fft.HIPFFT_COPY_HOST_TO_DEVICE)
    with pytest.raises(ValueError, match="too short"):
        fft.hipfftXtMemcpy(plan, after[:2], result, fft.HIPFFT_COPY_DEVICE_TO_HOST)
    fft.hipfftXtFree(source)
    fft.hipfftXtFree(result)


def test_rccl_with_no_communicator(monkeypatch):
    monkeypatch.setenv("NCCL_SOCKET_IFNAME", "lo")
    rccl = Counted("rccl")
    assert rccl.ncclGetVersion() == rccl.NCCL_VERSION_CODE
    assert rccl.ncclGetErrorString(rccl.ncclInProgress) == "NCCL operation in progress"
    rccl.ncclGroupStart()
    assert rccl.ncclGroupEnd() is rccl.ncclSuccess
    rccl.ncclGroupStart()
    rccl.ncclGroupSimulateEnd(rccl.ncclSimInfo_t())
    unique_id = rccl.ncclGetUniqueId()
    with pytest.raises(hipbind.StatusError, match="Invalid rank requested"):
        rccl.ncclCommInitRankConfig(1, unique_id, 5, rccl.ncclConfig_t())
    assert "Invalid rank requested" in rccl.ncclGetLastError(None)
    rccl.ncclResetDebugInit()
    assert len(rccl.succeeded) == claimed("rccl", "succeeded")
