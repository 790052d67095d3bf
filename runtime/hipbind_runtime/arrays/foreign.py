"""How to read other libraries' arrays and numbers. The core asks once for each type."""

from __future__ import annotations

import numbers
import operator
import sys

from hipbind_runtime.light_typing import Any, NamedTuple

_DEVICES_WITH_STREAMS = (2, 10, 13)  # DLPack's CUDA, ROCm and CUDA managed
_NO_SYNCHRONISATION = -1
_DLPACK_VERSION = (1, 0)

# Their arrays are immutable, but their DLPack capsules do not say so.
_IMMUTABLE_PACKAGES = ("jax.", "jaxlib.", "tensorflow.")

_REAL, _COMPLEX, _BOOL, _BUFFER, _DLPACK, _CUDA_INTERFACE = range(6)  # `Protocol` in base.h


class Reader(NamedTuple):
    protocol: int
    exporter: object = None  # gives a DLPack capsule
    exchange_api: object = None
    immutable: bool = False
    lazy_views: bool = False  # like torch, it may hold values that are not yet in its memory
    also_on_host: bool = False
    check: object = None  # raises if the array's memory is not its value
    is_cupy: bool = False  # its attributes are cheaper to read than either protocol
    grad_is_on: object = None
    tell_autograd: object = None  # is given the tensors that a routine has written


def reader_for(cls: type, has_buffer: bool) -> Reader:
    """The cheapest protocol that tells the truth about this type."""
    if issubclass(cls, numbers.Complex) and not _derives_from(cls, "numpy", "timedelta64"):
        return Reader(_REAL if issubclass(cls, numbers.Real) else _COMPLEX)
    if _derives_from(cls, "numpy", "bool_"):
        return Reader(_BOOL)
    immutable = any(f"{base.__module__}.".startswith(_IMMUTABLE_PACKAGES) for base in cls.__mro__)
    lazy_views = all(hasattr(cls, name) for name in ("is_conj", "is_neg", "requires_grad"))
    # Some device arrays have a buffer that works only when they are on the host.
    has_interface = hasattr(cls, "__cuda_array_interface__")
    if has_buffer and not immutable and not has_interface:
        is_masked = _derives_from(cls, "numpy.ma", "MaskedArray")
        return Reader(_BUFFER, check=refuse_masked_elements if is_masked else None)
    if has_interface and _has_numpys_dlpack(cls):
        return Reader(_CUDA_INTERFACE, also_on_host=True)  # mapped or managed; NumPy cannot say
    exchange_api = getattr(cls, "__dlpack_c_exchange_api__", None)
    if exchange_api is None and not hasattr(cls, "__dlpack__"):
        return Reader(_CUDA_INTERFACE, immutable=immutable)  # which an instance alone may have
    if _derives_from(cls, "torch", "Tensor"):
        return _torch_reader(sys.modules["torch"], exchange_api)
    # An immutable array's stream is private, so only its library can wait for it.
    exporter = operator.methodcaller("__dlpack__") if immutable else _Exporter().export
    is_cupy = cls is getattr(sys.modules.get("cupy"), "ndarray", None)
    return Reader(_DLPACK, exporter, exchange_api, immutable, lazy_views, is_cupy=is_cupy)


def _torch_reader(torch: Any, exchange_api: object) -> Reader:
    """Its `__dlpack__` refuses a tensor that requires grad, or that is on another device."""

    def tell_each(tensors: list[Any]) -> None:
        for tensor in tensors:
            if not tensor.is_inference():
                torch.autograd.graph.increment_version(tensor)

    tell = torch._C._increment_version if torch.__version__ >= "2.5" else tell_each
    reader = Reader(_DLPACK, torch.utils.dlpack.to_dlpack, exchange_api, lazy_views=True)
    return reader._replace(
        grad_is_on=torch.is_grad_enabled, tell_autograd=tell if torch.__version__ >= "2.1" else None
    )


def require_plain(array: object) -> None:
    """For what is about to go through `np.asarray`, which would mangle these."""
    refuse_masked_elements(array)
    refuse_sparse(array)


def refuse_masked_elements(array: Any) -> None:
    if _derives_from(type(array), "numpy.ma", "MaskedArray") and 1 in array.mask.tobytes():
        raise ValueError("the array has masked elements, which C would use; pass its .filled()")


def refuse_sparse(matrix: Any) -> None:
    """The core also calls this on whatever it has failed to read."""
    modules = (f"{base.__module__}.".removeprefix("cupyx.") for base in type(matrix).__mro__)
    if any(module.startswith("scipy.sparse.") for module in modules):
        parts, dense = ".tocsr()'s .indptr, .indices and .data", ".toarray()"
    elif _derives_from(type(matrix), "torch", "Tensor") and "sparse" in str(matrix.layout):
        parts = ".to_sparse_csr()'s .crow_indices(), .col_indices() and .values()"
        dense = ".to_dense()"
    else:
        return
    raise TypeError(
        f"a sparse matrix is several arrays; pass its {parts}, each on the device, to a sparse "
        f"routine or to hipsparseCreateCsr, or pass its {dense}"
    )


def _derives_from(cls: type, module: str, name: str) -> bool:
    """Imports nothing: a module that is not loaded has no subclasses."""
    return issubclass(cls, getattr(sys.modules.get(module), name, ()))


def _has_numpys_dlpack(cls: Any) -> bool:
    is_ndarray = _derives_from(cls, "numpy", "ndarray")
    return is_ndarray and cls.__dlpack__ is sys.modules["numpy"].ndarray.__dlpack__


class _Exporter:
    """Calls one type's `__dlpack__`, and remembers if it predates versioned capsules."""

    def __init__(self) -> None:
        self._versioned = True

    def export(self, array: Any) -> object:
        try:
            if self._versioned:
                return array.__dlpack__(
                    stream=_NO_SYNCHRONISATION, max_version=_DLPACK_VERSION, copy=False
                )
            return array.__dlpack__(stream=_NO_SYNCHRONISATION)
        except Exception:
            pass  # Asking for the device first would slow every call; producers differ in errors.
        has_streams = array.__dlpack_device__()[0] in _DEVICES_WITH_STREAMS
        options = {"stream": _NO_SYNCHRONISATION} if has_streams else {}
        try:
            return array.__dlpack__(**options, max_version=_DLPACK_VERSION, copy=False)
        except TypeError:
            capsule = array.__dlpack__(**options)
        self._versioned = False
        return capsule
