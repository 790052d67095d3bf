"""The debug mode: it checks what arrays hold, and waits so that a fault has the right routine.

The core makes an Inspection for each call, and gives it what the plan's inspections work out.
"""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from hipbind_runtime import _core, declare
from hipbind_runtime.debug import contents
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import captures
from hipbind_runtime.errors import StatusError
from hipbind_runtime.plan.model import Plan

_NOTES = "kept contents"  # among what a handle remembers; no fact's name has a space
_FORMATS = {"char": "b", "int8": "b", "int16": "h", "int32": "i", "int64": "q"}
_FORMATS |= {"uint8": "B", "uint16": "H", "uint32": "I", "uint64": "Q"}
_EARLIER = "the GPU failed before this call, in work that the debug mode did not wait for"
_DURING = "the GPU failed while it did this call's work"


class _Integers(NamedTuple):
    """An argument that holds them. `loops` are a count and a step along, across and by batch."""

    name: str
    role: declare.Array
    addresses: dict[str, int]  # by the name of the array, or of each in a table
    format: Any
    on_host: bool
    loops: tuple[tuple[int, int], ...]
    base: int | None
    bound: int | None


class _Run(NamedTuple):
    """One vector of them, in the array `name`."""

    name: str
    positions: range
    values: Sequence[int]


class Inspection:
    def __init__(self, plan: Plan, values: tuple[object, ...], stream: int, session: int) -> None:
        self._plan, self._stream, self._session = plan, stream, session
        self._arguments = plan.failures.by_name(values)
        self._offsets: dict[str, list[_Run]] = {}
        self._can_wait = plan.on_runtime and not (
            _core.in_callback() or captures.is_any_under_way() or _core.may_be_capturing(stream)
        )
        self._wait(_EARLIER)

    def finish(self) -> None:
        self._wait(_DURING)

    def _wait(self, meaning: str) -> None:
        """Only for the call's own stream, and not if the call has joined that to a capture."""
        if not (self._can_wait and self._plan.queues_work):
            return
        try:
            if not (captures.is_any_under_way() or device.is_capturing(self._stream)):
                device.finish(self._stream)
        except StatusError as error:
            if "Capture" not in getattr(error.status, "name", ""):
                raise StatusError(self._plan.name, error.status, meaning) from None

    def read(self, address: int, size: int, on_host: bool = False) -> bytes | None:
        if on_host:
            return ctypes.string_at(address, size)
        try:
            return device.read(address, size, self._stream) if self._can_wait else None
        except StatusError:
            return None  # `finish` reports a fault

    def take_array(
        self, name: str, keeper: object, packed: bytes | None, element: str, *rest: Any
    ) -> None:
        """Checks an array, or notes it if it has a `keeper`. `packed` has its addresses."""
        role, given = self._plan.failures.roles[name], self._arguments[name]
        addresses = {
            f"{name}[{index}]" if isinstance(role, declare.Table) else name: address
            for index, address in enumerate(memoryview(packed or b"").cast("Q"))
            if not (isinstance(given, list | tuple) and _is_raw(given[index]))
        }
        array = role.item if isinstance(role, declare.Table) else role
        integers = _Integers(name, array, addresses, _FORMATS.get(element), *rest)
        if array.kept and not array.keeper:
            self._notes(keeper)[name] = integers
        else:
            self._check(integers, self._offsets)

    def take_handle(self, name: str, when: int | None) -> None:
        structure = self._plan.failures.roles[name].structure
        notes = self._notes(self._arguments[name])
        if structure == "replaced":
            if when != 0:
                notes.clear()
        elif when:
            offsets: dict[str, list[_Run]] = {}
            for kept in sorted(notes.values(), key=lambda each: each.role.holds != "offsets"):
                self._check(kept, offsets, "its ", needs_order=structure == "sorted")

    def _notes(self, handle: object) -> dict[str, _Integers]:
        """While the mode was off the handle may have been given other arrays."""
        facts: dict[str, Any] = _core.remembered(handle)
        if facts.get(_NOTES, (None,))[0] != self._session:
            facts[_NOTES] = self._session, {}
        notes: dict[str, _Integers] = facts[_NOTES][1]
        return notes

    def _check(
        self,
        integers: _Integers,
        offsets: dict[str, list[_Run]],
        whose: str = "",
        needs_order: bool = True,
    ) -> None:
        role, runs = integers.role, [*self._runs(integers)]
        if role.holds == "offsets":
            offsets[integers.name] = runs
        judge = contents.JUDGES[role.holds]
        rows = offsets.get(role.sorted_by or "", [])
        for index, run in enumerate(runs):
            fault = judge(run.values, integers.base, integers.bound)
            if not fault and needs_order and role.sorted_by == integers.name:
                fault = contents.order(run.values, None)
            elif not fault and needs_order and len(rows) in (1, len(runs)):
                fault = contents.order(run.values, rows[index % len(rows)].values)
            if fault:
                place, words = fault
                item = f"{run.name}[{run.positions[place]}]"
                raise ValueError(f"{whose}{item} is {run.values[place]}, {words}")

    def _runs(self, integers: _Integers) -> Iterable[_Run]:
        (length, inc), (cols, ld), (batch, stride) = integers.loops
        if min(length, ld, stride) < 0 or not integers.addresses:
            return
        inc = abs(inc)
        length, inc = (length, inc) if inc else (1, 1)
        batches = range(max(batch, 1) if stride else 1)
        starts = [each * stride + col * ld for each in batches for col in range(max(cols, 1))]
        span = starts[-1] + (length - 1) * inc + 1
        size = memoryview(b"").cast(integers.format).itemsize
        for name, address in integers.addresses.items():
            if data := self.read(address, span * size, integers.on_host):
                values = memoryview(data).cast(integers.format)
                for start in starts:
                    stop = start + length * inc
                    yield _Run(name, range(start, stop, inc), values[start:stop:inc])


def _is_raw(item: object) -> bool:
    return item is None or isinstance(item, _core.Pointer | _core.PointerConstant)
