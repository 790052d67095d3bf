"""HIP's routines that change a state which hipbind follows. Each is called through a function."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hipbind_runtime import declare
from hipbind_runtime.device import captures, last_error, registered, reset
from hipbind_runtime.plan.model import ABSENT, Plan
from hipbind_runtime.plan.variants import planned

_WATCHERS: dict[str, Callable[..., object]] = {
    "hipDeviceReset": reset.reset,
    "hipHostRegister": registered.register,
    "hipHostUnregister": registered.unregister,
    "hipStreamBeginCapture": captures.begin,
    "hipStreamBeginCaptureToGraph": captures.begin,
    "hipStreamEndCapture": captures.end,
    "hipGetLastError": partial(last_error.report, clears=True),
    "hipPeekAtLastError": partial(last_error.report, clears=False),
}


def watched(package: str, routine: str, signature: declare.Signature, plan: Plan) -> Plan:
    watcher = _WATCHERS.get(routine.removesuffix("_spt"))
    if watcher is None:
        return plan
    if isinstance(watcher, partial):
        watcher = partial(watcher, statuses=plan.result.from_target)
    steps = (step._replace(reclaims=watcher is captures.end, keeper=ABSENT) for step in plan.steps)
    inner = plan._replace(steps=tuple(steps), queues_work=False)
    return plan._replace(dispatch=partial(watcher, planned(routine, signature, inner)))
