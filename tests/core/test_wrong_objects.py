"""Whatever is passed, a call raises an argument error or succeeds, and keeps no reference."""

import gc
import random
import sys

import numpy as np

from hipbind_runtime import declare as c
from hipbind_runtime.handles import Pointer
from tests.core.arrays import CudaInterface, Legacy, Versioned, device, read_only
from tests.core.double import Context, DataType, Descriptor, Flags, Operation, Queue
from tests.core.structs import Dim3, Mixed


class Raises:
    def _fail(self, *arguments, **options):
        raise RuntimeError("no")

    __index__ = __float__ = __dlpack__ = __dlpack_device__ = __cuda_stream__ = _fail


class ExportsText:
    def __dlpack__(self, **options):
        return "not a capsule"


class HasNoInterface:
    __cuda_array_interface__ = ()


SHAPE = {"length": "n", "inc": "m", "stride": "m * n", "batch": "m"}
ROLES = [
    *(c.bool_, c.char, c.uint8, c.int64, c.float16, c.float32, c.complex128, c.address, c.string),
    *(Operation, Flags, Context, Queue, Dim3, Mixed),
    c.Value(Descriptor, nullable=True),
    c.Updated(c.int32),
    c.Scalar(c.complex64, c.POINTER_MODE),
    c.Scalar(c.TypeOf("kind"), c.HOST),
    c.Result(c.float64),
    c.In(None, **SHAPE),
    c.In(c.int32, c.HOST, length="n"),
    c.In(c.TypeOf("kind"), c.HOST),
    c.InOut(c.float64, c.DEVICE, **SHAPE),
    c.Out(c.float64, rows="n", cols="m", ld="n"),
    c.In(c.string),
    c.In(Descriptor),
    c.In(Dim3, length="m"),
    c.Table(c.In(c.float64, length="n"), "m", c.HOST),
]


def make_objects():
    data = np.zeros((4, 6))
    views = [data, data.T, data[::-1, ::2], data[0, :1], data[:0], read_only(data), data[0, 0, ...]]
    broken = [
        CudaInterface(data, **{key: value})
        for key in ("shape", "strides", "typestr", "data", "mask")
        for value in (None, 2**70, "", "<f", (None, None), (2**62, -(2**63)), [1] * 100)
    ]
    return [
        *(2**31, -(2**63), 2**64, 10**30, 1.5, float("nan"), 1e300, 2j, np.float32(2), np.int64(3)),
        *("N", "two words", "\ud800", b"bytes", bytearray(64), {1: 2}, {3}, object(), range(3)),
        *(Pointer(8), Context(8), Descriptor(8), Queue(8), Operation.OP_N, Dim3(), Mixed()),
        *(Raises(), ExportsText(), HasNoInterface(), np.zeros(2, object), np.zeros(2, "M8[s]")),
        *(wrap(view) for view in views for wrap in (np.asarray, CudaInterface, Versioned, Legacy)),
        *(device(64), device((4, 4), np.int32), *broken),
    ]


def test_wrong_objects_neither_crash_nor_leak(double):
    chance = random.Random(7)
    routines = [
        double.bind(handle=Context, n=c.int64, m=c.int64, kind=DataType, x=x, y=y)
        for x in ROLES
        for y in (x, chance.choice(ROLES))
    ]
    objects, handle = make_objects(), double.create()
    watched = [*objects, handle, *(each.array for each in objects if hasattr(each, "array"))]

    def throw(count):
        for _ in range(count):
            x, y = chance.choices(objects, k=2)
            x = chance.choice([x, x, x, x, [x], (x, y), None])
            n, m = chance.choices([0, 1, 1, 2, 3, -1, 2**62, -(2**63)], k=2)
            try:
                chance.choice(routines)(
                    handle, n, m, chance.choice([0, 1, 28]), x, chance.choice([x, y])
                )
            except (TypeError, ValueError, OverflowError) as error:
                assert str(error).startswith("routine() argument")

    def census():
        gc.collect()
        sys._clear_type_cache()  # it holds the last few thousand attribute names
        return [sys.getrefcount(each) for each in watched], sys.getallocatedblocks()

    throw(10_000)
    references, blocks = census()
    throw(20_000)
    references_after, blocks_after = census()
    assert references_after == references
    assert blocks_after - blocks < 200
    assert double.state.calls > 500
    handle.close()
    assert double.live_handles == 0
