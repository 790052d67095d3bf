"""Reads a source file once for each platform, and joins the two views and the overloads."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from hipbind_gen.model.hipfort import DerivedType, Enumeration, Enumerator, Routine, overloads_of
from hipbind_gen.readers.fortran.comments import read_comment
from hipbind_gen.readers.fortran.expressions import evaluate
from hipbind_gen.readers.fortran.generics import is_binding_name, overload_suffix
from hipbind_gen.readers.fortran.modules import Module, Parser, Procedure
from hipbind_gen.readers.fortran.preprocessor import AMD_MACROS, CUDA_MACROS, CUDA_SWITCH
from hipbind_gen.readers.fortran.statements import statements
from hipbind_gen.readers.found import Found, NotUnderstoodError, Place, excerpt


class SourceModule(NamedTuple):
    amd: Module
    cuda: Module


def read_source(text: str, path: Path) -> list[SourceModule]:
    amd = cuda = Parser(statements(text, path, AMD_MACROS), path).modules()
    if CUDA_SWITCH in text or "#include" in text:
        cuda = Parser(statements(text, path, CUDA_MACROS), path).modules()
    twins = {module.name: module for module in cuda}
    return [SourceModule(m, twins.get(m.name) or Module(m.name, m.place)) for m in amd]


def declarations(modules: Sequence[SourceModule]) -> Iterator[Found[Any]]:
    """What one library's modules declare. They may use one another's overloads and constants."""
    procedures = {name: p for module in modules for name, p in module.amd.procedures.items()}
    generics = {generic: module.amd for module in modules for generic in module.amd.generics}
    for module in modules:
        yield from _routines(module, generics, procedures)
        yield from _data(module)
    on_cuda = {c.name: c.value for _, c in _dependent_constants([m.cuda for m in modules])}
    for place, constant in _dependent_constants([module.amd for module in modules]):
        yield Found(place, _on_both(constant, on_cuda))


def left_out(module: SourceModule) -> Iterator[str]:
    """Notes on what was understood but has no place in the IR."""
    yield from module.amd.notes
    on_amd = _names(module.amd)
    if names := [shown for name, shown in _names(module.cuda).items() if name not in on_amd]:
        yield f"{module.amd.place}: left out what is declared only for CUDA: {', '.join(names)}"


def _routines(
    module: SourceModule, generics: Mapping[str, Module], procedures: Mapping[str, Procedure]
) -> Iterator[Found[Any]]:
    cuda_symbols = {b.name: b.symbol for b in module.cuda.bindings}
    by_generic: defaultdict[str, list[Procedure]] = defaultdict(list)
    for binding in module.amd.bindings:
        by_generic[binding.generic or binding.symbol.lower()].append(binding)
    for generic, bindings in by_generic.items():
        main = next((b for b in bindings if is_binding_name(generic, b.name)), bindings[0])
        owner = module.amd if generic in module.amd.generics else generics.get(generic)
        members = list(_members(owner, generic, main, procedures)) if owner else []
        routines = [(main, members)]
        for binding in bindings:
            if binding.generic and binding.symbol == main.symbol and binding.name != main.name:
                members.append(binding)  # the same symbol again, with other argument types
            elif binding is not main:
                routines.append((binding, []))
        for binding, members in routines:
            overloads = overloads_of(
                {overload_suffix(generic, p.name): p.arguments for p in members}
            )
            on_cuda = cuda_symbols.get(binding.name)
            on_cuda = None if on_cuda == binding.symbol else on_cuda
            routine = Routine(binding.symbol, binding.result, binding.arguments, on_cuda, overloads)
            yield Found(
                binding.place, routine, read_comment(binding.comment) or binding.documentation
            )


def _members(
    module: Module, generic: str, binding: Procedure, procedures: Mapping[str, Procedure]
) -> Iterator[Procedure]:
    for place, name in module.generics[generic]:
        if name.lower() != binding.name:
            procedure = module.procedures.get(name.lower()) or procedures.get(name.lower())
            yield procedure or place.fail(f"no input defines the procedure {excerpt(name)}")


def _data(module: SourceModule) -> Iterator[Found[Any]]:
    values = {value.name: value.value for value in _named_values(module.cuda)}
    layouts = {t.name: t.components for _, t in module.cuda.data if isinstance(t, DerivedType)}
    for place, item in module.amd.data:
        if isinstance(item, Enumerator):
            item = _on_both(item, values)
        elif isinstance(item, Enumeration):
            item = Enumeration(tuple(_on_both(member, values) for member in item.members))
        elif layouts.get(item.name) != item.components:
            item = replace(item, cuda_components=layouts.get(item.name))
        yield Found(place, item)


def _on_both(named: Enumerator, cuda_values: Mapping[str, int]) -> Enumerator:
    value = cuda_values.get(named.name)
    return named if value == named.value else replace(named, cuda_value=value)


def _dependent_constants(modules: Sequence[Module]) -> Iterator[tuple[Place, Enumerator]]:
    known = {v.name.lower(): v.value for module in modules for v in _named_values(module)}
    for module in modules:
        for place, name, expression in module.dependent:
            try:
                known[name.lower()] = value = evaluate(expression, known)
            except NotUnderstoodError as error:
                place.fail(f"{error}; is a module that it uses missing from the inputs?")
            yield place, Enumerator(name, value)


def _names(module: Module) -> dict[str, str]:
    """Each Fortran name that the module declares, with the name it has in C."""
    return {
        **{binding.name: binding.symbol for binding in module.bindings},
        **{value.name: value.name for value in _named_values(module)},
        **{item.name: item.name for _, item in module.data if isinstance(item, DerivedType)},
    }


def _named_values(module: Module) -> Iterable[Enumerator]:
    for _, item in module.data:
        if isinstance(item, Enumeration):
            yield from item.members
        elif isinstance(item, Enumerator):
            yield item
