"""Views of the public functions."""

from __future__ import annotations

from dataclasses import dataclass

from hipbind_gen.lower import calling
from hipbind_gen.lower.docstrings import docstring
from hipbind_gen.lower.text import python_name
from hipbind_gen.model import api
from hipbind_gen.model.libraries import LibraryInfo


@dataclass(frozen=True, slots=True)
class Wrapper:
    name: str
    parameters: list[str]
    docstring: str
    arguments: list[str]


def wrapper(routine: api.Routine, info: LibraryInfo) -> Wrapper:
    defaulted = calling.defaulted(routine)
    parameters = [
        python_name(item.name) + "=None" * (item.name in defaulted)
        for item in calling.positional(routine)
    ]
    if optional := calling.keyword_only(routine):
        parameters += ["*", *(f"{python_name(item.name)}=None" for item in optional)]
    arguments = [python_name(item.name) for item in calling.passed(routine)]
    return Wrapper(python_name(routine.name), parameters, docstring(routine, info), arguments)
