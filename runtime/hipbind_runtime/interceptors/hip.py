"""Behaviours of HIP's routines: they change a state that hipbind follows, or they need one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from hipbind_runtime import loader
from hipbind_runtime.device import captures, last_error, preconditions, registered, reset
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import ABSENT, Plan


def _watched(watcher: Callable[..., object], routine: Routine, reclaims: bool = False) -> Plan:
    """The watcher keeps what must be kept, so the core does not."""
    steps = tuple(step._replace(keeper=ABSENT) for step in routine.plan.steps)
    return routine.wrapped_in(watcher, steps=steps, queues_work=False, reclaims=reclaims)


def _reporting(routine: Routine, clears: bool) -> Plan:
    statuses = routine.plan.result.from_target
    return _watched(partial(last_error.report, statuses=statuses, clears=clears), routine)


def _guarded(guard: Callable[..., object], routine: Routine) -> Plan:
    """A stand-in has none of the real runtime's weaknesses."""
    return routine.plan if loader.is_stand_in(routine.library.name) else routine.wrapped_in(guard)


resets_device = partial(_watched, reset.reset)
registers_memory = partial(_watched, registered.register)
unregisters_memory = partial(_watched, registered.unregister)
begins_capture = partial(_watched, captures.begin)
ends_capture = partial(_watched, captures.end, reclaims=True)
takes_last_error = partial(_reporting, clears=True)
reads_last_error = partial(_reporting, clears=False)

adds_configuration = partial(_guarded, partial(preconditions.with_configuration, 1))
needs_configuration = partial(_guarded, partial(preconditions.with_configuration, 0))
takes_configuration = partial(_guarded, partial(preconditions.with_configuration, -1))
needs_cuda = partial(_guarded, preconditions.only_on_cuda)
needs_whole_code = partial(_guarded, preconditions.with_code)
needs_code_file = partial(_guarded, preconditions.with_file)
needs_mapped_memory = partial(_guarded, preconditions.with_mapping)
