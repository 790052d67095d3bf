"""Debian's reference BLAS and LAPACK (libblas3, liblapack3), called on NumPy arrays."""

import ctypes
import enum
import os
import re
from pathlib import Path

import numpy as np

from tests.doubles.fixtures import compile_c
from tests.witnesses.rocm import C_SOURCES

_WORDS = 40
_FAULTED, _REJECTED = 1, 2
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


class FaultError(Exception):
    """The routine touched this address, which is guarded."""


class RejectedError(Exception):
    """These are not valid arguments."""


def flag(member):
    """LAPACK's letter or number for an enumerator, or None."""
    return next(
        (f for ends, f in _FLAGS.items() if re.search(f"({ends})$", member.name, re.I)), None
    )


def find_folder():
    """Where `blas/` and `lapack/` are. The libraries by the usual names may be another build."""
    named = os.environ.get("REFERENCE_LIB")
    folders = [Path(named)] if named else Path("/usr/lib").glob("*-linux-gnu")
    return next((each for each in folders if (each / "lapack/liblapack.so.3").exists()), None)


class Fortran:
    def __init__(self, folder, scratch):
        compile_c("-shared", "-fPIC", "-o", scratch / "fortran.so", C_SOURCES / "fortran.c")
        self._helper = ctypes.CDLL(str(scratch / "fortran.so"), ctypes.RTLD_GLOBAL)
        ctypes.CDLL(str(folder / "blas/libblas.so.3"))
        self._library = ctypes.CDLL(str(folder / "lapack/liblapack.so.3"))

    def has(self, name):
        return hasattr(self._library, f"{name}_")

    def __call__(self, name, *arguments):
        """An integer or a flag is passed by address, as an array is."""
        held = [_in_memory(argument) for argument in arguments]
        addresses = [each.__array_interface__["data"][0] for each in held]
        words = (ctypes.c_uint64 * _WORDS)(*addresses, *[1] * (_WORDS - len(held)))
        outcome = self._helper.call_fortran(getattr(self._library, f"{name}_"), words)
        if outcome == _FAULTED:
            raise FaultError(ctypes.c_uint64.in_dll(self._helper, "fault_address").value)
        if outcome == _REJECTED:
            raise RejectedError(name)


def _in_memory(argument):
    argument = flag(argument) if isinstance(argument, enum.Enum) else argument
    if argument is None:
        raise RejectedError("a flag that the reference lacks")
    if isinstance(argument, str):
        return np.array([ord(argument)], "u1")
    return np.array([argument], "i4") if isinstance(argument, int) else argument
