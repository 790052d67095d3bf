"""Copies between strided arrays, with nothing but the runtime's one- and two-dimensional copies."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hipbind_runtime import _core
from hipbind_runtime.arrays.layout import Layout
from hipbind_runtime.device import calls as device

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = _core.DeviceMemory | NDArray[Any]

_LARGEST_PITCH = 2**31 - 1


class _Axis(NamedTuple):
    write_stride: int
    read_stride: int
    length: int


class Copy:
    """Runs of `width` bytes, one for each of `rows`, and all that again for each of `others`."""

    def __init__(self, destination: Array, source: Array, itemsize: int) -> None:
        self.arrays = destination, source
        self._written, self._read = address_of(destination), address_of(source)
        axes, shape = [], destination.shape
        for write, read, length in zip(destination.strides, source.strides, shape, strict=True):
            if write < 0:
                self._written += write * (length - 1)
                self._read += read * (length - 1)
                write, read = -write, -read
            if length != 1 and (write or read):
                axes.append(_Axis(write, read, length))
        run, *self._others = _merged([_Axis(1, 1, itemsize), *sorted(axes)])
        self._width = run.length
        pitched = [a for a in self._others if all(run.length <= p <= _LARGEST_PITCH for p in a[:2])]
        self.rows = max(pitched, key=lambda axis: axis.length, default=None)
        if self.rows:
            self._others.remove(self.rows)
        self.calls = math.prod(axis.length for axis in self._others)

    def queue(self, kind: int, stream: int | None, gpu: int) -> None:
        """With no stream it goes on the null one, and may wait."""
        starts = [(self._written, self._read)]
        for write, read, length in self._others:
            starts = [(to + write * i, at + read * i) for to, at in starts for i in range(length)]
        for written, read in starts:
            if rows := self.rows:
                sides = written, rows.write_stride, read, rows.read_stride
                device.copy_rows(*sides, self._width, rows.length, kind, stream or 0, on=gpu)
            elif stream is None:
                device.copy(written, read, self._width, kind, on=gpu)
            else:
                device.copy_async(written, read, self._width, kind, stream, on=gpu)


def _merged(axes: list[_Axis]) -> list[_Axis]:
    merged = axes[:1]
    for axis in axes[1:]:
        write, read, length = merged[-1]
        if axis[:2] == (write * length, read * length):
            merged[-1] = _Axis(write, read, length * axis.length)
        else:
            merged.append(axis)
    return merged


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


def overlap(first: Array, second: Array, itemsize: int) -> bool:
    """Whether their ranges of addresses do."""

    def bounds(array: Array) -> tuple[int, int]:
        spans = [step * (n - 1) for step, n in zip(array.strides, array.shape, strict=True)]
        lowest = address_of(array) + sum(span for span in spans if span < 0)
        return lowest, lowest + sum(map(abs, spans)) + itemsize

    (start, end), (other_start, other_end) = bounds(first), bounds(second)
    return start < other_end and other_start < end
