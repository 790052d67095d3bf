"""Plants wrong facts in the signatures, one family at a time, and counts those that are caught.

It runs under the emulator, and fails if fewer than 48 of 50 are.
"""

import argparse
import itertools
import random
import sys
import tempfile
from copy import copy
from functools import partial
from pathlib import Path

import pytest

from hipbind_runtime import declare
from tests.witnesses import facts
from tests.witnesses.amd_calls import replay
from tests.witnesses.known import findings as known
from tests.witnesses.reference import fortran
from tests.witnesses.sweep import judgement, trial
from tests.witnesses.sweep.isolation import isolated
from tests.witnesses.sweep.memory import restart_with_instruments

_ENOUGH = 48 / 50
_OTHER_SPACE = {declare.DEVICE: "host", declare.HOST: "device", declare.POINTER_MODE: "device"}


def _arrays(routine):
    return {name: facts.item_of(r) for name, r in routine.memory.items() if facts.is_array(r)}


def _swapped(routine):
    vectors = [(name, array.length) for name, array in _arrays(routine).items() if array.length]
    for name, array in _arrays(routine).items():
        if array.rows != array.cols:
            yield {name: {"rows": array.cols, "cols": array.rows}}
    for (first, one), (second, other) in itertools.combinations(vectors, 2):
        if one != other:
            yield {first: {"length": other}, second: {"length": one}}


def _changed_by(step, routine):
    for name, array in _arrays(routine).items():
        for key in ("length", "rows", "cols"):
            if size := getattr(array, key):
                yield {name: {key: f"({size}) {step} if ({size}) > 0 else 0"}}


def _other_space(routine):
    for name, array in _arrays(routine).items():
        if array.space and not isinstance(array.element, type):
            yield {name: {"space": _OTHER_SPACE[array.space]}}


def _not_kept(routine):
    for name, role in routine.roles.items():
        if getattr(role, "kept", False):
            yield {name: {"kept": False, "keeper": None}}


KINDS = {
    "swapped": _swapped,
    "smaller": partial(_changed_by, "- 1"),
    "larger": partial(_changed_by, "+ 1"),
    "other space": _other_space,
    "not kept": _not_kept,
}


def sample(seed, of_each_kind):
    """The kind of each mistake, what is wrongly said, and the family's routines with it planted."""
    choose = random.Random(seed)
    families = [each for name in facts.MATH_LIBRARIES for each in facts.families(name).values()]
    for kind, mistakes in KINDS.items():
        possible = [members for members in families if any(mistakes(members[0]))]
        for members in choose.sample(possible, min(of_each_kind, len(possible))):
            wrong = choose.choice(sorted(mistakes(members[0]), key=repr))
            alike = [each for each in members if wrong.keys() <= each.roles.keys()]
            yield kind, wrong, [_planted(each, wrong) for each in alike]


def _planted(routine, wrong):
    roles = {name: copy(routine.roles[name]) for name in wrong}
    for name, role in roles.items():
        if isinstance(role, declare.Table):
            role.item = copy(role.item)
        vars(facts.item_of(role)).update(wrong[name])
    return routine.with_roles(roles)


def _by_the_sweep(family, attempts):
    """Only the routine that CI sweeps."""
    found = judgement.findings(trial.sweep(family[0], attempts, is_thorough=True), family[0])
    objections = [each.kind for each in known.unexplained("emulator", found)]
    for entry, scope in known.stale("emulator", found, [family[0].name]):
        objections += [f"a known entry no longer fires: {entry.finding}"] * bool(scope)
    return next((f"sweep: {each}" for each in objections), None)


def _by_the_record(scratch, family, attempts):
    replay.reach_the_double(Path(scratch), pytest.MonkeyPatch())  # for good, in this child
    found = known.unexplained("record", replay.findings(family))
    return next((f"record: {each.kind}" for each in found), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--of-each-kind", type=int, default=10)
    options = parser.parse_args()
    restart_with_instruments()
    fortran.load()
    mistakes = list(sample(options.seed, options.of_each_kind))
    left = sorted((family for *_, family in mistakes), key=lambda family: family[0].library)
    objections = {}  # by each family's first routine
    with tempfile.TemporaryDirectory() as scratch:
        for witness in (partial(_by_the_record, scratch), _by_the_sweep):
            objections |= zip([each[0] for each in left], isolated(witness, left), strict=True)
            left = [family for family in left if not objections[family[0]]]
    for kind, wrong, (routine, *_) in mistakes:
        print(f"{kind}: {routine} {' '.join(wrong)}: {objections[routine] or 'MISSED'}")
    caught = len(mistakes) - len(left)
    print(f"{caught} of {len(mistakes)} caught")
    sys.exit(caught < _ENOUGH * len(mistakes))


if __name__ == "__main__":
    main()
