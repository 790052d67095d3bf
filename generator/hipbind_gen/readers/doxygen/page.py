"""An "Interface Reference" page as text, whether tabs, pipes or spaces divide its cells."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from hipbind_gen.model.hipfort import Argument, FortranType, Routine, overloads_of
from hipbind_gen.readers.documentation import Documentation
from hipbind_gen.readers.doxygen.page_documentation import read_documentation
from hipbind_gen.readers.fortran import grammar
from hipbind_gen.readers.fortran.generics import is_binding_name, overload_suffix
from hipbind_gen.readers.fortran.grammar import NAME, PARENTHESES, TYPE, require_identifier
from hipbind_gen.readers.found import NotUnderstoodError, Place, excerpt
from hipbind_gen.readers.limits import MAX_PAGE_LENGTH, TOO_LONG

_GAP = r"[\s|]*+"
_OPENING = (
    rf"^[ \t|]*+(?:(?:pure|impure|elemental|recursive)\b,?[ \t]*+|(?P<type>{TYPE})[ \t]*+)*+"
    rf"(?P<keyword>function|subroutine)(?:,? public)?{_GAP}"
)
_SUMMARY = re.compile(
    rf"{_OPENING}(?P<name>{NAME})(?![:\w])(?:[ \t]*+\((?P<dummies>[^()]*+)\))?", re.I | re.M
)
_SIGNATURE = re.compile(
    rf"{_OPENING}(?P<module>{NAME})::(?P<generic>[^\s:|(]++)::(?P<name>[^\s:|(]++)", re.I | re.M
)
_ARGUMENTS = re.compile(rf"{_GAP}(?:(?P<list>{PARENTHESES})|(?P<unclosed>\())?")
_STARTS_ARGUMENT = re.compile(TYPE, re.I)
_LAST_WORD = re.compile(r"(?<![^\s)])[^\s)]++\Z")
_FOOTER = re.compile(r"The documentation for this \w++ was generated from[^\n:]{0,40}:?", re.I)
# Loose, so that markup which was not undone cannot hide that a page is an interface's.
_TITLE = re.compile(r"(?:\A\W*+|\w::)[\w\\]++[^\w:]++Interface\W++Reference", re.I)
_MEMBERS = re.compile(r"Member\s++Function/Subroutine\s++Documentation", re.I)
_QUALIFIED_TITLE = re.compile(r"\b(\w++)::(\w++) Interface Reference", re.I)
_GROUP_MEMBERS = re.compile(r"^[#* ]*+Function/Subroutine Documentation", re.I | re.M)
_UNREADABLE = "cannot read the declarations on this interface's page; give the page as HTML"


@dataclass(frozen=True, slots=True)
class Page:
    module: str
    name: str  # in lower case
    place: Place
    routine: Routine | None  # None if Doxygen moved the declaration to the page of a `@defgroup`
    documentation: Documentation | None = None
    helpers: bool = False  # a generic of Fortran procedures, with no C routine behind it


class Line(NamedTuple):
    number: int  # in the file
    text: str


class _Member(NamedTuple):
    name: str
    result: FortranType | None
    arguments: tuple[Argument, ...]
    start: int
    end: int


def numbered(text: str) -> Iterator[Line]:
    return (Line(*line) for line in enumerate(text.split("\n"), 1))


class Pages:
    """The routines on a file's pages."""

    def __init__(self, lines: Sequence[Line], path: Path) -> None:
        text = "\n".join(line.text for line in lines)
        self._text = text.lower() if text.isupper() else text
        self._path = path
        self._lines = lines
        self._line_starts = list(accumulate(len(line.text) + 1 for line in lines[:-1]))

    def __iter__(self) -> Iterator[Page]:
        start = 0
        for footer in _FOOTER.finditer(self._text):
            yield from self._pages(start, footer.start(), footer)
            start = footer.end()
        yield from self._pages(start, len(self._text), None)

    def _place(self, position: int) -> Place:
        return Place(self._path, self._lines[bisect_right(self._line_starts, position)].number)

    def _pages(self, start: int, end: int, footer: re.Match[str] | None) -> Iterator[Page]:
        text = self._text
        group = _GROUP_MEMBERS.search(text, start, end)
        signatures = _SIGNATURE.finditer(text, group.end() if group else start, end)
        if runs := [list(run) for _, run in groupby(signatures, lambda s: s["generic"].lower())]:
            if len(runs) > 1 and not group:
                self._place(runs[1][0].start()).fail(
                    "a second interface begins before the first has ended; save one page a file"
                )
            for run, limit in zip(runs, [*(run[0].start() for run in runs[1:]), end], strict=True):
                yield from self._interface(run, run[0].start() if group else start, limit)
        elif footer and (members := _MEMBERS.search(text, start, end)):
            self._place(members.start()).fail(_UNREADABLE)
        elif footer and (title := _QUALIFIED_TITLE.search(text, start, end)):
            yield Page(title[1].lower(), title[2].lower(), self._place(title.start()), None)
        elif footer and "interface" in footer[0].lower():
            self._place(end).fail(_UNREADABLE)
        elif title := _TITLE.search(text[start:end]):
            self._place(start + title.end()).fail(
                "found no argument types on this interface's page; is it truncated? "
                "If not, give the page as HTML"
            )

    def _interface(self, signatures: list[re.Match[str]], start: int, end: int) -> Iterator[Page]:
        text = self._text
        first = signatures[0]
        if end - start > MAX_PAGE_LENGTH:
            self._place(first.start()).fail(TOO_LONG)
        generic = first["generic"].lower()
        summary = {
            listed["name"].lower(): listed
            for listed in _SUMMARY.finditer(text, start, first.start())
            if listed["name"].lower().startswith(generic)
        }
        members = self._members(signatures, summary, end)
        bindings = [member for member in members if is_binding_name(generic, member.name)]
        if not bindings:
            yield Page(first["module"].lower(), generic, self._place(start), None, helpers=True)
            return
        binding, *rivals = bindings
        if rivals:
            self._place(rivals[0].start).fail(
                f"cannot tell whether {binding.name} or {rivals[0].name} is the C binding"
            )
        after_summary = max((listed.end() for listed in summary.values()), default=start)
        next_member = min((m.start for m in members if m.start > binding.start), default=end)
        documentation = read_documentation(
            f"{text[after_summary : first.start()]}\n{text[binding.end : next_member]}",
            [argument.name for argument in binding.arguments],
            fused=not re.search(r"[\t|]", text[binding.start : binding.end]),
        )
        routine = _routine(generic, binding, members, documentation)
        place = self._place(binding.start)
        yield Page(first["module"].lower(), generic, place, routine, documentation)

    def _members(
        self, signatures: list[re.Match[str]], summary: dict[str, re.Match[str]], end: int
    ) -> list[_Member]:
        members: dict[str, _Member] = {}
        ends = [*(signature.start() for signature in signatures[1:]), end]
        for signature, limit in zip(signatures, ends, strict=True):
            name = signature["name"].lower()
            try:
                if name in members:
                    raise NotUnderstoodError(f"{excerpt(name)} is described twice")
                members[name] = self._member(signature, summary.get(name), limit)
            except NotUnderstoodError as error:
                self._place(signature.start()).fail(str(error))
        for name, listed in summary.items():
            if name not in members:
                self._place(listed.start("name")).fail(
                    f"{name} is listed here but its argument types are missing; "
                    "is the page truncated?"
                )
        return list(members.values())

    def _member(self, signature: re.Match[str], listed: re.Match[str] | None, end: int) -> _Member:
        name = signature["name"].lower()
        require_identifier(signature["generic"])
        require_identifier(name)
        if signature["keyword"].lower() == "function" and not signature["type"]:
            raise NotUnderstoodError(f"the function {name} has no result type")
        following = _ARGUMENTS.match(self._text, signature.end(), end)
        assert following
        if following["unclosed"] or not (following["list"] or listed):
            raise NotUnderstoodError(f"the arguments of {name} do not end; is the page truncated?")
        texts = _argument_texts((following["list"] or "()")[1:-1])
        names = [""] * len(texts)
        if listed:
            names = (listed["dummies"] or "").replace(",", " ").split()
            if len(names) != len(texts):
                raise NotUnderstoodError(
                    f"{name} has {len(texts)} typed arguments here but {len(names)} in the "
                    "list of members; is the page truncated?"
                )
        arguments = tuple(map(_argument, texts, names))
        grammar.require_arguments([argument.name for argument in arguments], name)
        result = grammar.parse_type(signature["type"]) if signature["type"] else None
        return _Member(name, result, arguments, signature.start(), following.end())


def _argument_texts(listed: str) -> list[str]:
    """Commas divide both the arguments and their attributes, but each argument has one type."""
    texts: list[list[str]] = []
    for piece in filter(None, grammar.split_list(" ".join(listed.replace("|", " ").split()))):
        if not texts or _STARTS_ARGUMENT.match(piece):
            texts.append([])
        texts[-1].append(piece)
    return [", ".join(pieces) for pieces in texts]


def _argument(text: str, listed_name: str) -> Argument:
    """The name in the list of members shows where this one starts, even if words are fused."""
    last_word = _LAST_WORD.search(text)
    name = listed_name or (last_word[0] if last_word else "")
    require_identifier(name)
    if not text.lower().endswith(name.lower()):
        raise NotUnderstoodError(f"expected the argument {name}, found {excerpt(text)}")
    entities = grammar.parse_declaration(f"{text[: -len(name)]} :: {text[-len(name) :]}")
    if not entities or len(entities) > 1:
        raise NotUnderstoodError(f"cannot understand the argument {excerpt(text)}")
    return entities[0].argument


def _routine(
    generic: str, binding: _Member, members: list[_Member], documentation: Documentation | None
) -> Routine:
    # Newer pages lower-case the arguments, but not the names in their documentation.
    spellings = {p.name.lower(): p.name for p in documentation.parameters} if documentation else {}

    def respelled(member: _Member) -> tuple[Argument, ...]:
        return tuple(replace(a, name=spellings.get(a.name, a.name)) for a in member.arguments)

    others = {overload_suffix(generic, m.name): respelled(m) for m in members if m is not binding}
    return Routine(generic, binding.result, respelled(binding), overloads=overloads_of(others))
