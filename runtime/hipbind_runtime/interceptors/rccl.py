"""What RCCL's calls need beyond their signatures: its work may start after a call has returned."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import prod
from typing import Any

from hipbind_runtime import _core
from hipbind_runtime.errors import Error
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan

_IN_PROGRESS = "ncclInProgress"
_Arguments = dict[str, Any]
_Call = Callable[[], Any]


class _Group(threading.local):
    def __init__(self) -> None:
        self.depth = 0
        self.calls: list[_Arguments] = []


_group = _Group()


def _behaviour(function: Callable[[Routine, _Call, _Arguments], object]) -> Callable[..., Plan]:
    """Makes an interceptor of a function that gets each call ready to make, and its arguments."""

    def intercept(routine: Routine) -> Plan:
        def wrapper(inner: Callable[..., object], *values: object) -> object:
            return function(routine, partial(inner, *values), routine.by_name(values))

        return routine.wrapped_in(wrapper, status_error=partial(_with_message, routine))

    return intercept


def _with_message(routine: Routine, code: int, detail: str) -> Exception:
    with suppress(Error):
        detail = detail or (routine.module.ncclGetLastError(None) or "").strip()
    return routine.plan.status_error(code, detail)


def ordinary(routine: Routine) -> Plan:
    """One that takes a stream is a collective. Like all, it fails with the library's message."""
    if "stream" in routine.roles:
        return _behaviour(_collective)(routine)
    return routine.plan._replace(status_error=partial(_with_message, routine))


def _collective(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    status = call()
    if not _group.depth:
        return _kept_while_in_progress(status, [arguments])
    _group.calls.append(arguments)
    return status


@_behaviour
def starts_group(routine: Routine, call: _Call, arguments: _Arguments) -> None:
    call()
    _group.depth += 1


@_behaviour
def ends_group(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    _group.depth = max(_group.depth - 1, 0)
    if _group.depth:
        return call()
    calls, _group.calls = _group.calls, []
    return _kept_while_in_progress(call(), calls)


def _kept_while_in_progress(status: object, calls: list[_Arguments]) -> object:
    if getattr(status, "name", "") == _IN_PROGRESS:
        arrays = [value for call in calls for name, value in call.items() if name != "comm"]
        for comm in {call["comm"] for call in calls}:
            _keep(comm, _IN_PROGRESS, arrays)
    return status


@_behaviour
def polls(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    status = call()
    if getattr(status, "name", "") != _IN_PROGRESS:
        _keep(arguments["comm"], _IN_PROGRESS, None)
    return status


@_behaviour
def exchanges_uneven_parts(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    ranks = _core.remembered(arguments["comm"]).get("size", 0)
    for side, places in (("send", "sdispls"), ("recv", "rdispls")):
        array, counts = arguments[f"{side}buff"], arguments[f"{side}counts"]
        try:
            parts = zip(counts[:ranks], arguments[places][:ranks], strict=False)
            needed = max((int(place) + int(count) for count, place in parts if count), default=0)
            length = 0 if array is None else prod(_core.describe(array).shape)
        except (TypeError, ValueError):
            continue  # a Pointer, or what the call itself refuses
        if needed > length:
            fault = f"{side}counts and {places} need {needed} elements, but it has {length}"
            raise routine.refusal(f"{side}buff", f"the array is too short: {fault}")
    return _collective(routine, call, arguments)


@_behaviour
def makes_communicator(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    comm = call()
    _core.remembered(comm)["blocks"] = _blocks(arguments.get("config"))
    return comm


def makes_all_communicators(routine: Routine) -> Plan:
    def ranked(inner: Callable[..., Any], *values: object) -> object:
        comms = inner(*values)
        for rank, comm in enumerate(comms):
            _core.remembered(comm).update(size=len(comms), rank=rank)
        return comms

    # The variant that fills the list comes here too, and has nothing to rank.
    return routine.wrapped_in(ranked) if routine.plan.dispatch else ordinary(routine)


@_behaviour
def derives_communicator(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    _require_an_answer_at_once(routine, arguments)
    if comm := call():
        size, rank = routine.module.ncclCommCount(comm), routine.module.ncclCommUserRank(comm)
        _core.remembered(comm).update(size=size, rank=rank)
    return comm


@_behaviour
def registers_window(routine: Routine, call: _Call, arguments: _Arguments) -> object:
    _require_an_answer_at_once(routine, arguments)
    return _hold("buff", routine, call, arguments)


def _hold(parameter: str, routine: Routine, call: _Call, arguments: _Arguments) -> object:
    """The communicator keeps that argument until what the call gives is handed back."""
    given = call()
    _keep(arguments["comm"], (parameter, int(given or 0)), arguments.get(parameter))
    return given


def _let_go(parameter: str, routine: Routine, call: _Call, arguments: _Arguments) -> None:
    call()
    comm = arguments.pop("comm")
    (given,) = arguments.values()
    _keep(comm, (parameter, int(given or 0)), None)


registers_buffer = _behaviour(partial(_hold, "buff"))
deregisters = _behaviour(partial(_let_go, "buff"))
makes_operation = _behaviour(partial(_hold, "scalar"))
destroys_operation = _behaviour(partial(_let_go, "scalar"))


def _keep(comm: _core.Handle, key: object, kept: object) -> None:
    _core.keep_with(type(comm), int(comm), kept, key)


def _require_an_answer_at_once(routine: Routine, arguments: _Arguments) -> None:
    blocks = _core.remembered(arguments["comm"]).get("blocks", True)
    if _group.depth or not (blocks and _blocks(arguments.get("config"))):
        raise ValueError(
            f"{routine.name} would write its result after it has returned; call it outside a "
            "group, and with communicators that block"
        )


def _blocks(config: object) -> bool:
    """The environment overrides a configuration."""
    blocking = os.environ.get("NCCL_COMM_BLOCKING", getattr(config, "blocking", 1))
    return blocking not in (0, "0")
