"""Declaring routines, asking whether they are there, and calls that need no plan."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from hipbind_runtime import _core
from hipbind_runtime import declare as c
from hipbind_runtime.errors import LibraryNotFoundError, UnavailableError
from hipbind_runtime.library import Library, available
from tests.core.double import STATUS


def test_declaring_a_library_imports_next_to_nothing():
    script = """
import sys
before = set(sys.modules)
import hipbind_runtime.declare, hipbind_runtime.enums, hipbind_runtime.handles
from hipbind_runtime.library import Library
library = Library("absent", "blas", files={}, system_package="blas")
library.routine(lambda: 1 / 0), library.types_of("hip")
print(*set(sys.modules) - before - {"__future__", "atexit"})
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    modules = ["", "._core", ".declare", ".enums", ".errors", ".handles", ".library"]
    assert sorted(imported) == [f"hipbind_runtime{module}" for module in modules]


def test_types_of_imports_at_first_use(monkeypatch):
    types = Library("double", "blas", files={}, system_package="").types_of("hip")
    monkeypatch.setitem(sys.modules, "double._types.hip", SimpleNamespace(hipStream_t=int))
    assert types.hipStream_t is int


class Missing(Library):
    def locate(self, routine, signature):
        raise LibraryNotFoundError("nowhere")


def test_available(double, monkeypatch):
    def wrapper():
        pass

    missing = Missing("double", "blas", files={}, system_package="")
    no_symbol = double.bind(STATUS, "absent")
    for routine, expected in [
        (double.bind(), True),
        (no_symbol, False),
        (missing.routine(lambda: c.Signature(None)), False),
    ]:
        monkeypatch.setitem(globals(), "_c", SimpleNamespace(wrapper=routine))
        assert available(wrapper) is expected
    with pytest.raises(UnavailableError):
        no_symbol()
    with pytest.raises(TypeError, match="takes a routine"):
        available(print)


def test_dlopen_dlsym_and_call_plain(double, tmp_path):
    absent = str(tmp_path / "libabsent.so")
    assert _core.dlopen(absent, True) is None
    with pytest.raises(OSError, match="libabsent"):
        _core.dlopen(absent, False)
    shared = _core.dlopen(str(double.path), True)
    assert _core.dlsym(shared, "absent") is None
    double.state.status = -4
    assert _core.call_plain(_core.dlsym(shared, "record"), -1, 2**64 - 2, *range(7)) == -4
    assert double.words(9) == [-1, -2, *range(7)]
