"""The grammar of type declarations and procedure headings, shared by sources and pages."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from hipbind_gen.model.direction import Direction
from hipbind_gen.model.hipfort import ANY_RANK, Argument, Category, FortranType
from hipbind_gen.readers.found import NotUnderstoodError, excerpt
from hipbind_gen.readers.limits import MAX_ARGUMENTS

NAME = r"(?a:[A-Za-z]\w*+)"
PARENTHESES = r"\((?:[^()]++|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\))*+\)"
TYPE = (
    rf"(?:(?:integer|real|complex|logical|character)\b(?:\s*+{PARENTHESES})?"
    rf"|(?:type|class)\s*+{PARENTHESES}|double\s*+precision\b)"
)

_DECLARATION = re.compile(rf"({TYPE})\s*+(?:(?:,(.*?))?::)?(.*)", re.I)
_ENTITY = re.compile(rf"({NAME})\s*+({PARENTHESES})?\s*+(?:=>?(.+))?")
_KIND = re.compile(rf"(?:kind=)?(?:kind\(({NAME})\)|({NAME}|[0-9]+|\*))")
_HEADING = re.compile(
    rf"(?:(?:pure|impure|elemental|recursive)\s++|(?P<type>{TYPE})\s*+)*+"
    rf"(?P<keyword>function|subroutine)\s++(?P<name>{NAME})\s*+"
    r"(?:\((?P<dummies>[^()]*+)\))?(?P<suffix>.*)",
    re.I,
)
_SUFFIX = re.compile(
    rf"\s*+(?:result\s*+\(\s*+(?P<result>{NAME})\s*+\)|(?P<bind>bind)\s*+\(\s*+c\s*+"
    r"""(?:,\s*+name\s*+=\s*+(?P<quote>["'])(?P<symbol>[^"']*+)(?P=quote)\s*+)?\))""",
    re.I,
)
_FLAGS = frozenset(
    {"value", "target", "pointer", "optional", "parameter"}
    | {"public", "private", "protected", "save", "contiguous", "allocatable", "volatile"}
)
_INTENTS = {f"intent({direction})": direction for direction in Direction}


class Entity(NamedTuple):
    """One name in a type declaration."""

    argument: Argument
    extents: tuple[str, ...]
    constant: bool
    initial: str | None


class Heading(NamedTuple):
    name: str
    dummies: tuple[str, ...]
    result_name: str | None  # None for a subroutine
    result_type: FortranType | None  # where the heading gives it
    symbol: str | None  # None without `bind(c)`


@lru_cache(maxsize=8192)
def parse_declaration(text: str) -> tuple[Entity, ...] | None:
    """The names that a statement declares, or None if it is no type declaration."""
    statement = _DECLARATION.fullmatch(text)
    if not statement:
        return None
    declared_type = parse_type(statement[1])
    flags, intent, dimension = set(), None, None
    for attribute in split_list(_squeezed(statement[2])) if statement[2] else ():
        if attribute in _FLAGS:
            flags.add(attribute)
        elif attribute in _INTENTS:
            intent = _INTENTS[attribute]
        elif re.fullmatch(f"dimension{PARENTHESES}", attribute):
            dimension = attribute.removeprefix("dimension")
        else:
            raise NotUnderstoodError(f"unknown attribute {excerpt(attribute)}")
    entities = []
    for item in split_list(statement[3]):
        if not (entity := _ENTITY.fullmatch(item)):
            raise NotUnderstoodError(f"{excerpt(item)} is not an identifier, in {excerpt(text)}")
        shape = entity[2] or dimension
        extents = tuple(split_list(shape[1:-1])) if shape else ()
        argument = Argument(
            entity[1],
            declared_type,
            value="value" in flags,
            target="target" in flags,
            pointer="pointer" in flags,
            optional="optional" in flags,
            rank=ANY_RANK if extents == ("..",) else len(extents),
            intent=intent,
        )
        entities.append(Entity(argument, extents, "parameter" in flags, entity[3]))
    return tuple(entities)


@lru_cache(maxsize=1024)
def parse_type(text: str) -> FortranType:
    word, _, selector = _squeezed(text).removesuffix(")").partition("(")
    if word == "doubleprecision":
        return FortranType(Category.REAL, "8")
    if word == "character":
        return FortranType(Category.CHARACTER, "c_char")
    kind = _KIND.fullmatch(selector or "4")
    if not kind or (kind[1] and word != "integer"):
        raise NotUnderstoodError(f"cannot understand the type {excerpt(text)}")
    if kind[1]:
        return FortranType(Category.ENUM, kind[1])
    return FortranType(Category.DERIVED if word == "class" else Category(word), kind[2])


def parse_heading(text: str) -> Heading | None:
    """A `function` or `subroutine` statement, or None if the text is something else."""
    heading = _HEADING.fullmatch(text)
    if not heading:
        return None
    name, listed = heading["name"], (heading["dummies"] or "").strip()
    dummies = tuple(map(str.strip, listed.split(","))) if listed else ()
    result_name = name if heading["keyword"].lower() == "function" else None
    symbol, rest = None, heading["suffix"]
    while clause := _SUFFIX.match(rest):
        if clause["bind"]:
            symbol = clause["symbol"].strip() if clause["quote"] else name.lower()
            require_identifier(symbol)
        else:
            result_name = clause["result"]
        rest = rest[clause.end() :]
    if rest:
        raise NotUnderstoodError(f"cannot understand {excerpt(rest.strip())} after {name}")
    require_arguments(dummies, name)
    result_type = parse_type(heading["type"]) if heading["type"] else None
    return Heading(name, dummies, result_name, result_type, symbol)


def require_identifier(name: str) -> None:
    if not (name.isascii() and name.isidentifier()):
        raise NotUnderstoodError(f"{excerpt(name)} is not an identifier")


def require_arguments(names: Collection[str], procedure: str) -> None:
    if len(names) > MAX_ARGUMENTS:
        raise NotUnderstoodError(
            f"{procedure} has more arguments than the limit of {MAX_ARGUMENTS}"
        )
    require_distinct(names, procedure)


def require_distinct(names: Collection[str], owner: str) -> None:
    if len(set(map(str.lower, names))) < len(names):
        raise NotUnderstoodError(f"{owner} uses one name twice")


def split_list(text: str) -> list[str]:
    """Splits at the commas outside brackets."""
    items: list[list[str]] = []
    depth = 0
    for piece in text.split(","):
        if depth <= 0:
            items.append([])
        items[-1].append(piece)
        depth += piece.count("(") + piece.count("[") - piece.count(")") - piece.count("]")
    return [",".join(item).strip() for item in items]


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())
