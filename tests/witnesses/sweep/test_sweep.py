"""The first routine of each family, on the emulator. `python -m tests.witnesses.sweep` has all."""

import subprocess
import sys

import pytest

from tests.witnesses import facts
from tests.witnesses.claims import ROOT, claimed
from tests.witnesses.known import findings as known
from tests.witnesses.sweep import report


@pytest.mark.parametrize("library", facts.MATH_LIBRARIES)
def test_amd_s_code_uses_memory_as_the_facts_say(emulator, library, tmp_path):
    program = sys.executable, "-m", "tests.witnesses.sweep", library, "--sample", "--out", tmp_path
    done = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert (tmp_path / f"{library}.json").exists(), done.stderr[-4000:]
    verdict = report.judge(tmp_path, library)
    assert not verdict.objections, "\n".join(verdict.objections)
    assert verdict.counts["matched"] == claimed(library, "families")
    assert len(facts.routines(library)) == claimed(library, "routines")


@pytest.mark.parametrize("witness", ["emulator", "record", "cuda"])
def test_each_known_entry_names_a_routine(witness):
    routines = [each for name in facts.MATH_LIBRARIES for each in facts.routines(name).values()]
    patterns = {entry.routines for entry in known.entries(witness)}
    assert [each for each in patterns if not any(r.matches(each) for r in routines)] == []
