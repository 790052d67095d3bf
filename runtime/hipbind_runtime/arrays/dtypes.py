"""The element types of a DeviceArray, and DLPack's codes for them."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from hipbind_runtime import _core

NO_CODE = -1
_KINDS = {"i": 0, "u": 1, "f": 2, "c": 5, "b": 6}
_NUMPYS = {np.dtype(letter): _KINDS[np.dtype(letter).kind] for letter in "?bhilBHILefdFD"}
_FLOAT8S = "e3m4", "e4m3", "e4m3b11fnuz", "e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu"
_ML_DTYPES = {"bfloat16": 4} | {f"float8_{name}": code for code, name in enumerate(_FLOAT8S, 7)}


@lru_cache(256)
def code_of(dtype: np.dtype[Any]) -> int:
    """Records have none."""
    if dtype in _NUMPYS:
        return _NUMPYS[dtype]
    if dtype.name in _ML_DTYPES:
        return _ML_DTYPES[dtype.name]
    if dtype.names and dtype.isnative and not dtype.hasobject:
        return NO_CODE
    raise TypeError(
        f"a DeviceArray holds {', '.join(map(str, _NUMPYS))}, records, and ml_dtypes' bfloat16 "
        f"and 8-bit floats, not {dtype}"
    )


def is_numpys(dtype: np.dtype[Any]) -> bool:
    return dtype in _NUMPYS


def dtype_of(array: _core.Description) -> np.dtype[Any]:
    if (name := array.element) is None:
        raise TypeError(f"the array's {array.itemsize}-byte elements are of no known type")
    if name not in _ML_DTYPES:
        return np.dtype("int8" if name == "char" else name)
    try:
        scalar: type[np.generic] = getattr(__import__("ml_dtypes"), name)
    except ImportError:
        raise TypeError(f"a DeviceArray of {name} needs the ml_dtypes package") from None
    return np.dtype(scalar)
