"""A large product of 8-bit floats through hipBLASLt, beside torch's."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from timeit import Timer

from benchmarks.on_gpu import peers
from benchmarks.report import goal, times
from benchmarks.timing import Contender, best_per_call
from hipbind import hip, hipblas
from hipbind import hipblaslt as lt

_ORDER = 4096


def run(scratch: Path) -> None:
    torch, _ = peers()
    fp8, fp8_type = torch.float8_e4m3fn, hip.HIP_R_8F_E4M3
    if hip.hipGetDeviceProperties(0).gcnArchName.startswith("gfx94"):
        fp8, fp8_type = torch.float8_e4m3fnuz, hip.HIP_R_8F_E4M3_FNUZ
    x, w = (torch.randn(_ORDER, _ORDER, device="cuda").to(fp8) for _ in range(2))
    y, expected = (torch.empty_like(x, dtype=torch.bfloat16) for _ in range(2))
    scale = torch.ones((), device="cuda")
    work = torch.empty(1 << 25, dtype=torch.uint8, device="cuda")

    handle, preference = lt.hipblasLtCreate(), lt.hipblasLtMatmulPreferenceCreate()
    limit = lt.HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
    lt.hipblasLtMatmulPreferenceSetAttribute(preference, limit, len(work))
    product = lt.hipblasLtMatmulDescCreate(hipblas.HIPBLAS_COMPUTE_32F, hip.HIP_R_32F)
    tell = partial(lt.hipblasLtMatmulDescSetAttribute, product)
    tell(lt.HIPBLASLT_MATMUL_DESC_TRANSA, hipblas.HIPBLAS_OP_T)
    tell(lt.HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, scale)
    tell(lt.HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER, scale)
    narrow, wide = (
        lt.hipblasLtMatrixLayoutCreate(each, _ORDER, _ORDER, _ORDER)
        for each in (fp8_type, hip.HIP_R_16BF)
    )
    [best] = lt.hipblasLtMatmulAlgoGetHeuristic(
        handle, product, narrow, narrow, wide, wide, preference, 1
    )
    factors = partial(lt.hipblasLtMatmul, handle, product, 1.0, w.T, narrow, x.T, narrow)
    calls = {
        "hipbind": partial(factors, 0.0, None, wide, y.T, wide, best.algo, work, len(work), None),
        "torch._scaled_mm": partial(
            torch._scaled_mm, x, w.T, scale, scale, out_dtype=torch.bfloat16, out=expected
        ),
    }
    seconds = best_per_call({label: _to_the_end(call) for label, call in calls.items()}, 15, 20)
    torch.testing.assert_close(y, expected)
    times(f"a product of order {_ORDER}, from 8-bit floats to bfloat16", seconds, "us")
    goal("time over torch's", seconds["hipbind"] / seconds["torch._scaled_mm"], "at most", 1.05)


def _to_the_end(call: Callable[[], object]) -> Contender:
    return lambda calls: Timer(call).timeit(calls) + Timer(hip.hipDeviceSynchronize).timeit(1)
