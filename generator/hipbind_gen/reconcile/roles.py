"""Builds one parameter's role from its type and the facts that the overrides give.

Without facts a pointer is an Array: it stays in the signature, with what is documented of it.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, assert_never, cast

from hipbind_gen.model import api
from hipbind_gen.model.api import Intent, Kind, Named, Number, Opaque, Space, TypeOf, ValueType
from hipbind_gen.overrides.rules import (
    EXTENT_KEYS,
    KEYS_OF,
    REMEMBERS,
    SHAPE_KEYS,
    Facts,
    ParameterEntry,
    RoleName,
)
from hipbind_gen.reconcile import shapes
from hipbind_gen.reconcile.documented import documented_extent
from hipbind_gen.reconcile.ledger import Misfit
from hipbind_gen.reconcile.queries import size_queries
from hipbind_gen.reconcile.resolved_routine import ResolvedRoutine, Slot, is_enum
from hipbind_gen.reconcile.spelling import Speller, require_fact
from hipbind_gen.reconcile.type_table import INTEGERS, kind_of
from hipbind_runtime.expressions import INTEGER, MEMBER, NAME, Expression, leaf

_NUMBERS = {number.value: number for number in Number}


@dataclass(frozen=True, slots=True)
class Siblings:
    """The library's routines that a role may name, and the handle type that each takes."""

    names: tuple[str, ...] = ()
    destroyers: Mapping[str, Named] = field(default_factory=dict)
    sizers: Mapping[str, Named] = field(default_factory=dict)  # they return a size


class RoleBuilder:
    """`sources` gives the entry behind each fact. `build` raises Misfit for one that is wrong."""

    def __init__(
        self,
        signature: ResolvedRoutine,
        slot: Slot,
        sources: Mapping[str, ParameterEntry],
        siblings: Siblings,
    ) -> None:
        self._signature = signature
        self._types = signature.types
        self._slot = slot
        self._type = slot.type
        self._sources = sources
        self._siblings = siblings
        facts = {key: cast(dict[str, object], e.facts)[key] for key, e in sources.items()}
        self._facts = cast(Facts, facts)

    def build(self) -> api.Role:
        role = self._facts.get("role")
        if role is None:
            is_value = self._type.depth == 0 or self._type.is_string
            return self._value() if is_value else self._array()
        is_retyped = role is RoleName.HANDLE and self._slot.handle
        if role not in (RoleName.DESTROYED, RoleName.CALLBACK) and not is_retyped:
            self._require(self._type.depth > 0, "a pointer")
        match role:
            case RoleName.DESTROYED:
                freed = self._slot.destroyable
                self._require(freed is not None, "a handle")
                return api.Value(cast(Named, freed), destroyed=True, indirect=self._type.depth > 0)
            case RoleName.CALLBACK:
                return self._callback()
            case RoleName.ARRAY:
                return self._array()
            case RoleName.TABLE:
                return self._table()
            case RoleName.SCALAR:
                return self._scalar()
            case RoleName.RESULT:
                self._require_output()
                self._require_pointer_mode("role")
                return api.Result(self._number())
            case RoleName.RETURNED | RoleName.CREATED:
                return self._returned(created=role is RoleName.CREATED)
            case RoleName.UPDATED:
                return self._updated()
            case RoleName.TEXT:
                return self._text()
            case RoleName.ADDRESS:
                return api.Value(Opaque.ADDRESS)
            case RoleName.HANDLE:
                handle = self._element(self._type.pointee)
                self._require(kind_of(handle) is Kind.HANDLE, "'element' to name a handle type")
                return self._value(cast(Named, handle))
            case _:
                assert_never(role)

    def _value(self, type_: ValueType | None = None) -> api.Value:
        type_ = type_ or self._type.as_value
        if type_ is None or kind_of(type_) is Kind.CALLBACK:
            type_ = Opaque.ADDRESS
        suitable = ["requires", *["nullable"] * (type_ is Opaque.STRING)]
        if kind_of(type_) is Kind.HANDLE:
            suitable += ["role", *KEYS_OF[RoleName.HANDLE]]
        for key in self._facts:
            if key.partition(".")[0] not in suitable:
                raise Misfit(key, f"{key!r} does not apply to {self._slot.name}, a plain value")
        is_stream = isinstance(type_, Named) and self._types.facts(type_.name).get("stream", False)
        nullable = self._facts.get("nullable", is_stream)
        if isinstance(nullable, Expression):
            raise Misfit(
                "nullable", f"{self._slot.name} is a plain value, so it takes no condition"
            )
        return api.Value(
            type_,
            nullable,
            self._kept(),
            keeper=self._handle_parameter("keeper"),
            structure=self._facts.get("structure"),
            when=self._expression("when"),
            remembers=self._memories(),
            requires=tuple(
                api.Requirement(self._spelled(key, fact.that), fact.expected)
                for key, fact in self._facts.items()
                if isinstance(fact, api.Requirement)
            ),
        )

    def _memories(self) -> api.Memories:
        told = {
            key: key.removeprefix(REMEMBERS) for key in self._facts if key.startswith(REMEMBERS)
        }
        for key, fact in told.items():
            self._require_fact(key, self._slot.name, fact)
        return tuple((fact, self._expression(key)) for key, fact in told.items())

    def _require_fact(self, key: str, handle: str, fact: str) -> None:
        require_fact(self._signature, key, handle, fact, self._sources[key].scope)

    def _array(self) -> api.Array:
        # hipfort spells tables and opaque outputs alike, so its `void **` says nothing.
        is_vague = self._type.depth > 1 and not self._signature.verified
        array = self._array_of(None if is_vague else self._type.pointee, self._type.readonly)
        if on_host := self._expression("on_host"):
            array = replace(array, space=None, on_host=on_host)
        if owner := self._handle_parameter("owner"):
            if kind_of(array.element) is not Kind.HANDLE:
                raise Misfit("owner", f"{self._slot.name} holds no handles, so it has no 'owner'")
            array = replace(array, owner=owner)
        if self._facts.get("kernel_arguments") and self._signature.verified:
            if array.element is not Opaque.ADDRESS:
                raise Misfit("kernel_arguments", f"{self._slot.name} holds no addresses")
            array = replace(array, kernel_arguments=True)
        if selector := self._parameter("chosen_by"):
            array = replace(array, attribute=self._attribute(selector, array))
        if not (query := self._facts.get("size_from")):
            return array
        if self._is_sizer(query):
            return replace(array, size_from=query)
        if found := size_queries(self._signature.name, query, self._siblings.names):
            return replace(array, sized_by=found)
        raise Misfit("size_from", f"no routine {query} gives the size of {self._slot.name}")

    def _attribute(self, selector: Slot, array: api.Array) -> api.Attribute:
        enum = selector.value
        stated = self._types.facts(enum.name).get("values") if isinstance(enum, Named) else None
        if not stated or array.element is not None:
            cause = f"'chosen_by' is for a void pointer, and an enum with 'values': {selector.name}"
            raise Misfit("chosen_by", cause)
        earlier = {member: TypeOf(leaf(member, MEMBER)) for member, _ in stated}
        types = tuple(
            (member, earlier.get(name) or self._named(name, "chosen_by")) for member, name in stated
        )
        following = self._signature.slots[self._slot.index + 1 : self._slot.index + 2]
        size = next((leaf(slot.name) for slot in following if slot.value in INTEGERS), None)
        facts = self._types.facts(cast(Named, enum).name).get("remembered", ())
        if not array.keeper:
            return api.Attribute(leaf(selector.name), types, size)
        for _, fact in facts:
            self._require_fact("chosen_by", array.keeper, fact)
        return api.Attribute(leaf(selector.name), types, size, facts)

    def _is_sizer(self, routine: str) -> bool:
        handle = self._signature.first_handle()
        return handle is not None and self._siblings.sizers.get(routine) == handle

    def _array_of(self, declared: ValueType | None, readonly: bool) -> api.Array:
        element = self._element(declared)
        direction = Intent.IN if readonly else self._slot.direction
        intent = self._facts.get("intent", Intent(direction) if direction else None)
        is_written = intent is not Intent.IN if self._facts.get("intent") else not readonly
        shape, reach = self._sizes(is_typed=element is not None)
        # Only the host reads enums, handles and structs.
        space = Space.HOST if isinstance(element, Named) else self._documented_space(element)
        array = api.Array(
            element,
            intent,
            self._space("space", Space(space) if space else None),
            writable=self._facts.get("writable", is_written),
            shape=shape,
            reach=reach,
            contents=self._contents(),
            kept=self._kept(),
            keeper=self._handle_parameter("keeper"),
            unsized=self._facts.get("unsized"),
        )
        if not (array.has_extent or "size_from" in self._facts):
            array = replace(array, reach=api.Reach())  # there is nothing for `when` to waive
        is_input = intent is Intent.IN and array.has_extent
        default = is_input and shapes.implied_nullable(self._signature)
        return replace(array, nullable=self._nullable(default))

    def _contents(self) -> api.Contents:
        if not (holds := self._facts.get("holds")):
            return api.Contents()
        if (offsets := self._parameter("sorted_by")) and not offsets.is_memory:
            raise Misfit("sorted_by", f"'sorted_by' names {offsets.name}, which is no array")
        sorted_by = leaf(offsets.name) if offsets else None
        return api.Contents(holds, self._expression("base"), self._expression("bound"), sorted_by)

    def _documented_space(self, element: ValueType | TypeOf | None) -> str | None:
        """Without a header it may be a struct, whose text is about the memory that it describes."""
        stated = self._slot.stated
        return stated.space if self._signature.verified or element or stated.size else None

    def _nullable(self, default: bool | Expression) -> bool | Expression:
        if not isinstance(stated := self._facts.get("nullable"), Expression):
            return default if stated is None else stated
        # The core reads the scalars without a condition, then those with one, then the arrays.
        scalars = [
            slot.name
            for slot in self._signature.slots
            if slot.is_scalar and not (slot.has_condition and self._slot.is_scalar)
        ]
        return self._spelled("nullable", stated, scalars)

    def _sizes(self, is_typed: bool) -> tuple[api.Shape, api.Reach]:
        # Steps count elements, so they mean nothing for an array of bytes.
        parts = shapes.implied_steps(self._signature, self._slot) if is_typed else {}
        given = {key: self._expression(key) for key in (*SHAPE_KEYS, "when") if key in self._facts}
        if given.get("cols") and not given.get("rows"):
            raise Misfit("cols", "'cols' needs 'rows'")
        if is_typed and self._facts.keys().isdisjoint({*EXTENT_KEYS, "unsized"} - {"reach"}):
            parts |= documented_extent(self._signature, self._slot, parts | given)
        parts |= given
        when = parts.pop("when", None)
        axes = tuple(api.Axis(*self._each("axes", axis)) for axis in self._facts.get("axes", ()))
        band = api.Band(*self._each("band", sides)) if (sides := self._facts.get("band")) else None
        implied = is_typed and self._slot.rank == 2 and self._type.depth == 1 and not axes
        matrix = self._facts.get("matrix", implied)
        shape = shapes.checked(api.Shape(**parts, band=band, axes=axes, matrix=matrix))
        stated = api.Reach(
            *self._each("reach", vars(self._facts.get("reach") or api.Reach()).values())
        )
        return shape, shapes.reach_of(shape, when, stated)

    def _each(self, key: str, parts: Iterable[Expression | None]) -> list[Any]:
        return [part and self._spelled(key, part) for part in parts]

    def _table(self) -> api.Table:
        type_ = self._type
        self._require(type_.depth == 2 or type_.base is None, "a pointer to pointers or to void")
        space = self._space("table_space", None)
        if space is None:
            raise Misfit("role", "a table needs 'table_space'")
        return api.Table(self._array_of(type_.base, type_.const), self._expression("count"), space)

    def _scalar(self) -> api.Scalar:
        if on_host := self._expression("on_host"):
            length, nullable = self._expression("length"), self._nullable(False)
            return api.Scalar(self._number(True), Space.POINTER_MODE, nullable, on_host, length)
        self._require("length" not in self._facts, "'on_host' to have a 'length'")
        space = self._facts.get("space")
        if space is Space.POINTER_MODE:
            self._require_pointer_mode("role")
        elif space is not Space.HOST:
            raise Misfit("role", "a scalar needs 'space: host' or 'space: pointer_mode'")
        return api.Scalar(self._number(), space, self._nullable(False))

    def _returned(self, created: bool) -> api.Returned:
        self._require_output()
        name = self._facts.get("element")
        type_ = self._named(name) if name else self._type.pointee
        if type_ is None or kind_of(type_) is Kind.CALLBACK:
            raise Misfit("role", f"the type that {self._slot.name} returns is unknown")
        owner = self._handle_parameter("owner")
        capacity, filled = self._expression("capacity"), self._parameter("filled")
        if capacity or filled:
            self._require(bool(capacity and capacity.operator == NAME), "a parameter as 'capacity'")
            self._require(kind_of(type_) in (Kind.HANDLE, Kind.STRUCT), "handles or structs")
            self._require(not filled or filled.is_returned, "'filled' to name an output")
        returned = api.Returned(
            type_, owner=owner, capacity=capacity, filled=leaf(filled.name) if filled else None
        )
        if not created or (type_ is Opaque.ADDRESS and not self._signature.verified):
            return replace(returned, nullable=bool(self._facts.get("nullable", True)))
        self._require(kind_of(type_) is Kind.HANDLE, "a pointer to a handle")
        return replace(
            returned,
            destroy=self._destroyer(cast(Named, type_)),
            element=self._data_type("type_of"),
            remembers=self._memories(),
            optional=bool(self._facts.get("nullable")),
            lasting=self._facts.get("lasting", False),
        )

    def _destroyer(self, handle: Named) -> str:
        accepted = {handle.name, self._types.const_view(handle)}
        destroyers = self._siblings.destroyers
        found = [name for name, type_ in destroyers.items() if type_.name in accepted]
        if stated := self._facts.get("destroy"):
            if stated not in found:
                raise Misfit("role", f"{stated} does not destroy a {handle.name} and nothing else")
            return stated
        if len(found) != 1:
            raise Misfit("role", f"{len(found)} routines destroy a {handle.name}; give 'destroy'")
        return found[0]

    def _updated(self) -> api.Updated:
        self._require_output()
        type_ = self._type.pointee
        self._require(isinstance(type_, Number) or is_enum(type_), "a pointer to a number or enum")
        return api.Updated(cast(Number | Named, type_))

    def _text(self) -> api.ReturnedText:
        self._require_output()
        self._require(self._type.pointee is Number.CHAR, "a pointer to char")
        capacity = self._expression("capacity")
        if sizer := self._facts.get("size_from"):
            if not self._is_sizer(sizer):
                raise Misfit("role", f"{sizer} does not return a size for the first handle alone")
            self._require(not capacity, "'capacity' or 'size_from', not both")
            return api.ReturnedText(0, sizer, self._facts.get("binary", False))
        self._require(not self._facts.get("binary"), "'size_from' to be 'binary'")
        if not capacity or capacity.operator not in (INTEGER, NAME):
            raise Misfit("role", "text needs a 'capacity': a number or a parameter")
        return api.ReturnedText(int(capacity) if capacity.operator == INTEGER else capacity)

    def _callback(self) -> api.Callback:
        self._require(kind_of(self._slot.value) is Kind.CALLBACK, "a function pointer")
        data = self._parameter("user_data")
        if data is None or data.type.depth != 1 or data.type.base is not None:
            raise Misfit("role", "a callback needs 'user_data' to name a void pointer")
        stream = self._handle_parameter("stream")
        return api.Callback(cast(Named, self._slot.value), leaf(data.name), stream)

    def _element(self, declared: ValueType | None) -> ValueType | TypeOf | None:
        if source := self._data_type("type_of", descriptors=True):
            if fact := (self._facts.get("type_of") or "").partition(".")[2]:
                self._require_fact("type_of", source, fact)
            return TypeOf(
                source,
                self._data_type("complex_with"),
                self._facts.get("real", False),
                self._facts.get("widen", False),
                fact or None,
            )
        if "element" in self._facts:
            name = self._facts["element"]
            return self._named(name) if name else None
        return Opaque.ADDRESS if kind_of(declared) is Kind.CALLBACK else declared

    def _number(self, may_recall: bool = False) -> Number | TypeOf:
        element = self._element(self._type.pointee)
        is_recalled = isinstance(element, TypeOf) and element.fact
        if not isinstance(element, Number | TypeOf) or (is_recalled and not may_recall):
            raise Misfit("role", f"the type of the number behind {self._slot.name} is unknown")
        return element

    def _named(self, name: str, key: str = "element") -> ValueType:
        type_ = Opaque.ADDRESS if name == Opaque.ADDRESS else _NUMBERS.get(name)
        if found := type_ or self._types.named(name):
            return found
        raise Misfit(key, f"there is no type {name}")

    def _data_type(self, key: str, descriptors: bool = False) -> Expression | None:
        if (slot := self._parameter(key)) is None:
            return None
        type_ = slot.value
        names_one = isinstance(type_, Named) and "elements" in self._types.facts(type_.name)
        if not (names_one or (descriptors and slot.handle)):
            raise Misfit(key, f"{key!r} names {slot.name}, which gives no data type")
        return leaf(slot.name)

    def _handle_parameter(self, key: str) -> Expression | None:
        slot = self._parameter(key)
        if slot is not None and slot.handle is None:
            raise Misfit(key, f"{key!r} names {slot.name}, which is no handle")
        return leaf(slot.name) if slot else None

    def _parameter(self, key: str) -> Slot | None:
        if not isinstance(name := self._facts.get(key), str):
            return None
        slot = self._speller(key).find(name.partition(".")[0])
        if slot is None:
            raise Misfit(key, f"{key!r} names {name}, which is no parameter")
        return slot

    def _expression(self, key: str) -> Expression | None:
        if not isinstance(expression := self._facts.get(key), Expression):
            return None
        return self._spelled(key, expression)

    def _spelled(self, key: str, tree: Expression, scalars: Container[str] = ()) -> Expression:
        return self._speller(key).spell(tree, scalars)

    def _speller(self, key: str) -> Speller:
        return Speller(self._signature, key, self._sources[key].scope, self._slot)

    def _space(self, key: str, default: Space | None) -> Space | None:
        space = cast(Space | None, self._facts.get(key, default))
        if space is Space.POINTER_MODE:
            self._require_pointer_mode(key)
        return space

    def _kept(self) -> bool:
        if not self._facts.get("kept"):
            return False
        others = [slot.type for slot in self._signature.slots if slot is not self._slot]
        others.append(self._signature.result)
        if not any(kind_of(type_.base) is Kind.HANDLE for type_ in others):
            raise Misfit("kept", f"the routine has no handle to keep {self._slot.name}")
        return True

    def _require_pointer_mode(self, key: str) -> None:
        handle = self._signature.first_handle()
        if handle is None or "get_pointer_mode" not in self._types.facts(handle.name):
            raise Misfit(key, "the routine's first handle has no pointer mode")

    def _require_output(self) -> None:
        self._require(not self._type.readonly, "a pointer that is not const")

    def _require(self, holds: bool, needed: str) -> None:
        if not holds:
            role = self._facts.get("role")
            raise Misfit("role", f"the role {role} of {self._slot.name} needs {needed}")
