"""What RCCL's calls need beyond their signatures: its work may start after a call has returned."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from functools import partial
from math import prod
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.errors import Error
from hipbind_runtime.light_typing import import_module
from hipbind_runtime.plan.model import Plan
from hipbind_runtime.plan.variants import planned

_IN_PROGRESS = "ncclInProgress"
_Arguments = dict[str, Any]


class _Group(threading.local):
    depth = 0

    def __init__(self) -> None:
        self.calls: list[_Arguments] = []


_group = _Group()


class _Routine:
    """Makes a call, and gives its arguments by name to the method for its kind."""

    def __init__(self, package: str, name: str, signature: declare.Signature, plan: Plan) -> None:
        self._package, self._name = package, name
        self._call = planned(name, signature, plan)
        self._names = [
            n for n, r in signature.parameters.items() if type(r) is not declare.Returned
        ]

    def dispatch(self, method: Callable[..., object], *values: object) -> object:
        return method(self, dict(zip(self._names, values, strict=True)))

    def start(self, arguments: _Arguments) -> object:
        self._call()
        _group.depth += 1
        return None

    def end(self, arguments: _Arguments) -> object:
        _group.depth = max(_group.depth - 1, 0)
        if _group.depth:
            return self._call(*arguments.values())
        calls, _group.calls = _group.calls, []
        return _kept_while_in_progress(self._call(*arguments.values()), calls)

    def collective(self, arguments: _Arguments) -> object:
        status = self._call(*arguments.values())
        if _group.depth:
            _group.calls.append(arguments)
        return status if _group.depth else _kept_while_in_progress(status, [arguments])

    def all_to_all_v(self, arguments: _Arguments) -> object:
        for side, places in (("send", "sdispls"), ("recv", "rdispls")):
            array, counts = arguments[f"{side}buff"], arguments[f"{side}counts"]
            size = _core.remembered(arguments["comm"]).get("size", 0)
            needed = _reach(counts, arguments[places], size)
            if needed > (length := _length(array, needed)):
                raise ValueError(
                    f"{self._name}() argument '{side}buff': the array is too short: "
                    f"{side}counts and {places} need {needed} elements, but it has {length}"
                )
        return self.collective(arguments)

    def poll(self, arguments: _Arguments) -> object:
        status = self._call(*arguments.values())
        if getattr(status, "name", "") != _IN_PROGRESS:
            _keep(arguments["comm"], _IN_PROGRESS, None)
        return status

    def init(self, arguments: _Arguments) -> object:
        comm = self._call(*arguments.values())
        _core.remembered(comm)["blocks"] = _blocks(arguments.get("config"))
        return comm

    def init_all(self, arguments: _Arguments) -> object:
        comms = self._call(*arguments.values())
        for rank, comm in enumerate(comms):
            _core.remembered(comm).update(size=len(comms), rank=rank)
        return comms

    def derive(self, arguments: _Arguments) -> object:
        self._require_an_answer_at_once(arguments)
        if comm := self._call(*arguments.values()):
            rccl = import_module(f"{self._package}.rccl")
            size, rank = rccl.ncclCommCount(comm), rccl.ncclCommUserRank(comm)
            _core.remembered(comm).update(size=size, rank=rank)
        return comm

    def register(self, arguments: _Arguments) -> object:
        if "Window" in self._name:
            self._require_an_answer_at_once(arguments)
        given = self._call(*arguments.values())
        _keep(arguments["comm"], self._key(given), arguments.get("buff", arguments.get("scalar")))
        return given

    def deregister(self, arguments: _Arguments) -> object:
        self._call(*arguments.values())
        comm = arguments.pop("comm")
        _keep(comm, self._key(*arguments.values()), None)
        return None

    def _key(self, given: Any) -> object:
        return "RedOp" in self._name, int(given or 0)

    def _require_an_answer_at_once(self, arguments: _Arguments) -> None:
        blocks = _core.remembered(arguments["comm"]).get("blocks", True)
        if _group.depth or not (blocks and _blocks(arguments.get("config"))):
            raise ValueError(
                f"{self._name} would write its result after it has returned; call it outside a "
                "group, and with communicators that block"
            )


_METHODS: dict[str, Callable[..., object]] = {
    "ncclGroupStart": _Routine.start,
    "ncclGroupEnd": _Routine.end,
    "ncclGroupSimulateEnd": _Routine.end,
    "ncclAllToAllv": _Routine.all_to_all_v,
    "ncclCommGetAsyncError": _Routine.poll,
    "ncclCommInitRank": _Routine.init,
    "ncclCommInitRankConfig": _Routine.init,
    "ncclCommInitRankScalable": _Routine.init,
    "ncclCommSplit": _Routine.derive,
    "ncclCommShrink": _Routine.derive,
    "ncclCommRegister": _Routine.register,
    "ncclCommWindowRegister": _Routine.register,
    "ncclRedOpCreatePreMulSum": _Routine.register,
    "ncclCommDeregister": _Routine.deregister,
    "ncclCommWindowDeregister": _Routine.deregister,
    "ncclRedOpDestroy": _Routine.deregister,
}


def watched(package: str, routine: str, signature: declare.Signature, plan: Plan) -> Plan:
    plan = plan._replace(status_error=partial(_with_message, package, plan.status_error))
    method = _METHODS.get(
        routine, _Routine.collective if "stream" in signature.parameters else None
    )
    if routine == "ncclCommInitAll" and plan.dispatch:  # and not the form that fills its list
        method = _Routine.init_all
    if method is None:
        return plan
    return plan._replace(
        dispatch=partial(_Routine(package, routine, signature, plan).dispatch, method)
    )


def _with_message(
    package: str, status_error: Callable[[int, str], Exception], code: int, detail: str
) -> Exception:
    try:
        message = import_module(f"{package}.rccl").ncclGetLastError(None)
    except Error:
        message = ""
    return status_error(code, detail or (message or "").strip())


def _kept_while_in_progress(status: object, calls: list[_Arguments]) -> object:
    if getattr(status, "name", "") == _IN_PROGRESS:
        for comm in {call["comm"] for call in calls}:
            arrays = [[v for n, v in call.items() if n != "comm"] for call in calls]
            _keep(comm, _IN_PROGRESS, arrays)
    return status


def _keep(comm: _core.Handle, key: object, kept: object) -> None:
    _core.keep_with(type(comm), int(comm), kept, key)


def _blocks(config: object) -> bool:
    """The environment overrides a configuration."""
    blocking = os.environ.get("NCCL_COMM_BLOCKING", getattr(config, "blocking", 1))
    return blocking not in (0, "0")


def _reach(counts: Any, places: Any, size: int) -> int:
    """Zero for what is no sequence of numbers, which the call itself judges."""
    try:
        parts = zip(counts[:size], places[:size], strict=False)
        return max((int(place) + int(count) for count, place in parts if count), default=0)
    except (TypeError, ValueError):
        return 0


def _length(array: object, unknown: int) -> int:
    if array is None:
        return 0
    try:
        return prod(_core.describe(array).shape)
    except (TypeError, ValueError):
        return unknown
