"""Private copies of the committed modules, whose routines reach one do-nothing C test double."""

import ctypes
import importlib.util
import itertools
from functools import cache, partial
from types import SimpleNamespace

import pytest

from hipbind import Handle
from hipbind_runtime import declare
from hipbind_runtime.device import calls as device
from hipbind_runtime.device import tables
from hipbind_runtime.library import Library
from hipbind_runtime.targets.adaptation import Adaptation
from tests.doubles.fixtures import compile_c

DOUBLE = """
long entries;
long counted(void) { entries++; return 0; }
long uncounted(void) { return 0; }
"""
ACCESSORS = ("getpointermode", "getstream")
REPORTED = 4096
_addresses = itertools.count(0x5000_0000, 256)
_answering = []  # C may call these for as long as the process lives


def _private_copy(name):
    spec = importlib.util.find_spec(name)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@cache
def _library(name, flavour=None):
    module = _private_copy(f"hipbind.{name}")
    module._c = _private_copy(f"hipbind._signatures.{name}")
    return module


@pytest.fixture(scope="session")
def c_double(tmp_path_factory):
    path = tmp_path_factory.mktemp("nothing") / "nothing.so"
    compile_c("-shared", "-fPIC", "-o", path, "-xc", "-", source=DOUBLE)
    return ctypes.CDLL(str(path))


@pytest.fixture
def entries(c_double):
    """`.value` counts the times that C was entered."""
    return ctypes.c_long.in_dll(c_double, "entries")


@pytest.fixture
def library(c_double, monkeypatch):
    def locate(self, routine, signature):
        is_accessor = routine.lower().replace("_", "").endswith(ACCESSORS)
        function = c_double.uncounted if is_accessor else c_double.counted
        return ctypes.cast(function, ctypes.c_void_p).value, Adaptation("rocm-7", routine)

    uploaded = SimpleNamespace(address=64, release=lambda: None)
    monkeypatch.setattr(Library, "locate", locate)
    monkeypatch.setattr(tables, "upload", lambda addresses, stream: uploaded)
    monkeypatch.setattr(device, "is_capturing", lambda stream: False)
    return _library


@pytest.fixture
def answering(library, monkeypatch):
    """As `library`, but the double makes handles, and each size that it reports is REPORTED."""
    silent = Library.locate

    def locate(self, routine, signature):
        roles = list(signature.parameters.values())
        outputs = [role for role in roles if isinstance(role, declare.Returned | declare.Updated)]
        outputs = [role for role in outputs if _is_size(role) or issubclass(_class(role), Handle)]
        outputs += [role for role in roles if getattr(role, "owner", None) and role not in outputs]
        if not outputs or routine.lower().replace("_", "").endswith(ACCESSORS):
            return silent(self, routine, signature)

        def answer(*words):
            for role in outputs:
                value = REPORTED if _is_size(role) else next(_addresses)
                ctypes.c_uint32.from_address(words[roles.index(role)]).value = value
            return 0

        _answering.append(ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_void_p] * len(roles))(answer))
        return ctypes.cast(_answering[-1], ctypes.c_void_p).value, Adaptation("rocm-7", routine)

    monkeypatch.setattr(Library, "locate", locate)
    return partial(_library, flavour="answering")


def _is_size(role):
    return getattr(role, "type", None) in (declare.int32, declare.int64, declare.uint64)


def _class(role):
    return role.type if isinstance(role.type, type) else object
