"""A launch of the user's own kernel on eight elements, beside C, cuda.core and CuPy."""

from pathlib import Path
from timeit import Timer
from typing import Any

import numpy as np

import hipbind
from benchmarks.on_gpu import adds_one, c_loops, in_c, locate, peers
from benchmarks.report import Skipped, goal, require, times
from benchmarks.timing import Contender, best_per_call
from hipbind import hip

_ROUNDS, _CALLS = 60, 500
_SOURCE = """extern "C" __global__ void axpy(int n, double a, const double *x, double *y) {
    if (threadIdx.x < n) y[threadIdx.x] += a * x[threadIdx.x];
}"""
_LAUNCHES = {
    "hipbind, DeviceArray": "axpy(1, 32, 8, 1.0, x, y)",
    "hipbind, as_device of torch": "axpy(1, 32, 8, 1.0, view_x, view_y)",
    "hipbind, torch": "axpy(1, 32, 8, 1.0, torch_x, torch_y)",
    "hipbind, CuPy": "axpy(1, 32, 8, 1.0, cupy_x, cupy_y)",
    "RawKernel": "raw((1,), (32,), (eight, 1.0, cupy_x, cupy_y))",
}
_CORE = "cuda.core, bare addresses"


def run(scratch: Path) -> None:
    torch, cupy = peers()
    x, y = hipbind.to_device(np.ones(8)), hipbind.to_device(np.ones(8))
    axpy, addresses = hipbind.Kernel(_SOURCE, "axpy"), (int(x.pointer), int(y.pointer))
    names: dict[str, Any] = {"axpy": axpy, "x": x, "y": y, "eight": np.int32(8)}
    names["raw"] = cupy.RawKernel(_SOURCE, "axpy")
    for library in (torch, cupy):
        names |= {f"{library.__name__}_{key}": library.from_dlpack(names[key]) for key in "xy"}
    names |= {f"view_{key}": hipbind.as_device(names[f"torch_{key}"]) for key in "xy"}
    function = hip.hipModuleGetFunction(hip.hipModuleLoadData(axpy.code), "axpy")
    launch = locate("hip", "hipModuleLaunchKernel")
    launches = {"C loop": in_c(c_loops(scratch).repeat_launch, launch, int(function), *addresses)}
    launches |= {label: Timer(call, globals=names).timeit for label, call in _LAUNCHES.items()}
    try:
        launches[_CORE] = _cuda_core(*addresses)
    except Skipped as reason:
        print(f"without cuda.core: {reason}")
    checked = {label: adds_one(label, each, names["torch_y"]) for label, each in launches.items()}
    seconds = best_per_call(checked, _ROUNDS, _CALLS)
    times("A launch with four arguments", seconds, "ns")
    ours = seconds["hipbind, DeviceArray"]
    goal("time with DeviceArray over the C loop's", ours / seconds["C loop"], "at most", 1.15)
    for peer in sorted(seconds.keys() & {"RawKernel", _CORE}):
        ratio = seconds["hipbind, torch"] / seconds[peer]
        goal(f"time with torch over that of {peer}", ratio, "under", 1)


def _cuda_core(x: int, y: int) -> Contender:
    core = require("cuda.core", "cuda.core")
    device = core.Device()
    device.set_current()
    program = core.Program(_SOURCE, "c++", core.ProgramOptions(arch=f"sm_{device.arch}"))
    names = {
        "launch": core.launch,
        "stream": device.default_stream,
        "config": core.LaunchConfig(grid=1, block=32),
        "kernel": program.compile("cubin").get_kernel("axpy"),
        "eight": np.int32(8),
    }
    return Timer(f"launch(stream, config, kernel, eight, 1.0, {x}, {y})", globals=names).timeit
