"""DLPack's C exchange API, from a test double and from torch."""

import ctypes
import sys
import weakref
from types import SimpleNamespace

import numpy as np
import pytest

from hipbind_runtime import _core
from hipbind_runtime import declare as c
from hipbind_runtime.declare import In, Out
from tests.core.arrays import Tensor, capsule_pointer, read_only

_Export = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.POINTER(ctypes.c_void_p))
_NAME, _USED = b"dlpack_exchange_api", b"used_dltensor_versioned"
_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(
    ("PyCapsule_New", ctypes.pythonapi)
)


@_Export
def _export(exchanged, tensor):
    capsule = exchanged.array.__dlpack__(max_version=(1, 0))
    tensor[0] = capsule_pointer(capsule, b"dltensor_versioned")
    return ctypes.pythonapi.PyCapsule_SetName(ctypes.py_object(capsule), _USED)


# Version 1.3, reached from a table of a later major version.
_TABLE = (ctypes.c_uint64 * 7)(1 | 3 << 32, 0, 0, ctypes.cast(_export, ctypes.c_void_p).value)
_NEWER = (ctypes.c_uint64 * 2)(2, ctypes.addressof(_TABLE))


class Exchanged:
    __dlpack_c_exchange_api__ = _new_capsule(ctypes.addressof(_NEWER), _NAME, None)

    def __init__(self, array):
        self.array = array


def test_an_exchanged_tensor_is_read_and_deleted(double):
    routine, data = double.bind(x=Out(c.float64)), np.zeros(3)
    routine(Exchanged(data))
    assert double.words(1) == [data.ctypes.data]
    with pytest.raises(ValueError, match="read-only"):
        routine(Exchanged(read_only(data)))
    alive = weakref.ref(data)
    del data
    assert alive() is None


class LikeTorch(Exchanged):
    requires_grad = pinned = False

    def is_conj(self):
        return False

    is_neg = is_conj

    def is_pinned(self):
        return self.pinned


def test_a_pinned_tensor_is_device_memory_though_exported_as_host_memory(double):
    routine, tensor = double.bind(x=In(c.float64, c.DEVICE)), LikeTorch(np.zeros(3))
    with pytest.raises(ValueError, match="expected device memory"):
        routine(tensor)
    tensor.pinned = True
    routine(tensor)
    assert double.words(1) == [tensor.array.ctypes.data]


@ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.POINTER(Tensor))
def _lend(exchanged, tensor):
    exchanged.capsule = exchanged.array.__dlpack__()
    tensor[0] = Tensor.from_address(capsule_pointer(exchanged.capsule, b"dltensor"))
    return 0


_LENDING = (ctypes.c_uint64 * 7)(*_TABLE[:5], ctypes.cast(_lend, ctypes.c_void_p).value)


@pytest.mark.parametrize(("version", "is_told"), [("2.0", False), ("2.4", True), ("2.5", True)])
def test_a_double_of_torch_lends_its_tensor_and_is_told_of_writes(
    double, monkeypatch, version, is_told
):
    class TensorDouble(LikeTorch):
        __dlpack_c_exchange_api__ = _new_capsule(ctypes.addressof(_LENDING), _NAME, None)
        is_inference = LikeTorch.is_conj
        layout = "strided"

    told = []
    torch = SimpleNamespace(
        __version__=version,
        Tensor=TensorDouble,
        is_grad_enabled=lambda: True,
        utils=SimpleNamespace(dlpack=SimpleNamespace(to_dlpack=None)),
        autograd=SimpleNamespace(graph=SimpleNamespace(increment_version=told.append)),
        _C=SimpleNamespace(_increment_version=told.extend if version == "2.5" else None),
    )
    monkeypatch.setitem(sys.modules, "torch", torch)
    routine, tensor = double.bind(x=Out(c.float64)), TensorDouble(np.zeros(3))
    routine(tensor)
    assert hasattr(tensor, "capsule")
    assert (double.words(1), told) == ([tensor.array.ctypes.data], [tensor] * is_told)
    tensor.is_neg = lambda: True
    with pytest.raises(ValueError, match="resolve_neg"):
        routine(tensor)
    tensor.requires_grad = True
    with pytest.raises(ValueError, match="detach"):
        routine(tensor)


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="torch is not installed")


def test_torch_tensors_are_read_without_dunder_dlpack(double, torch, monkeypatch):
    if not hasattr(torch.Tensor, "__dlpack_c_exchange_api__"):
        pytest.skip("this torch has no exchange API")
    monkeypatch.delattr(torch.Tensor, "__dlpack__")
    view = torch.zeros(10, dtype=torch.bfloat16)[2::2]
    double.bind(x=Out(c.bfloat16, length="4", inc="2"))(view)
    assert double.words(1) == [view.data_ptr()]
    assert _core.describe(view)[:4] == (view.data_ptr(), "bfloat16", (4,), (4,))


def test_torch_tensors_whose_memory_is_not_their_value(double, torch):
    routine, numbers = double.bind(x=In(None)), torch.ones(1, dtype=torch.complex64)
    for tensor, advice in [
        (numbers.conj(), "resolve_conj"),
        (numbers.conj().imag, "resolve_neg"),
        (torch.nn.Parameter(torch.ones(2)), "detach"),
        (torch.ones(2).to_sparse(), ""),
        (torch.ones(2, device="meta"), ""),
    ]:
        with pytest.raises((TypeError, ValueError), match=f"argument 'x': .*{advice}"):
            routine(tensor)
    assert double.state.calls == 0
