"""Routines that take or give one value through a `void *`, of a type that an enumerator chooses.

Each call goes to a variant of the routine, in which that parameter has an ordinary role.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from numbers import Integral, Number
from typing import Any

from hipbind_runtime import _core, declare

_ENUM_SIZE = 4
_ELEMENTS = {index: getattr(declare, name, None) for index, name in enumerate(_core.ELEMENTS)}


class Dispatcher:
    def __init__(self, library: Any, routine: str, signature: declare.Signature, name: str) -> None:
        self._library, self._routine, self._signature = library, routine, signature
        self._name = name
        self._roles: dict[str, Any] = signature.parameters
        array = self._roles[name]
        assert isinstance(array, declare.Array) and array.attribute
        self._array, self._attribute = array, array.attribute
        enum: Any = self._roles[self._attribute.selector]
        self._members = {int(enum[member]): enum[member] for member in self._attribute.types}
        self._variants: dict[tuple[object, ...], Callable[..., object]] = {}

    def __call__(self, *values: Any) -> object:
        arguments = dict(zip(self._roles, values, strict=True))
        chosen, given = arguments[self._attribute.selector], arguments[self._name]
        member = self._members.get(int(chosen)) if isinstance(chosen, Integral) else None
        declared = self._attribute.types[member.name] if member is not None else None
        is_output = isinstance(self._array, declare.Out)
        is_typed = given is None if is_output else isinstance(given, Number)
        memory = _core.remembered(arguments.get(self._array.keeper or ""))
        type_, is_kept = declared, isinstance(declared, declare.TypeOf)
        if isinstance(declared, declare.TypeOf):
            type_ = _ELEMENTS.get(memory.get(declared.parameter, 0))
        if is_typed and type_ is None:
            self._refuse_untyped(chosen, declared, arguments)
        if (size := self._attribute.size) and arguments[size] is None:
            arguments[size] = declare.address.size if is_kept else _size(type_)
        role = self._role(type_, is_typed, is_kept)
        if isinstance(role, declare.Returned):
            del arguments[self._name]
        elif is_typed and is_kept:
            arguments[self._name] = [given]
        result = self._variant((type_, is_typed, is_kept), role)(*arguments.values())
        if member is not None and not is_output:
            memory.pop(member.name, None)
            if element := getattr(result, "_elements", {}).get(getattr(result, "name", None)):
                memory[member.name] = _core.ELEMENTS.index(element)
        return result if is_output else None

    def _refuse_untyped(self, chosen: object, declared: object, arguments: dict[str, Any]) -> None:
        """A fault in the selector itself is reported first, by a call that cannot reach C."""
        enum = self._roles[self._attribute.selector]
        if type(chosen) not in (enum, int) or chosen not in list(enum):
            name, fault = self._attribute.selector, f"expected {enum.__name__}, got {chosen!r}"
        elif isinstance(declared, declare.TypeOf):
            name = self._name
            fault = f"its type is not known until {declared.parameter} is set with a member"
        else:
            name, fault = self._name, f"the type of {enum(chosen).name} is not known; pass an array"
        raise TypeError(f"{self._routine}() argument '{name}': {fault}")

    def _role(self, type_: Any, is_typed: bool, is_kept: bool) -> object:
        array = copy(self._array)
        array.attribute = None
        if is_kept:  # C stores its address, and reads it where the pointer mode then says
            array.element, array.length = type_, "1"
            array.space = declare.POINTER_MODE if is_typed else None
        elif not is_typed:
            size = self._attribute.size  # without one, releases differ in how much they write
            array.length = f"max({size}, {_size(type_)})" if size else "1"
        elif not isinstance(array, declare.Out):
            return declare.Updated(type_)
        elif array.space == declare.POINTER_MODE:
            return declare.Result(type_)
        else:
            return declare.Returned(type_)
        return array

    def _variant(self, key: tuple[object, ...], role: object) -> Callable[..., object]:
        def declared() -> declare.Signature:
            roles = self._roles | {self._name: role}
            return declare.Signature(self._signature.result, self._signature.symbol, **roles)

        if key not in self._variants:
            declared.__name__ = self._routine
            self._variants[key] = _core.new_routine(self._library, declared)
        return self._variants[key]


def _size(type_: object) -> int:
    if type_ is None or isinstance(type_, declare.Primitive):
        return type_.size if type_ else 0
    assert isinstance(type_, type)
    return declare.address.size if issubclass(type_, _core.Handle) else _ENUM_SIZE
