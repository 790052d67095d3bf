"""Reads known.yaml: what the witnesses find that is no fault of hipbind's, and why."""

import re
from functools import cache
from pathlib import Path

import yaml

from tests.witnesses import facts


@cache
def entries(section):
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())[section]


def reason(section, routine, finding="", parameter="", detail=""):
    """Why this is to be expected, or None."""
    given = {"finding": finding, "parameter": parameter, "detail": detail}
    for entry in entries(section):
        if facts.routine(routine).matches(entry["routines"].replace(" ", "|")) and all(
            re.fullmatch(entry[key].replace(" | ", "|"), text, re.DOTALL)
            for key, text in given.items()
            if key in entry
        ):
            return entry["reason"]
    return None


def unexplained(section, results):
    """The faults, with their routines, in what sweep.py or on_gpu.py wrote."""
    faults = ((each["routine"], *fault) for each in results for fault in each["faults"])
    return [fault for fault in faults if not reason(section, *fault[:4])]
