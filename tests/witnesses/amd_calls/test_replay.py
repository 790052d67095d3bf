"""hipbind's own checks, in the C core, on AMD's recorded calls. This needs no ROCm."""

from collections import Counter

import numpy as np
import pytest

from tests.emulator import probe
from tests.witnesses import facts
from tests.witnesses.amd_calls import recorded, replay
from tests.witnesses.claims import claimed
from tests.witnesses.known import findings as known

LIBRARIES = ("hipblas", "hipsolver", "hipsparse", "rocblas", "rocsolver", "rocsparse")


@pytest.fixture(autouse=True)
def _idle_library(tmp_path_factory, monkeypatch):
    if probe.IS_EMULATED:
        pytest.skip("`make test` runs this: its double cannot share a process with AMD's libraries")
    replay.reach_the_double(tmp_path_factory.getbasetemp(), monkeypatch)


def recorded_routines(library):
    return [each for each in facts.routines(library).values() if each.name in recorded.load()]


def test_amd_s_calls_are_accepted_and_fill_each_extent_at_least_once():
    refused = 0
    for library in LIBRARIES:
        families, routines = facts.families(library).values(), recorded_routines(library)
        found = [each for family in families for each in replay.findings(family)]
        assert known.unexplained("record", found) == []
        assert known.stale("record", found, [each.name for each in routines]) == []
        assert len(routines) == claimed(library, "recorded")
        refused += sum(each.kind == replay.REFUSED for each in found)
    assert refused < 0.001 * sum(map(len, recorded.load().values()))


@pytest.mark.parametrize("library", LIBRARIES)
def test_the_core_holds_arrays_to_the_extents_that_the_witnesses_check(library):
    """The other witnesses read the facts in Python, so that reading must be the core's."""
    checked = 0
    for routine in recorded_routines(library):
        arguments = replay.arguments_of(routine, recorded.calls_of(routine)[-1])
        if replay.refusal(routine, arguments):
            continue
        for name, role in routine.memory.items():
            given, extent = arguments[name], facts.extent_of(role, arguments)
            if isinstance(given, replay.DeviceDouble) and extent and extent.span > 1:
                dtype = np.dtype(given.__cuda_array_interface__["typestr"])
                exact, short = (replay.DeviceDouble(extent.span - i, dtype) for i in (0, 1))
                assert not replay.refusal(routine, arguments | {name: exact})
                assert "too short" in replay.refusal(routine, arguments | {name: short})
                checked += 1
    assert checked > 50


def test_lwork_is_in_the_unit_that_amd_s_tests_take_it_for():
    """They turn lwork into bytes, and then allocate that many elements."""
    units = set()
    for routine in recorded_routines("hipsolver"):
        role = routine.memory.get("work")
        for line in recorded.calls_of(routine) if role and role.element else ():
            _, words = recorded.parse(routine, line)
            values = recorded.values_of(routine, words)
            if values.get("lwork", 0) > 64 and words["work"].startswith("d"):
                size = role.element.size
                declared = facts.extent_of(role, values).span * size
                assert 0 <= int(words["work"][1:]) // size - declared < size, line
                units.add(declared // values["lwork"] > 1)
    assert units == {True, False}


def test_a_large_array_that_is_cut_to_one_element_is_refused():
    routines = [routine for library in LIBRARIES for routine in recorded_routines(library)]
    outcomes = Counter(outcome for routine in routines for outcome in replay.cuts(routine))
    assert outcomes["refused"] > 0.93 * (outcomes["refused"] + outcomes["missed"])
    assert outcomes["refused"] > 0.8 * outcomes.total()
