"""The view that `hipbind-gen show` prints."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from hipbind_gen.lower.annotations import Annotator
from hipbind_gen.lower.docstrings import parameter_texts, prototype_pieces
from hipbind_gen.lower.purposes import Purpose, purpose_of
from hipbind_gen.lower.stubs import stub
from hipbind_gen.lower.text import WIDTH, bracketed, fill, paragraph
from hipbind_gen.model import api, hipfort
from hipbind_gen.model.specs import Specs


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    sections: dict[str, list[str]]


def summary(
    library: api.Library,
    routine: api.Routine | api.Unbound,
    specs: Specs,
    libraries: Mapping[str, api.Library],
    availability: Callable[[str, str], Mapping[str, str | None]],
) -> Summary:
    name = routine.name
    fortran, headers = specs.hipfort.get(library.name), specs.headers.get(library.name)
    function = (
        next((item for item in headers.functions if item.name == name), None) if headers else None
    )
    stated = {item.name: item for item in fortran.routines} if fortran else {}
    declared = stated.get(name) or stated.get((function and function.symbol) or "")
    sections = {
        "hipfort": _fortran(declared) if declared else ["not declared"],
        "C": fill(prototype_pieces(function), "", "    ") if function else ["not declared"],
        "Disagreements": [
            f"{item.topic}: hipfort has {item.hipfort}; the headers have {item.headers}"
            for item in library.disagreements
            if item.subject == name
        ],
    }
    if isinstance(routine, api.Unbound):
        sections["Python"] = [f"not bound: {routine.reason}"]
    else:
        purpose = purpose_of(name, library, specs.summaries)
        sections = {"Summary": _wrapped(purpose.sentences), **sections}
        sections["Family"] = [str(routine.family)] if routine.family.precision else []
        sections["Python"] = _python(routine, purpose, Annotator(library.name, libraries))
        sections["Sources"] = [line for each in routine.parameters for line in _sources(each)]
        sections["Overrides"] = list(routine.overrides) or ["none"]
        sections["Targets"] = [
            f"{target}: {'available' if refusal is None else f'unavailable: {refusal}'}"
            for target, refusal in availability(library.name, name).items()
        ]
    return Summary(
        f"{library.name}.{name}", {key: lines for key, lines in sections.items() if lines}
    )


def _python(routine: api.Routine, purpose: Purpose, annotator: Annotator) -> list[str]:
    view = stub(routine, annotator)
    lines = []
    for form in view.forms:
        returns = f"({', '.join(view.tuple_fields)})" if view.tuple_fields else form.returns
        lines += bracketed(f"{view.name}(", form.parameters, f") -> {returns}").splitlines()
    return lines + _wrapped(parameter_texts(routine, purpose))


def _wrapped(texts: list[str]) -> list[str]:
    return [line for text in texts for line in paragraph(text, WIDTH - 4, "    ")]


def _sources(parameter: api.Parameter) -> list[str]:
    facts: dict[str, list[str]] = {}
    for each in parameter.provenance:
        instead = f" (the documentation has {each.contradicted})" if each.contradicted else ""
        facts.setdefault(each.place or f"the {each.source}", []).append(each.fact + instead)
    text = "; ".join(f"{', '.join(found)} from {source}" for source, found in facts.items())
    return fill(text.split(), f"{parameter.name}: ", "    ") if facts else []


def _fortran(routine: hipfort.Routine) -> list[str]:
    lines = []
    for argument in routine.arguments:
        facts = [_attributes(argument)]
        facts += [f"[{argument.direction}]"] if argument.direction else []
        ranks: dict[hipfort.FortranType, set[int]] = {}
        for overload in routine.overloads:
            for twin in overload.arguments:
                if twin.name.lower() == argument.name.lower() and twin.type != argument.type:
                    ranks.setdefault(twin.type, set()).add(twin.rank)
        for element, found in ranks.items():
            spelled = ("any" if rank == hipfort.ANY_RANK else str(rank) for rank in sorted(found))
            facts.append(f"or {element} of rank {', '.join(spelled)}")
        lines += fill(facts, f"{argument.name}: ", "    ")
    lines.append(f"result: {routine.result or 'none'}")
    return lines + ([f"CUDA symbol: {routine.cuda_symbol}"] if routine.cuda_symbol else [])


def _attributes(argument: hipfort.Argument) -> str:
    flags = {
        "value": argument.value,
        "target": argument.target,
        "optional": argument.optional,
        "dimension(..)": argument.rank == hipfort.ANY_RANK,
        f"dimension({','.join(':' * argument.rank)})": argument.rank > 0,
    }
    return ", ".join([str(argument.type), *(word for word, given in flags.items() if given)])
