"""C structs and unions, as generated code declares them.

    class hipExtent(Struct):
        __slots__ = ()
        _size = 24
        width = Field(uint64, 0)

This module is imported with `hipbind.hip`, so it imports next to nothing.
"""

from hipbind_runtime.structs.struct import Field, Struct

__all__ = ["Field", "Struct"]
