"""Doxygen XML. A file's listing has the declarations, and an interface's XML the comments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hipbind_gen.model.hipfort import DerivedType, Enumerator
from hipbind_gen.readers.documentation import Documentation, Draft, statuses_in
from hipbind_gen.readers.doxygen.markup import Element, line_of, parse_xml
from hipbind_gen.readers.fortran.generics import is_binding_name
from hipbind_gen.readers.fortran.modules import Module
from hipbind_gen.readers.fortran.source import SourceModule
from hipbind_gen.readers.found import Place

_NOT_PROSE = frozenset({"parameterlist", "xreftitle", "return", "see"})  # tags, or their kinds
_BINDING = re.compile(r"\bbind *+\( *+c *+, *+name\b", re.I)
_CONSTANT = re.compile(r"\b(?:enumerator|parameter)\b[\w, ]{0,40}:: *+(\w++)", re.I)
NO_INTERFACES = (
    "Doxygen found no interfaces; it needs the sources preprocessed first, as by "
    "`gfortran -E -cpp -P -DUSE_FPOINTER_INTERFACES`"
)


@dataclass(frozen=True, slots=True)
class Interface:
    module: str
    name: str
    place: Place
    documentation: Documentation | None
    members: dict[str, Documentation | None]


class Listing(NamedTuple):
    source: str  # Fortran, each line where the XML has it
    links_constants: bool  # a link's text is in lower case


def read_xml(text: str, path: Path) -> tuple[list[Listing], list[Interface]]:
    listings, interfaces = [], []
    for compound in parse_xml(text, path).iterfind("compounddef"):
        place = Place(path, line_of(compound))
        kind, code = compound.get("kind"), compound.find("programlisting")
        if kind == "interface":
            interfaces.append(_interface(compound, place))
        elif kind == "file" and compound.get("language") == "Fortran" and code is not None:
            listing = _listing(code)
            inner = (each.get("refid", "") for each in compound.iterfind("innerclass"))
            if not any(i.startswith("interface") for i in inner) and _BINDING.search(
                listing.source
            ):
                place.fail(NO_INTERFACES)
            listings.append(listing)
    return listings, interfaces


def restore_comments(modules: Iterable[SourceModule], interfaces: Sequence[Interface]) -> None:
    """Gives the listings' bindings the comments that Doxygen took out of them."""
    by_name = {(interface.module, interface.name): interface for interface in interfaces}
    declared = set()
    for module, _ in modules:
        for binding in module.bindings:
            key = module.name, binding.generic or binding.name
            declared.add(key)
            if found := by_name.get(key):
                binding.documentation = found.members.get(binding.name) or found.documentation
    for key, interface in by_name.items():
        binds = any(is_binding_name(interface.name, member) for member in interface.members)
        if binds and key not in declared:
            interface.place.fail(
                f"the types of {interface.name}'s arguments are only in the XML of its source "
                "file, which is not among the inputs; give the whole folder, made with "
                "XML_PROGRAMLISTING = YES"
            )


def drop_lower_cased_constants(module: Module, listing: Listing) -> list[str]:
    """Listings lower-case links and a statement's later constants, and a name is never guessed."""
    if listing.links_constants:
        module.data = [entry for entry in module.data if isinstance(entry[1], DerivedType)]
        module.dependent.clear()
        return [
            f"{module.place}: left out the enums and constants of {module.name}, whose letter case "
            "Doxygen lost; run it with SOURCE_BROWSER = NO and REFERENCED_BY_RELATION = NO"
        ]
    lost = {
        (place, item): f"{place}: left out {item.name}, whose letter case Doxygen lost"
        for (before, _), (place, item) in pairwise(module.data)
        if place == before and isinstance(item, Enumerator) and item.name.islower()
    }
    module.data = [entry for entry in module.data if entry not in lost]
    return list(lost.values())


def _listing(code: Element) -> Listing:
    lines: list[str] = []
    links_constants = False
    for codeline in code.iterfind("codeline"):
        lines += [""] * (line_of(codeline) - 1 - len(lines))
        lines.append("".join(_pieces(codeline)).replace("\n", " "))
        if constant := _CONSTANT.search(lines[-1]):
            links_constants |= any(link.text == constant[1] for link in codeline.iter("ref"))
    return Listing("\n".join(lines), links_constants)


def _interface(compound: Element, place: Place) -> Interface:
    module, _, name = (compound.findtext("compoundname") or "").strip().lower().partition("::")
    members = {
        (member.findtext("name") or "").strip().lower(): _documentation(member)
        for member in compound.iterfind("sectiondef/memberdef")
    }
    return Interface(module, name, place, _documentation(compound), members)


def _documentation(owner: Element) -> Documentation | None:
    draft = Draft()
    for description in owner.iterchildren("briefdescription", "detaileddescription"):
        for section in description.iter("parameterlist", "simplesect", "xrefsect"):
            kind = section.get("kind")
            if kind == "param":
                _add_parameters(draft, section)
            elif kind == "retval":
                draft.statuses += (_text(name).strip() for name in section.iter("parametername"))
            elif kind == "return":
                draft.statuses += statuses_in(_text(section))
            draft.deprecated |= section.get("id", "").startswith("deprecated")
        draft.paragraphs += map(_text, description)
    return draft.finished()


def _add_parameters(draft: Draft, table: Element) -> None:
    for item in table.iterfind("parameteritem"):
        description = " ".join(map(_text, item.iterfind("parameterdescription")))
        for name in item.iterfind("parameternamelist/parametername"):
            draft.add_parameters(_text(name), name.get("direction", ""), description)


def _text(element: Element) -> str:
    return "".join(_pieces(element))


def _pieces(element: Element) -> Iterator[str]:
    """The element's text, without the sections inside it that are read as facts."""
    yield element.text or ""
    for child in element:
        if child.tag == "sp":
            yield " "
        elif child.tag not in _NOT_PROSE and child.get("kind") not in _NOT_PROSE:
            yield from _pieces(child)
        yield child.tail or ""
