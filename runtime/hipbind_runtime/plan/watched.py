"""HIP's routines that change a state which hipbind follows, or that need one.

Each is called through a function.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hipbind_runtime import declare, loader
from hipbind_runtime.device import captures, last_error, preconditions, registered, reset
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
_GUARDS: dict[str, Callable[..., object]] = {
    "hipConfigureCall": partial(preconditions.with_configuration, 1),
    "__hipPushCallConfiguration": partial(preconditions.with_configuration, 1),
    "hipSetupArgument": partial(preconditions.with_configuration, 0),
    "hipLaunchByPtr": partial(preconditions.with_configuration, -1),
    "__hipPopCallConfiguration": partial(preconditions.with_configuration, -1),
    "hipGraphAddExternalSemaphoresSignalNode": preconditions.only_on_cuda,
    "hipGraphAddExternalSemaphoresWaitNode": preconditions.only_on_cuda,
    "hipLibraryLoadData": preconditions.with_code,
    "hipModuleLoadData": preconditions.with_code,
    "hipModuleLoadDataEx": preconditions.with_code,
    "hipModuleLoadFatBinary": preconditions.with_code,
    "hipLinkAddFile": preconditions.with_file,
    "hipMemRetainAllocationHandle": preconditions.with_mapping,
}


def watched(package: str, routine: str, signature: declare.Signature, plan: Plan) -> Plan:
    if routine in _GUARDS and not loader.is_stand_in("hip"):
        return plan._replace(dispatch=partial(_GUARDS[routine], planned(routine, signature, plan)))
    watcher = _WATCHERS.get(routine.removesuffix("_spt"))
    if watcher is None:
        return plan
    if isinstance(watcher, partial):
        watcher = partial(watcher, statuses=plan.result.from_target)
    steps = (step._replace(reclaims=watcher is captures.end, keeper=ABSENT) for step in plan.steps)
    inner = plan._replace(steps=tuple(steps), queues_work=False)
    return plan._replace(dispatch=partial(watcher, planned(routine, signature, inner)))
