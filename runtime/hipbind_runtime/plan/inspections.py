"""The steps that only the debug mode takes, set apart so that other calls do not pay for them."""

from __future__ import annotations

from hipbind_runtime import declare
from hipbind_runtime.light_typing import Any
from hipbind_runtime.plan.model import ABSENT, Contents, Step
from hipbind_runtime.plan.parameters import Parameters

_UNFILLED = "out", "scratch", "status"


def inspections_of(parameters: Parameters, steps: list[Step]) -> tuple[Step, ...]:
    """A check that may rest on device memory is made again, and then what it is about is read."""
    found: list[tuple[bool, bool, Step]] = []
    for step in steps:
        role: Any = parameters.roles[step.name] if step.argument != ABSENT else None
        role = role.item if isinstance(role, declare.Table) else role
        is_repeated = parameters.may_read_device(*_operands(step))
        if is_repeated and step.role == "table":
            continue  # it is made only once, so nothing holds its arrays to such an extent
        # Offsets come before the sizes that they give, and a structure's use before its end.
        turn = getattr(role, "holds", "") != "offsets", getattr(role, "structure", "") == "replaced"
        added = (step if is_repeated else None), _contents(parameters, step, role)
        found += [(*turn, each) for each in added if each]
    return tuple(step for *_, step in sorted(found, key=lambda each: each[:2]))


def _operands(step: Step) -> list[int]:
    if step.role not in ("array", "table"):
        return [step.details.value] if step.role == "require" else []
    *sizes, _, axes = (step.details.item if step.role == "table" else step.details).extent
    return [*sizes, *(axes or ())]


def _contents(parameters: Parameters, step: Step, role: object) -> Step | None:
    compile = parameters.compile
    if isinstance(role, declare.Value) and role.structure:
        details = Contents(ABSENT, ABSENT, compile(role.when or 1))
        return Step("contents", step.name, step.slot, details=details)
    if not (isinstance(role, declare.Array) and role.holds):
        return None
    keeper = ABSENT if role.keeper else step.keeper  # which is checked where it is used
    if keeper == ABSENT and role.intent in _UNFILLED:
        return None
    base = compile(role.base or int(role.holds == "pivots"))
    details = Contents(base, compile(role.bound), ABSENT)
    return Step("contents", step.name, step.slot, details=details, keeper=keeper)
