"""Where a view's elements lie, by NumPy's rules. Strides and offsets are in bytes."""

from __future__ import annotations

import math
import operator
from typing import Any, Literal

import numpy as np

Shape = tuple[int, ...]
Order = Literal["C", "F"]


def lengths(shape: Any) -> Shape:
    if type(shape) is int:
        return (shape,)
    return tuple(map(operator.index, shape if np.iterable(shape) else (shape,)))


def packed(shape: Shape, itemsize: int, order: str) -> Shape:
    """The strides of a contiguous array."""
    if order not in ("C", "F"):
        raise ValueError(f"order must be 'C' or 'F', not {order!r}")
    strides = []
    for length in shape if order == "F" else reversed(shape):
        strides.append(itemsize)
        itemsize *= length or 1
    return tuple(strides if order == "F" else reversed(strides))


def nearest_order(shape: Shape, strides: Shape, otherwise: Order) -> Order:
    steps = [abs(stride) for length, stride in zip(shape, strides, strict=True) if length > 1]
    return otherwise if len(steps) < 2 else "F" if steps == sorted(set(steps)) else "C"


def indexed(shape: Shape, strides: Shape, key: object) -> tuple[int, Shape, Shape]:
    """The offset, shape and strides that basic indexing gives."""
    keys: list[Any] = list(key) if isinstance(key, tuple) else [key]
    ellipses = [position for position, each in enumerate(keys) if each is ...] or [len(keys)]
    used = sum(each is not None and each is not ... for each in keys)
    if len(ellipses) > 1:
        raise IndexError("an index can have only one ellipsis")
    if used > len(shape):
        raise IndexError(f"too many indices: the array has {len(shape)} axes, and got {used}")
    keys[ellipses[0] : ellipses[0] + 1] = [slice(None)] * (len(shape) - used)
    offset, kept, axes = 0, [], zip(shape, strides, strict=True)
    for each in keys:
        length, stride = (1, 0) if each is None else next(axes)
        if each is None or isinstance(each, slice):
            chosen = range(length)[each or slice(None)]
            offset += chosen.start * stride if chosen else 0
            kept.append((len(chosen), stride * chosen.step if len(chosen) > 1 else stride))
        else:
            offset += _position(each, length) * stride
    return offset, tuple(length for length, _ in kept), tuple(stride for _, stride in kept)


def _position(key: Any, length: int) -> int:
    if isinstance(key, bool | np.bool_) or not hasattr(key, "__index__") or np.ndim(key):
        raise IndexError(
            f"a DeviceArray takes integers, slices, ... and None, not {type(key).__name__}, "
            "which would need a copy"
        )
    if not -length <= (index := operator.index(key)) < length:
        raise IndexError(f"index {index} is out of bounds for an axis of length {length}")
    return index % length


def completed(wanted: Shape, size: int) -> Shape:
    """With its -1 worked out."""
    known = math.prod(length for length in wanted if length != -1)
    shape = tuple(size // known if length == -1 and known else length for length in wanted)
    if wanted.count(-1) > 1 or min(shape, default=0) < 0 or math.prod(shape) != size:
        raise ValueError(f"cannot reshape an array of size {size} into shape {wanted}")
    return shape


def reshaped(shape: Shape, strides: Shape, wanted: Shape, itemsize: int, order: str) -> Shape:
    """The strides with which the same elements, in this order, have the wanted shape."""
    fresh = packed(wanted, itemsize, order)
    if 0 in shape:
        return fresh
    fastest_first = slice(None, None, -1 if order == "C" else 1)
    axes = [axis for axis in zip(shape, strides, strict=True) if axis[0] > 1][fastest_first]
    found, left, stride = [], 1, itemsize  # `left` items remain of an evenly spaced run
    for length in wanted[fastest_first]:
        if left == 1 and length > 1:
            left, stride = axes.pop(0)
        while left % length:
            if not axes or axes[0][1] != left * stride:
                raise ValueError(f"this view cannot have shape {wanted} without a copy")
            left *= axes.pop(0)[0]
        found.append(stride)
        left, stride = left // length, stride * length
    return tuple(found[fastest_first])


def retyped(shape: Shape, strides: Shape, old: int, new: int) -> tuple[Shape, Shape]:
    """For items of another size, which changes the last axis."""
    if old == new:
        return shape, strides
    if not shape or (strides[-1] != old and shape[-1] != 1 and 0 not in shape):
        raise ValueError("to change the size of its items, an array's last axis must be contiguous")
    if shape[-1] * old % new or (new < old and old % new):
        raise ValueError(f"the last axis is no whole number of {new}-byte items")
    return (*shape[:-1], shape[-1] * old // new), (*strides[:-1], new)


def permutation(axes: Shape, rank: int) -> Shape:
    order = tuple(axis + rank if axis < 0 else axis for axis in axes)
    if sorted(order) != list(range(rank)):
        raise ValueError(f"axes {axes} are not an order of the array's {rank}")
    return order


def broadcast(shape: Shape, strides: Shape, wanted: Shape) -> Shape:
    if np.broadcast_shapes(shape, wanted) != wanted:
        raise ValueError(f"cannot broadcast shape {shape} into shape {wanted}")
    own = (0 if length == 1 else stride for length, stride in zip(shape, strides, strict=True))
    return (0,) * (len(wanted) - len(shape)) + tuple(own)
