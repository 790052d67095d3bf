"""Routines that take or give one value through a `void *`, of a type that an enumerator chooses.

Each call goes to a variant of the routine, in which that parameter has an ordinary role.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from enum import EnumType
from functools import cache, partial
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
    return routine.replaced_by(_Dispatcher(routine))


class _Dispatcher:
    def __init__(self, routine: Routine) -> None:
        roles = routine.roles
        name = next(key for key, role in roles.items() if getattr(role, "attribute", None))
        self._routine, self._name, self._array = routine, name, roles[name]
        self._attribute: declare.Attribute = self._array.attribute
        self._is_output = isinstance(self._array, declare.Out)
        self._enum = enum = roles[self._attribute.selector]
        self._members = {int(enum[member]): enum[member] for member in self._attribute.types}
        self._sizes = [key for key in roles if getattr(roles[key], "element", 0) is declare.uint64]
        self._translated = routine.library.locate(routine.name, routine.signature)[1].conversions
        self._refusal = partial(routine.refusal, name)
        self._variant = cache(self._new_variant)

    def __call__(self, *values: object) -> object:
        arguments, size = self._routine.by_name(values), self._attribute.size
        chosen, given = arguments[self._attribute.selector], arguments[self._name]
        member = self._members.get(int(chosen)) if isinstance(chosen, Integral) else None
        declared: Any = self._attribute.types[member.name] if member is not None else None
        is_typed = given is None if self._is_output else isinstance(given, Number)
        keeper = arguments.get(self._array.keeper or "")
        memory, array = _core.remembered(keeper), None
        # With a size it is C's form, in which the array holds the address.
        is_pointer = declared is declare.address and not self._is_output
        if is_pointer := is_pointer and arguments.get(size or "") is None:
            array, is_typed = self._device_array(given), True
            arguments[self._name] = _core.Pointer(array.address) if array else given
        elif not (is_typed or isinstance(given, _core.Pointer)) and self._is_translated(declared):
            how = "pass None to get" if self._is_output else "pass"
            fault = f"the loaded library numbers it differently; {how} a member"
            raise self._refusal(fault, TypeError)
        is_kept = isinstance(declared, declare.TypeOf)
        type_ = _ELEMENTS.get(memory.get(declared.parameter, 0)) if is_kept else declared
        if is_typed and type_ is None:
            raise self._untyped(chosen, declared)
        if size and arguments[size] is None:
            arguments[size] = declare.address.size if is_kept else _size(type_)
        for name in self._sizes:  # some libraries insist on saying how much they wrote
            if is_typed and arguments[name] is None:
                arguments[name] = memoryview(bytearray(8)).cast("L")
        role, variant = self._variant(type_, is_typed, is_kept)
        if isinstance(role, declare.Returned):
            del arguments[self._name]
        elif is_typed and is_kept:
            arguments[self._name] = [given]
        result = variant(*arguments.values())
        if member is not None and not self._is_output:
            value = given if is_pointer else result if is_typed else _member_in(given, declared)
            self._remember(memory, member.name, value, array)
            if is_pointer and isinstance(keeper, _core.Handle):
                _core.keep_with(type(keeper), int(keeper), (given, array), member)
        return result if self._is_output else None

    def _new_variant(
        self, type_: Any, is_typed: bool, is_kept: bool
    ) -> tuple[object, Callable[..., object]]:
        """The parameter's role, and the routine with that."""
        role = copy(self._array)
        role.attribute = None
        if is_kept:  # C stores its address, and reads it where the pointer mode then says
            role.element, role.length = type_, "1"
            role.space = declare.POINTER_MODE if is_typed else None
        elif not is_typed:
            size = self._attribute.size  # without one, releases differ in how much they write
            role.length = f"max({size}, {_size(type_)})" if size else "1"
        elif not self._is_output:
            role = declare.Updated(type_)
        elif role.space == declare.POINTER_MODE:
            role = declare.Result(type_)
        else:
            role = declare.Returned(type_)
        return role, self._routine.with_roles({self._name: role})

    def _remember(
        self, memory: dict[str, int], member: str, value: object, array: _core.Description | None
    ) -> None:
        memory.pop(member, None)
        if element := _element_named_by(value):
            memory[member] = _core.ELEMENTS.index(element)
        if fact := self._attribute.facts.get(member):
            memory.pop(fact, None)
            memory.pop(f"{fact}_element", None)
            if found := _fact(value, array):
                memory[fact] = found[0]
                memory[f"{fact}_element"] = _core.ELEMENTS.index(found[1]) if found[1] else 0

    def _is_translated(self, declared: object) -> bool:
        return f"{self._name}.{getattr(declared, '__name__', '')}" in self._translated

    def _untyped(self, chosen: object, declared: object) -> Exception:
        """A fault in the selector itself is reported first."""
        if type(chosen) not in (self._enum, int) or chosen not in list(self._enum):
            fault = f"expected {self._enum.__name__}, got {chosen!r}"
            return self._routine.refusal(self._attribute.selector, fault, TypeError)
        fault = f"the type of {self._enum(chosen).name} is not known; pass an array"
        if isinstance(declared, declare.TypeOf):
            fault = f"its type is not known until {declared.parameter} is set with a member"
        return self._refusal(fault, TypeError)

    def _device_array(self, given: object) -> _core.Description | None:
        if given is None or isinstance(given, _core.Pointer):
            return None
        try:
            array = _core.describe(given)
            if array.space == declare.HOST and not _core.is_pinned(array.address):
                raise ValueError("expected device memory, got a host array")
            if not _is_dense(array):
                raise ValueError("expected a contiguous array")
        except (TypeError, ValueError) as error:
            raise self._refusal(error, type(error)) from None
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


def _element_named_by(value: object) -> str | None:
    return getattr(value, "_elements", {}).get(getattr(value, "name", None))


def _fact(value: object, array: _core.Description | None) -> tuple[int, str | None] | None:
    """A number and an element type. An array's is its length; on a Pointer nothing rests."""
    if array is not None:
        return prod(array.shape), array.element or "uint8"
    if value is None or isinstance(value, int):
        return value or 0, _element_named_by(value) or implied_element(getattr(value, "name", ""))
    return None


def _size(type_: object) -> int:
    if type_ is None or isinstance(type_, declare.Primitive):
        return type_.size if type_ else 0
    assert isinstance(type_, type)
    return declare.address.size if issubclass(type_, _core.Handle) else _ENUM_SIZE
