"""Where a view's elements lie, by NumPy's rules. Strides and offsets are in bytes."""

from __future__ import annotations

import operator
from functools import lru_cache
from itertools import accumulate
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

import numpy as np

Shape = tuple[int, ...]
Order = Literal["C", "F"]

_LARGEST_SIZE = 2**63 - 1
_ORIGIN = 2**63  # of a phantom, so that no offset from it wraps around


class Layout(NamedTuple):
    shape: Shape
    strides: Shape
    dtype: np.dtype[Any]
    order: Order  # the nearer one

    def with_axes(self, shape: Shape, strides: Shape) -> Layout:
        steps = [abs(stride) for length, stride in zip(shape, strides, strict=True) if length > 1]
        nearest: Order = "F" if steps == sorted(set(steps)) else "C"
        return Layout(shape, strides, self.dtype, nearest if len(steps) > 1 else self.order)

    def _phantom(self) -> Any:
        """An array whose items have no bytes, so NumPy can make its views and read no memory."""
        axes = {"shape": self.shape, "strides": self.strides}
        interface = {"version": 3, "typestr": "|V0", "data": (_ORIGIN, True), **axes}
        return np.asarray(SimpleNamespace(__array_interface__=interface))

    def indexed(self, key: object) -> tuple[Layout, int]:
        """What basic indexing gives, and its offset."""
        keys = tuple(map(_basic, key if isinstance(key, tuple) else (key,)))
        view = self._phantom()[keys if ... in keys else (*keys, ...)]
        return self.with_axes(view.shape, view.strides), view.ctypes.data - _ORIGIN

    def transposed(self, axes: Shape) -> Layout:
        view = self._phantom().transpose(axes)
        return self.with_axes(view.shape, view.strides)

    def reshaped(self, wanted: Shape, order: Order) -> Layout:
        """The same elements, taken in this order. NumPy 1 cannot be told not to copy them."""
        wanted = np.empty(self.shape, "V0").reshape(wanted).shape  # with its -1 worked out
        fresh, _ = packed(wanted, self.dtype, order)
        if 0 in wanted:
            return fresh.with_axes(wanted, fresh.strides)
        fastest_first = slice(None, None, -1 if order == "C" else 1)
        axes = [axis for axis in zip(self.shape, self.strides, strict=True) if axis[0] > 1]
        axes = axes[fastest_first]
        found, left, stride = [], 1, self.dtype.itemsize  # `left` items remain of an even run
        for length in wanted[fastest_first]:
            if left == 1 and length > 1:
                left, stride = axes.pop(0)
            while left % length:
                if not axes or axes[0][1] != left * stride:
                    raise ValueError(f"this view cannot have shape {wanted} without a copy")
                left *= axes.pop(0)[0]
            found.append(stride)
            left, stride = left // length, stride * length
        return fresh.with_axes(wanted, tuple(found[fastest_first]))

    def retyped(self, dtype: np.dtype[Any]) -> Layout:
        """Items of another size change the last axis."""
        shape, strides, old, new = self.shape, self.strides, self.dtype.itemsize, dtype.itemsize
        if old != new:
            if not shape or (strides[-1] != old and shape[-1] != 1 and 0 not in shape):
                raise ValueError("to change the size of items, the last axis must be contiguous")
            if shape[-1] * old % new or (new < old and old % new):
                raise ValueError(f"the last axis is no whole number of {new}-byte items")
            shape, strides = (*shape[:-1], shape[-1] * old // new), (*strides[:-1], new)
        return self._replace(dtype=dtype).with_axes(shape, strides)

    def strides_for(self, wanted: Shape) -> Shape:
        """Those that broadcast it."""
        if np.broadcast_shapes(self.shape, wanted) != wanted:
            raise ValueError(f"cannot broadcast shape {self.shape} into shape {wanted}")
        return tuple(np.broadcast_to(self._phantom(), wanted).strides)


def lengths(shape: Any) -> Shape:
    if type(shape) is int:
        return (shape,)
    return tuple(map(operator.index, shape if np.iterable(shape) else (shape,)))


@lru_cache(256)
def packed(shape: Shape, dtype: np.dtype[Any], order: Order) -> tuple[Layout, int]:
    """A contiguous array, and its bytes."""
    if min(shape, default=0) < 0:
        raise ValueError(f"shape {shape} has a negative length")
    if order not in ("C", "F"):
        raise ValueError(f"order must be 'C' or 'F', not {order!r}")
    fastest_first = slice(None, None, -1 if order == "C" else 1)
    factors = (length or 1 for length in shape[fastest_first])
    *strides, span = accumulate(factors, operator.mul, initial=dtype.itemsize)
    if span > _LARGEST_SIZE:
        raise OverflowError(f"shape {shape} is too large")
    return Layout(shape, tuple(strides[fastest_first]), dtype, order), span if all(shape) else 0


def _basic(key: Any) -> object:
    if key is None or key is ... or isinstance(key, slice):
        return key
    if isinstance(key, bool | np.bool_) or not hasattr(key, "__index__") or np.ndim(key):
        raise IndexError(
            f"a DeviceArray takes integers, slices, ... and None, not {type(key).__name__}, "
            "which would need a copy"
        )
    return operator.index(key)
