"""Wrong Python objects, thrown at routines from every library."""

import contextlib
import ctypes
import gc
import random
import sys

import numpy as np
import pytest

import hipbind
from hipbind import hip, hipblas
from tests.safety.arguments import DeviceDouble, routines, valid_arguments

CALLS = 2500


class Raises:
    def __getattr__(self, name):
        raise RuntimeError(name)

    def __index__(self):
        raise KeyError


class Interface:
    def __init__(self, **changes):
        self.__cuda_array_interface__ = DeviceDouble(4, "f8").__cuda_array_interface__ | changes


class NoCapsule:
    def __dlpack_device__(self):
        return 10, 0

    def __dlpack__(self, **options):
        return "capsule"


def wrong_objects():
    closed = hipblas.hipblasHandle_t(8)
    closed.close()
    readonly = np.ones(4)
    readonly.flags.writeable = False
    text, big = "".join(["te", "xt\0\udc80"]), int("9" * 30)
    return [
        *(text, big, -big, float("nan"), complex(1, 2), bytes(range(9)), bytearray(3), object()),
        *([], [big], [None, object()], [[1.5]], {"a": 1}, {big}, iter("ab"), lambda: None),
        *(readonly, np.ones((3, 4), "f4"), np.ones(8)[::-3], np.ones(2, ">f8"), np.array([None])),
        *(np.float16(1), np.array(2.5), np.empty((0, 3)), memoryview(b"abcd"), ctypes.c_void_p(8)),
        *(closed, hip.hipEvent_t(16), hip.hipExtent(), type("Class", (), {}), hipbind.Pointer(1)),
        *(Raises(), NoCapsule(), DeviceDouble(0, "f4"), [DeviceDouble(1, "i1", readonly=True)]),
        *(Interface(shape=(-1,)), Interface(shape=(2**62, 2**62)), Interface(data=None)),
        *(Interface(strides=(8, 8)), Interface(typestr="nonsense"), Interface(mask=readonly)),
    ]


def throw(module, objects, seed):
    """How many calls were refused. Handles die on return, and let go of what they kept."""
    choose = random.Random(seed)
    taking = [name for name, item in routines(module).items() if item.__code__.co_argcount]
    refused = 0
    for _ in range(CALLS):
        name = choose.choice(taking)
        arguments = valid_arguments(module, name)
        for key in choose.choices(list(arguments), k=choose.randint(1, 2)):
            arguments[key] = choose.choice([*objects, None, -1, hipblas.HIPBLAS_OP_T])
        if name.startswith(("hipLaunchHostFunc", "hipStreamAddCallback", "hipUserObjectCreate")):
            continue  # an accepted callback is rightly kept until it runs, which here is never
        try:
            with contextlib.suppress(hipbind.Error):  # the double creates null handles
                getattr(module, name)(**arguments)
        except (TypeError, ValueError, OverflowError) as error:
            assert str(error).startswith(f"{name}() argument '")
            refused += 1
    return refused


@pytest.mark.parametrize("name", hipbind.LIBRARIES)
def test_nothing_crashes_or_leaks(library, name):
    objects = wrong_objects()
    gc.collect()
    before = [sys.getrefcount(item) for item in objects]
    assert throw(library(name), objects, seed=name) > CALLS // 2
    for item in objects:
        if isinstance(item, hipbind.Handle):
            item.close()
    del item
    gc.collect()
    assert [sys.getrefcount(item) for item in objects] == before
