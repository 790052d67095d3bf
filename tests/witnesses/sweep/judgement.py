"""Holds a routine's declared extents and directions to what the sweep saw."""

import re
from collections import Counter, defaultdict

from hipbind_runtime import declare
from tests.emulator.probe import Mark
from tests.witnesses import facts
from tests.witnesses.calls.stages import is_kept
from tests.witnesses.known.findings import Finding
from tests.witnesses.reference.twins import twin_of
from tests.witnesses.sweep import cases
from tests.witnesses.sweep.trial import DIFFERS, REFUSED, SUCCESS

OVERRUN = "it is reached beyond its extent"
TOO_LONG = "its extent is longer than is reached"
NOT_AS_ASKED = "its extent is not what its query said"
CHANGED = "an input is changed"
RESTORED = "a read-only input is written and put back"
NEEDLESSLY_WRITABLE = "an input must be writable, and is never written"
READ_FIRST = "an output is read before it is written"
NEVER_WRITTEN = "an output is never written"
NEVER_READ = "an input and output is only written"
NO_DIRECTION = "it has no direction"
WRONGLY_REFUSED = "hipbind refuses arguments made from its own facts"
LIBRARY_FAILS = "the library fails on arguments that the reference takes"
NEVER_SUCCEEDS = "it never succeeds"
NEVER_COMPARED = "it is never compared with its twin"
_PROVOKING = cases.EDGE, cases.SHORT_WORK, cases.MISFIT
_NOT_GIVEN = declare.Out, declare.Scratch, declare.Result  # their first contents must not matter


def findings(result, routine=None):
    routine, notes = routine or facts.routine(result["routine"]), result["cases"]
    found = [(*each, note["case"]) for note in notes for each in _in_one_case(routine, note)]
    good = [note for note in notes if note["outcome"] == SUCCESS]
    if notes and not succeeded(result):
        ((usual, _),) = Counter(note["outcome"] for note in notes).most_common(1)
        found.append((NEVER_SUCCEEDS, "", usual, ""))
    elif notes and twin_of(routine) and not any(note["is_compared"] for note in good):
        found.append((NEVER_COMPARED, "", "", ""))
    if result["is_thorough"]:
        found += [(*each, "") for each in _in_all_cases(routine, good)]
    return [
        Finding(routine.name, kind, name, f"{case} {detail}".strip())
        for kind, name, detail, case in found
    ]


def succeeded(result):
    return any(note["outcome"] == SUCCESS and not note["way"] for note in result["cases"])


def launched(result):
    return any(note["outcome"] == SUCCESS and note.get("launches") for note in result["cases"])


def matched(result):
    compared = (note["faults"] for note in result["cases"] if note.get("is_compared"))
    return any(all(kind != DIFFERS for kind, *_ in faults) for faults in compared)


def _in_one_case(routine, note):
    yield from map(tuple, note["faults"])
    is_provoked = note["way"].startswith(_PROVOKING)
    if note["outcome"].startswith(REFUSED) and not is_provoked:
        name, said = re.search("argument '(.*?)'(.*)", note["outcome"]).groups()
        if not getattr(routine.roles.get(name), "requires", None):  # which refuses on purpose
            yield WRONGLY_REFUSED, name, said
    has_failed = re.search("internal|execution|mapping", note["outcome"], re.IGNORECASE)
    if has_failed and twin_of(routine) and not is_provoked:
        yield LIBRARY_FAILS, "", ""
    for name, (declared, reach, marks, is_changed) in note.get("arrays", {}).items():
        role = facts.item_of(routine.memory.get(name))
        if declared is not None and reach > declared:
            yield OVERRUN, name, f"by {reach - declared}"
        if note["outcome"] != SUCCESS or is_provoked or facts.is_work(name):
            continue
        if isinstance(role, declare.In | declare.Scalar) and marks & Mark.WRITTEN:
            if is_changed:
                yield CHANGED, name, ""
            elif not getattr(role, "writable", False):
                yield RESTORED, name, ""
        if isinstance(role, _NOT_GIVEN) and marks & Mark.READ_FIRST:
            yield READ_FIRST, name, ""
        # BLAS does the same whatever the contents are, so every case must reach the end.
        if "blas" in routine.library and not note["way"] and 0 < reach < (declared or 0):
            yield TOO_LONG, name, f"by {declared - reach}"
    for name, (answer, size) in note.get("answers", {}).items():
        if note["arrays"][name][0] not in (answer, answer // size, 0):  # elements or bytes
            yield NOT_AS_ASKED, name, ""


def _in_all_cases(routine, notes):
    uses = defaultdict(list)
    for note in notes:
        for name, use in note.get("arrays", {}).items():
            if facts.is_array(routine.memory.get(name)) and not facts.is_work(name):
                uses[name] += [use] * (not note["way"].startswith(_PROVOKING))
    for name, seen in uses.items():
        role = facts.item_of(routine.memory[name])
        spare = [declared - reach for declared, reach, *_ in seen if declared and reach]
        is_unseen = role.space == declare.HOST and any(declared for declared, *_ in seen)
        if min(spare, default=is_unseen) > 0:
            yield TOO_LONG, name, f"always, by {min(spare)}" if spare else "always"
        marks = Mark(0)
        for use in seen:
            marks |= use[2]
        if not is_kept(role) and (objection := _objection_to_direction(role, marks)):
            yield objection, name, intent(marks)


def _objection_to_direction(role, marks):
    if type(role) is declare.Array:
        return NO_DIRECTION if marks else None
    if isinstance(role, declare.In):
        return NEEDLESSLY_WRITABLE if role.writable and Mark.WRITTEN not in marks else None
    if marks and Mark.WRITTEN not in marks:
        return NEVER_WRITTEN
    is_marked = role.space != declare.HOST  # reads by host code leave none
    if isinstance(role, declare.InOut) and is_marked and marks and Mark.READ_FIRST not in marks:
        return NEVER_READ
    return None


def intent(marks):
    """As Fortran would declare it."""
    return "in" * bool(marks & Mark.READ_FIRST) + "out" * bool(marks & Mark.WRITTEN) or "unused"
