"""Arguments for the kernels of kinds.cu."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np

import hipbind

PATH = Path(__file__).with_suffix(".cu")
AFFINE = np.dtype([("tag", "i1"), ("scale", "f8"), ("shift", "f4")], align=True)
NUMBERS = (True, -128, 65535, -(2**31), -(2**53), 2**64 - 1, 0.1, 0.1, 0.1, 2, 300)
VALUES = (*NUMBERS, (1, 2), 3 - 4j, [5, 6, -7], np.array((8, 9.5, 10.5), AFFINE)[()])


class Affine(ctypes.Structure):
    _fields_ = (("tag", ctypes.c_byte), ("scale", ctypes.c_double), ("shift", ctypes.c_float))


@cache
def kernel(name, arch=None):
    return hipbind.Kernel(PATH.read_text(), name, arch=arch)


def typed_values():
    """`VALUES`, as NumPy and ml_dtypes convert them."""
    from ml_dtypes import bfloat16

    types = [*"?bHiqQe", bfloat16, *"fdh"]
    numbers = (np.array(number, dtype)[()] for number, dtype in zip(NUMBERS, types, strict=True))
    triple = np.array((5, 6, -7), "i4,i4,i4")[()]
    return [*numbers, np.complex64(1 + 2j), np.complex128(3 - 4j), triple, VALUES[-1]]
