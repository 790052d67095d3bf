"""The routine that launches a kernel with these parameters. The core checks it as any other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.interceptors.variants import planned_by
from hipbind_runtime.kernels import values
from hipbind_runtime.kernels.types import Parameter
from hipbind_runtime.plan.model import Plan, Step
from hipbind_runtime.plan.planner import make_plan

UNTYPED = "?"
_ROUTINE = "hipModuleLaunchKernel"
_MOST_PARAMETERS = _core.MAX_SLOTS - 2


def launcher(name: str, parameters: Sequence[Parameter]) -> Callable[..., object]:
    if len(parameters) > _MOST_PARAMETERS:
        raise UnavailableError(
            f"{name} has {len(parameters)} parameters, and a Kernel can have {_MOST_PARAMETERS}; "
            "put some in a struct"
        )
    return planned_by(partial(_plan, name, parameters), name)


def _plan(name: str, parameters: Sequence[Parameter]) -> Plan:
    """HIP's launch, with the kernel's parameters for its own."""
    hip, declared = _core.declaration(getattr(import_module("hipbind._signatures.hip"), _ROUTINE))
    launch = declared()
    address, adaptation = hip.locate(_ROUTINE, launch)
    located = address, adaptation._replace(order=None)
    library: Any = SimpleNamespace(**vars(hip) | {"name": "kernel"}, locate=lambda *_: located)
    named = {f"#{index}: {each.spelling}": each for index, each in enumerate(parameters, 1)}
    roles = {key: launch.parameters[key] for key in ("f", "stream")}
    roles |= {key: _role(parameter) for key, parameter in named.items()}
    plan = make_plan(library, name, declare.Signature(launch.result, **roles))
    steps = tuple(_completed(step, named.get(step.name)) for step in plan.steps)
    wrong_count = partial(_wrong_count, name, parameters)
    return plan._replace(steps=steps, launches=True, queues_work=True, left_out_error=wrong_count)


def _role(parameter: Parameter) -> object:
    if parameter.is_pointer:
        return (declare.In if parameter.const else declare.InOut)(parameter.element, declare.DEVICE)
    return parameter.element if parameter.element and parameter.lanes == 1 else declare.address


def _completed(step: Step, parameter: Parameter | None) -> Step:
    if parameter is None or (parameter.element and parameter.lanes == 1):
        return step
    if parameter.is_pointer:
        sizes = {"item_size": parameter.size, "item_alignment": parameter.alignment}
        return step._replace(details=step.details._replace(**sizes))
    if parameter.element:
        return step._replace(role="bytes", details=partial(values.as_vector, parameter))
    if parameter.alignment:  # so the compiler has said that it is a struct
        return step._replace(role="bytes", details=partial(values.as_struct, parameter))
    return step._replace(role="bytes", details=partial(values.as_sized, parameter.size))


def _wrong_count(name: str, parameters: Sequence[Parameter], given: int) -> Exception:
    listed = ", ".join(parameter.spelling for parameter in parameters)
    return TypeError(
        f"{name}({listed}) takes {len(parameters)} arguments after the grid and the block, "
        f"not {given}"
    )
