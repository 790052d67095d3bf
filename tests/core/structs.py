"""The structs of `double.c`."""

from hipbind_runtime.declare import float32, float64, int32, uint32, uint64
from hipbind_runtime.structs import Field, Struct


class Dim3(Struct):
    __slots__ = ()
    _size = 12
    x = Field(uint32, 0)
    y = Field(uint32, 4)
    z = Field(uint32, 8)


class Extent(Struct):
    __slots__ = ()
    _size = 24
    width = Field(uint64, 0)
    height = Field(uint64, 8)
    depth = Field(uint64, 16)


class Mixed(Struct):
    __slots__ = ()
    _size = 16
    weight = Field(float32, 0)
    count = Field(int32, 4)
    scale = Field(float64, 8)
