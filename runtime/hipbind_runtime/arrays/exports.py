"""The rules of DLPack that a DeviceArray's export follows."""

from __future__ import annotations

import ctypes
import operator
from functools import cache

from hipbind_runtime.device import calls as device

CPU, _CUDA, _ROCM = 1, 2, 10
NO_SYNCHRONISATION = -1
_FLAGS_OFFSET, _IS_COPIED = 24, 2


@cache
def device_type() -> int:
    return _CUDA if device.is_cuda() else _ROCM


def check_consumer_stream(stream: int | None) -> None:
    if stream is None:
        return
    reserved = (0,) if device.is_cuda() else (1, 2)
    if operator.index(stream) < NO_SYNCHRONISATION or stream in reserved:
        raise ValueError(f"DLPack does not allow stream={stream} on this platform")


def mark_as_copied(capsule: object) -> None:
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    tensor = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor_versioned")
    ctypes.c_uint64.from_address(tensor + _FLAGS_OFFSET).value |= _IS_COPIED
