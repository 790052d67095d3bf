"""Watches what AMD's code does with a call's memory, through the sealed HIP double."""

import ctypes
import re
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from functools import cache
from typing import NamedTuple

from tests.doubles.fixtures import RUNTIME
from tests.witnesses.guarded import guarded

HOST_IN_KERNEL = "a host address reaches a kernel"
WRITTEN = "a read-only array may be written"
EMPTY_WRITTEN = "an empty array may be written"
OVERRUN = "it is overrun"
MISPLACED = "it is copied as memory of the other kind"
_TO_DEVICE, _FROM_DEVICE, _BY_ADDRESS = (1, 3), (2, 3), 4  # hipMemcpyKind


class Region(NamedTuple):
    name: str
    start: int
    size: int
    on_device: bool

    def holds(self, address, beyond=1):
        return 0 <= address - self.start < self.size + beyond


class SealedArray:
    """A test double of a device array. An empty one has an address too, which shows its use."""

    def __init__(self, runtime, array):
        self._runtime, self._allocation = runtime, c_void_p()
        runtime.hipMalloc(ctypes.byref(self._allocation), c_size_t(array.nbytes + 16))
        self.address = self._allocation.value
        if array[:64].any():  # work space is all zeros, as new memory is
            ctypes.memmove(runtime.double_bytes(self.address, 0), array.ctypes.data, array.nbytes)
        self.__cuda_array_interface__ = {
            "version": 3,
            "shape": array.shape,
            "typestr": array.dtype.str,
            "data": (self.address, False),
        }

    def __del__(self):
        self._runtime.hipFree(self._allocation)


class Observer:
    def __init__(self):
        self._runtime = ctypes.CDLL(RUNTIME)
        self._runtime.double_bytes.argtypes = c_void_p, c_size_t
        self._runtime.double_bytes.restype = c_void_p
        self._runtime.double_is_device.argtypes = [c_void_p]
        self._hooks = {
            "double_on_launch": CFUNCTYPE(
                None, c_char_p, POINTER(POINTER(c_uint64)), c_void_p, c_size_t
            )(self._on_launch),
            "double_on_copy": CFUNCTYPE(None, c_uint64, c_uint64, c_size_t, c_int)(self._on_copy),
        }
        for name, hook in self._hooks.items():
            c_void_p.in_dll(self._runtime, name).value = ctypes.cast(hook, c_void_p).value
        self.written = set()  # the names of what may have been, since this was last cleared
        self.forget()

    def forget(self):
        self.regions = []
        self.watch(set())

    def watch(self, read_only):
        self._read_only, self.faults = read_only, set()

    def place(self, array, on_device, name):
        placed = SealedArray(self._runtime, array) if on_device else guarded(array)
        start = placed.address if on_device else placed.ctypes.data
        self.regions.append(Region(name, start, array.nbytes, on_device))
        return placed

    def _region(self, address):
        return next((each for each in reversed(self.regions) if each.holds(address)), None)

    def _on_launch(self, name, arguments, packed, size):
        if packed:
            for word in (c_uint64 * (size // 8)).from_address(packed):
                self._reaches(name, word, may_write=False)
        for index, depth, may_write in pointer_parameters(name) if arguments else ():
            address = arguments[index][0]
            if depth == 2 and self._runtime.double_is_device(address):
                table = self._runtime.double_bytes(address, 8)
                address = c_uint64.from_address(table).value if table else 0
            elif depth == 2 and address and not self._region(address):
                self.faults.add((HOST_IN_KERNEL, "a table", _title(name)))
            self._reaches(name, address, may_write)

    def _reaches(self, kernel, address, may_write):
        if region := self._region(address):
            if not region.on_device:
                self.faults.add((HOST_IN_KERNEL, region.name, _title(kernel)))
            elif may_write:
                self._written(region, _title(kernel))

    def _written(self, region, by):
        self.written.add(region.name)
        if region.name in self._read_only:
            self.faults.add((WRITTEN, region.name, by))
        elif not region.size:
            self.faults.add((EMPTY_WRITTEN, region.name, by))

    def _on_copy(self, destination, source, size, kind):
        for address, device_kinds in ((destination, _TO_DEVICE), (source, _FROM_DEVICE)):
            if region := self._region(address):
                if not region.holds(address + size):
                    self.faults.add((OVERRUN, region.name, "a copy"))
                elif address == destination:
                    self._written(region, "a copy")
                if kind < _BY_ADDRESS and region.on_device != (kind in device_kinds):
                    self.faults.add((MISPLACED, region.name, "a copy"))


@cache
def _demangler():
    demangle = ctypes.CDLL("libstdc++.so.6").__cxa_demangle
    demangle.restype = c_char_p
    return demangle


@cache
def _outline(mangled):
    """The kernel's declaration without its template arguments."""
    text = (_demangler()(mangled, None, None, None) or mangled).decode()
    text, count = text.replace("(anonymous namespace)", ""), 1
    while count:
        text, count = re.subn(r"<[^<>]*>|\{[^{}]*\}", "", text)
    return text


def _title(mangled):
    return re.split("[ :]", _outline(mangled).rpartition("(")[0])[-1] or mangled.decode()[:40]


@cache
def pointer_parameters(mangled):
    """The position of each, how many pointers deep it is, and whether its target is not const."""
    declared = re.search(r"\(([^()]*)\)$", _outline(mangled))
    found = []
    for index, type_ in enumerate(declared[1].split(", ") if declared else ()):
        if "*" in type_:
            found.append((index, type_.count("*"), "const" not in type_.partition("*")[0]))
        elif "host_device_scalar" in type_:  # rocSPARSE's union of a value and a pointer
            found.append((index, 1, False))
    return found
