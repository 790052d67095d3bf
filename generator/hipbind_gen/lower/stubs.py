"""Views of the public functions' stubs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from hipbind_gen.lower import calling
from hipbind_gen.lower.annotations import Annotator
from hipbind_gen.lower.docstrings import short_docstring
from hipbind_gen.lower.purposes import Purpose
from hipbind_gen.lower.text import import_order, python_name
from hipbind_gen.model import api


@dataclass(frozen=True, slots=True)
class Form:
    """One `def`: a routine has two where its result depends on an optional argument."""

    parameters: list[str]
    returns: str


@dataclass(frozen=True, slots=True)
class Stub:
    name: str
    forms: list[Form]
    tuple_name: str
    tuple_fields: list[str]  # empty unless several outputs come back


@dataclass(frozen=True, slots=True)
class StubModule:
    stubs: list[Stub]
    typing_names: list[str]
    aliases: list[str]
    other_libraries: list[str]
    uses_own_types: bool
    docstrings: dict[str, str]  # by the name of each stub; empty where there is no summary


def stub_module(
    library: api.Library, libraries: Mapping[str, api.Library], purposes: Mapping[str, Purpose]
) -> StubModule:
    annotator = Annotator(library.name, libraries, prefix="_")
    stubs = [stub(routine, annotator) for routine in library.routines]
    typing_names = ["NamedTuple"] if any(item.tuple_fields for item in stubs) else []
    typing_names += ["overload"] if any(len(item.forms) > 1 for item in stubs) else []
    aliases, others = import_order(annotator.aliases), sorted(annotator.other_libraries)
    texts = {python_name(name): short_docstring(each) for name, each in purposes.items()}
    return StubModule(stubs, typing_names, aliases, others, annotator.uses_own_types, texts)


def stub(routine: api.Routine, annotator: Annotator) -> Stub:
    name, tuple_name = python_name(routine.name), f"_{routine.name}_outputs"
    if found := calling.attribute_of(routine):
        return Stub(name, _attribute_forms(routine, *found, annotator), tuple_name, [])
    parameters = [
        f"{python_name(item.name)}: {annotator.parameter(item.role)}"
        for item in calling.positional(routine)
    ]
    optional = [python_name(item.name) for item in calling.keyword_only(routine)]
    outputs = calling.outputs(routine)
    if len(outputs) > 1:
        keywords = [f"{item}: {annotator.alias('Array')} = None" for item in optional]
        form = Form([*parameters, "*", *keywords] if keywords else parameters, tuple_name)
        return Stub(name, [form], tuple_name, [_field(item, annotator) for item in outputs])
    returns = annotator.output(outputs[0].role) if outputs else "None"
    forms = [Form(parameters, returns)]
    if optional:
        forms = [
            Form([*parameters, "*", f"{optional[0]}: None = None"], returns),
            Form([*parameters, "*", f"{optional[0]}: {annotator.alias('Memory')}"], "None"),
        ]
    return Stub(name, forms, tuple_name, [])


def _attribute_forms(
    routine: api.Routine, data: api.Parameter, attribute: api.Attribute, annotator: Annotator
) -> list[Form]:
    defaulted = calling.defaulted(routine)

    def form(given: str, returns: str) -> Form:
        parameters = []
        for item in calling.positional(routine):
            type_ = given if item is data else annotator.parameter(item.role)
            type_ += " | None" * (item.name == attribute.size)
            has_default = item.name in defaulted and (item is not data or given == "None")
            parameters.append(f"{python_name(item.name)}: {type_}{' = None' * has_default}")
        return Form(parameters, returns)

    types = [type_ for _, type_ in attribute.types]
    if calling.gives_attribute(data):
        returns = " | ".join(dict.fromkeys(map(annotator.given, types)))
        return [form("None", returns), form(annotator.alias("Memory"), "None")]
    accepted = " | ".join([*map(annotator.accepted, types), annotator.alias("Array")]).split(" | ")
    return [form(" | ".join(each for each in dict.fromkeys(accepted) if each != "None"), "None")]


def _field(output: api.Parameter, annotator: Annotator) -> str:
    field = f"{python_name(output.name)}: {annotator.output(output.role)}"
    if isinstance(output.role, api.Result):
        field += " | None"
    if output.name in ("count", "index"):  # these hide methods of tuple
        field += "  # type: ignore[assignment]"
    return field
