"""The block structure of a source file, as one platform's compiler sees it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from hipbind_gen.errors import InputError
from hipbind_gen.model import hipfort
from hipbind_gen.model.hipfort import Argument, Category, DerivedType, Enumeration, Enumerator
from hipbind_gen.readers.documentation import Documentation
from hipbind_gen.readers.fortran import grammar
from hipbind_gen.readers.fortran.expressions import evaluate
from hipbind_gen.readers.fortran.generics import is_binding_name
from hipbind_gen.readers.fortran.grammar import NAME, Entity, Heading, parse_heading, split_list
from hipbind_gen.readers.fortran.statements import Statement
from hipbind_gen.readers.found import NotUnderstoodError, Place, excerpt
from hipbind_gen.readers.limits import MAX_NESTING

# Statements by kind. Each pattern's group is named for the kind and holds what is needed of it.
_KINDS = re.compile(
    r"(?P<ignored>(?:use|import|implicit|private|public|save|sequence)\b(?!\s*+[=(%]).*)"
    r"|end\s*+(?P<end>(?:module|interface|function|subroutine|enum|type)\b|$)[^=]*"
    rf"|(?:module\s++)?procedure\b(?!\s*+[(=])\s*+(?:::)?(?P<procedures>.+)"
    rf"|module\s++(?P<module>{NAME})"
    rf"|interface\b\s*+(?P<interface>{NAME}(?:\s*+\(.*\))?|)"
    r"|(?P<abstract>abstract)\s++interface"
    r"|(?P<enum>enum)\s*+,\s*+bind\s*+\(\s*+c\s*+\)"
    r"|enumerator\b\s*+(?:::)?(?P<enumerator>.+)"
    rf"|type\b(?!\s*+\()(?:[^:]*+::)?\s*+(?P<type>{NAME})"
    r"|(?P<attribute>value|target|pointer|optional|dimension|intent\s*+\([^()]*+\))(?:\s*+::|\s++\w).*"
    r"|(?P<contains>contains)",
    re.I,
)
_ENUMERATOR = re.compile(rf"({NAME})\s*+(?:=(.+))?")


@dataclass(slots=True)
class Procedure:
    place: Place
    name: str  # in lower case
    symbol: str  # empty without `bind(c)`
    result: hipfort.FortranType | None
    arguments: tuple[Argument, ...]
    comment: str = ""
    generic: str = ""  # the name of the interface block round it, in lower case
    documentation: Documentation | None = None  # where Doxygen took the comment out


@dataclass(slots=True)
class Module:
    name: str
    place: Place
    bindings: list[Procedure] = field(default_factory=list)
    procedures: dict[str, Procedure] = field(default_factory=dict)  # by lower-cased name
    generics: dict[str, list[tuple[Place, str]]] = field(default_factory=dict)
    data: list[tuple[Place, Enumeration | Enumerator | DerivedType]] = field(default_factory=list)
    # Constants that this file alone cannot evaluate, each with its name and expression.
    dependent: list[tuple[Place, str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@lru_cache(maxsize=8192)
def _classify(text: str) -> tuple[str, str]:
    """The statement's kind and its essential part; the kind is empty for any other statement."""
    if (known := _KINDS.fullmatch(text)) and known.lastgroup:
        return known.lastgroup, known[known.lastgroup]
    return "", text


class Parser:
    def __init__(self, source: Iterator[Statement], path: Path) -> None:
        self._statements = self._classified(source)
        self._path, self._line = path, 1
        self._depth = 0
        self._values: dict[str, int] = {}

    @property
    def _here(self) -> Place:
        return Place(self._path, self._line)

    def modules(self) -> list[Module]:
        modules = []
        try:
            for kind, name, text, _ in self._statements:
                if kind != "module":
                    raise NotUnderstoodError(f"expected a module, found {excerpt(text)}")
                modules.append(self._module(Module(name.lower(), self._here)))
        except NotUnderstoodError as error:
            self._here.fail(str(error))
        return modules

    def _classified(self, source: Iterator[Statement]) -> Iterator[tuple[str, str, str, str]]:
        """Each statement's kind, essential part, text and doc comment."""
        for self._path, self._line, text, comment in source:
            yield *_classify(text), text, comment

    def _block(self, keyword: str) -> Iterator[tuple[str, str, str, str]]:
        """The statements up to the block's end."""
        opening = self._here
        self._depth += 1
        if self._depth > MAX_NESTING:
            opening.fail(f"blocks nested deeper than the limit of {MAX_NESTING}")
        for kind, part, text, comment in self._statements:
            if kind == "end":
                if part.lower() not in (keyword, ""):
                    self._here.fail(
                        f"the {keyword} on line {opening.line} is not closed before this"
                    )
                self._depth -= 1
                return
            if kind != "ignored":
                yield kind, part, text, comment
        opening.fail(f"the file ends inside this {keyword}; is it truncated?")

    def _module(self, module: Module) -> Module:
        for kind, part, text, comment in self._block("module"):
            place = self._here
            if kind == "interface":
                self._interface(module, part.lower(), comment)
            elif kind == "abstract":
                self._interface(Module(module.name, place), "", "")  # these name no symbol
            elif kind == "enum":
                module.data.append((place, self._enumeration()))
            elif kind == "type":
                module.data.append((place, self._derived_type(part)))
            elif heading := parse_heading(text):
                module.procedures[heading.name.lower()] = self._procedure(module, heading, True)
            elif kind != "contains":
                for entity in _declared(text):
                    self._constant(module, entity)
        return module

    def _interface(self, module: Module, generic: str, generic_comment: str) -> None:
        for kind, part, text, comment in self._block("interface"):
            if kind == "procedures":
                members = module.generics.setdefault(generic, [])
                members += [(self._here, name) for name in split_list(part)]
            elif heading := parse_heading(text):
                procedure = self._procedure(module, heading, False)
                if heading.symbol is None:
                    procedure.place.fail(f"{heading.name} has no bind(c), so it names no C symbol")
                procedure.generic = generic
                procedure.comment = comment or generic_comment
                if not generic or is_binding_name(generic, procedure.name):
                    generic_comment = ""
                module.bindings.append(procedure)
            else:
                raise NotUnderstoodError(f"cannot understand {excerpt(text)} in an interface")

    def _procedure(self, module: Module, heading: Heading, has_body: bool) -> Procedure:
        place = self._here
        declared: dict[str, Argument] = {}
        fault: InputError | None = None
        keyword = "function" if heading.result_name else "subroutine"
        after_contains = False
        for kind, _, text, comment in self._block(keyword):
            if kind == "interface":
                self._interface(module, "", comment)
            elif kind == "contains":
                after_contains = True
            elif after_contains and (inner := parse_heading(text)):
                self._procedure(module, inner, True)
            elif kind == "attribute" or not has_body:
                for entity in _declared(text):
                    argument = entity.argument
                    if declared.setdefault(argument.name.lower(), argument) != argument:
                        raise NotUnderstoodError(f"{argument.name} is declared twice")
            else:
                try:
                    for entity in grammar.parse_declaration(text) or ():
                        declared.setdefault(entity.argument.name.lower(), entity.argument)
                except NotUnderstoodError as error:
                    # It may declare a local, and matters only if an argument is then missing.
                    fault = fault or InputError(*self._here, str(error))
        try:
            arguments = tuple([declared[name.lower()] for name in heading.dummies])
            result = heading.result_type
            if heading.result_name and not result:
                result = declared[heading.result_name.lower()].type
        except KeyError as missing:
            if fault:
                raise fault from None
            place.fail(f"{heading.name} does not declare {excerpt(missing.args[0])}")
        return Procedure(place, heading.name.lower(), heading.symbol or "", result, arguments)

    def _enumeration(self) -> Enumeration:
        members: list[Enumerator] = []
        for kind, part, text, _ in self._block("enum"):
            for item in split_list(part):
                if kind != "enumerator" or not (member := _ENUMERATOR.fullmatch(item)):
                    raise NotUnderstoodError(f"cannot understand {excerpt(text)} in an enum")
                following = members[-1].value + 1 if members else 0
                value = evaluate(member[2], self._values) if member[2] else following
                members.append(self._named_value(member[1], value))
        if not members:
            raise NotUnderstoodError("an enum without enumerators")
        grammar.require_distinct([member.name for member in members], "this enum")
        return Enumeration(tuple(members))

    def _derived_type(self, name: str) -> DerivedType:
        components = []
        for _, _, text, _ in self._block("type"):
            for entity in _declared(text):
                argument = entity.argument
                shape = tuple(evaluate(extent, self._values) for extent in entity.extents)
                components.append(hipfort.Component(argument.name, argument.type, shape))
        grammar.require_distinct([component.name for component in components], name)
        return DerivedType(name, tuple(components))

    def _constant(self, module: Module, entity: Entity) -> None:
        if not entity.constant:
            return
        name, expression = entity.argument.name, entity.initial or ""
        if entity.extents or entity.argument.type.category not in (Category.INTEGER, Category.ENUM):
            module.notes.append(f"{self._here}: left out {name}, which is not an integer")
            return
        try:
            value = evaluate(expression, self._values)
        except NotUnderstoodError:
            module.dependent.append((self._here, name, expression))
        else:
            module.data.append((self._here, self._named_value(name, value)))

    def _named_value(self, name: str, value: int) -> Enumerator:
        self._values[name.lower()] = value
        return Enumerator(name, value)


def _declared(text: str) -> tuple[Entity, ...]:
    if entities := grammar.parse_declaration(text):
        return entities
    raise NotUnderstoodError(f"cannot understand {excerpt(text)}")
