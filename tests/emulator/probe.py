"""What a test can ask of the emulator that its process runs on. `gpu/probe.cpp` is the C side."""

import ctypes
import enum
import os
from ctypes import POINTER, c_bool, c_char, c_uint64, c_void_p
from functools import cache
from typing import NamedTuple

import numpy as np

IS_EMULATED = "EMULATOR_ROCM" in os.environ


class Mark(enum.IntFlag):
    """What kernels and copies have done to one byte."""

    READ = 1
    WRITTEN = 2
    READ_FIRST = 4  # before any write, so its earlier value may matter


class Fault(NamedTuple):
    """Like accesses by one launch are one fault, from the lowest address to past the highest."""

    kind: str  # "out of bounds", "freed memory", "foreign memory", "unloaded code", ...
    kernel: str  # or "a copy"
    message: str
    allocation: int  # where the one that was missed begins; 0 if none is near
    start: int
    end: int
    is_write: bool


class _Fault(ctypes.Structure):
    _fields_ = (
        ("kind", c_char * 64),
        ("kernel", c_char * 256),
        ("message", c_char * 1024),
        ("allocation", c_uint64),
        ("start", c_uint64),
        ("end", c_uint64),
        ("is_write", c_bool),
    )


@cache
def _emulator():
    library = ctypes.CDLL("libhsa-runtime64.so.1")
    library.emulator_take_fault.argtypes = [POINTER(_Fault)]
    library.emulator_take_fault.restype = c_bool
    library.emulator_bytes.argtypes = c_uint64, c_uint64
    library.emulator_bytes.restype = c_void_p
    library.emulator_watch.argtypes = [c_uint64]
    library.emulator_watch.restype = c_void_p
    library.emulator_launches.restype = library.emulator_instructions.restype = c_uint64
    return library


def collect_faults():
    """From now on a fault does not end the process: a bad read gives zeros, and a write is lost."""
    _emulator().emulator_collect_faults()


def take_faults():
    """Those of the work that has finished since the last call."""
    faults, raw = [], _Fault()
    while _emulator().emulator_take_fault(raw):
        values = (getattr(raw, name) for name in Fault._fields)
        faults.append(Fault(*(v.decode() if isinstance(v, bytes) else v for v in values)))
    return faults


def contents(address, size):
    """The bytes behind device memory, until it is freed. Using them leaves no marks."""
    return _as_array(_emulator().emulator_bytes(address, size), size)


def watch(address, size):
    """A `Mark` for each byte, kept up to date until the memory is freed. Zero them at will."""
    contents(address, size)  # which checks the range
    return _as_array(_emulator().emulator_watch(address), size)


def launches():
    """How many kernels have run, HIP's own copies and fills aside."""
    return _emulator().emulator_launches()


def instructions():
    """How many instructions all waves have run."""
    return _emulator().emulator_instructions()


def _as_array(pointer, size):
    if not pointer:
        raise ValueError(f"these {size} bytes are not within one live allocation")
    return np.frombuffer((c_char * size).from_address(pointer), np.uint8)
