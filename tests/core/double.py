"""Declares routines of the C test double as generated code would."""

import ctypes
import os
import shlex
import subprocess
import sys
from enum import IntEnum
from pathlib import Path
from types import SimpleNamespace

from hipbind_runtime import _core
from hipbind_runtime.declare import Returned, Signature, Status, Value, int32
from hipbind_runtime.enums import bit_flags, element_types, status_codes
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.handles import Handle, Stream
from hipbind_runtime.library import Library
from hipbind_runtime.targets.adaptation import Adaptation


@status_codes("SUCCESS")
class Code(IntEnum):
    SUCCESS = 0
    INVALID = 3
    NOT_READY = 600


class Operation(IntEnum):
    OP_N = 111
    OP_T = 112
    OP_C = 113


@bit_flags
class Flags(IntEnum):
    NONE = 0
    FAST = 1
    EXACT = 4
    LOGGED = 8


@element_types(R_32F="float32", R_64F="float64", R_16F="float16", C_32F="complex64", R_32I="int32")
class DataType(IntEnum):
    R_32F = 0
    R_64F = 1
    R_16F = 2
    C_32F = 4
    R_32I = 10
    R_8F = 28


class Context(Handle):
    __slots__ = ()
    _get_pointer_mode = "blas.get_pointer_mode"
    _get_stream = "blas.get_stream"


class ConstDescriptor(Handle):
    __slots__ = ()


class Descriptor(ConstDescriptor):
    __slots__ = ()


class Queue(Stream):
    __slots__ = ()


STATUS = Status(Code)
_During = ctypes.CFUNCTYPE(None)


class _State(ctypes.Structure):
    _fields_ = (
        *[(name, ctypes.c_int) for name in ("calls", "status", "pointer_mode")],
        *[(name, ctypes.c_int) for name in ("getter_status", "getter_calls")],
        ("stream", ctypes.c_uint64),
        ("words", ctypes.c_uint64 * 36),
        ("during", _During),
    )


def compile_double(folder):
    path = folder / "libdouble.so"
    compiler = shlex.split(os.environ.get("CC") or "cc")
    source = Path(__file__).with_name("double.c")
    subprocess.run([*compiler, "-shared", "-fPIC", "-pthread", "-o", path, source], check=True)
    return path


class _DoubleLibrary(Library):
    def __init__(self, path, differences, vocabulary):
        super().__init__("double", "blas", files={}, system_package="", vocabulary=vocabulary)
        self._shared = _core.dlopen(str(path), False)
        self._differences = differences

    def locate(self, routine, signature):
        symbol = signature.symbol or routine
        address = _core.dlsym(self._shared, symbol)
        if address is None:
            raise UnavailableError(f"the test double has no {symbol}")
        return address, Adaptation(symbol=symbol, **{"target": "elsewhere"} | self._differences)


class Double:
    def __init__(self, path):
        self.path = path
        self._shared = ctypes.CDLL(str(path))
        self.state = _State.in_dll(self._shared, "state")
        ctypes.memset(ctypes.byref(self.state), 0, ctypes.sizeof(self.state))
        self._live_at_first = self._live()
        self.destroy = self.bind(STATUS, "destroy", handle=Value(Context, destroyed=True))
        self.create = self.bind(STATUS, "create", handle=Returned(Context, destroy=self.destroy))
        self.synchronize = self.bind(STATUS, "synchronize")
        sys.modules["double._signatures.blas"] = SimpleNamespace(
            get_pointer_mode=self.bind(STATUS, "get_pointer_mode", h=Context, m=Returned(int32)),
            get_stream=self.bind(STATUS, "get_stream", h=Context, s=Returned(Queue)),
        )

    def bind(self, result=STATUS, symbol="record", /, adapted=None, vocabulary=3, **parameters):
        """A routine named `routine`. `adapted` holds the fields of its Adaptation."""

        def routine():
            return Signature(result, symbol, **parameters)

        return _DoubleLibrary(self.path, adapted or {}, vocabulary).routine(routine)

    def words(self, count):
        """The last call's arguments, as signed numbers."""
        return [ctypes.c_int64(word).value for word in self.state.words[:count]]

    def during(self, action):
        """Have `record` run `action` before it returns."""
        self.state.during = _During(action)

    def reads(self, position, size):
        """A list that gets the bytes which this argument points at, in each call."""
        seen = []
        self.during(lambda: seen.append(ctypes.string_at(self.state.words[position], size)))
        return seen

    def writes(self, *contents):
        """Have each call store these bytes through its arguments; None skips one."""

        def write():
            for address, data in zip(self.state.words, contents, strict=False):
                if data is not None:
                    ctypes.memmove(address, bytes(data), len(bytes(data)))

        self.during(write)

    def announce_destroys(self):
        ctypes.c_bool.in_dll(self._shared, "announce_destroys").value = True

    def _live(self):
        return ctypes.c_int.in_dll(self._shared, "live_handles").value

    @property
    def live_handles(self):
        return self._live() - self._live_at_first

    def run_script(self, script):
        """Run Python that has `double`, and return what it prints. It must exit cleanly."""
        prelude = (
            "from hipbind_runtime.declare import *\nfrom tests.core.double import *\n"
            f"double = Double({str(self.path)!r})\n"
        )
        result = subprocess.run(
            [sys.executable, "-u", "-c", prelude + script],
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout.splitlines()
