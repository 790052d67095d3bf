"""The cost of one call to a routine that does nothing."""

import ctypes
from dataclasses import dataclass
from pathlib import Path
from timeit import Timer
from typing import Any

import hipbind
from benchmarks import native
from benchmarks.report import figure, goal, require, times
from benchmarks.timing import best_per_call
from hipbind import hipblas

_ROUNDS, _CALLS = 100, 2000
_SCALARS = {"a": 0.6, "b": 0.8}
_ADDRESS, _INT, _LONG = ctypes.c_void_p, ctypes.c_int, ctypes.c_long
_INTERFACE = "__cuda_array_interface__"


@dataclass(frozen=True)
class _Routine:
    name: str
    dtype: str
    arguments: str
    argtypes: tuple[Any, ...]


_ROUTINES = (
    _Routine(
        "hipblasZdrotStridedBatched",
        "complex128",
        "handle, 8, x, 1, 8, y, 1, 8, {a}, {b}, 4",
        (_ADDRESS, _INT, *(_ADDRESS, _INT, _LONG) * 2, _ADDRESS, _ADDRESS, _INT),
    ),
    _Routine(
        "hipblasDaxpy",
        "float64",
        "handle, 8, {a}, x, 1, y, 1",
        (_ADDRESS, _INT, _ADDRESS, *(_ADDRESS, _INT) * 2),
    ),
)


class _Call(ctypes.Structure):
    _fields_ = (("n", _LONG), ("scalar", ctypes.c_double), ("x", _ADDRESS), ("y", _ADDRESS))


class _InterfaceOnly:
    """Its dict is made once, so that what is timed is the binding's reading of it."""

    def __init__(self, array: hipbind.DeviceArray) -> None:
        self.__cuda_array_interface__ = array.__cuda_array_interface__


def run(scratch: Path) -> None:
    peer = require("rocm.bindings.hipblas", "hip-python and rocm-bindings-libraries")
    ffi = require("cffi", "cffi").FFI()
    ffi.cdef((Path(__file__).parent / "c/idle_hipblas.h").read_text())
    path = native.use_idle_libraries(scratch)
    libraries = {
        "hipbind": hipblas,
        "hip-python": peer,
        "ctypes": ctypes.CDLL(str(path)),
        "cffi": ffi.dlopen(str(path)),
        "bare C extension": native.bare_extension(path),
    }
    last_call = _Call.in_dll(libraries["ctypes"], "last_call")
    for routine in _ROUTINES:
        getattr(libraries["ctypes"], routine.name).argtypes = routine.argtypes
        x, y = (hipbind.empty(32, routine.dtype) for _ in range(2))
        with hipblas.hipblasCreate() as handle:
            timers = _timers(routine, libraries, ffi, handle, x, y)
            for label, timer in timers.items():
                last_call.n = 0
                timer.timeit(1)
                received = last_call.n, last_call.scalar, last_call.x, last_call.y
                if received != (8, _SCALARS["a"], _address(x), _address(y)):
                    raise RuntimeError(f"{label} did not reach {routine.name} with its arguments")
            contenders = {label: timer.timeit for label, timer in timers.items()}
            _report(routine.name, best_per_call(contenders, _ROUNDS, _CALLS))


def _address(array: hipbind.DeviceArray) -> int:
    address: int = array.__cuda_array_interface__["data"][0]
    return address


def _timers(
    routine: _Routine,
    libraries: dict[str, Any],
    ffi: Any,
    handle: hipbind.Handle,
    x: hipbind.DeviceArray,
    y: hipbind.DeviceArray,
) -> dict[str, Timer]:
    """Each label starts with its library's name."""
    peer_pointer = require("rocm.bindings.util.types", "hip-python").Pointer
    addresses = {"handle": int(handle), "x": _address(x), "y": _address(y)}
    interfaces = {"x": _InterfaceOnly(x), "y": _InterfaceOnly(y)}
    cells = {name: ctypes.c_double(value) for name, value in _SCALARS.items()}
    ours = {"handle": handle, "x": x, "y": y, **_SCALARS}
    theirs = {name: peer_pointer(value) for name, value in (addresses | cells).items()}
    forms: dict[str, dict[str, Any]] = {
        "hipbind, Pointer": ours | {name: hipbind.Pointer(addresses[name]) for name in "xy"},
        "hipbind, DeviceArray": ours,
        f"hipbind, {_INTERFACE}": ours | interfaces,
        "hip-python, fastest": theirs,
        "hip-python, Python scalars": theirs | _SCALARS,
        f"hip-python, {_INTERFACE}": theirs | interfaces,
        "ctypes": addresses | {name: ctypes.byref(cell) for name, cell in cells.items()},
        "cffi": {name: ffi.cast("void *", value) for name, value in addresses.items()}
        | {name: ffi.new("double *", value) for name, value in _SCALARS.items()},
        "bare C extension": addresses | _SCALARS,
    }

    def timer(label: str) -> Timer:
        # hip-python takes no float for a scalar passed by pointer: its caller has to box one.
        scalar = "c_double({})" if label == "hip-python, Python scalars" else "{}"
        arguments = routine.arguments.format_map({name: scalar.format(name) for name in _SCALARS})
        function = getattr(libraries[label.partition(",")[0]], routine.name)
        names = forms[label] | {"function": function, "c_double": ctypes.c_double}
        return Timer(f"function({arguments})", globals=names)

    return {label: timer(label) for label in forms}


def _report(routine: str, seconds: dict[str, float]) -> None:
    times(routine, seconds, "ns")
    for form in ("Pointer", "DeviceArray"):
        for peer in ("fastest", "Python scalars"):
            ratio = seconds[f"hip-python, {peer}"] / seconds[f"hipbind, {form}"]
            goal(f"speed-up with {form} over hip-python, {peer}", ratio, "at least", 4)
    ratio = seconds[f"hip-python, {_INTERFACE}"] / seconds[f"hipbind, {_INTERFACE}"]
    goal(f"speed-up with {_INTERFACE}", ratio, "at least", 2)
    ceiling = seconds["hip-python, fastest"] / seconds["bare C extension"]
    figure("speed-up of the bare C extension over hip-python, fastest", ceiling, "x")
