"""Compares a base type with the target's, and finds the conversion between them."""

from __future__ import annotations

import math
import re
import struct as packing
from collections.abc import Iterator

from hipbind_gen.model.api import Number
from hipbind_gen.model.headers import CType, Enum, Field, Function, Struct
from hipbind_gen.model.names import fold
from hipbind_gen.model.target import Topic
from hipbind_gen.targets.conversions import (
    Addresses,
    Conversion,
    Lack,
    Layout,
    Members,
    Mismatch,
    Move,
    Width,
)
from hipbind_gen.targets.rules import Rulebook
from hipbind_gen.targets.scope import Resolved, Scope

_FORMATS = {
    Number.BOOL: "?",
    Number.INT8: "b",
    Number.UINT8: "B",
    Number.INT16: "h",
    Number.UINT16: "H",
    Number.INT32: "i",
    Number.UINT32: "I",
    Number.INT64: "q",
    Number.UINT64: "Q",
    Number.FLOAT32: "f",
    Number.FLOAT64: "d",
    Number.COMPLEX64: "8s",
    Number.COMPLEX128: "16s",
}
_REALS = (Number.FLOAT32, Number.FLOAT64)
_PADDING = re.compile(r"reserved|^_*pad\d*$", re.IGNORECASE)


def is_integer(leaf: object) -> bool:
    return isinstance(leaf, Number) and ("int" in leaf or leaf == Number.BOOL)


def same_storage(ours: Number, theirs: Number) -> bool:
    """Memory holds signed and unsigned integers alike."""
    return ours.removeprefix("u") == theirs.removeprefix("u")


class TypeMatcher:
    """Each method raises Mismatch where no conversion is known to be right."""

    def __init__(self, base: Scope, target: Scope, rules: Rulebook, same_vendor: bool) -> None:
        self._base = base
        self._target = target
        self._rules = rules
        self._same_vendor = same_vendor
        self._enums: dict[tuple[str, str], Members] = {}
        self._layouts: dict[tuple[str, str], Layout | str | None] = {}

    def conversion(self, ours: Resolved, theirs: Resolved) -> Conversion | None:
        """For the leaf or the handle, however many pointers lead to it."""
        if ours.handle and is_integer(theirs.leaf) and theirs.depth == ours.depth - 1:
            assert isinstance(theirs.leaf, Number)
            return Width(theirs.leaf)
        if ours.depth != theirs.depth or ours.shape != theirs.shape:
            raise Mismatch("is passed in another way")
        if ours.handle or theirs.handle:
            return self._handle(ours, theirs)
        match ours.leaf, theirs.leaf:
            case Number() as number, Number() as other:
                return _number(number, other)
            case Enum() as enum, Enum() as other_enum:
                return self.members(enum, other_enum)
            case Struct() as struct, Struct() as other_struct:
                return self._layout(struct, other_struct)
            case Function() as callback, Function() as other_callback:
                return self._callback(callback, other_callback)
            case None | Number(), None if ours.depth or ours.leaf is None:
                return None
            case None, Number() if self._same_vendor and ours.depth:
                return None
        raise Mismatch("has another type")

    def members(self, ours: Enum, theirs: Enum) -> Members:
        key = (ours.name, theirs.name)
        if key not in self._enums:
            self._enums[key] = self._match_members(ours, theirs)
        if not self._enums[key].twins:
            raise Mismatch(f"is a {theirs.name}, not a {ours.name}")
        return self._enums[key]

    def members_anywhere(self, name: str) -> Members | None:
        """For an enum that no prototype names: its twin is the enum with most of its members."""
        ours = self._base.resolve(CType(name)).leaf
        if not isinstance(ours, Enum):
            return None
        same = self._target.resolve(CType(name)).leaf if self._same_vendor else None
        others = [same] if isinstance(same, Enum) else self._target.enums()
        found = (self._match_members(ours, theirs) for theirs in others)
        return max(found, key=lambda members: len(members.twins), default=None)

    def _match_members(self, ours: Enum, theirs: Enum) -> Members:
        values = {fold(name): value for name, value in theirs.members}
        own = {
            name: self._rules.twin(name, lambda twin: values.get(fold(twin)))
            for name, _ in ours.members
        }
        # A member without a twin of its own shares that of an alias.
        shared = {value: own[name] for name, value in ours.members[::-1] if own[name] is not None}
        twins = tuple(
            (name, value, twin)
            for name, value in ours.members
            if (twin := shared.get(value) if own[name] is None else own[name]) is not None
        )
        unmatched = {value for _, value in ours.members} - shared.keys()
        unchanged = all(value == twin for _, value, twin in twins)
        faithful = unchanged and unmatched.isdisjoint(values.values())
        return Members(ours.name, twins, complete=not unmatched, faithful=faithful)

    def _handle(self, ours: Resolved, theirs: Resolved) -> Addresses | None:
        if not (self._same_vendor or self._are_twin_handles(ours, theirs)):
            raise Mismatch("is another kind of handle")
        special = tuple(
            (int(constant.value), address)
            for constant in self._base.constants.values()
            if constant.type in ours.handle and ours.depth == 1
            if (address := self._address(constant.name)) is not None and address != constant.value
        )
        return Addresses(ours.handle[-1], special) if special else None

    def _are_twin_handles(self, ours: Resolved, theirs: Resolved) -> bool:
        names = {fold(name) for name in theirs.handle or ["void"]}
        return any(
            self._rules.twin(name, lambda twin: fold(twin) in names or None) for name in ours.handle
        )

    def _address(self, constant: str) -> int | None:
        if rule := self._rules.take(Topic.VALUES, constant):
            return int(rule.words[0])
        value = self._rules.twin(constant, self._target.value)
        return None if value is None else int(value)

    def _callback(self, ours: Function, theirs: Function) -> Members | None:
        """A callback may take one enum that needs translating: its status."""
        if len(ours.parameters) != len(theirs.parameters):
            raise Mismatch("is another kind of callback")
        pairs = [(ours.result, theirs.result)]
        pairs += [(a.type, b.type) for a, b in zip(ours.parameters, theirs.parameters, strict=True)]
        needed = [
            found
            for a, b in pairs
            if not is_faithful(
                found := self.conversion(self._base.resolve(a), self._target.resolve(b))
            )
        ]
        if not needed:
            return None
        if len(needed) == 1 and isinstance(needed[0], Members):
            return needed[0]
        raise Mismatch("is another kind of callback")

    def _layout(self, ours: Struct, theirs: Struct) -> Layout | None:
        key = (ours.name, theirs.name)
        if key not in self._layouts:
            self._layouts[key] = None  # a struct may point to its own kind
            try:
                self._layouts[key] = self._match_fields(ours, theirs)
            except Mismatch as mismatch:
                self._layouts[key] = str(mismatch)
        layout = self._layouts[key]
        if isinstance(layout, str):
            raise Mismatch(layout)
        return layout

    def _match_fields(self, ours: Struct, theirs: Struct) -> Layout:
        fields = {fold(field.name): field for field in theirs.fields}
        moves: list[Move] = []
        lacks: list[Lack] = []
        for field in ours.fields:
            path = f"{ours.name}.{field.name}"
            if _PADDING.search(field.name) and len(ours.fields) > 1:
                continue
            twin = fields.get(fold(field.name))
            twin = twin or self._rules.twin(path, lambda name: fields.get(fold(name)))
            if twin is None:
                if not self._rules.take(Topic.LACKS, path):
                    raise Mismatch(f"has no field {path}")
                if not ours.union:  # in a union, its bytes are another field's
                    lacks.append(Lack(field.name, field.offset, self._size(field)))
                continue
            if self._rules.take(Topic.OPAQUE, path):
                sizes = self._size(field), self._size(twin, self._target)
                moves.append(
                    Move(field.name, field.offset, f"{sizes[0]}s", twin.offset, f"{sizes[1]}s")
                )
                continue
            try:
                parts = list(self._parts(field, twin))
            except Mismatch as mismatch:
                raise Mismatch(f"has a field {field.name} that {mismatch}") from None
            moves += (part for part in parts if isinstance(part, Move))
            lacks += (part for part in parts if isinstance(part, Lack))
        layout = Layout(
            ours.name,
            ours.size,
            theirs.spelling or theirs.name,
            theirs.size,
            tuple(moves),
            tuple(lacks),
        )
        _require_unions_intact(layout)
        return layout

    def _parts(self, field: Field, twin: Field) -> Iterator[Move | Lack]:
        """A field as plain values: a nested struct gives one part for each of its own."""
        ours, theirs = self._base.resolve(field.type), self._target.resolve(twin.type)
        found = self.conversion(ours._replace(shape=()), theirs._replace(shape=()))

        def move(format: str, target_format: str, members: Members | None = None) -> Move:
            return Move(field.name, field.offset, format, twin.offset, target_format, members)

        size = self._size(field)
        if field.bits != twin.bits:
            raise Mismatch("has other bits")
        if isinstance(found, Layout) and not (ours.depth or ours.shape or theirs.shape):
            for inner in found.moves:
                yield inner._replace(
                    name=f"{field.name}.{inner.name}",
                    offset=field.offset + inner.offset,
                    target_offset=twin.offset + inner.target_offset,
                )
            for lack in found.lacks:
                yield Lack(f"{field.name}.{lack.name}", field.offset + lack.offset, lack.size)
        elif is_faithful(found) and ours.shape == theirs.shape:
            yield move(f"{size}s", f"{size}s")
        elif ours.depth or ours.shape or theirs.shape:
            raise Mismatch("would need converting in place")
        elif isinstance(found, Members):
            yield move("i", "i", found)
        else:
            assert isinstance(found, Width) and isinstance(ours.leaf, Number)
            yield move(_FORMATS[ours.leaf], _FORMATS[found.number])

    def _size(self, field: Field, scope: Scope | None = None) -> int:
        if field.bits:
            return math.ceil(sum(field.bits) / 8)
        type_ = (scope or self._base).resolve(field.type)
        leaf = type_.leaf
        if type_.depth or leaf is None or isinstance(leaf, Function):
            size = 8
        elif isinstance(leaf, Number):
            size = packing.calcsize(_FORMATS[leaf])
        else:
            size = leaf.size if isinstance(leaf, Struct) else 4
        return size * math.prod(count or 0 for count in type_.shape)


def is_faithful(conversion: Conversion | None) -> bool:
    """Whether memory can be handed over as it is."""
    if isinstance(conversion, Width):
        return False
    return conversion is None or isinstance(conversion, Addresses) or conversion.faithful


def _number(ours: Number, theirs: Number) -> Width | None:
    # C passes a negative int to an unsigned one as its bits, which is how a fill is meant.
    if ours == theirs or (ours, theirs) == (Number.INT32, Number.UINT32):
        return None
    if (is_integer(ours) and is_integer(theirs)) or (ours in _REALS and theirs in _REALS):
        return Width(theirs)
    raise Mismatch(f"is {theirs}, not {ours}")


def _require_unions_intact(layout: Layout) -> None:
    """Nothing says which of two overlapping fields is in use, so neither may be converted."""
    spans = [
        (move.offset, packing.calcsize(move.format), move.name, _shift(move))
        for move in layout.moves
    ]
    spans += [(lack.offset, lack.size, lack.name, None) for lack in layout.lacks]
    for index, (start, size, name, shift) in enumerate(spans):
        for other_start, other_size, _, other_shift in spans[:index]:
            overlap = start < other_start + other_size and other_start < start + size
            if overlap and (shift is None or shift != other_shift):
                raise Mismatch(f"lays out the union round {layout.name}.{name} in another way")


def _shift(move: Move) -> int | None:
    """How far the field's bytes move, if that is all that happens to them."""
    is_copy = move.format == move.target_format and not move.members
    return move.target_offset - move.offset if is_copy else None
