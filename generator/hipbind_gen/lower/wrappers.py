"""Views of the public functions."""

from __future__ import annotations

from dataclasses import dataclass

from hipbind_gen.lower import calling
from hipbind_gen.lower.docstrings import docstring
from hipbind_gen.lower.purposes import Purpose
from hipbind_gen.lower.text import python_name
from hipbind_gen.model import api


@dataclass(frozen=True, slots=True)
class Wrapper:
    routine: str  # C's name
    name: str
    parameters: list[str]
    docstring: str  # all but its end, which waits for the targets
    arguments: list[str]


def wrapper(routine: api.Routine, purpose: Purpose) -> Wrapper:
    defaulted = calling.defaulted(routine)
    parameters = [
        python_name(item.name) + "=None" * (item.name in defaulted)
        for item in calling.positional(routine)
    ]
    if optional := calling.keyword_only(routine):
        parameters += ["*", *(f"{python_name(item.name)}=None" for item in optional)]
    arguments = [python_name(item.name) for item in calling.passed(routine)]
    text = docstring(routine, purpose)
    return Wrapper(routine.name, python_name(routine.name), parameters, text, arguments)
