"""Reads a source file once for each platform, and joins the two views and the overloads."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hipbind_gen.model.hipfort import DerivedType, Enumeration, Enumerator, Overload, Routine
from hipbind_gen.readers.fortran.comments import read_comment
from hipbind_gen.readers.fortran.modules import Module, Procedure, read_modules
from hipbind_gen.readers.fortran.preprocessor import AMD_MACROS, CUDA_MACROS, CUDA_SWITCH
from hipbind_gen.readers.fortran.statements import statements
from hipbind_gen.readers.found import Findings, Found, excerpt


class SourceModule(NamedTuple):
    amd: Module
    cuda: Module


def read_source(text: str, path: Path) -> list[SourceModule]:
    lines = list(map(str.strip, text.split("\n")))
    amd = cuda = read_modules(statements(lines, path, AMD_MACROS), path)
    if CUDA_SWITCH in text:
        cuda = read_modules(statements(lines, path, CUDA_MACROS), path)
    twins = {module.name: module for module in cuda}
    return [SourceModule(m, twins.get(m.name) or Module(m.name, m.place)) for m in amd]


def link(modules: Sequence[SourceModule]) -> Findings:
    """The declarations of modules that may hold one another's overloads."""
    everywhere = {name: p for module in modules for name, p in module.amd.procedures.items()}
    listed: dict[str, list[Module]] = {}
    for module in modules:
        for generic in module.amd.generics:
            listed.setdefault(generic, []).append(module.amd)
    findings = Findings()
    for module in modules:
        findings.found += _routines(module, listed, everywhere)
        findings.found += _data(module)
        findings.notes += [*module.amd.notes, *_cuda_only(module)]
    return findings


def _routines(
    module: SourceModule, listed: Mapping[str, list[Module]], everywhere: Mapping[str, Procedure]
) -> Iterator[Found]:
    cuda_symbols = {b.heading.name.lower(): b.heading.symbol for b in module.cuda.bindings}
    for binding in module.amd.bindings:
        symbol = binding.heading.symbol
        assert symbol
        generic = binding.generic or symbol.lower()
        owners = [module.amd] if generic in module.amd.generics else listed.get(generic, [])
        overloads = {
            _overload(generic, procedure)
            for owner in owners
            for procedure in _members(owner, generic, binding, everywhere)
        }
        cuda_symbol = cuda_symbols.get(binding.heading.name.lower())
        routine = Routine(
            symbol,
            binding.result,
            binding.arguments,
            cuda_symbol=None if cuda_symbol == symbol else cuda_symbol,
            overloads=tuple(sorted(overloads, key=lambda overload: overload.suffix)),
        )
        yield Found(module.amd.name, binding.place, routine, read_comment(binding.comment))


def _members(
    module: Module, generic: str, binding: Procedure, everywhere: Mapping[str, Procedure]
) -> Iterator[Procedure]:
    for place, name in module.generics[generic]:
        if name.lower() != binding.heading.name.lower():
            procedure = module.procedures.get(name.lower()) or everywhere.get(name.lower())
            yield procedure or place.fail(f"no input defines the procedure {excerpt(name)}")


def _overload(generic: str, procedure: Procedure) -> Overload:
    return Overload(overload_suffix(generic, procedure.heading.name), procedure.arguments)


def overload_suffix(generic: str, procedure: str) -> str:
    suffix = procedure.lower().removeprefix(generic + "_")
    return suffix or procedure.lower()


def _data(module: SourceModule) -> Iterator[Found]:
    values = {value.name: value.value for value in _named_values(module.cuda)}
    layouts = {t.name: t.components for _, t in module.cuda.data if isinstance(t, DerivedType)}

    def on_both(named: Enumerator) -> Enumerator:
        value = values.get(named.name)
        return named if value == named.value else replace(named, cuda_value=value)

    for place, item in module.amd.data:
        if isinstance(item, Enumerator):
            item = on_both(item)
        elif isinstance(item, Enumeration):
            item = Enumeration(tuple(map(on_both, item.members)))
        elif layouts.get(item.name) != item.components:
            item = replace(item, cuda_components=layouts.get(item.name))
        yield Found(module.amd.name, place, item)


def _cuda_only(module: SourceModule) -> Iterator[str]:
    names = sorted(_names(module.cuda) - _names(module.amd))
    if names:
        yield f"{module.amd.place}: left out what is declared only for CUDA: {', '.join(names)}"


def _names(module: Module) -> set[str]:
    return {
        *(binding.heading.name for binding in module.bindings),
        *(value.name for value in _named_values(module)),
        *(item.name for _, item in module.data if isinstance(item, DerivedType)),
    }


def _named_values(module: Module) -> Iterable[Enumerator]:
    for _, item in module.data:
        if isinstance(item, Enumeration):
            yield from item.members
        elif isinstance(item, Enumerator):
            yield item
