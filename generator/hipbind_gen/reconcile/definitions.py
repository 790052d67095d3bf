"""The enums, handles, structs, callbacks, aliases and constants that a library defines."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from hipbind_gen.model import api, headers
from hipbind_gen.model.api import Kind, Named, Number, Opaque
from hipbind_gen.model.headers import HeaderLibrary
from hipbind_gen.reconcile.type_table import TypeTable, Unbindable


def enums(library: HeaderLibrary, types: TypeTable) -> Iterator[api.EnumType]:
    for enum in sorted(library.enums, key=lambda e: e.name):
        facts, members = types.facts(enum.name), dict(enum.members)
        yield api.EnumType(
            enum.name,
            enum.members,
            successes=tuple(name for name in facts.get("successes", ()) if name in members),
            elements=tuple(pair for pair in facts.get("elements", ()) if pair[0] in members),
            flags=facts.get("flags", False),
            open=facts.get("open", False),
            foreign=enum.removed,
        )


def handles(library: HeaderLibrary, types: TypeTable) -> Iterator[api.HandleType]:
    routines = {function.name: function.name for function in library.functions}
    for name in sorted(typedef.name for typedef in library.typedefs):
        handle, facts = Named(Kind.HANDLE, library.name, name), types.facts(name)
        if types.named(name) == handle:
            yield api.HandleType(
                name,
                const_view=types.const_view(handle),
                stream=facts.get("stream", False),
                get_pointer_mode=routines.get(facts.get("get_pointer_mode", "")),
                get_stream=routines.get(facts.get("get_stream", "")),
                is_measuring=routines.get(facts.get("is_measuring", "")),
                asked=tuple(pair for pair in facts.get("asked", ()) if pair[1] in routines),
                on_device=facts.get("on_device", False),
                launched=facts.get("launched", False),
            )


def aliases(library: HeaderLibrary, types: TypeTable) -> Iterator[api.Alias]:
    for name in sorted(typedef.name for typedef in library.typedefs):
        if isinstance(target := types.named(name), Named) and target.name != name:
            yield api.Alias(name, target)


def structs(library: HeaderLibrary, types: TypeTable) -> Iterator[api.StructType]:
    """In name order, except that a struct follows those it contains."""
    pending = {
        struct.name: struct
        for struct in sorted(library.structs, key=lambda s: s.name)
        if types.named(struct.name) == Named(Kind.STRUCT, library.name, struct.name)
    }

    def with_parts(struct: headers.Struct) -> Iterator[api.StructType]:
        fields = tuple(_fields(struct, types))
        for field in fields:
            if isinstance(field.type, Named) and field.type.name in pending:
                yield from with_parts(pending.pop(field.type.name))
        facts, names = types.facts(struct.name), {field.name for field in fields}
        defaults = tuple(pair for pair in facts.get("defaults", ()) if pair[0] in names)
        yield api.StructType(
            struct.name, struct.size, fields, facts.get("lengths", False), defaults
        )

    while pending:
        yield from with_parts(pending.pop(next(iter(pending))))


def _fields(struct: headers.Struct, types: TypeTable) -> Iterator[api.StructField]:
    """A field whose type is not declared keeps its place, but cannot be reached."""
    text = types.facts(struct.name).get("text", ())
    lists = types.facts(struct.name).get("kernel_arguments", ())
    for field in struct.fields:
        with suppress(Unbindable):
            resolved = types.resolve(field.type)
            type_ = resolved.base
            if resolved.depth:
                pointee = resolved.base if resolved.depth == 1 else Opaque.ADDRESS
                place = field.name, Opaque.ADDRESS, field.offset, resolved.shape
                yield api.StructField(*place, None, pointee, resolved.readonly, field.name in lists)
                continue
            if type_ is Number.CHAR and field.name not in text:
                type_ = Number.UINT8 if resolved.shape else Number.INT8
            if type_ is not None:
                yield api.StructField(field.name, type_, field.offset, resolved.shape, field.bits)


def callbacks(library: HeaderLibrary, types: TypeTable) -> Iterator[api.CallbackType]:
    for function in sorted(library.callbacks, key=lambda f: f.name):
        with suppress(Unbindable):
            values = [types.parameter(p.type).as_value for p in function.parameters]
            parameters = tuple(value for value in values if value is not None)
            result = types.resolve(function.result).as_value
            yield api.CallbackType(function.name, result, parameters)


def constants(library: HeaderLibrary, types: TypeTable) -> Iterator[api.Constant]:
    """One that stands for an enumerator of a library that was not read is left out."""
    for constant in sorted(library.constants, key=lambda c: c.name):
        if not isinstance(value := constant.value, str):
            cast = types.named(constant.type) if constant.type else None
            handle = cast if isinstance(cast, Named) and cast.kind is Kind.HANDLE else None
            is_pointer = constant.pointer or cast is Opaque.ADDRESS
            yield api.Constant(constant.name, value, handle, is_pointer)
        elif enum := types.enum_with(value):
            yield api.Constant(constant.name, api.Member(enum, value))
