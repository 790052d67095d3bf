"""Other libraries' streams."""

from __future__ import annotations

import operator

from hipbind_runtime._core import DeviceMemory, Pointer
from hipbind_runtime.quick import Any

_DEFAULT_STREAMS = (1, 2)  # the protocols' legacy and per-thread default streams


def stream_address(stream: Any) -> int:
    """The address of another library's stream."""
    if hasattr(stream, "__cuda_stream__"):
        protocol = stream.__cuda_stream__
        version, address = protocol() if callable(protocol) else protocol
        if version != 0:
            raise ValueError(f"version {version} of __cuda_stream__ is not supported")
    elif hasattr(stream, "cuda_stream"):
        address = stream.cuda_stream
    elif hasattr(stream, "ptr") and not _has_another_kind_of_ptr(type(stream)):
        address = stream.ptr
    else:
        is_address = isinstance(stream, int | Pointer)
        advice = "; hip.hipStream_t(address) borrows one" if is_address else ""
        raise TypeError(f"expected a stream, got {type(stream).__name__}{advice}")
    # The null stream is ordered with both default streams, and every release knows it.
    return 0 if address in _DEFAULT_STREAMS else operator.index(address)


def _has_another_kind_of_ptr(cls: type) -> bool:
    if cls.__module__.partition(".")[0] == "cupy":  # events and memory have one too
        return not any("Stream" in base.__name__ for base in cls.__mro__)
    return issubclass(cls, DeviceMemory) or hasattr(cls, "__cuda_array_interface__")
