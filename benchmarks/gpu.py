"""A real hipblasDaxpy on eight elements, where the host's overhead is nearly all the cost."""

import ctypes
from pathlib import Path
from timeit import Timer
from typing import Any

import hipbind
from benchmarks.on_gpu import adds_one, c_loops, in_c, locate, peers
from benchmarks.report import goal, require, times
from benchmarks.timing import Contender, best_per_call
from hipbind import hipblas

_ROUNDS, _CALLS = 60, 1000
_ADDRESS, _INT = ctypes.c_void_p, ctypes.c_int
_AXPY = ctypes.CFUNCTYPE(_INT, _ADDRESS, _INT, _ADDRESS, _ADDRESS, _INT, _ADDRESS, _INT)
_TENSOR_READER = 5  # the word of DLPackExchangeAPI that holds dltensor_from_py_object_no_sync
# With n = 0 the library returns without launching anything.
_HIPBIND_CALLS = {
    "hipbind, Pointer": "axpy(handle, {n}, 1.0, pointer_x, 1, pointer_y, 1)",
    "hipbind, as_device": "axpy(handle, {n}, 1.0, view_x, 1, view_y, 1)",
    "hipbind, torch": "axpy(handle, {n}, 1.0, torch_x, 1, torch_y, 1)",
    "hipbind, CuPy": "axpy(handle, {n}, 1.0, cupy_x, 1, cupy_y, 1)",
}
_PEER_CALLS = {
    "ctypes": "ctypes_axpy(handle_address, 8, alpha, x_address, 1, y_address, 1)",
    "torch.add_": "torch_y.add_(torch_x)",
    "cupy.cublas.axpy": "cupy_axpy(1.0, cupy_x, cupy_y)",
}
_PARTS = (
    "torch_x.requires_grad",
    "torch_x.is_neg()",
    "torch_x.is_conj()",
    "increment_version([torch_x])",
    "torch_x.__dlpack__(stream=-1, max_version=(1, 0), copy=False)",
    "torch_x.__cuda_array_interface__",
    "cupy_x.data.ptr, cupy_x.shape, cupy_x.strides, cupy_x.dtype",
    "cupy_x.__dlpack__(stream=-1, max_version=(1, 0), copy=False)",
    "cupy_x.__cuda_array_interface__",
)


def run(scratch: Path) -> None:
    torch, cupy = peers()
    loops = c_loops(scratch)
    # CuPy owns the memory: it is slower to export memory that it has only borrowed.
    owners = cupy.ones(8), cupy.ones(8)
    x, y = map(torch.from_dlpack, owners)
    with hipblas.hipblasCreate() as handle:
        names = _names(handle, owners, (x, y))

        def python(statement: str) -> Contender:
            return Timer(statement, globals=names).timeit

        def axpy_calls(n: int) -> dict[str, Contender]:
            addresses = locate("hipblas", "hipblasDaxpy"), int(handle), x.data_ptr(), y.data_ptr()
            ours = {label: python(call.format(n=n)) for label, call in _HIPBIND_CALLS.items()}
            return {"C loop": in_c(loops.repeat_axpy, *addresses, n), **ours}

        launches = axpy_calls(8) | {label: python(call) for label, call in _PEER_CALLS.items()}
        checked = {label: adds_one(label, launch, y) for label, launch in launches.items()}
        _report(best_per_call(checked, _ROUNDS, _CALLS))
        times("n = 0, which launches nothing", best_per_call(axpy_calls(0), _ROUNDS, _CALLS), "ns")
        parts = {statement: python(statement) for statement in _PARTS}
        getter = locate("hipblas", "hipblasGetPointerMode")
        parts["pointer-mode getter, from C"] = in_c(loops.repeat_query, getter, int(handle))
        if capsule := getattr(type(x), "__dlpack_c_exchange_api__", None):
            reader = _tensor_reader(capsule)
            parts["torch's exchange API, from C"] = in_c(loops.repeat_query, reader, id(x))
        times("Parts", best_per_call(parts, _ROUNDS, _CALLS), "ns")


def _names(handle: hipbind.Handle, owners: Any, tensors: Any) -> dict[str, object]:
    """What the timed statements use. Every form of x and y shares one memory."""
    names: dict[str, object] = {
        "axpy": hipblas.hipblasDaxpy,
        "ctypes_axpy": _AXPY(locate("hipblas", "hipblasDaxpy")),
        "cupy_axpy": require("cupy.cublas", "CuPy").axpy,
        "increment_version": require("torch", "torch")._C._increment_version,
        "handle": handle,
        "handle_address": int(handle),
        "alpha": ctypes.byref(ctypes.c_double(1)),
    }
    for name, owner, tensor in zip("xy", owners, tensors, strict=True):
        names[f"torch_{name}"] = tensor
        names[f"cupy_{name}"] = owner
        names[f"view_{name}"] = hipbind.as_device(tensor)
        names[f"pointer_{name}"] = hipbind.Pointer(tensor.data_ptr())
        names[f"{name}_address"] = tensor.data_ptr()
    return names


def _tensor_reader(capsule: object) -> int:
    prototype = ctypes.PYFUNCTYPE(ctypes.POINTER(_ADDRESS), ctypes.py_object, ctypes.c_char_p)
    table = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dlpack_exchange_api")
    address: int = table[_TENSOR_READER]
    return address


def _report(seconds: dict[str, float]) -> None:
    times("hipblasDaxpy, n = 8", seconds, "ns")
    viewed = seconds["hipbind, as_device"] / seconds["C loop"]
    goal("time with as_device views over the C loop's", viewed, "at most", 1.15)
    for arrays, limit, peer in (("torch", 1.25, "torch.add_"), ("CuPy", 1.4, "cupy.cublas.axpy")):
        ours = seconds[f"hipbind, {arrays}"]
        goal(f"time with {arrays} over the C loop's", ours / seconds["C loop"], "at most", limit)
        goal(f"time with {arrays} over that of {peer}", ours / seconds[peer], "under", 1)
