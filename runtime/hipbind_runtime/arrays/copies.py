"""Copies between strided arrays, with nothing but the runtime's one- and two-dimensional copies."""

from __future__ import annotations

import itertools
import math
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from hipbind_runtime.arrays.layout import Shape
from hipbind_runtime.device import calls as device

if TYPE_CHECKING:
    from numpy.typing import NDArray

_LARGEST_PITCH = 2**31 - 1


class Side(NamedTuple):
    address: int
    strides: Shape


class _Axis(NamedTuple):
    to: int
    away: int  # the source's stride
    length: int


class Copy:
    """Runs of `width` bytes, one for each of `rows`, and all that again for each of `others`."""

    def __init__(self, destination: Side, source: Side, shape: Shape, itemsize: int) -> None:
        self._destination, self._source = destination.address, source.address
        axes = []
        for to, away, length in zip(destination.strides, source.strides, shape, strict=True):
            if to < 0:
                self._destination += to * (length - 1)
                self._source += away * (length - 1)
                to, away = -to, -away
            if length != 1 and (to or away):
                axes.append(_Axis(to, away, length))
        run, *self._others = _merged([_Axis(1, 1, itemsize), *sorted(axes)])
        self._width = run.length
        pitched = [a for a in self._others if all(run.length <= p <= _LARGEST_PITCH for p in a[:2])]
        self.rows = max(pitched, key=lambda axis: axis.length, default=None)
        if self.rows:
            self._others.remove(self.rows)
        self.calls = math.prod(axis.length for axis in self._others)

    def queue(self, kind: int, stream: int | None, device_id: int) -> None:
        """With no stream it goes on the null one, and may wait."""
        offsets = (
            [(axis.to * index, axis.away * index) for index in range(axis.length)]
            for axis in self._others
        )
        for moves in itertools.product(*offsets):
            to = self._destination + sum(move[0] for move in moves)
            away = self._source + sum(move[1] for move in moves)
            if rows := self.rows:
                sides = to, rows.to, away, rows.away
                device.copy_rows(*sides, self._width, rows.length, kind, stream or 0, on=device_id)
            elif stream is None:
                device.copy(to, away, self._width, kind, on=device_id)
            else:
                device.copy_async(to, away, self._width, kind, stream, on=device_id)


def _merged(axes: list[_Axis]) -> list[_Axis]:
    merged = axes[:1]
    for axis in axes[1:]:
        last = merged[-1]
        if axis[:2] == (last.to * last.length, last.away * last.length):
            merged[-1] = last._replace(length=last.length * axis.length)
        else:
            merged.append(axis)
    return merged


def side_of(host: NDArray[Any]) -> Side:
    return Side(host.__array_interface__["data"][0], host.strides)


def are_alike(shape: Shape, first: Shape, second: Shape) -> bool:
    """Whether two layouts' axes have the same order and directions, and repeat no element."""
    pairs = [(a, b) for length, a, b in zip(shape, first, second, strict=True) if length > 1]
    steps = [abs(b) for _, b in sorted(pairs, key=lambda pair: abs(pair[0]))]
    return all(a * b > 0 for a, b in pairs) and steps == sorted(set(steps))


def staging(shape: Shape, strides: Shape, dtype: np.dtype[Any]) -> NDArray[Any]:
    """A compact host array whose axes have this order and direction, so that its copy is cheap."""
    slowest_first = sorted(range(len(shape)), key=lambda axis: -abs(strides[axis]))
    distinct = [shape[axis] if strides[axis] else 1 for axis in slowest_first]
    compact = np.empty(distinct, dtype).transpose(np.argsort(slowest_first))
    backwards = tuple(axis for axis, step in enumerate(strides) if step < 0)
    directed = np.flip(compact, backwards) if backwards else compact
    if directed.shape == shape:
        return directed
    steps = (step and own for step, own in zip(strides, directed.strides, strict=True))
    return np.lib.stride_tricks.as_strided(directed, shape, tuple(steps))


def overlap(first: Side, second: Side, shape: Shape, itemsize: int) -> bool:
    """Whether their ranges of addresses do."""

    def bounds(side: Side) -> tuple[int, int]:
        reaches = [step * (length - 1) for step, length in zip(side.strides, shape, strict=True)]
        lowest = side.address + sum(reach for reach in reaches if reach < 0)
        return lowest, lowest + sum(map(abs, reaches)) + itemsize

    (start, end), (other_start, other_end) = bounds(first), bounds(second)
    return start < other_end and other_start < end
