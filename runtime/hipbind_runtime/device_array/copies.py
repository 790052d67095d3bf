"""Copies between strided arrays by the runtime's one- and two-dimensional copies."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.device_array.layout import Axis, Layout, merged

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from hipbind_runtime.device_array.strided import Strided

    Array = _core.DeviceMemory | NDArray[Any]

_LARGEST_PITCH = 2**31 - 1
# Beyond these, a kernel is quicker than the runtime's copies.
_FEW_CALLS, _FEW_ROWS, _WIDE_ROW = 8, 1024, 4096


class Copy:
    """Runs of `width` bytes, one for each of `rows`, and all that again for each of `others`."""

    def __init__(self, destination: Array, source: Array, itemsize: int) -> None:
        self.arrays = destination, source
        written_from, read_from = address_of(destination), address_of(source)
        axes, shape = [], destination.shape
        for write, read, length in zip(destination.strides, source.strides, shape, strict=True):
            if write < 0:
                written_from += write * (length - 1)
                read_from += read * (length - 1)
                write, read = -write, -read
            if write or read:
                axes.append(Axis(length, (write, read)))
        self.starts = written_from, read_from
        self._others = merged([Axis(itemsize, (1, 1)), *sorted(axes, key=lambda a: a.strides)])
        is_run = self._others and self._others[0].strides == (1, 1)
        self._width = width = self._others.pop(0).length if is_run else 1
        pitched = [a for a in self._others if all(width <= p <= _LARGEST_PITCH for p in a.strides)]
        self.rows = max(pitched, key=lambda axis: axis.length, default=None)
        if self.rows:
            self._others.remove(self.rows)
        self.calls = math.prod(axis.length for axis in self._others)
        has_narrow_rows = self.rows and self.rows.length > _FEW_ROWS and width < _WIDE_ROW
        self.is_scattered = self.calls > _FEW_CALLS or bool(has_narrow_rows)

    def in_units(self, widest: int) -> tuple[int, list[Axis]]:
        """The most bytes that can move at once, and the axes of such units."""
        axes = [self.rows, *self._others] if self.rows else self._others
        strides = (stride for axis in axes for stride in axis.strides)
        unit = math.gcd(widest, self._width, *self.starts, *strides)
        return unit, [Axis(self._width // unit, (unit, unit)), *axes]

    def queue(self, kind: int, stream: int | None, gpu: int) -> None:
        """With no stream it goes on the null one, and may wait."""
        starts = [self.starts]
        for length, (write, read) in self._others:
            starts = [(to + write * i, at + read * i) for to, at in starts for i in range(length)]
        for written, read in starts:
            if rows := self.rows:
                sides = written, rows.strides[0], read, rows.strides[1]
                device.copy_rows(*sides, self._width, rows.length, kind, stream or 0, on=gpu)
            elif stream is None:
                device.copy(written, read, self._width, kind, on=gpu)
            else:
                device.copy_async(written, read, self._width, kind, stream, on=gpu)


def address_of(array: Array) -> int:
    return int(array.ctypes.data) if isinstance(array, np.ndarray) else array._address


def needs_no_staging(host: NDArray[Any], laid: Layout) -> bool:
    """Whether their axes have the same order and directions, and repeat no element."""
    if (host.shape, host.dtype) != (laid.shape, laid.dtype):
        return False
    axes = zip(laid.shape, laid.strides, host.strides, strict=True)
    pairs = [(a, b) for length, a, b in axes if length > 1]
    steps = [abs(b) for _, b in sorted(pairs, key=lambda pair: abs(pair[0]))]
    return all(a * b > 0 for a, b in pairs) and steps == sorted(set(steps))


def staging(laid: Layout) -> NDArray[Any]:
    """A compact host array whose axes have this order and direction, so that its copy is cheap."""
    shape, strides = laid.shape, laid.strides
    slowest_first = sorted(range(len(shape)), key=lambda axis: -abs(strides[axis]))
    distinct = [shape[axis] if strides[axis] else 1 for axis in slowest_first]
    compact = np.empty(distinct, laid.dtype).transpose(np.argsort(slowest_first))
    backwards = tuple(axis for axis, step in enumerate(strides) if step < 0)
    directed = np.flip(compact, backwards) if backwards else compact
    if directed.shape == shape:
        return directed
    steps = (step and own for step, own in zip(strides, directed.strides, strict=True))
    return np.lib.stride_tricks.as_strided(directed, shape, tuple(steps))


def overlap(first: Strided, second: Strided) -> bool:
    """Whether their ranges of addresses do."""

    def bounds(array: Strided) -> tuple[int, int]:
        spans = [step * (n - 1) for step, n in zip(array.strides, array.shape, strict=True)]
        lowest = array._address + sum(span for span in spans if span < 0)
        return lowest, lowest + sum(map(abs, spans)) + array.dtype.itemsize

    (start, end), (other_start, other_end) = bounds(first), bounds(second)
    return start < other_end and other_start < end
