"""Makes a recorded call through hipbind, into a C test double that does nothing."""

import ctypes
import inspect
import re
from functools import cache
from types import SimpleNamespace

import numpy as np

from hipbind import Pointer
from hipbind_runtime import declare
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import tables
from hipbind_runtime.library import Library
from hipbind_runtime.targets.adaptation import Adaptation
from tests.doubles.fixtures import compile_c
from tests.safety.arguments import DeviceDouble
from tests.witnesses import facts
from tests.witnesses.amd_calls import recorded
from tests.witnesses.known.findings import Finding

# A handle's address is its state, which the routines that ask it read back.
STATES = {"h": 8, "d": 9, "H": 10, "D": 11}
DOUBLE = """
long pointer_mode(long handle, int *mode) { *mode = handle & 1; return 0; }
long is_measuring(long handle) { return handle >> 1 & 1; }
long nothing(void) { return 0; }
"""
REFUSED, LOOSE = "hipbind refuses AMD's call", "AMD always allocates more"
LARGE = 1000  # elements
QUESTIONS = {"getpointermode": "pointer_mode", "isdevicememorysizequery": "is_measuring"}


def reach_the_double(folder, monkeypatch):
    if not (folder / "idle.so").exists():
        compile_c("-shared", "-fPIC", "-o", folder / "idle.so", "-xc", "-", source=DOUBLE)
    double = ctypes.CDLL(str(folder / "idle.so"))

    def locate(library, routine, signature):
        asked = routine.startswith("asked_")
        symbol = "nothing" if asked else QUESTIONS.get(facts.routine(routine).stem, "nothing")
        address = ctypes.cast(getattr(double, symbol), ctypes.c_void_p).value
        return address, Adaptation("rocm-7", routine)

    uploaded = SimpleNamespace(address=64, release=lambda: None)
    monkeypatch.setattr(Library, "locate", locate)
    monkeypatch.setattr(tables, "upload", lambda addresses, stream: uploaded)
    monkeypatch.setattr(device, "is_cuda", lambda: False)
    monkeypatch.setattr(device, "is_capturing", lambda stream: False)
    monkeypatch.setattr(device, "read", lambda start, size, stream: ctypes.string_at(start, size))


@cache
def _private_copy(routine):
    """The package's own routine keeps its plan, which other tests need to reach their library."""
    returned = {n: role for n, role in routine.roles.items() if isinstance(role, declare.Returned)}
    undestroyed = {name: declare.Returned(role.type) for name, role in returned.items()}
    return routine.with_roles(undestroyed, f"asked_{routine.name}").function


def refusal(routine, arguments):
    """What hipbind says against these arguments, or None."""
    try:
        _private_copy(routine)(**arguments)
    except (TypeError, ValueError, OverflowError) as error:
        return str(error).removeprefix("asked_")
    return None


def arguments_of(routine, line):
    state, words = recorded.parse(routine, line)
    values = recorded.values_of(routine, words)
    arguments = dict(values)
    for name, role in routine.passed.items():
        if name in routine.memory:
            arguments[name] = _memory(role, words[name], values, state)
        elif name not in values:
            arguments[name] = _object(role.type, words[name], state)
    return arguments


def _object(type_, word, state):
    if word == "0":
        return None
    if facts.is_handle(type_):
        return type_(STATES[state])
    return "text" if type_ is declare.string else Pointer(8)


def _memory(role, word, values, state):
    place, _, scalar = word.partition("=")
    place, _, item = place.partition("/")
    if place in ("0", "x"):
        return None if place == "0" else Pointer(4)
    if place == "b":  # it serves as either
        space = getattr(role, "space", declare.POINTER_MODE)
        on_host = space == declare.HOST or (space == declare.POINTER_MODE and state in "hH")
        place = "h" if on_host else f"d{1 << 40}"
    dtype = facts.dtype_of(role, values) or np.dtype("u1")
    if isinstance(role, declare.Table):
        return _table(role, place, item, dtype, values)
    element = role.element
    if inspect.isclass(element):
        return [None]
    if not isinstance(role, declare.Array):  # one element, and no matter what follows it
        value = np.frombuffer(bytearray.fromhex(scalar or "01" * dtype.itemsize), dtype)
        return value if place == "h" else _DeviceScalar(value)
    return _array(role, place, dtype, values)


class _DeviceScalar:
    """A test double: host memory that says it is on the device."""

    def __init__(self, value):
        self._value = value
        self.__cuda_array_interface__ = value.__array_interface__


def _array(role, place, dtype, values):
    if place != "h":
        return DeviceDouble(max(int(place[1:]), 0) // dtype.itemsize, dtype)
    # The record cannot tell how long host memory is, and nothing reads it.
    extent = facts.extent_of(role, values)
    least = 8 if getattr(role, "attribute", None) else 0
    return np.empty(max(extent.span if extent else 1, least), dtype)


def _table(role, place, item, dtype, values):
    if place == "h" or not item:
        return _array(declare.Array(None, length=role.count), place, np.dtype("u8"), values)
    first = None if item == "0" else _array(role, f"d{item}", dtype, values)
    return [first] * min(int(place[1:]) // 8, max(facts.evaluate(role.count, values), 1))


def findings(family):
    """Where the facts of a family's routines disagree with AMD's calls of them."""
    for routine in family:
        for line in recorded.calls_of(routine):
            if message := refusal(routine, arguments_of(routine, line)):
                parameter, said = re.search("argument '(.*?)': (.*)", message).groups()
                yield Finding(routine.name, REFUSED, parameter, said)
    yield from _loose_extents(family)


def cuts(routine):
    """What becomes of each large array of each accepted call, if it is cut to one element."""
    for line in recorded.calls_of(routine):
        arguments = arguments_of(routine, line)
        for name, given in () if refusal(routine, arguments) else arguments.items():
            item = given[0] if isinstance(given, list) and given else given
            face = item.__cuda_array_interface__ if isinstance(item, DeviceDouble) else None
            if face and LARGE <= face["shape"][0] < 1 << 32:
                cut = DeviceDouble(1, face["typestr"])
                cut = cut if item is given else [cut] * len(given)
                is_refused = refusal(routine, arguments | {name: cut})
                yield "refused" if is_refused else _excuse(routine, name, arguments)


def _excuse(routine, name, arguments):
    array = facts.item_of(routine.memory[name])
    if array.query or facts.is_recalled(array):
        return "needs an earlier call"  # which the record does not link to this one
    if facts.extent_of(array, arguments) or routine.matches(".*buffersize.*"):
        return "untouched"
    return "missed"


def _loose_extents(family):
    """The arrays that AMD always makes longer than declared, which may be too short."""
    tight, loose = set(), {}
    for routine in family:
        for line in recorded.calls_of(routine):
            _, words = recorded.parse(routine, line)
            values = recorded.values_of(routine, words)
            for name, role in routine.memory.items():
                if (spare := _spare_bytes(role, words[name], values)) is not None:
                    tight.add(name) if spare <= 0 else loose.setdefault(name, routine.name)
    return [Finding(loose[name], LOOSE, name, "") for name in loose if name not in tight]


def _spare_bytes(role, word, values):
    """Beyond the extent, with its last step made whole. None where that would mean little."""
    room = re.fullmatch(r"d\d+/(\d+)" if isinstance(role, declare.Table) else r"d(\d+)", word)
    extent = facts.extent_of(role, values) if room else None
    dtype = facts.dtype_of(role, values) if extent else None
    if not dtype or extent.span < 2:
        return None
    whole = extent.batch * extent.stride, extent.cols * extent.ld, extent.rows * abs(extent.inc)
    return int(room[1]) - max(extent.span, *whole) * dtype.itemsize
