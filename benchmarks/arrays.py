"""Whole batches, stream-ordered memory and handles that follow a stream, on a GPU."""

import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path
from timeit import Timer
from typing import Any

import numpy as np

import hipbind
from benchmarks.on_gpu import peers
from benchmarks.report import goal, times
from benchmarks.timing import best_per_call
from hipbind import hip, hipblas, hipsolver

_COUNT, _ORDER = 10_000, 8
_BYTES = 8 << 20


def run(scratch: Path) -> None:
    torch, cupy = peers()
    _batches(torch, cupy)
    _memory(cupy)
    _following(torch, cupy)


def _batches(torch: Any, cupy: Any) -> None:
    """The identity is its own factor, so every call has the same work."""
    tensor = torch.eye(_ORDER, dtype=torch.float64, device="cuda").repeat(_COUNT, 1, 1).mT
    views = [*tensor]
    tables = {
        "a table made by hand": hipbind.to_device([view.data_ptr() for view in views]),
        "the whole tensor": tensor,
        "a ready list of DeviceArrays": [*hipbind.as_device(tensor)],
        "a ready list of tensors": views,
        "a ready list of CuPy arrays": [*cupy.from_dlpack(tensor)],
    }
    info = hipbind.to_device(np.ones(_COUNT, np.int32))
    with hipsolver.hipsolverDnCreate() as handle:
        potrf = partial(hipsolver.hipsolverDnDpotrfBatched, handle, hipblas.HIPBLAS_FILL_MODE_LOWER)
        calls: dict[str, Callable[[], object]] = {
            label: partial(potrf, _ORDER, table, _ORDER, info, _COUNT)
            for label, table in tables.items()
        }
        others = itertools.cycle([tensor.clone() for _ in range(3)])
        calls["another whole tensor each time"] = lambda: potrf(
            _ORDER, next(others), _ORDER, info, _COUNT
        )
        calls["a list of tensors made each time"] = lambda: potrf(
            _ORDER, [*tensor], _ORDER, info, _COUNT
        )
        calls["torch.linalg.cholesky_ex"] = partial(torch.linalg.cholesky_ex, tensor)
        finished = {label: Timer(partial(_finish, call)).timeit for label, call in calls.items()}
        seconds = best_per_call(finished, 15, 5)
    if info.numpy().any():
        raise RuntimeError("a factorisation failed")
    times(f"{_COUNT:,} Cholesky factorisations of order {_ORDER}, to their end", seconds, "us")
    ratio = seconds["the whole tensor"] / seconds["a table made by hand"]
    goal("time with the whole tensor over the hand-made table's", ratio, "at most", 1.5)


def _finish(call: Callable[[], object]) -> None:
    call()
    hip.hipDeviceSynchronize()


def _memory(cupy: Any) -> None:
    with hip.hipStreamCreate() as stream:
        names = {"hipbind": hipbind, "cupy": cupy, "np": np, "stream": stream}
        statements = {
            "hipbind.empty": f"hipbind.empty({_BYTES}, np.uint8)",
            "hipbind.empty with a stream": f"hipbind.empty({_BYTES}, np.uint8, stream=stream)",
            "cupy.empty": f"cupy.empty({_BYTES}, np.uint8)",
        }
        timers = {label: Timer(each, globals=names).timeit for label, each in statements.items()}
        seconds = best_per_call(timers, 20, 200)
    times("Allocating 8 MB and releasing it", seconds, "us")
    ratio = seconds["hipbind.empty with a stream"] / seconds["cupy.empty"]
    goal("time with a stream over CuPy's", ratio, "at most", 2)


def _following(torch: Any, cupy: Any) -> None:
    x = hipbind.empty(8)
    streams = {"a fixed stream": None, "torch": torch.cuda.current_stream}
    streams["CuPy"] = cupy.cuda.get_current_stream
    timers = {}
    for label, stream in streams.items():
        handle = hipblas.hipblasCreate()
        hipblas.hipblasSetStream(handle, stream)
        timers[label] = Timer(partial(hipblas.hipblasDaxpy, handle, 0, 1.0, x, 1, x, 1)).timeit
    seconds = best_per_call(timers, 40, 1000)
    times("hipblasDaxpy with n = 0, on a handle that follows", seconds, "ns")
    for label in ("torch", "CuPy"):
        extra = (seconds[label] - seconds["a fixed stream"]) * 1e6
        goal(f"cost of following {label}", extra, "under", 1, "us")
