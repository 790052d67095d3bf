"""What a witness objects to, and the lists beside this file of the objections that are known.

Each list has a section for each witness. An entry has a `reason`, and these regular expressions:

    routines    several, for names in any case and without underscores
    finding     matches the start of what is wrong
    parameter   several, likewise; without it, the finding must name none
    case        is found in the case's label or the finding's detail; without it, any will do

A pattern in `routines` must fire in every family that it matches; one with `.*`, in some family.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.witnesses import facts

LISTS = ("upstream", "no_fault")


class Finding(NamedTuple):
    routine: str
    kind: str
    parameter: str
    case: str


class Entry(NamedTuple):
    """For one of the patterns in `routines`."""

    list: str
    routines: str
    finding: str
    reason: str
    parameter: str = ""
    case: str = ""

    def explains(self, finding):
        return (
            re.match(self.finding, finding.kind)
            and re.fullmatch("|".join(self.parameter.split()), facts.fold(finding.parameter), re.I)
            and re.search(self.case, finding.case)
        )


@cache
def entries(witness):
    """AMD's GPU runs the same code as the emulator."""
    section, found = "emulator" if witness == "rocm" else witness, []
    for name in LISTS:
        listed = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text())
        for entry in listed.get(section, ()):
            patterns = entry.pop("routines").split()
            found += [Entry(name, each, **entry) for each in patterns]
    return found


@cache
def entries_for(witness, routine):
    return [each for each in entries(witness) if facts.routine(routine).matches(each.routines)]


def explanations(witness, finding):
    return [each for each in entries_for(witness, finding.routine) if each.explains(finding)]


def unexplained(witness, findings):
    return [each for each in findings if not explanations(witness, each)]


def stale(witness, findings, routines):
    """The patterns that match some of these routines and do not fire, each with the family."""

    def scope(entry, name):
        return entry, "" if ".*" in entry.routines else facts.routine(name).family

    fired = {
        scope(entry, each.routine) for each in findings for entry in explanations(witness, each)
    }
    wanted = dict.fromkeys(scope(e, name) for name in routines for e in entries_for(witness, name))
    return [each for each in wanted if each not in fired]
