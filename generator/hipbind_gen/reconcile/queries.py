"""Links each work buffer to the routines that report its size."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from hipbind_gen.model import api
from hipbind_gen.model.names import fold
from hipbind_gen.patterns import Pattern
from hipbind_gen.reconcile.resolved_routine import is_enum
from hipbind_gen.reconcile.type_table import INTEGERS, kind_of
from hipbind_runtime.expressions import leaf

_SIZES = (api.Number.INT32, api.Number.INT64, api.Number.UINT64)
_WORD_START = re.compile(r"(?=_|(?<=[a-z0-9])[A-Z])")


def size_queries(name: str, pattern: str, known: Sequence[str]) -> tuple[str, ...]:
    """The routines that `pattern` names, with `*` as the longest start of `name` that finds any.

    `?` in it is a precision, which a routine that has none lacks in its own name.
    """
    if "*" not in pattern:
        return (pattern,) if pattern in known else ()
    before, _, after = pattern.partition("*")
    ends = [len(name), *sorted({m.start() for m in _WORD_START.finditer(name)}, reverse=True)]
    for end in ends:
        stem = name[:end]
        if before:
            stem = re.sub(r"(?<=_)|X", "[sdczSDCZ]", stem, count=1)
        if found := tuple(filter(_exactly(stem + after).regex.fullmatch, known)):
            return found
    return ()


@cache
def _exactly(text: str) -> Pattern:
    return Pattern(text, exact=True)


def linked(routines: Sequence[api.Routine]) -> tuple[api.Routine, ...]:
    """A query and the routines that use its answer agree on a name and the arguments that count."""
    by_name = {routine.name: routine for routine in routines}
    groups: dict[str, set[str]] = {}
    for routine in routines:
        for _, array in _buffers(routine):
            members = {routine.name, *array.sized_by}
            members = members.union(*(groups.get(name, ()) for name in members))
            groups.update(dict.fromkeys(members, members))
    for name, members in groups.items():
        group = [by_name[member] for member in sorted(members)]
        by_name[name] = _with_query(by_name[name], group)
    return tuple(by_name.values())


def _buffers(routine: api.Routine) -> Iterator[tuple[str, api.Array]]:
    for parameter in routine.parameters:
        if isinstance(parameter.role, api.Array) and parameter.role.sized_by:
            yield parameter.name, parameter.role


def _with_query(routine: api.Routine, group: list[api.Routine]) -> api.Routine:
    arrays = [array for member in group for _, array in _buffers(member)]
    queries = [member for member in group if any(member.name in each.sized_by for each in arrays)]
    shared = set.intersection(*(set(_keys(member)) for member in group))
    own = _keys(routine)
    arguments = tuple(leaf(own[key]) for key in sorted(shared))

    def question(array: api.Array) -> api.Query:
        """Each output of a query but the last has a question of its own."""
        first, output = queries[0], _answer(queries[0], array)
        is_last = output == _answer(first)
        return api.Query(first.name if is_last else f"{first.name}.{output}", arguments)

    roles = {parameter.name: parameter.role for parameter in routine.parameters}
    for name, array in _buffers(routine):
        roles[name] = replace(array, query=question(array))
    for array in arrays if routine in queries else ():
        name, length = _answer(routine, array), array.reach.length
        if isinstance(size := roles.get(name), api.Returned | api.Updated):
            roles[name] = size = replace(size, answers=question(array))
        if isinstance(size, api.Returned) and length and length != name and name in length.names():
            roles[name] = replace(size, as_length=length)
    parameters = (replace(each, role=roles[each.name]) for each in routine.parameters)
    return replace(routine, parameters=tuple(parameters))


def _answer(query: api.Routine, array: api.Array | None = None) -> str:
    """The output that the array's length is in terms of, or else the last that could be a size."""
    sizes = [
        parameter.name
        for parameter in query.parameters
        if isinstance(role := parameter.role, api.Returned | api.Updated) and role.type in _SIZES
    ]
    named = array.reach.length.names() if array and array.reach.length else ()
    return max(reversed(sizes), key=named.__contains__, default="")


def _keys(routine: api.Routine) -> dict[str, str]:
    """The numbers and handles, by folded name. A stage that is its own query is not one."""
    own = (array.reach.when for _, array in _buffers(routine) if routine.name in array.sized_by)
    stages = {name for when in own if when for name in when.names()}
    return {
        fold(parameter.name): parameter.name
        for parameter in routine.parameters
        if isinstance(role := parameter.role, api.Value)
        and (role.type in INTEGERS or is_enum(role.type) or kind_of(role.type) is api.Kind.HANDLE)
        and parameter.name not in stages
    }
