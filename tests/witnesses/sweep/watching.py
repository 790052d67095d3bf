"""What the emulator and the preloaded instruments show of one call."""

import ctypes

import hipbind
from hipbind import hip
from tests.emulator import probe
from tests.witnesses import facts
from tests.witnesses.calls import stages, values
from tests.witnesses.calls.caller import items_of, numbers_among, unwrapped
from tests.witnesses.sweep.memory import Placed

TOUCHED = "host code touches device memory"
HOST_IN_KERNEL = "a kernel touches host memory"
NULL_USED = "None is let through and used"
UNDERRUN = "it is touched before its start"
FAULTS = "a kernel faults outside the arguments"
UNKEPT = "an object keeps an address that hipbind does not keep alive"
_NEAR_NULL = 1 << 20


class Watch:
    """Adds to a trial's note: `launches`, `faults`, `answers` and `arrays`."""

    def __init__(self, trial, arguments):
        self.trial, self.note, self.placed = trial, trial.note, trial.memory.placed
        memory = trial.routine.memory
        self.names = {id(each): name for name in memory for each in items_of(arguments[name])}
        self.declared = {}
        for name, role in memory.items():
            if facts.is_work(name) and (work := arguments[name]):  # held to its query, at least
                self.declared[name] = work.length
                if not trial.case.way and (answer := trial.caller.answers.get(name)):
                    self.note.setdefault("answers", {})[name] = answer, work.dtype.itemsize
            else:
                extent = facts.extent_of(role, arguments)
                self.declared[name] = extent and extent.span

    def call(self, function, arguments):
        routine, case = self.trial.routine, self.trial.case
        self.has_none = any(arguments[name] is None for name in routine.memory)
        device = [(p.name, p.address, p.size) for p in self.placed if p.on_device]
        self.trial.attempts.begin(str(case), (device, self.has_none))
        hip.hipDeviceSynchronize()
        probe.take_faults()  # what earlier stages did is theirs to answer for
        for each in self.placed:
            each.watch()
        launches = probe.launches()
        try:
            result = function(**unwrapped(arguments))
        finally:
            self.note["arrays"] = self._uses()
            self.note["launches"] = probe.launches() - launches
        holders = [each for each in (result, *arguments.values()) if _is_open(each)]
        if not case.way:
            self._find_unkept(arguments, holders)
        if not case.way and (user := stages.later(routine)):
            if _is_open(result):
                self.trial.caller.descriptions[result] = numbers_among(arguments)
            self.trial.caller.use(user, values.SHAPES[case.shape], holders)
            for name, (length, reach, *_) in self._uses().items():
                if stages.is_kept(routine.memory.get(name)):  # that routine reaches it instead
                    self.note["arrays"][name] = length, reach, *self.note["arrays"][name][2:]

    def _uses(self):
        """For each array: its declared length, its reach, its marks, and whether it changed."""
        hip.hipDeviceSynchronize()
        for fault in probe.take_faults():
            self._assign(fault)
        uses = {}
        for placed in self.placed:
            reach, marks, is_changed = placed.use()
            if name := self.names.get(id(placed)):
                _, far, more, any_changed = uses.get(name, (0, 0, 0, False))  # in the same table
                reach, marks, is_changed = max(reach, far), marks | more, is_changed or any_changed
                uses[name] = self.declared[name], reach, marks, is_changed
            elif reach > placed.length:  # a descriptor's, an earlier stage's, or an output
                uses[placed.name] = placed.length, reach, marks, is_changed
        return uses

    def _assign(self, fault):
        missed = next((p for p in self.placed if p.address == fault.allocation), None)
        on_host = (p for p in self.placed if not p.on_device)
        host = next((p for p in on_host if 0 <= fault.start - p.address <= p.size), None)
        if missed and fault.start >= missed.address:
            missed.beyond = max(missed.beyond, fault.end - missed.address)
        elif missed or host:
            self._add(UNDERRUN if missed else HOST_IN_KERNEL, (missed or host).name)
        elif self.has_none and fault.start < _NEAR_NULL:
            self._add(NULL_USED)
        else:
            self._add(FAULTS, "", f"{fault.kind} in {fault.kernel[:100]}")

    def _find_unkept(self, arguments, holders):
        holds, word = ctypes.CDLL(None).heap_holds, ctypes.c_uint64
        for name, given in arguments.items():
            if isinstance(given, Placed) or _is_open(given):
                span = (int(given), 1) if _is_open(given) else (given.address, given.size)
                others = [each for each in holders if each is not given]
                is_held = any(holds(word(int(each)), *map(word, span)) for each in others)
                if is_held and not _is_kept_by(others, getattr(given, "argument", given)):
                    self._add(UNKEPT, name)

    def _add(self, kind, parameter="", detail=""):
        if (kind, parameter, detail) not in self.note["faults"]:
            self.note["faults"].append((kind, parameter, detail))


def cause_of(crash):
    """The fault that a death shows, by what `Watch.call` said beforehand; or None."""
    device, has_none = crash.note if crash.note and crash.signal == "SIGSEGV" else ([], False)
    for name, start, size in device:
        if 0 <= crash.address - start < size:
            return TOUCHED, name, ""
    return (NULL_USED, "", "") if has_none and crash.address < _NEAR_NULL else None


def _is_open(value):
    return isinstance(value, hipbind.Handle) and not value.closed


def _is_kept_by(keeper, wanted):
    if _is_open(keeper) and keeper is not wanted:
        keeper = keeper._kept()
    keeper = [*keeper.values()] if isinstance(keeper, dict) else keeper
    is_several = isinstance(keeper, list | tuple)
    return any(_is_kept_by(each, wanted) for each in keeper) if is_several else keeper is wanted
