"""Just enough of a device array to use hipbind with NumPy alone."""

from __future__ import annotations

import math
import numbers
import operator
import warnings
from collections.abc import Callable, Iterable, Iterator
from types import EllipsisType
from typing import TYPE_CHECKING, Any, NoReturn, Self, SupportsIndex, TypeAlias

import numpy as np

from hipbind_runtime import _core
from hipbind_runtime.arrays import copies, dtypes, exports, foreign, layout
from hipbind_runtime.arrays.copies import Copy, Side
from hipbind_runtime.arrays.layout import Order, Shape
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import captures, reach
from hipbind_runtime.device.streams import any_stream_address

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

Lengths: TypeAlias = SupportsIndex | Iterable[SupportsIndex]
_Key: TypeAlias = SupportsIndex | slice | EllipsisType | None
_new, _initialise = _core.DeviceMemory.__new__, _core.DeviceMemory.__init__
_MOST_CALLS = 1024  # of a copy on the device; the way through the host is quicker than more


class DeviceArray(_core.DeviceMemory):
    """An array in device memory, from `to_device`, `empty`, `zeros` or `as_device`.

    It has views and copies, and no arithmetic. CuPy, torch and JAX can use it without a copy.
    """

    __module__ = "hipbind"
    __slots__ = (
        *("_owner", "_shape", "_strides", "_dtype", "_order", "_device_id", "_readonly"),
        *("__dict__", "__weakref__"),
    )
    _owner: object  # which keeps the memory
    _shape: Shape
    _strides: Shape
    _dtype: np.dtype[Any]
    _order: Order
    _device_id: int
    _readonly: bool

    def __new__(cls, *arguments: object, **named: object) -> Self:
        raise TypeError("a DeviceArray is made by hipbind.to_device, empty, zeros or as_device")

    @classmethod
    def _over(
        cls,
        owner: object,
        address: int,
        shape: Shape,
        strides: Shape,
        dtype: np.dtype[Any],
        order: Order,
        device_id: int,
        readonly: bool = False,
    ) -> Self:
        array = _new(cls)
        code, place = dtypes.code_of(dtype), exports.device_type()
        _initialise(
            array, address, code, dtype.itemsize, shape, strides, place, device_id, readonly
        )
        array._owner, array._shape, array._strides, array._dtype = owner, shape, strides, dtype
        array._order, array._device_id, array._readonly = order, device_id, readonly
        return array

    @classmethod
    def _borrowing(cls, array: object) -> Self:
        if isinstance(array, cls):
            return array
        seen = _core.describe(array)
        if seen.space == "host":
            raise ValueError("expected device memory, got a host array; to_device() copies one")
        is_typed = isinstance(own := getattr(array, "dtype", None), np.dtype) and not seen.element
        dtype = np.dtype(own) if is_typed else dtypes.dtype_of(seen)
        order = layout.nearest_order(seen.shape, seen.strides, "C")
        device_id = device_holding(seen.address) if seen.device_id < 0 else seen.device_id
        where = seen.address, seen.shape, seen.strides
        return cls._over((array, seen), *where, dtype, order, device_id, seen.readonly)

    def _view(
        self,
        shape: Shape,
        strides: Shape,
        offset: int = 0,
        dtype: np.dtype[Any] | None = None,
        order: Order | None = None,
    ) -> Self:
        return self._over(
            self._owner,
            self._address and self._address + offset,
            shape,
            strides,
            self._dtype if dtype is None else dtype,
            layout.nearest_order(shape, strides, order or self._order),
            self._device_id,
            self._readonly,
        )

    @property
    def shape(self) -> Shape:
        return self._shape

    @property
    def strides(self) -> Shape:
        """In bytes."""
        return self._strides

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
    def order(self) -> Order:
        """Row-major is "C" and column-major is "F", as in NumPy. A view has the nearer one."""
        return self._order

    @property
    def device(self) -> int:
        """The number of the GPU that it is on."""
        return self._device_id

    @property
    def pointer(self) -> _core.Pointer:
        """The address of the first element. It does not keep the array alive."""
        pointer = _core.Pointer(self._address)
        pointer._on_device = True
        return pointer

    @property
    def T(self) -> Self:
        """The transpose, which shares this array's memory."""
        flipped: Order = "F" if self._order == "C" else "C"
        return self._view(self._shape[::-1], self._strides[::-1], order=flipped)

    def transpose(self, *axes: Lengths) -> Self:
        """A view with the axes in this order, or reversed."""
        if not axes:
            return self.T
        order = layout.permutation(layout.lengths(axes[0] if len(axes) == 1 else axes), self.ndim)
        shape, strides = (
            tuple(each[axis] for axis in order) for each in (self.shape, self.strides)
        )
        return self._view(shape, strides)

    def reshape(self, *shape: Lengths, order: Order = "C") -> Self:
        """A view of this shape. Where NumPy would copy, it raises ValueError."""
        wanted = layout.completed(layout.lengths(shape[0] if len(shape) == 1 else shape), self.size)
        strides = layout.reshaped(self._shape, self._strides, wanted, self._dtype.itemsize, order)
        return self._view(wanted, strides, order=order)

    def view(self, dtype: DTypeLike) -> Self:
        """The same bytes as another type."""
        dtypes.code_of(new := np.dtype(dtype))
        sizes = self._dtype.itemsize, new.itemsize
        return self._view(*layout.retyped(self._shape, self._strides, *sizes), dtype=new)

    def __getitem__(self, key: _Key | tuple[_Key, ...]) -> Self:
        """Always a view: one element is an array with no axes."""
        offset, shape, strides = layout.indexed(self._shape, self._strides, key)
        return self._view(shape, strides, offset)

    def __setitem__(self, key: _Key | tuple[_Key, ...], source: object) -> None:
        self[key].set(source)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("an array with no axes has no length")
        return self._shape[0]

    def __iter__(self) -> Iterator[Self]:
        return map(self.__getitem__, range(len(self)))

    def item(self) -> Any:
        """Its one element as a Python number, once the work on its device is done."""
        if self.size != 1:
            raise ValueError(f"an array of {self.size} elements is not one number; call .numpy()")
        return self.numpy().item()

    def __bool__(self) -> bool:
        if self.size == 1:
            return bool(self.numpy())
        warnings.warn(
            f"a DeviceArray of {self.size} elements is true whatever they are; test "
            "`.numpy().any()`, `.size` or `is not None`",
            RuntimeWarning,
            stacklevel=2,
        )
        return True

    def __int__(self) -> int:
        return int(self._number())

    def __float__(self) -> float:
        return float(self._number())

    def __complex__(self) -> complex:
        return complex(self._number())

    def _number(self) -> Any:
        if self.size != 1:
            raise TypeError(f"an array of {self.size} elements is not one number; call .numpy()")
        return self.item()

    def _compare(self, test: Callable[[Any, Any], Any], other: object) -> Any:
        """NumPy's answer. Only one element is copied to the host implicitly."""
        if not (isinstance(other, numbers.Number | list | tuple) or hasattr(other, "dtype")):
            return NotImplemented
        if any(isinstance(each, DeviceArray) and each.size != 1 for each in (self, other)):
            raise TypeError("only a DeviceArray of one element can be compared; call .numpy()")
        return test(self.numpy(), other.numpy() if isinstance(other, DeviceArray) else other)

    def __eq__(self, other: object) -> Any:
        """An array equals itself, since a set of weak references finds it that way."""
        return self is other or self._compare(operator.eq, other)

    def __ne__(self, other: object) -> Any:
        return self is not other and self._compare(operator.ne, other)

    def __lt__(self, other: object) -> Any:
        return self._compare(operator.lt, other)

    def __le__(self, other: object) -> Any:
        return self._compare(operator.le, other)

    def __gt__(self, other: object) -> Any:
        return self._compare(operator.gt, other)

    def __ge__(self, other: object) -> Any:
        return self._compare(operator.ge, other)

    __hash__ = object.__hash__
    __array_ufunc__ = None  # so NumPy leaves `np.int32(0) == array` to the methods above

    def set(self, source: object, *, stream: object = None) -> None:
        """Copies in a host or device array, or a number, which is broadcast as in NumPy.

        With `stream` the copy is queued there. Without, it waits for the device before and after.
        """
        if self._readonly:
            raise ValueError("the array is read-only")
        if stream is None:
            self._wait()
        self._fill(source, stream)

    def _fill(self, source: object, stream: object) -> None:
        address = None if stream is None else any_stream_address(stream)
        if _is_on_device(source):
            source = self._borrowing(source)
            if stream is None and source._device_id != self._device_id:
                source._wait()
            if copy := self._copy_from(source):
                return self._run(copy, device.DEVICE_TO_DEVICE, stream, source)
            source = source.numpy(stream=stream)
        host = self._on_host(source, address)
        copy = Copy(self._side, copies.side_of(host), self._shape, self._dtype.itemsize)
        self._run(copy, device.HOST_TO_DEVICE, stream, host)
        if copy.has_rows and not _is_pinned(host):
            self._finish(address)  # only a 1-D copy has read pageable memory when it returns
        return None

    def _finish(self, stream: int | None) -> None:
        """Waits for a stream, unless it is being captured."""
        if stream is not None and not captures.is_capturing(stream):
            device.finish(stream, self._device_id)

    def _copy_from(self, source: DeviceArray) -> Copy | None:
        """None if it must go through the host."""
        if source.dtype != self._dtype:
            raise TypeError(f"expected {self._dtype} elements, got {source.dtype}")
        theirs = Side(source._address, layout.broadcast(source.shape, source.strides, self.shape))
        both = self._side, theirs, self._shape, self._dtype.itemsize
        copy = Copy(*both)
        return None if copies.overlap(*both) or copy.calls > _MOST_CALLS else copy

    def _on_host(self, source: Any, stream: int | None) -> NDArray[Any]:
        """The values, laid out as this array is."""
        foreign.require_plain(source)
        host = np.asarray(source, None if hasattr(source, "dtype") else self._dtype)
        if self._suits(host):
            return host
        if _is_pinned(host):
            self._finish(stream)  # whose work may still write there
        staged = copies.staging(self._shape, self._strides, self._dtype)
        np.copyto(staged, host)
        return staged

    def _suits(self, host: NDArray[Any]) -> bool:
        """Whether a copy of it needs no staging."""
        is_same = (host.shape, host.dtype) == (self._shape, self._dtype)
        return is_same and copies.are_alike(self._shape, self._strides, host.strides)

    def numpy(self, *, out: NDArray[Any] | None = None, stream: object = None) -> NDArray[Any]:
        """A copy on the host, made once the work on `stream`, or on this array's device, is done.

        With a stream and a pinned `out` that is laid out as this array is, the copy is only queued.
        """
        host = np.empty(self._shape, self._dtype, self._order) if out is None else self._fits(out)
        address = None if stream is None else any_stream_address(stream)
        if stream is None:
            self._wait()
        staged = host if self._suits(host) else copies.staging(self.shape, self.strides, self.dtype)
        copy = Copy(copies.side_of(staged), self._side, self._shape, self._dtype.itemsize)
        self._run(copy, device.DEVICE_TO_HOST, stream, staged)
        is_queued = staged is out and _is_pinned(host)
        if address is not None and not is_queued:
            device.finish(address, self._device_id)
        if staged is not host:
            host[...] = staged
        return host

    def _fits(self, out: object) -> NDArray[Any]:
        if not isinstance(out, np.ndarray) or out.dtype != self._dtype:
            got = getattr(out, "dtype", type(out).__name__)
            raise TypeError(f"out must be a NumPy array of {self._dtype}, not {got}")
        if out.shape != self._shape or not out.flags.writeable:
            raise ValueError(f"out must be writable, and have shape {self._shape}")
        return out

    @property
    def _side(self) -> Side:
        return Side(self._address, self._strides)

    def _run(self, copy: Copy, kind: int, stream: object, other: object) -> None:
        if not self.size:
            return
        if stream is None:
            copy.queue(kind, None, self._device_id)
            device.finish(0, self._device_id)
            return
        address = any_stream_address(stream)
        worker = device.device_of(stream, address) if address else self._device_id
        for side in self, other:
            _core.note_use(worker, getattr(side, "_device_id", worker))
        copy.queue(kind, address, self._device_id)
        captures.keep_if_capturing(address, (self, other))

    def _wait(self) -> None:
        """Any stream may be writing here: routines are not tracked."""
        if self._address:
            device.synchronize(self._device_id)
            _core.await_borrowers(self._device_id)

    def _note_export(self) -> None:
        if isinstance(self._owner, _core.Allocation):
            self._owner.exported = True

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        """Waits for the device, which is what lets it promise that no stream is pending."""
        self._wait()
        self._note_export()
        dtype = self._dtype
        is_row_major = self._strides == layout.packed(self._shape, dtype.itemsize, "C")
        return {
            "version": 3,
            "shape": self._shape,
            "typestr": dtype.str if dtypes.is_numpys(dtype) else f"|V{dtype.itemsize}",
            "data": (self._address if self.size else 0, self._readonly),
            "strides": None if is_row_major or not self.size else self._strides,
            "stream": None,
        } | ({"descr": dtype.descr} if dtype.names else {})

    def __dlpack_device__(self) -> tuple[int, int]:
        return exports.device_type(), self._device_id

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
            if dl_device[0] != exports.CPU or copy is False:
                raise BufferError(f"a DeviceArray cannot be shared with DLPack device {dl_device}")
            # NumPy's own copy, so that the capsule says it is one.
            flagged = {"max_version": max_version, "copy": True} if versioned else {}
            return self.numpy().__dlpack__(**flagged)  # type: ignore[arg-type]
        exports.check_consumer_stream(stream)
        if dtypes.code_of(self._dtype) == dtypes.NO_CODE:
            raise BufferError("DLPack has no records")
        if copy:
            capsule = _core.export_dlpack(self.__copy__(), versioned)
            if versioned:
                exports.mark_as_copied(capsule)
            return capsule
        if any(stride % self._dtype.itemsize for stride in self._strides):
            raise BufferError("DLPack's strides are whole elements, and this view's are not")
        if self._readonly and not versioned:
            raise BufferError("the array is read-only, which only DLPack 1.0 can say")
        if stream != exports.NO_SYNCHRONISATION:
            self._wait()
        self._note_export()
        return _core.export_dlpack(self, versioned)

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        raise TypeError("a DeviceArray is not copied to the host implicitly; call .numpy()")

    def __copy__(self) -> Self:
        """A contiguous one, on the same device."""
        memory = device.allocate(self.nbytes, self._device_id)
        strides = layout.packed(self._shape, self._dtype.itemsize, self._order)
        where = memory.address, self._shape, strides
        twin = self._over(memory, *where, self._dtype, self._order, self._device_id)
        twin.set(self)
        return twin

    def __repr__(self) -> str:
        described = f"shape={self._shape}, dtype={self._dtype}, order={self._order!r}"
        return f"DeviceArray({described}, device={self._device_id})"


def device_holding(address: int) -> int:
    """For memory whose array does not say. What no GPU owns counts as the current one's."""
    owner = reach.owner_of(address) if address and device.has_several() else reach.NO_DEVICE
    return device.current() if owner == reach.NO_DEVICE else owner


def _is_pinned(host: NDArray[Any]) -> bool:
    return _core.is_pinned(copies.side_of(host).address)


def _is_on_device(source: object) -> bool:
    if isinstance(source, np.ndarray | np.generic | int | float | complex | list | tuple):
        return False
    try:
        return _core.describe(source).space != "host"
    except TypeError:
        return False
