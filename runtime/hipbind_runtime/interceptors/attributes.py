"""Routines that take or give one value through a `void *`, of a type that an enumerator chooses.

Each call goes to a variant of the routine, in which that parameter has an ordinary role.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from enum import EnumType
from itertools import accumulate
from math import prod
from numbers import Integral, Number
from operator import mul
from typing import Any

from hipbind_runtime import _core, declare
from hipbind_runtime.interceptors.variants import Routine
from hipbind_runtime.plan.model import Plan
from hipbind_runtime.plan.vocabulary import implied_element

_ENUM_SIZE = 4
_UNKNOWN = object()
_ELEMENTS = {index: getattr(declare, name, None) for index, name in enumerate(_core.ELEMENTS)}


def has_attribute(routine: Routine) -> Plan:
    name = next(key for key, role in routine.roles.items() if getattr(role, "attribute", None))
    return routine.replaced_by(_Dispatcher(routine, name))


class _Dispatcher:
    def __init__(self, routine: Routine, name: str) -> None:
        self._routine, self._roles, self._name = routine, routine.roles, name
        array = self._roles[name]
        assert isinstance(array, declare.Array) and array.attribute
        self._array, self._attribute = array, array.attribute
        enum: Any = self._roles[self._attribute.selector]
        self._members = {int(enum[member]): enum[member] for member in self._attribute.types}
        self._sizes = [
            key
            for key, role in self._roles.items()
            if getattr(role, "element", 0) is declare.uint64
        ]
        self._translated = routine.library.locate(routine.name, routine.signature)[1].enums
        self._variants: dict[tuple[object, ...], Callable[..., object]] = {}

    def __call__(self, *values: Any) -> object:
        arguments = dict(zip(self._roles, values, strict=True))
        chosen, given = arguments[self._attribute.selector], arguments[self._name]
        member = self._members.get(int(chosen)) if isinstance(chosen, Integral) else None
        declared = self._attribute.types[member.name] if member is not None else None
        is_output = isinstance(self._array, declare.Out)
        is_typed = given is None if is_output else isinstance(given, Number)
        keeper = arguments.get(self._array.keeper or "")
        memory, array = _core.remembered(keeper), None
        # With a size it is C's form, in which the array holds the address.
        is_pointer = declared is declare.address and not is_output
        if is_pointer := is_pointer and arguments.get(self._attribute.size or "") is None:
            array, is_typed = self._device_array(given), True
            arguments[self._name] = _core.Pointer(array.address) if array else given
        elif not (is_typed or isinstance(given, _core.Pointer)) and self._is_translated(declared):
            how = "pass None to get" if is_output else "pass"
            raise self._error(
                TypeError, f"the loaded library numbers it differently; {how} a member"
            )
        type_, is_kept = declared, isinstance(declared, declare.TypeOf)
        if isinstance(declared, declare.TypeOf):
            type_ = _ELEMENTS.get(memory.get(declared.parameter, 0))
        if is_typed and type_ is None:
            self._refuse_untyped(chosen, declared, arguments)
        if (size := self._attribute.size) and arguments[size] is None:
            arguments[size] = declare.address.size if is_kept else _size(type_)
        if is_typed:  # some libraries insist on saying how much they wrote
            arguments |= {
                n: memoryview(bytearray(8)).cast("L") for n in self._sizes if arguments[n] is None
            }
        role = self._role(type_, is_typed, is_kept)
        if isinstance(role, declare.Returned):
            del arguments[self._name]
        elif is_typed and is_kept:
            arguments[self._name] = [given]
        result = self._variant((type_, is_typed, is_kept), role)(*arguments.values())
        if member is not None and not is_output:
            value = given if is_pointer else result if is_typed else _member_in(given, declared)
            self._remember(memory, member.name, value, array)
            if is_pointer and isinstance(keeper, _core.Handle):
                _core.keep_with(type(keeper), int(keeper), (given, array), member)
        return result if is_output else None

    def _remember(
        self, memory: dict[str, int], member: str, value: object, array: _core.Description | None
    ) -> None:
        memory.pop(member, None)
        if element := getattr(value, "_elements", {}).get(getattr(value, "name", None)):
            memory[member] = _core.ELEMENTS.index(element)
        if fact := self._attribute.facts.get(member):
            memory.pop(fact, None)
            memory.pop(f"{fact}_element", None)
            memory |= _facts(fact, value, array)

    def _is_translated(self, declared: object) -> bool:
        return f"{self._name}.{getattr(declared, '__name__', '')}" in self._translated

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
        raise TypeError(f"{self._routine.name}() argument '{name}': {fault}")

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
        if key not in self._variants:
            self._variants[key] = self._routine.with_roles({self._name: role})
        return self._variants[key]

    def _error(self, kind: type[Exception], fault: object) -> Exception:
        return kind(f"{self._routine.name}() argument '{self._name}': {fault}")

    def _device_array(self, given: object) -> _core.Description | None:
        if given is None or isinstance(given, _core.Pointer):
            return None
        try:
            array = _core.describe(given)
        except (TypeError, ValueError) as error:
            raise self._error(type(error), error) from None
        if array.space == declare.HOST and not _core.is_pinned(array.address):
            raise self._error(ValueError, "expected device memory, got a host array")
        if not _is_dense(array):
            raise self._error(ValueError, "expected a contiguous array")
        return array


def _member_in(given: Any, declared: Any) -> object:
    """The enumerator in an array that was passed as C passes it, with its size."""
    if not isinstance(declared, EnumType):
        return _UNKNOWN
    try:
        return declared(int.from_bytes(memoryview(given).tobytes()[:_ENUM_SIZE], "little"))
    except (TypeError, ValueError):
        return _UNKNOWN


def _is_dense(array: _core.Description) -> bool:
    axes = sorted(axis for axis in zip(array.strides, array.shape, strict=True) if axis[1] > 1)
    steps = accumulate((count for _, count in axes), mul, initial=array.itemsize)
    return all(stride == step for (stride, _), step in zip(axes, steps, strict=False))


def _facts(fact: str, value: object, array: _core.Description | None) -> dict[str, int]:
    """An array is remembered by its length. A Pointer is not, so nothing rests on it."""
    if array is not None:
        index = _core.ELEMENTS.index(array.element or "uint8")
        return {fact: prod(array.shape), f"{fact}_element": index}
    if value is None:
        return {fact: 0, f"{fact}_element": 0}
    if not isinstance(value, int):
        return {}
    name = getattr(value, "name", "")
    element = getattr(value, "_elements", {}).get(name, implied_element(name))
    return {fact: value, f"{fact}_element": _core.ELEMENTS.index(element) if element else 0}


def _size(type_: object) -> int:
    if type_ is None or isinstance(type_, declare.Primitive):
        return type_.size if type_ else 0
    assert isinstance(type_, type)
    return declare.address.size if issubclass(type_, _core.Handle) else _ENUM_SIZE
