"""Which source gave each fact about a pointer, and where an override contradicts the text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from hipbind_gen.model import api
from hipbind_gen.model.api import Fact, Source, Unsized
from hipbind_gen.overrides.rules import EXTENT_KEYS, ParameterEntry
from hipbind_gen.reconcile.resolved_routine import Slot

_KEYS = {
    Fact.ELEMENT: ("element", "type_of"),
    Fact.INTENT: ("intent",),
    Fact.SPACE: ("on_host", "space"),
    Fact.EXTENT: (*EXTENT_KEYS, "rows", "unsized", "chosen_by"),
    Fact.NULLABLE: ("nullable",),
    Fact.KEPT: ("kept",),
}


def provenance(
    slot: Slot,
    role: api.Role,
    extent: Mapping[str, str | None],
    entries: Mapping[str, ParameterEntry],
) -> tuple[api.Provenance, ...]:
    """`extent` is the documented one, and `entries` has the override behind each key."""
    array = role.item if isinstance(role, api.Table) else role
    if not isinstance(array, api.Array):
        stated = entries.get("role")
        return (api.Provenance(Fact.ROLE, Source.OVERRIDE, str(stated.place)),) if stated else ()
    documented = {
        Fact.INTENT: None if slot.type.readonly else slot.direction,
        Fact.SPACE: slot.stated.space,
        Fact.EXTENT: _extent(extent.get("length"), extent.get("rows"), extent.get("cols")),
    }
    return tuple(_of_array(array, documented, entries))


def _of_array(
    array: api.Array, documented: Mapping[Fact, str | None], entries: Mapping[str, ParameterEntry]
) -> Iterator[api.Provenance]:
    values = _values(array)
    for fact, keys in _KEYS.items():
        entry = next((entries[key] for key in keys if key in entries), None)
        stated, value = documented.get(fact), values[fact]
        if entry and stated != value:
            is_waived = fact is Fact.EXTENT and array.unsized is Unsized.UNREAD
            if value or stated:
                contradicted = None if is_waived else stated
                yield api.Provenance(fact, Source.OVERRIDE, str(entry.place), value, contradicted)
        elif value:
            source = Source.DOCUMENTATION if stated else Source.DECLARATION
            yield api.Provenance(fact, source, value=value)


def _extent(length: str | None, rows: str | None, cols: str | None) -> str | None:
    return length or (cols and (f"{rows} by {cols}" if rows else f"{cols} columns"))


def _values(array: api.Array) -> dict[Fact, str | None]:
    extent = _extent(array.shape.length, array.shape.rows, array.shape.cols)
    return {
        Fact.ELEMENT: "known" if array.element else None,
        Fact.INTENT: array.intent,
        Fact.SPACE: array.space or (array.on_host and "known"),
        Fact.EXTENT: extent or ("known" if array.is_sized else None),
        Fact.NULLABLE: "known" if array.nullable else None,
        Fact.KEPT: "known" if array.kept else None,
    }
