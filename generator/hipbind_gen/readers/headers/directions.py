"""Takes parameter directions from doc comments, and shares them within a family of routines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.headers import Function

_COMMENT = re.compile(r"/\*.*?\*/|(?://[^\n]*\s*)+", re.DOTALL)
_PARAM = re.compile(r"[@\\]param\s*\[([a-z, ]+)\][\s*/!]*(\w+(?:[ \t]*,[ \t]*\w+)*)")
_FAMILY = re.compile(r"([a-z]+_i?|[a-z]+(?:Dn|Sp|I)?)([sdczhSDCZH])(\w+)")
_TWIN_SUFFIX = re.compile(r"(_v2)?(_64)?$")
_DISTINCTIVE = 4  # so many equal parameters in adjacent declarations are no accident


def documented(function: Function, preceding_text: str) -> Function:
    """Apply the last `@param` comment between the previous declaration and this one."""
    comments = [found for found in _COMMENT.finditer(preceding_text) if _PARAM.search(found[0])]
    if not comments:
        return function
    skipped_code = _COMMENT.sub("", preceding_text[comments[-1].end() :])
    if ";" in skipped_code and function.name not in skipped_code:
        return function  # the comment is about a declaration that `#if` left out
    directions = {
        _key(name): direction
        for words, names in _PARAM.findall(comments[-1][0])
        for name in names.split(",")
        if (direction := _direction(words))
    }
    return _with_directions(function, [directions.get(_key(p.name)) for p in function.parameters])


def shared_in_families(functions: Sequence[Function]) -> list[Function]:
    """Give undocumented routines the directions of a sibling. `functions` is in header order."""
    result = list(functions)
    for _ in range(2):  # a `_64` twin may come before the sibling that inherits for it
        families: dict[str, list[Function]] = defaultdict(list)
        for function in filter(_has_directions, result):
            for family in _families(function.name):
                families[family].append(function)
        for index, function in enumerate(result):
            if _has_directions(function):
                continue
            siblings = [other for key in _families(function.name) for other in families[key]]
            previous = result[index - 1]
            if len(function.parameters) >= _DISTINCTIVE and _shape(previous) == _shape(function):
                siblings.append(previous)
            if siblings:
                result[index] = _inherit(function, siblings[0])
    return result


def _inherit(function: Function, sibling: Function) -> Function:
    known = {_key(p.name): p.direction for p in sibling.parameters}
    return _with_directions(function, [known.get(_key(p.name)) for p in function.parameters])


def _families(name: str) -> Iterator[str]:
    """Names that siblings share, closest first. `Csscal` and `Dznrm2` have two type letters."""
    name = _TWIN_SUFFIX.sub("", name)
    yield name
    if parts := _FAMILY.fullmatch(name):
        prefix, _, rest = parts.groups()
        yield f"{prefix}?{rest}"
        if rest[0] in "sdcz":
            yield f"{prefix}?{rest[1:]}"


def _shape(function: Function) -> list[tuple[str, bool, int]]:
    return [(p.name, p.type.const, len(p.type.pointers)) for p in function.parameters]


def _has_directions(function: Function) -> bool:
    return any(parameter.direction for parameter in function.parameters)


def _with_directions(function: Function, directions: list[Direction | None]) -> Function:
    pairs = zip(function.parameters, directions, strict=True)
    return replace(function, parameters=tuple(replace(p, direction=d) for p, d in pairs))


def _direction(words: str) -> Direction | None:
    reads, writes = "in" in words, "out" in words
    if reads and writes:
        return Direction.INOUT
    return Direction.IN if reads else Direction.OUT if writes else None


def _key(name: str) -> str:
    """Comments write `stride_x` for `stridex`, and `lda` for `ldA`."""
    return name.strip().replace("_", "").lower()
