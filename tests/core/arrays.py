"""Test doubles for other libraries' arrays. The memory is NumPy's, whatever they claim."""

import ctypes

import numpy as np

from hipbind_runtime._core import DeviceMemory

CPU, CUDA, CUDA_HOST, VULKAN, ROCM, ROCM_HOST, CUDA_MANAGED = 1, 2, 3, 7, 10, 11, 13

capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class Tensor(ctypes.Structure):
    """DLPack's DLTensor."""

    _fields_ = (
        ("data", ctypes.c_uint64),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.c_void_p),
        ("strides", ctypes.c_void_p),
        ("byte_offset", ctypes.c_uint64),
    )


class OnDevice(DeviceMemory):
    def __init__(self, array, device_type=ROCM, device_id=0):
        self.array = array
        layout = array.dtype.name, array.itemsize, array.shape, array.strides
        super().__init__(array.ctypes.data, *layout, device_type, device_id, False)


class CudaInterface:
    def __init__(self, array, **changes):
        self.array = array
        self.__cuda_array_interface__ = array.__array_interface__ | changes


class Versioned:
    """Exports NumPy's own capsule, with some of its tensor's fields changed."""

    def __init__(self, array, device_type=ROCM, **changes):
        self.array = array
        self.changes = {"device_type": device_type, **changes}
        self.streams = []

    def __dlpack_device__(self):
        return self.changes["device_type"], 0

    def __dlpack__(self, *, stream=None, max_version=None, copy=None):
        if self.changes["device_type"] == CPU and stream is not None:
            raise RuntimeError("the CPU has no streams")
        self.streams.append(stream)
        capsule = self.array.__dlpack__(max_version=max_version)
        name, offset = (b"dltensor_versioned", 32) if max_version else (b"dltensor", 0)
        tensor = Tensor.from_address(capsule_pointer(capsule, name) + offset)
        for field, value in self.changes.items():
            setattr(tensor, field, value)
        return capsule


class Legacy(Versioned):
    def __dlpack__(self, *, stream=None):
        return super().__dlpack__(stream=stream)


def read_only(array):
    view = array.view()
    view.flags.writeable = False
    return view


def device(shape, dtype=np.float64, order="C"):
    return OnDevice(np.zeros(shape, dtype, order))
