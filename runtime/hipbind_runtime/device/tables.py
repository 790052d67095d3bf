"""Pointer tables on the device, for batched routines that are given a list of arrays.

A table travels through pinned memory on the routine's own stream, so nothing waits. Freeing device
memory would wait, so slots are reused instead: once a receipt queued behind the routine has arrived
or, for a captured routine, once its graph is gone. The pool is as large as the most tables ever in
flight.

A table that is found in its slot again, as in a loop, stays there for good and costs no more calls.
A capture always has its own copy: graphs of the same calls must have the same nodes, or one could
not update another's executable.

A receipt is the table's first word, copied back to pinned memory. An event would not do: to query
one, HIP reads its stream, which may be closed by then, or capturing.

There is no lock, since a signal handler may make a batched call in the middle of one.
"""

from __future__ import annotations

import ctypes
import os
from collections import defaultdict, deque
from weakref import ref

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import captures, reset
from hipbind_runtime.errors import StatusError

_SMALLEST_SLOT = 256
_SLAB = 1 << 16
_WORD = 8
_MOST_RESIDENTS, _LARGEST_RESIDENT = 32, 1 << 20

_Key = tuple[int, int, bytes, bytes]


class _Token:
    """It lives as long as a graph does, and all that is made or updated from it."""


class _Slot:
    def __init__(self, slab: _core.Allocation, pinned: _core.Allocation, at: int, end: int) -> None:
        self.slab, self._pinned = slab, pinned
        self.address, self.staging = slab.address + at, pinned.address + at
        self.claims: dict[None, UploadedTable] = {}  # `setdefault` is one indivisible step
        self._sent = ctypes.c_uint64.from_address(self.staging)
        self._receipt = ctypes.c_uint64.from_address(pinned.address + end)
        self._receipt.value = self._sent.value
        self._graph: ref[_Token] | None = None
        self.content = b""  # what it has on the device once it is idle

    def send(self, size: int, stream: int) -> None:
        device.copy_async(self.address, self.staging, size, device.HOST_TO_DEVICE, stream)

    def hold_for_stream(self, stream: int) -> None:
        self._graph = None
        self._receipt.value = ~self._sent.value
        receipt = ctypes.addressof(self._receipt)
        device.copy_async(receipt, self.address, _WORD, device.DEVICE_TO_HOST, stream)

    def hold_for_graph(self, stream: int) -> None:
        token = _Token()
        self._graph = ref(token)
        captures.give_to_graph(stream, token)
        captures.keep(stream, token)  # for an executable's update, which passes on no user object

    def is_idle(self) -> bool:
        return self._graph() is None if self._graph else self._receipt.value == self._sent.value


# The slots of each size on each device, the one that has waited longest first.
_pools: defaultdict[tuple[int, int], deque[_Slot]] = defaultdict(deque)
_residents: dict[_Key, _Slot] = {}


def _forget_lost() -> None:
    for place, slot in _residents.copy().items():
        if slot.slab.lost:
            del _residents[place]
    for key, pool in _pools.copy().items():
        if pool and pool[0].slab.lost:
            del _pools[key]


os.register_at_fork(after_in_child=_pools.clear)
os.register_at_fork(after_in_child=_residents.clear)
reset.listeners.append(_forget_lost)


def _key(addresses: bytes) -> _Key:
    return device.current(), len(addresses), addresses[:_WORD], addresses[-_WORD:]


def _make_resident(slot: _Slot) -> bool:
    has_room = len(_residents) < _MOST_RESIDENTS and len(slot.content) <= _LARGEST_RESIDENT
    return has_room and _residents.setdefault(_key(slot.content), slot) is slot


class UploadedTable:
    """A table at `address`, valid for work queued on its stream before `release()`."""

    address = 0

    def __init__(self, stream: int) -> None:
        self._stream = stream
        self._slot: _Slot | None = None
        self._is_written, self._sent = False, b""

    def may_share(self) -> bool:
        return not captures.is_capturing(self._stream)

    def send(self, addresses: bytes) -> None:
        slot = self._claim(max(_SMALLEST_SLOT, 1 << (len(addresses) - 1).bit_length()))
        self.address = slot.address
        if slot.content == addresses and self.may_share() and _make_resident(slot):
            return
        self._is_written, slot.content = True, b""
        ctypes.memmove(slot.staging, addresses, len(addresses))
        slot.send(len(addresses), self._stream)
        self._sent = addresses

    def _claim(self, capacity: int) -> _Slot:
        pool = _pools[device.current(), capacity]
        while True:
            for _ in range(len(pool)):
                slot = self._slot = pool[0]
                pool.rotate(-1)
                if slot.claims.setdefault(None, self) is self:
                    if slot.is_idle():
                        return slot
                    slot.claims.clear()
            pool.extendleft(_new_slots(capacity))

    def release(self) -> None:
        """Says that the work is queued. If its end cannot be known, the slot is never reused."""
        slot = self._slot
        if slot is None or slot.claims.get(None) is not self or slot in _residents.values():
            return
        try:
            if self._is_written and not self._sent:  # it was interrupted
                slot.send(_WORD, self._stream)
            if not self._is_written:
                pass
            elif not (_core.may_be_capturing(self._stream) and device.is_capturing(self._stream)):
                slot.hold_for_stream(self._stream)
                slot.content = self._sent
            elif device.graphs_report_death():
                slot.hold_for_graph(self._stream)
            else:
                return
        except StatusError:
            return  # the stream or its capture is broken, which the routine's own status reports
        slot.claims.clear()


def _new_slots(capacity: int) -> list[_Slot]:
    size = max(capacity, _SLAB)
    slab, pinned = device.allocate(size), device.allocate_pinned(size + size // capacity * _WORD)
    starts = range(0, size, capacity)
    return [_Slot(slab, pinned, at, size + index * _WORD) for index, at in enumerate(starts)]


def upload(addresses: bytes, stream: int) -> UploadedTable:
    """Queues a copy of the table to the current device, ahead of the routine that reads it."""
    table, resident = UploadedTable(stream), _residents.get(_key(addresses))
    if resident and resident.content == addresses and table.may_share():
        table.address = resident.address
        return table
    try:
        table.send(addresses)
    except BaseException:
        table.release()
        raise
    return table
