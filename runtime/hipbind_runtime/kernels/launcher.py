"""The routine that launches a kernel with these parameters. The core checks it as any other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.kernels import values
from hipbind_runtime.kernels.types import Parameter
from hipbind_runtime.plan.model import Plan, Step
from hipbind_runtime.plan.planner import make_plan
from hipbind_runtime.targets.adaptation import Adaptation

UNTYPED = "?"
_ROUTINE = "hipModuleLaunchKernel"
_MOST_PARAMETERS = _core.MAX_SLOTS - 2


class _Launching:
    """A library of one routine, which is HIP's launch with a kernel's parameters for its own."""

    package, name = "hipbind", "kernel"

    def __init__(self, parameters: dict[str, Parameter]) -> None:
        self._parameters = parameters
        raw = getattr(import_module("hipbind._signatures.hip"), _ROUTINE)
        self._hip, declared = _core.declaration(raw)
        self.raw, self.logging = declared(), self._hip.logging

    def locate(self, routine: str, signature: declare.Signature) -> tuple[int, Adaptation]:
        address, adaptation = self._hip.locate(_ROUTINE, self.raw)
        return address, adaptation._replace(order=None)

    def _plan(self, routine: str, signature: declare.Signature) -> Plan:
        plan = make_plan(self, routine, signature)
        steps = (_completed(step, self._parameters.get(step.name)) for step in plan.steps)
        wrong_count = partial(_wrong_count, routine, [*self._parameters.values()])
        return plan._replace(
            steps=tuple(steps), launches=True, queues_work=True, left_out_error=wrong_count
        )


def launcher(name: str, parameters: Sequence[Parameter]) -> Callable[..., object]:
    if len(parameters) > _MOST_PARAMETERS:
        raise UnavailableError(
            f"{name} has {len(parameters)} parameters, and a Kernel can have {_MOST_PARAMETERS}; "
            "put some in a struct"
        )
    named = {f"#{index}: {each.spelling}": each for index, each in enumerate(parameters, 1)}
    library: Any = _Launching(named)
    fixed = {key: library.raw.parameters[key] for key in ("f", "stream")}

    def declared() -> declare.Signature:
        roles = {key: _role(parameter) for key, parameter in named.items()}
        return declare.Signature(library.raw.result, **fixed, **roles)

    declared.__name__ = name
    return _core.new_routine(library, declared)


def _role(parameter: Parameter) -> object:
    if parameter.is_pointer:
        return (declare.In if parameter.const else declare.InOut)(parameter.element, declare.DEVICE)
    return parameter.element if parameter.element and parameter.lanes == 1 else declare.address


def _completed(step: Step, parameter: Parameter | None) -> Step:
    if parameter is None or (parameter.element and parameter.lanes == 1):
        return step
    if parameter.is_pointer:
        return step._replace(item_size=parameter.size, item_alignment=parameter.alignment)
    if parameter.element:
        return step._replace(role="bytes", hook=partial(values.as_vector, parameter))
    if parameter.alignment:  # so the compiler has said that it is a struct
        return step._replace(role="bytes", hook=partial(values.as_struct, parameter))
    return step._replace(role="bytes", hook=partial(values.as_sized, parameter.size))


def _wrong_count(name: str, parameters: list[Parameter], given: int) -> Exception:
    listed = ", ".join(parameter.spelling for parameter in parameters)
    return TypeError(
        f"{name}({listed}) takes {len(parameters)} arguments after the grid and the block, "
        f"not {given}"
    )
