"""Pointer tables on the device, for batched routines that are given a list of arrays.

A table travels through pinned memory on the routine's own stream, so nothing waits. Freeing device
memory would wait, so slots are reused instead: once a receipt queued behind the routine has arrived
or, for a captured routine, once its graph is gone. The pool is as large as the most tables ever in
flight.

A receipt is the table's first word, copied back to pinned memory. An event would not do: to query
one, HIP reads its stream, which may be closed by then, or capturing.
"""

from __future__ import annotations

import ctypes
import os
import threading
from collections import defaultdict

from hipbind_runtime import loader
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import reset
from hipbind_runtime.errors import StatusError

_SMALLEST_SLOT = 256
_SLAB = 1 << 16
_WORD = 8
_SEMAPHORE_SIZE = 64  # at least sizeof(sem_t)
# Earlier releases lack user objects, or are not known to pass them on to an executable graph.
_GRAPHS_REPORT_DEATH_FROM_ROCM = (7, 0)

_libc = ctypes.CDLL(None)
_libc.malloc.restype = ctypes.c_void_p


class _Slot:
    def __init__(self, address: int, staging: int, receipt: int) -> None:
        self.address = address
        self.staging = staging
        self._sent = ctypes.c_uint64.from_address(staging)
        self._receipt = ctypes.c_uint64.from_address(receipt)
        self._semaphore: ctypes.c_void_p | None = None
        self._in_graph = False

    def hold_for_stream(self, stream: int) -> None:
        self._in_graph = False
        self._receipt.value = ~self._sent.value
        receipt = ctypes.addressof(self._receipt)
        device.copy_async(receipt, self.address, _WORD, device.DEVICE_TO_HOST, stream)

    def hold_for_graph(self, stream: int) -> None:
        # The runtime reports from a thread of its own, perhaps at exit, so no Python may run then.
        if self._semaphore is None:
            self._semaphore = ctypes.c_void_p(_libc.malloc(_SEMAPHORE_SIZE))
            _libc.sem_init(self._semaphore, 0, 0)
        self._in_graph = True
        post = ctypes.cast(_libc.sem_post, ctypes.c_void_p)
        device.call_when_graph_dies(stream, post.value or 0, self._semaphore.value or 0)

    def is_idle(self) -> bool:
        if self._in_graph:
            return bool(_libc.sem_trywait(self._semaphore) == 0)
        return self._receipt.value == self._sent.value


class _Pool:
    """The slots of one size on one device."""

    def __init__(self) -> None:
        self.idle: list[_Slot] = []
        self.held: list[_Slot] = []

    def take(self, capacity: int) -> _Slot:
        if not self.idle:
            self._reclaim()
        if not self.idle:
            self._grow(capacity)
        return self.idle.pop()

    def _reclaim(self) -> None:
        idle, held = [], []
        for slot in self.held:
            if slot.is_idle():
                idle.append(slot)
            else:
                held.append(slot)
        self.idle, self.held = idle, held

    def _grow(self, capacity: int) -> None:
        size = max(capacity, _SLAB)
        address = device.allocate(size)
        try:
            staging = device.allocate_pinned(size + size // capacity * _WORD)
        except BaseException:
            device.free(address)
            raise
        self.idle += [
            _Slot(address + at, staging + at, staging + size + index * _WORD)
            for index, at in enumerate(range(0, size, capacity))
        ]


_lock = threading.Lock()
_pools: defaultdict[tuple[int, int], _Pool] = defaultdict(_Pool)


def _start_afresh() -> None:
    global _lock
    _lock = threading.Lock()
    _pools.clear()


def _forget_current_device() -> None:
    with _lock:
        for key in [key for key in _pools if key[0] == device.current()]:
            del _pools[key]


os.register_at_fork(after_in_child=_start_afresh)
reset.listeners.append(_forget_current_device)


class UploadedTable:
    """A table at `address`, valid for work queued on its stream before `release()`."""

    def __init__(self, pool: _Pool, slot: _Slot, stream: int) -> None:
        self.address = slot.address
        self._pool = pool
        self._slot: _Slot | None = slot
        self._stream = stream

    def release(self) -> None:
        """Says that the work is queued. If its end cannot be known, the slot is never reused."""
        slot, self._slot = self._slot, None
        if slot is None:
            return
        try:
            if not device.is_capturing(self._stream):
                slot.hold_for_stream(self._stream)
            elif device.is_cuda() or loader.runtime().version >= _GRAPHS_REPORT_DEATH_FROM_ROCM:
                slot.hold_for_graph(self._stream)
            else:
                return
        except StatusError:
            return  # the stream or its capture is broken, which the routine's own status reports
        with _lock:
            self._pool.held.append(slot)


def upload(addresses: bytes, stream: int) -> UploadedTable:
    """Queues a copy of the table to the current device, ahead of the routine that reads it."""
    capacity = max(_SMALLEST_SLOT, 1 << (len(addresses) - 1).bit_length())
    with device.outside_capture(), _lock:
        pool = _pools[device.current(), capacity]
        slot = pool.take(capacity)
    ctypes.memmove(slot.staging, addresses, len(addresses))
    try:
        device.copy_async(slot.address, slot.staging, len(addresses), device.HOST_TO_DEVICE, stream)
    except Exception:
        with _lock:
            pool.idle.append(slot)
        raise
    return UploadedTable(pool, slot, stream)
