"""Debian's reference BLAS and LAPACK (libblas3, liblapack3), called on NumPy arrays."""

import ctypes
import enum
import os
import re
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from tests.doubles.fixtures import compile_c

_WORDS = 40
# By the end of the enumerator's name, in any library.
_FLAGS = {
    "op_n|_none|novector|non_unit": "N",
    "op_c|conjugate_transpose|column_wise": "C",
    "op_t|transpose|_top": "T",
    "upper|_unit": "U",
    "lower|left": "L",
    "right|row_wise": "R",
    "forward_direction": "F",
    "backward_direction|blocks|bottom": "B",
    "original|_vector|value|range_v|variable": "V",
    "tridiagonal|index|range_i": "I",
    "_all": "A",
    "singular": "S",
    "overwrite": "O",
    "entire": "E",
    "_ax|type_1": 1,
    "_abx|type_2": 2,
    "_bax|type_3": 3,
}


class RejectedError(Exception):
    """These are not valid arguments."""


def flag(member):
    """LAPACK's letter or number for an enumerator, or None."""
    return _flag_named(member.name)


@cache
def _flag_named(name):
    return next((f for ends, f in _FLAGS.items() if re.search(f"({ends})$", name, re.I)), None)


def find_folder():
    """Where `blas/` and `lapack/` are. The libraries by the usual names may be another build."""
    named = os.environ.get("REFERENCE_LIB")
    folders = [Path(named)] if named else Path("/usr/lib").glob("*-linux-gnu")
    return next((each for each in folders if (each / "lapack/liblapack.so.3").exists()), None)


@cache
def load():
    """LAPACK with BLAS behind it, and the helper that calls them."""
    folder = find_folder()
    assert folder, "the reference BLAS and LAPACK are missing: apt-get install libblas3 liblapack3"
    with tempfile.TemporaryDirectory() as scratch:
        compile_c("-shared", "-fPIC", "-o", f"{scratch}/so", Path(__file__).with_suffix(".c"))
        helper = ctypes.CDLL(f"{scratch}/so", ctypes.RTLD_GLOBAL)
    ctypes.CDLL(str(folder / "blas/libblas.so.3"))
    return ctypes.CDLL(str(folder / "lapack/liblapack.so.3")), helper


def call(name, *arguments):
    """An integer or a flag is passed by address, as an array is."""
    (library, helper), held = load(), [_in_memory(argument) for argument in arguments]
    addresses = [each.__array_interface__["data"][0] for each in held]
    words = (ctypes.c_uint64 * _WORDS)(*addresses, *[1] * (_WORDS - len(held)))
    if not helper.call_fortran(getattr(library, f"{name}_"), words):
        raise RejectedError(name)


def _in_memory(argument):
    argument = flag(argument) if isinstance(argument, enum.Enum) else argument
    if argument is None:
        raise RejectedError("a flag that the reference lacks")
    if isinstance(argument, str):
        return np.array([ord(argument)], "u1")
    return np.array([argument], "i4") if isinstance(argument, int) else argument
