"""The role of a pointer to the caller's memory, or to a table of such pointers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from hipbind_gen.model import api
from hipbind_gen.model.api import Intent, Kind, Named, Opaque, Space, TypeOf, ValueType
from hipbind_gen.overrides.rules import EXTENT_KEYS, SHAPE_KEYS
from hipbind_gen.reconcile import shapes
from hipbind_gen.reconcile.documented import documented_extent
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.parameter_rules import ParameterRules
from hipbind_gen.reconcile.queries import size_queries
from hipbind_gen.reconcile.resolved_routine import Slot
from hipbind_gen.reconcile.type_table import INTEGERS, kind_of
from hipbind_runtime.expressions import MEMBER, Expression, leaf


def array_role(rules: ParameterRules) -> api.Array:
    # hipfort spells tables and opaque outputs alike, so its `void **` says nothing.
    is_vague = rules.type.depth > 1 and not rules.signature.verified
    array = _array_of(rules, None if is_vague else rules.type.pointee, rules.type.readonly)
    if on_host := rules.expression("on_host"):
        array = replace(array, space=None, on_host=on_host)
    if owner := rules.handle_parameter("owner"):
        if kind_of(array.element) is not Kind.HANDLE:
            raise Misfit("owner", f"{rules.slot.name} holds no handles, so it has no 'owner'")
        array = replace(array, owner=owner)
    if rules.facts.get("kernel_arguments") and rules.signature.verified:
        if array.element is not Opaque.ADDRESS:
            raise Misfit("kernel_arguments", f"{rules.slot.name} holds no addresses")
        array = replace(array, kernel_arguments=True)
    if selector := rules.parameter("chosen_by"):
        array = replace(array, attribute=_attribute(rules, selector, array))
    if not (query := rules.facts.get("size_from")):
        return array
    if rules.is_sizer(query):
        return replace(array, size_from=query)
    if found := size_queries(rules.signature.name, query, rules.siblings.names):
        return replace(array, sized_by=found)
    raise Misfit("size_from", f"no routine {query} gives the size of {rules.slot.name}")


def _attribute(rules: ParameterRules, selector: Slot, array: api.Array) -> api.Attribute:
    enum = selector.value
    stated = rules.types.facts(enum.name).get("values") if isinstance(enum, Named) else None
    if not stated or array.element is not None:
        cause = f"'chosen_by' is for a void pointer, and an enum with 'values': {selector.name}"
        raise Misfit("chosen_by", cause)
    earlier = {member: TypeOf(leaf(member, MEMBER)) for member, _ in stated}
    types = tuple(
        (member, earlier.get(name) or rules.named(name, "chosen_by")) for member, name in stated
    )
    following = rules.signature.slots[rules.slot.index + 1 : rules.slot.index + 2]
    size = next((leaf(slot.name) for slot in following if slot.value in INTEGERS), None)
    facts = rules.types.facts(cast(Named, enum).name).get("remembered", ())
    if not array.keeper:
        return api.Attribute(leaf(selector.name), types, size)
    for _, fact in facts:
        rules.require_fact("chosen_by", array.keeper, fact)
    return api.Attribute(leaf(selector.name), types, size, facts)


def _array_of(rules: ParameterRules, declared: ValueType | None, readonly: bool) -> api.Array:
    element = rules.element(declared)
    direction = Intent.IN if readonly else rules.slot.direction
    intent = rules.facts.get("intent", Intent(direction) if direction else None)
    is_written = intent is not Intent.IN if rules.facts.get("intent") else not readonly
    shape, reach = _sizes(rules, is_typed=element is not None)
    # Only the host reads enums, handles and structs.
    space = Space.HOST if isinstance(element, Named) else _documented_space(rules, element)
    array = api.Array(
        element,
        intent,
        rules.space("space", Space(space) if space else None),
        writable=rules.facts.get("writable", is_written),
        shape=shape,
        reach=reach,
        contents=_contents(rules),
        kept=rules.kept(),
        keeper=rules.handle_parameter("keeper"),
        unsized=rules.facts.get("unsized"),
    )
    if not (array.has_extent or "size_from" in rules.facts):
        array = replace(array, reach=api.Reach())  # there is nothing for `when` to waive
    is_input = intent is Intent.IN and array.has_extent
    default = is_input and shapes.implied_nullable(rules.signature)
    return replace(array, nullable=rules.nullable(default))


def _contents(rules: ParameterRules) -> api.Contents:
    if not (holds := rules.facts.get("holds")):
        return api.Contents()
    if (offsets := rules.parameter("sorted_by")) and not offsets.is_memory:
        raise Misfit("sorted_by", f"'sorted_by' names {offsets.name}, which is no array")
    sorted_by = leaf(offsets.name) if offsets else None
    return api.Contents(holds, rules.expression("base"), rules.expression("bound"), sorted_by)


def _documented_space(rules: ParameterRules, element: ValueType | TypeOf | None) -> str | None:
    """Without a header it may be a struct, whose text is about the memory that it describes."""
    stated = rules.slot.stated
    return stated.space if rules.signature.verified or element or stated.size else None


def _sizes(rules: ParameterRules, is_typed: bool) -> tuple[api.Shape, api.Reach]:
    # Steps count elements, so they mean nothing for an array of bytes.
    parts = shapes.implied_steps(rules.signature, rules.slot) if is_typed else {}
    given = {key: rules.expression(key) for key in (*SHAPE_KEYS, "when") if key in rules.facts}
    if given.get("cols") and not given.get("rows"):
        raise Misfit("cols", "'cols' needs 'rows'")
    if is_typed and rules.facts.keys().isdisjoint({*EXTENT_KEYS, "unsized"} - {"reach"}):
        parts |= documented_extent(rules.signature, rules.slot, parts | given)
    parts |= given
    when = parts.pop("when", None)
    axes = tuple(api.Axis(*_each(rules, "axes", axis)) for axis in rules.facts.get("axes", ()))
    band = api.Band(*_each(rules, "band", sides)) if (sides := rules.facts.get("band")) else None
    implied = is_typed and rules.slot.rank == 2 and rules.type.depth == 1 and not axes
    matrix = rules.facts.get("matrix", implied)
    shape = shapes.checked(api.Shape(**parts, band=band, axes=axes, matrix=matrix))
    stated = api.Reach(
        *_each(rules, "reach", vars(rules.facts.get("reach") or api.Reach()).values())
    )
    return shape, shapes.reach_of(shape, when, stated)


def _each(rules: ParameterRules, key: str, parts: Iterable[Expression | None]) -> list[Any]:
    return [part and rules.spelled(key, part) for part in parts]


def table_role(rules: ParameterRules) -> api.Table:
    type_ = rules.type
    rules.require(type_.depth == 2 or type_.base is None, "a pointer to pointers or to void")
    space = rules.space("table_space", None)
    if space is None:
        raise Misfit("role", "a table needs 'table_space'")
    return api.Table(_array_of(rules, type_.base, type_.const), rules.expression("count"), space)
