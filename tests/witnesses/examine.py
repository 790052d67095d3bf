"""Prints the first objection of the record or the reference to the routines that are named."""

import sys
import tempfile
from pathlib import Path

import pytest

from tests.witnesses import facts, fortran, known, reference, replay


def objections(routines, scratch):
    replay.reach_the_double(scratch, pytest.MonkeyPatch())
    for refusal in replay.refusals(routines):
        if not known.reason("refused", *refusal):
            yield f"record: {refusal[1]}"
    for routine, parameter in replay.loose_extents(routines):
        if not known.reason("loose", routine, "", parameter):
            yield "record: AMD always allocates more"
    for finding in reference.unexplained(fortran.Fortran(fortran.find_folder(), scratch), routines):
        yield f"reference: {finding[1]}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print(next(objections([facts.routine(name) for name in sys.argv[1:]], Path(folder)), ""))
