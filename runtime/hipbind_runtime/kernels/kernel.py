"""The user's own kernel, compiled or loaded, with every argument of a launch checked."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Self

from hipbind_runtime import _core
from hipbind_runtime.device import calls as device
from hipbind_runtime.device.code_length import require_whole
from hipbind_runtime.kernels import types
from hipbind_runtime.kernels.code_objects import sizes_in
from hipbind_runtime.kernels.compiler import Compiled, architecture_of, compile_kernel
from hipbind_runtime.kernels.devices import Devices, sizes_from_driver
from hipbind_runtime.kernels.launcher import UNTYPED, launcher
from hipbind_runtime.kernels.types import Parameter

_POINTER_SIZE = 8


class Kernel(_core.Launcher):
    """Compiles `source`, and is then the kernel `name`, such as "axpy<float>" or "maths::scale".

    `headers` maps the names that it includes to their text. `arch`, such as "gfx90a" or "sm_90",
    defaults to that of each device that the kernel is called on.

    `kernel(grid, block, *arguments, stream=None, shared_memory=0)` queues it on the current device.
    Each argument is checked against its parameter. What the kernel indexes cannot be checked.
    """

    __module__ = "hipbind"

    def __init__(
        self,
        source: str,
        name: str,
        options: Sequence[str] = (),
        headers: Mapping[str, str] | None = None,
        arch: str | None = None,
    ) -> None:
        _require_texts(source=[source], name=[name], options=options)
        compiled = cache(partial(compile_kernel, source, name, tuple(options), dict(headers or {})))
        first = compiled(arch or architecture_of(device.current()))
        routine = launcher(name, first.parameters)

        def code_for(device_id: int) -> tuple[bytes, str]:
            found: Compiled = compiled(arch or architecture_of(device_id))
            return found.code, found.symbol

        self._name, self._code, self._parameters = name, first.code, list(first.parameters)
        self._devices = Devices(code_for, lambda function: routine)

    @classmethod
    def load(
        cls,
        code_or_path: bytes | str | os.PathLike[str],
        name: str,
        parameters: Sequence[str] | None = None,
    ) -> Self:
        """The kernel whose symbol is `name`, in a code object from hipcc or nvcc.

        Its types are those in a mangled name, or `parameters`, such as ("int", "const float *").
        Without them only sizes are checked, and each scalar must state its width, as np.int32 does.
        """
        _require_texts(name=[name], parameters=parameters or ())
        if isinstance(code_or_path, str | os.PathLike):
            code_or_path = Path(code_or_path).read_bytes()
        code = bytes(memoryview(code_or_path))
        require_whole(code)
        stated = (
            types.parameters_in(name) if parameters is None else map(types.parameter, parameters)
        )
        typed, found = None if stated is None else list(stated), list[Parameter]()

        def routine_for(function: _core.Handle) -> Callable[..., object]:
            sizes = sizes_in(code, name)
            found[:] = _sized(name, typed, sizes_from_driver(function) if sizes is None else sizes)
            return launcher(name, found)

        kernel = cls.__new__(cls)
        kernel._name, kernel._code, kernel._parameters = name, code, found
        kernel._devices = Devices(lambda device_id: (code, name), routine_for)
        kernel._devices[device.current()]
        return kernel

    @property
    def parameters(self) -> tuple[str, ...]:
        """Their types in C++. One that is not known is "?" and its size."""
        return tuple(parameter.spelling for parameter in self._parameters)

    @property
    def code(self) -> bytes:
        """The code object. On CUDA, one that hipbind compiled is PTX."""
        return self._code

    def __repr__(self) -> str:
        return f"<Kernel {self._name}({', '.join(self.parameters)})>"


def _require_texts(**groups: Sequence[object]) -> None:
    for name, texts in groups.items():
        if isinstance(texts, str):
            raise TypeError(f"{name} must be a sequence of str, not one str")
        if wrong := [text for text in texts if not isinstance(text, str)]:
            raise TypeError(f"{name}: expected str, got {type(wrong[0]).__name__}")


def _sized(name: str, typed: list[Parameter] | None, sizes: list[int] | None) -> list[Parameter]:
    """The stated types, held to the sizes that the code gives."""
    if sizes is None:
        if typed is None or not all(each.is_pointer or each.size for each in typed):
            raise ValueError(
                f"the code object does not give the sizes of {name}'s parameters; pass "
                "`parameters` with no struct by value, or build it without compression"
            )
        return typed
    if typed is None:
        return [Parameter(f"{UNTYPED}{size}", size=size) for size in sizes]
    if len(typed) != len(sizes):
        raise ValueError(f"{name} has {len(sizes)} parameters in the code object, not {len(typed)}")
    for index, (each, size) in enumerate(zip(typed, sizes, strict=True), 1):
        if (_POINTER_SIZE if each.is_pointer else each.size or size) != size:
            raise ValueError(
                f"parameter {index} of {name} has {size} bytes, so is no {each.spelling}"
            )
    pairs = zip(typed, sizes, strict=True)
    return [each if each.is_pointer else each._replace(size=size) for each, size in pairs]
