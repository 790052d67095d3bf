"""A library's saved measurements, and the verdict on them."""

import json
from typing import NamedTuple

from tests.witnesses.known import findings as known
from tests.witnesses.sweep import judgement
from tests.witnesses.sweep.trial import DIES, DIFFERS

_SEEN_ON_A_GPU = DIES, DIFFERS, judgement.LIBRARY_FAILS, judgement.NEVER_COMPARED


class Verdict(NamedTuple):
    counts: dict  # of routines
    objections: list  # findings that are not known, and known ones that are gone


def save(folder, library, measurements):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{library}.json").write_text(json.dumps(measurements))


def judge(folder, library):
    witness, results = json.loads((folder / f"{library}.json").read_text()).values()
    results = [each for each in results if each["cases"]]  # the platform has these
    findings = [finding for each in results for finding in judgement.findings(each)]
    if witness != "emulator":
        findings = [each for each in findings if each.kind in _SEEN_ON_A_GPU]
    new = known.unexplained(witness, findings)
    gone = known.stale(witness, findings, [each["routine"] for each in results])
    if witness != "emulator":  # a GPU is spared the known deaths, and AMD's has no list of its own
        gone = [each for each in gone if witness == "cuda" and each[0].finding != DIES]
    first_cases = {finding[:3]: finding for finding in reversed(new)}.values()
    objections = [": ".join(filter(None, finding)) for finding in sorted(first_cases)]
    objections += [f"{family or library}: no longer fires: {entry}" for entry, family in gone]
    tests = judgement.succeeded, judgement.launched, judgement.matched
    counts = {"swept": len(results)} | {test.__name__: sum(map(test, results)) for test in tests}
    return Verdict(counts, objections)
