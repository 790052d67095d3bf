"""Plants wrong facts in the overrides, one family at a time, and counts those that are caught.

`python -m tests.witnesses.planted ROCM` fails if fewer than nine in ten are. It needs no GPU.
"""

import argparse
import itertools
import json
import random
import shutil
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from hipbind_gen import overrides
from hipbind_gen.lower.signatures import signature_module
from hipbind_gen.project import load_project
from hipbind_gen.reconcile import reconcile
from hipbind_gen.templating import expand
from hipbind_runtime import declare
from tests.witnesses import facts, known
from tests.witnesses.rocm import ROOT, Rocm

EACH_KIND = 10
_OTHER_SPACE = {declare.DEVICE: "host", declare.HOST: "device", declare.POINTER_MODE: "device"}


def _arrays(routine):
    roles = {name: facts.item_of(role) for name, role in routine.memory.items()}
    return {name: role for name, role in roles.items() if isinstance(role, declare.Array)}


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
            yield {name: {"kept": False}}


KINDS = {
    "swapped": _swapped,
    "smaller": partial(_changed_by, "- 1"),
    "larger": partial(_changed_by, "+ 1"),
    "other space": _other_space,
    "not kept": _not_kept,
}


def sample(seed):
    """So many of each kind: the routines of a family, and what is wrongly said of them."""
    choose, families = random.Random(seed), defaultdict(list)
    for library in facts.MATH_LIBRARIES:
        for routine in facts.routines(library).values():
            families[routine.family].append(routine)
    for kind, mistakes in KINDS.items():
        possible = [members for members in families.values() if any(mistakes(members[0]))]
        for members in choose.sample(possible, EACH_KIND):
            wrong = choose.choice(sorted(mistakes(members[0]), key=repr))
            names = [each.name for each in members if wrong.keys() <= each.roles.keys()]
            yield kind, names, wrong


@cache
def _workplace(root, scratch):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    shutil.copytree(ROOT / "generated/hipbind", folder / "hipbind")
    shutil.copytree(ROOT / "specs/overrides", folder / "overrides")
    return folder, Rocm(root, folder), load_project(ROOT / "specs").specs


def _plant(folder, specs, library, names, wrong):
    rules = [{"match": name, "reason": "It is wrong.", "parameters": wrong} for name in names]
    (folder / "overrides/zz_planted.yaml").write_text(json.dumps({"format": 1, "routines": rules}))
    libraries = reconcile(specs, overrides.load(folder / "overrides")).libraries
    view = signature_module(libraries[library], libraries)
    source = expand("package/signatures.py.jinja", info=specs.libraries[library], module=view)
    path = f"hipbind/_signatures/{library}.py"
    assert source != (ROOT / "generated" / path).read_text(), f"{wrong} changes nothing in {names}"
    shutil.copytree(
        ROOT / "generated/hipbind/_signatures", folder / "hipbind/_signatures", dirs_exist_ok=True
    )
    (folder / path).write_text(source)


def caught_by(root, scratch, mistake):
    """The first witness that objects, or None."""
    _, names, wrong = mistake
    (folder, rocm, specs), library = _workplace(root, scratch), facts.routine(names[0]).library
    _plant(folder, specs, library, names, wrong)
    done = rocm.python("-m", "tests.witnesses.examine", *names, PYTHONPATH=folder)
    assert done.returncode == 0, done.stderr
    if done.stdout.strip():
        return done.stdout.strip()
    results = rocm.sweep(library, "|".join(map(facts.fold, names)), PYTHONPATH=folder)
    return next((f"sweep: {fault[1]}" for fault in known.unexplained("faults", results)), None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rocm")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    mistakes, caught = list(sample(options.seed)), 0
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        verdicts = pool.map(partial(caught_by, options.rocm, scratch), mistakes)
        for (kind, names, wrong), witness in zip(mistakes, verdicts, strict=True):
            print(f"{kind}: {names[0]} {' '.join(wrong)}: {witness or 'MISSED'}", flush=True)
            caught += witness is not None
    print(f"{caught} of {len(mistakes)} caught")
    sys.exit(caught < 0.9 * len(mistakes))


if __name__ == "__main__":
    main()
