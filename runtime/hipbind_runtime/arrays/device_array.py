"""Just enough of a device array to use hipbind with NumPy alone."""

from __future__ import annotations

import ctypes
import math
import operator
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NoReturn, Self, SupportsIndex
from weakref import ref

import numpy as np

from hipbind_runtime import _core
from hipbind_runtime.arrays import foreign
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import reset

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

_DLPACK_CPU, _DLPACK_CUDA, _DLPACK_ROCM = 1, 2, 10
_DLPACK_FLAGS_OFFSET, _DLPACK_IS_COPIED = 24, 2
_NO_SYNCHRONISATION = -1
_LARGEST_SIZE = 2**63 - 1
_DTYPES = tuple(np.dtype(code) for code in "?bhilBHILefdFD")


# A builtin takes out each reference: Python code there would swallow a KeyboardInterrupt.
_arrays: set[ref[DeviceArray]] = set()


def _invalidate_lost() -> None:
    for reference in _arrays.copy():
        if (array := reference()) is not None and array._allocation.lost:
            array._invalidate()


reset.listeners.append(_invalidate_lost)


class DeviceArray(_core.DeviceMemory):
    """A contiguous array in device memory. Make one with `to_device` or `empty`.

    It has no arithmetic and no indexing. CuPy, torch and JAX can use it without a copy.
    """

    __module__ = "hipbind"
    _allocation: _core.Allocation
    _shape: tuple[int, ...]
    _dtype: np.dtype[Any]
    _order: Literal["C", "F"]

    def __new__(cls, *arguments: object, **named: object) -> Self:
        raise TypeError("a DeviceArray is made by hipbind.to_device or hipbind.empty")

    @classmethod
    def _over(
        cls,
        allocation: _core.Allocation,
        shape: tuple[int, ...],
        dtype: np.dtype[Any],
        order: Literal["C", "F"],
    ) -> Self:
        place = _device_type(), allocation.device_id
        array = super().__new__(cls)
        super(DeviceArray, array).__init__(
            allocation.address, dtype.name, shape, *place, order == "F"
        )
        array._allocation = allocation
        array._shape, array._dtype, array._order = shape, dtype, order
        _arrays.add(ref(array, _arrays.discard))
        return array

    def _usable(self) -> _core.Allocation:
        if self._allocation.lost:
            raise ValueError("the array's memory has been freed by a reset of its device")
        return self._allocation

    @property
    def shape(self) -> tuple[int, ...]:
        return self._shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._dtype

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    @property
    def nbytes(self) -> int:
        return self.size * self._dtype.itemsize

    @property
    def order(self) -> Literal["C", "F"]:
        """Row-major is "C" and column-major is "F", as in NumPy."""
        return self._order

    @property
    def pointer(self) -> _core.Pointer:
        """The address of the first element. It does not keep the array alive."""
        pointer = _core.Pointer(self._usable().address)
        pointer._on_device = True
        return pointer

    @property
    def T(self) -> Self:
        """The transpose, which shares this array's memory."""
        order: Literal["C", "F"] = "F" if self._order == "C" else "C"
        return self._over(self._usable(), self._shape[::-1], self._dtype, order)

    def numpy(self) -> NDArray[Any]:
        """A copy on the host, made once all work on this array's device is done."""
        host = np.empty(self._shape, self._dtype, self._order)
        self._copy_to(host.ctypes.data, device.DEVICE_TO_HOST)
        return host

    def _copy_to(self, destination: int, kind: int) -> None:
        if self.nbytes:
            self._wait()
            source = self._allocation
            device.copy(destination, source.address, self.nbytes, kind, source.device_id)

    def _wait(self) -> None:
        """Any stream may be writing here: routines are not tracked."""
        device.synchronize(self._usable().device_id)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        """Waits for the device, which is what lets it promise that no stream is pending."""
        self._wait()
        column_major = self._order == "F" and self.ndim > 1 and self.size > 0
        steps = (math.prod(self._shape[:axis]) * self._dtype.itemsize for axis in range(self.ndim))
        return {
            "version": 3,
            "shape": self._shape,
            "typestr": self._dtype.str,
            "data": (self._allocation.address, False),
            "strides": tuple(steps) if column_major else None,
            "stream": None,
        }

    def __dlpack_device__(self) -> tuple[int, int]:
        return _device_type(), self._allocation.device_id

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Waits for the device unless `stream` is -1, so the data is ready on any stream."""
        versioned = max_version is not None and max_version[0] >= 1
        if dl_device is not None and tuple(dl_device) != self.__dlpack_device__():
            if dl_device[0] != _DLPACK_CPU or copy is False:
                raise BufferError(f"a DeviceArray cannot be shared with DLPack device {dl_device}")
            # NumPy's own copy, so that the capsule says it is one.
            flagged = {"max_version": max_version, "copy": True} if versioned else {}
            return self.numpy().__dlpack__(**flagged)  # type: ignore[arg-type]
        _check_consumer_stream(stream)
        if copy:
            capsule = _core.export_dlpack(self.__copy__(), versioned)
            if versioned:
                _mark_as_copied(capsule)
            return capsule
        if stream != _NO_SYNCHRONISATION:
            self._wait()
        return _core.export_dlpack(self, versioned)

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        raise TypeError("a DeviceArray is not copied to the host implicitly; call .numpy()")

    def __copy__(self) -> DeviceArray:
        allocation = device.allocate(self.nbytes, self._allocation.device_id)
        twin = DeviceArray._over(allocation, self._shape, self._dtype, self._order)
        self._copy_to(twin._allocation.address, device.DEVICE_TO_DEVICE)
        return twin

    def __reduce__(self) -> tuple[object, tuple[object]]:
        return to_device, (self.numpy(),)

    def __repr__(self) -> str:
        layout = f"shape={self._shape}, dtype={self._dtype}, order={self._order!r}"
        return f"DeviceArray({layout}, device={self._allocation.device_id})"


def empty(
    shape: SupportsIndex | Iterable[SupportsIndex],
    dtype: DTypeLike = np.float64,
    order: Literal["C", "F"] = "C",
) -> DeviceArray:
    """An uninitialised array on the current device. A matrix for BLAS needs `order="F"`."""
    lengths = _lengths(shape)
    element_type = np.dtype(dtype)
    if element_type not in _DTYPES:
        raise TypeError(f"a DeviceArray holds {', '.join(map(str, _DTYPES))}, not {element_type}")
    if order not in ("C", "F"):
        raise ValueError(f"order must be 'C' or 'F', not {order!r}")
    if any(length < 0 for length in lengths):
        raise ValueError(f"shape {lengths} has a negative length")
    if math.prod(filter(None, lengths)) * element_type.itemsize > _LARGEST_SIZE:
        raise OverflowError(f"shape {lengths} is too large")
    allocation = device.allocate(math.prod(lengths) * element_type.itemsize)
    return DeviceArray._over(allocation, lengths, element_type, order)


def to_device(array: ArrayLike, dtype: DTypeLike | None = None) -> DeviceArray:
    """A copy of a host array on the current device. A column-major array stays column-major."""
    if isinstance(array, DeviceArray):
        raise TypeError("the array is already on a device; copy.copy() makes another")
    foreign.refuse_masked_elements(array)
    host = np.asarray(array, dtype)
    if not host.dtype.isnative:
        host = host.astype(host.dtype.newbyteorder("="))
    if not host.flags.forc:
        host = host.copy("K")  # a slice of a column-major matrix becomes a column-major matrix
    order: Literal["C", "F"] = "F" if host.flags.fnc else "C"
    host = np.asarray(host, order=order)
    result = empty(host.shape, host.dtype, order)
    if host.nbytes:
        device.copy(
            result._allocation.address, host.ctypes.data, host.nbytes, device.HOST_TO_DEVICE
        )
    return result


def _lengths(shape: Any) -> tuple[int, ...]:
    return tuple(map(operator.index, shape if np.iterable(shape) else (shape,)))


def _device_type() -> int:
    return _DLPACK_CUDA if device.is_cuda() else _DLPACK_ROCM


def _check_consumer_stream(stream: int | None) -> None:
    if stream is None:
        return
    reserved = (0,) if device.is_cuda() else (1, 2)
    if operator.index(stream) < _NO_SYNCHRONISATION or stream in reserved:
        raise ValueError(f"DLPack does not allow stream={stream} on this platform")


def _mark_as_copied(capsule: object) -> None:
    prototype = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    tensor = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor_versioned")
    ctypes.c_uint64.from_address(tensor + _DLPACK_FLAGS_OFFSET).value |= _DLPACK_IS_COPIED
