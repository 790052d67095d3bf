"""Arrays in allocations of exactly their declared size, and what is seen of their use.

An empty array cannot be allocated, so behind its address lies what it would hold if it were used.
"""

import ctypes
import mmap
import os
import sys
import tempfile
from copy import copy
from functools import cache, partial
from pathlib import Path

import numpy as np

from hipbind import Pointer, hip
from tests.doubles.fixtures import compile_c
from tests.emulator import probe

_PAGE = mmap.PAGESIZE
_HOST_ROOM = 1 << 26  # bytes, for the host arrays of one case
_process = ctypes.CDLL(None)


def restart_with_instruments():
    """Under the emulator, replaces this program with one that has heap.c and tripwire.c in it."""
    if hasattr(_process, "tripwire_arm"):
        os.remove(os.environ.pop("EMULATOR_PRELOAD"))
    elif probe.IS_EMULATED:
        _, built = tempfile.mkstemp(".so")
        compile_c("-shared", "-fPIC", "-O2", "-o", built, *Path(__file__).parent.glob("*.c"))
        variables = os.environ | {"EMULATOR_PRELOAD": built}
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], variables)


class DeviceMemory:
    """What hipbind is given for an array on the device. It frees the allocation with itself."""

    def __init__(self, pointer, length, dtype, owner=None):
        self.pointer, self._owner = pointer, owner
        interface = {"version": 3, "shape": (length,), "typestr": dtype.str}
        self.__cuda_array_interface__ = interface | {"data": (int(pointer), False)}

    def __del__(self):
        if self._owner is None:
            hip.hipFree(self.pointer)


class Placed:
    """One array, of which hipbind is told `length` elements. On a GPU its use cannot be seen."""

    def __init__(self, name, contents, length, on_device):
        self.name, self.before, self.length, self.on_device = name, contents, length, on_device
        self.dtype, self.size = contents.dtype, contents.nbytes
        if on_device:
            self.argument = DeviceMemory(hip.hipMalloc(self.size), length, self.dtype)
            self.address = int(self.argument.pointer)
            self._fill_device()
        else:
            whole = self._host_copy()
            self.argument, self.address = whole[:length], whole.ctypes.data

    def _fill_device(self):
        hip.hipMemcpy(self.argument.pointer, self.before, self.size, hip.hipMemcpyHostToDevice)

    def _host_copy(self):
        return self.before.copy()

    def read(self):
        hip.hipDeviceSynchronize()
        return self._copy_from_device() if self.on_device else self.argument.copy()

    def _copy_from_device(self):
        found = np.empty(self.length, self.dtype)
        hip.hipMemcpy(found, Pointer(self.address), found.nbytes, hip.hipMemcpyDeviceToHost)
        return found

    def cut(self, length):
        """From now on hipbind is told of no more of a device array than this."""
        whole, self.length = self.argument, length
        self.argument = DeviceMemory(whole.pointer, length, self.dtype, whole)


class Watched(Placed):
    """An array under the emulator, which marks each byte of the device's that is read or written.

    Host code leaves no marks, so a host array lies before a page that trips when it is touched.
    With `trips_at_last`, its own last element lies on that page.
    """

    def __init__(self, *arguments, trips_at_last=False):
        self._trips_at_last, self.beyond = trips_at_last, 0
        super().__init__(*arguments)
        self._earlier = self._bytes.copy() if not self.on_device else self.before.view("u1")

    def _fill_device(self):
        self._bytes = probe.contents(self.address, self.size)
        self._bytes[:] = self.before.view("u1")
        self._marks = probe.watch(self.address, self.size)

    def _host_copy(self):
        self._open = max(self.length - self._trips_at_last, 0) * self.dtype.itemsize
        self._bytes = _host_pages().before_a_tripwire(self._open, self.size)
        self._bytes[:] = self.before.view("u1")
        return self._bytes.view(self.dtype)

    def _copy_from_device(self):
        return self._bytes.view(self.dtype)[: self.length].copy()

    def watch(self):
        """Only what happens from now on counts."""
        if not self.on_device:
            self._earlier = self._bytes.copy()
            _protect(self.address + self._open, _PAGE, 0)
        elif self._marks.any():
            self._earlier, self._marks[:] = self._bytes.copy(), 0

    def use(self):
        """The elements up to the last that was touched, their marks, and whether any changed."""
        if self.on_device:
            marks = int(np.bitwise_or.reduce(self._marks))
            reach = marks and self.size - int(np.argmax(self._marks[::-1] > 0))
            is_changed = bool(marks & probe.Mark.WRITTEN) and self._is_changed()
        else:
            _protect(self.address + self._open, _PAGE, mmap.PROT_READ | mmap.PROT_WRITE)
            trips = (each + 1 - self.address for each in _host_pages().trips())
            reach = max((each for each in trips if 0 < each - self._open <= _PAGE), default=0)
            marks = int(probe.Mark.WRITTEN) * (is_changed := self._is_changed())
        return -(-max(reach, self.beyond) // self.dtype.itemsize), marks, is_changed

    def _is_changed(self):
        return not np.array_equal(self._bytes, self._earlier)


class Memory:
    """The arrays of one case."""

    def __init__(self, trips_at_last=False):
        self.placed, self._prefix, self._trips_at_last = [], "", trips_at_last
        if probe.IS_EMULATED:
            _host_pages().forget_trips()

    def place(self, name, contents, length, on_device):
        kind = partial(Watched, trips_at_last=self._trips_at_last) if probe.IS_EMULATED else Placed
        self.placed.append(kind(self._prefix + name, contents, length, on_device))
        return self.placed[-1]

    def within(self, descriptor):
        """The same memory, for the arrays that a descriptor is made of."""
        inner = copy(self)
        inner._prefix = f"{descriptor}."
        return inner


def _protect(address, size, access):
    _process.mprotect(ctypes.c_void_p(address), ctypes.c_size_t(size), access)


class _HostPages:
    """The range that tripwire.c looks after. It is handed out in a ring."""

    def __init__(self):
        self._pages = np.frombuffer(mmap.mmap(-1, _HOST_ROOM, mmap.MAP_PRIVATE), np.uint8)
        self._start, self._used = self._pages.ctypes.data, 0
        ctypes.c_uint64.in_dll(_process, "tripwire_start").value = self._start
        ctypes.c_uint64.in_dll(_process, "tripwire_end").value = self._start + _HOST_ROOM
        self._count = ctypes.c_int.in_dll(_process, "tripwire_count")
        self._trips = (ctypes.c_uint64 * 64).in_dll(_process, "tripwire_trips")

    def before_a_tripwire(self, open_size, size):
        """`size` bytes, with the start of a page after `open_size` of them."""
        room = (size // _PAGE + 3) * _PAGE
        if self._used + room > _HOST_ROOM:
            self._used = 0
            _protect(self._start, _HOST_ROOM, mmap.PROT_READ | mmap.PROT_WRITE)
        start, self._used = self._used + -open_size % _PAGE, self._used + room
        return self._pages[start : start + size]

    def trips(self):
        return self._trips[: self._count.value]

    def forget_trips(self):
        self._count.value = 0


_host_pages = cache(_HostPages)
