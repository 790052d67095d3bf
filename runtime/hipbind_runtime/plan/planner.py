"""Turns a Signature and its Adaptation into the plan that the core follows at every call."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hipbind_runtime import _core, declare
from hipbind_runtime.loader.locations import NVIDIA
from hipbind_runtime.loader.vendors import VENDORS
from hipbind_runtime.plan.failures import Failures
from hipbind_runtime.plan.inspections import inspections_of
from hipbind_runtime.plan.model import ABSENT, Memory, Plan, Step, Table, TypePlan
from hipbind_runtime.plan.parameters import MADE, Library, Parameters
from hipbind_runtime.plan.questions import HandleQuestions
from hipbind_runtime.plan.results import result_class
from hipbind_runtime.plan.steps import Steps
from hipbind_runtime.plan.types import passed_by_value, plan_type
from hipbind_runtime.targets.adaptation import RESULT

_OUTPUTS = declare.Returned, declare.Updated, declare.ReturnedText, declare.Result


def make_plan(library: Library, routine: str, signature: declare.Signature) -> Plan:
    parameters = Parameters(library, routine, signature)
    adaptation, roles = parameters.adaptation, parameters.roles
    maker = Steps(parameters)
    steps = [step for item in roles.items() if (step := maker.for_argument(*item))]
    unfilled = sorted({*range(len(parameters.words))} - {*parameters.slots.values()})
    steps += [maker.for_filler(slot, parameters.words[slot]) for slot in unfilled]
    steps += [step for item in roles.items() for step in maker.requirements(*item)]
    steps += _access_steps(steps) if adaptation.on_runtime else []
    inspections = inspections_of(parameters, steps)
    steps = [step for step in steps if not _is_only_inspected(parameters, step)]
    memories = tuple(step for item in roles.items() for step in maker.memories(*item))

    status = signature.result if isinstance(signature.result, declare.Status) else None
    made = signature.result if isinstance(signature.result, declare.Returned) else None
    result_type = (status.enum or declare.int32) if status else signature.result
    result = passed_by_value(plan_type(made.type if made else result_type, RESULT, adaptation))
    returns_result = status.returned if status else not made and signature.result is not None
    outputs = parameters.having(*_OUTPUTS)
    fields = (*["value"] * returns_result, *outputs)

    on_cuda = adaptation.target in VENDORS[NVIDIA].targets
    logging = library.logging.get("cuda" if on_cuda else "rocm")
    failures = Failures(routine, roles, parameters.arguments, logging)
    status_error = partial(failures.status_error, result.from_target, adaptation.on_runtime)
    needs_mode = any(memory.space == declare.POINTER_MODE for memory in _memory_in(steps))
    uploads = any(roles[name].space != declare.HOST for name in parameters.having(declare.Table))
    queues_work = adaptation.on_runtime and _queues_work(steps)
    follows = len(parameters.arguments) == 2 and _sets_stream(steps)
    if adaptation.on_runtime:
        from hipbind_runtime.device import calls as device

        device.attach_core()
    return Plan(
        name=routine,
        address=parameters.address,
        steps=tuple(sorted(steps, key=_turn)),
        memories=memories,
        inspections=inspections,
        nodes=tuple(parameters.nodes),
        argument_count=len(parameters.arguments),
        word_count=len(parameters.words),
        result=result,
        returns_result=returns_result,
        successes=_successes(status, result) if status else None,
        outputs=bytes(map(parameters.slot, outputs)),
        pack=result_class(routine, fields) if len(fields) > 1 else None,
        stream_slot=parameters.slot(parameters.first(_core.Stream)),
        on_runtime=adaptation.on_runtime,
        queues_work=queues_work,
        needs_context=adaptation.in_driver,
        handle_slot=parameters.slot(parameters.first(_core.Handle)),
        get_pointer_mode=needs_mode and parameters.getter("_get_pointer_mode"),
        get_stream=(queues_work or uploads) and parameters.getter("_get_stream", None, uploads),
        reads_unused_tables=on_cuda,
        questions=HandleQuestions(parameters.getter),
        status_error=failures.nothing_made if made else status_error,
        left_out_error=partial(failures.left_out_error, adaptation.target),
        failures=failures,
        result_slot=parameters.slot(MADE if made else None),
        follow=partial(_follow, parameters, failures) if follows else None,
    )


def _is_only_inspected(parameters: Parameters, step: Step) -> bool:
    return step.role == "require" and parameters.must_read_device(step.details.value)


def _turn(step: Step) -> tuple[int, bool]:
    """A scalar's condition may name the scalars that have none."""
    return _core.ROLES.index(step.role), step.role == "scalar" and step.details.null_when != ABSENT


def _memory_in(steps: list[Step]) -> list[Memory]:
    tables = [step.details for step in steps if isinstance(step.details, Table)]
    others = [step.details for step in steps if isinstance(step.details, Memory)]
    return [*others, *(memory for table in tables for memory in (table.item, table.pointers))]


def _handles(steps: list[Step]) -> list[Step]:
    return [step for step in steps if step.role == "value" and step.type.kind == "handle"]


def _access_steps(steps: list[Step]) -> list[Step]:
    """For a routine that computes. Setting a handle up, or asking it a size, needs no GPU."""
    objects = [s for s in _handles(steps) if not s.type.foreign_stream and s.keeper == ABSENT]
    placed = [step for step in objects if hasattr(step.type.cls, "_on_device")]
    writes = any(memory.writes and memory.space != declare.HOST for memory in _memory_in(steps))
    combines = len(objects) > 1 and not any(step.role == "returned" for step in steps)
    if not (placed and (writes or combines)):
        return []
    keepers = {step.keeper for step in steps}  # whose arrays are being replaced
    holders = [step for step in objects if step not in placed and step.slot not in keepers]
    return [Step("access", s.name, s.slot, details=s in placed) for s in (*placed, *holders)]


def _queues_work(steps: list[Step]) -> bool:
    """Whether it is given memory or a second object, and destroys nothing."""
    destroys = any(step.role == "destroyed" for step in steps)
    has_operands = bool(_memory_in(steps)) or len(_handles(steps)) > 1
    return has_operands and not _sets_stream(steps) and not destroys


def _sets_stream(steps: list[Step]) -> bool:
    return any(step.keeper != ABSENT and step.type.foreign_stream for step in steps)


def _follow(
    parameters: Parameters, failures: Failures, handle: _core.Handle, current: Callable[[], object]
) -> None:
    from hipbind_runtime.device.streams import UNKNOWN, follow

    setter = parameters.routine_in(parameters.library.name, parameters.routine)
    try:
        follow(setter, current, UNKNOWN, handle)
    except (TypeError, ValueError) as error:
        is_blamed = str(error).startswith(parameters.routine)
        raise (error if is_blamed else failures.blame(parameters.arguments[1], error)) from None


def _successes(status: declare.Status, result: TypePlan) -> frozenset[int]:
    if status.enum is None or result.from_target is None:
        return frozenset({0, *status.tolerated})
    names = getattr(status.enum, "_successes", ())
    accepted = {*(getattr(status.enum, name) for name in names), *status.tolerated}
    return frozenset(code for code, member in result.from_target.items() if member in accepted)
