"""What hipbind believes of each routine, read from the generated package."""

import enum
import inspect
import os
import re
from functools import cache, cached_property
from importlib import import_module
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

import hipbind
from hipbind_runtime import _core, declare

MATH_LIBRARIES = tuple(
    name for name in hipbind.LIBRARIES if re.search("(blas|solver|sparse|fft|rand)$", name)
)
PLATFORM = "rocm"  # whose facts apply; a run on another vendor's GPU sets it
_WORK = r"(p|temp|external|work)?buffer\d?|work(space|area|on.*)?|addr"
_MEMORY = declare.Array | declare.Table | declare.Scalar | declare.Result


@cache
def fold(name):
    return name.replace("_", "").lower()


class Routine:
    def __init__(self, library, name):
        self.library, self.name = library, name
        self.stem = fold(name).removeprefix(library)

    def __repr__(self):
        return self.name

    @cached_property
    def module(self):
        return import_module(f"hipbind.{self.library}")

    @cached_property
    def function(self):
        return getattr(self.module, self.name)

    @cached_property
    def signature(self):
        signatures = import_module(f"hipbind._signatures.{self.library}")
        return _core.declaration(getattr(signatures, self.name))[1]()

    @cached_property
    def roles(self):
        """Each C parameter's role. A bare type is a Value."""
        return {
            name: declare.Value(role) if isinstance(role, declare.Primitive | type) else role
            for name, role in self.signature.parameters.items()
        }

    @cached_property
    def passed(self):
        hidden = declare.Returned | declare.ReturnedText
        return {name: role for name, role in self.roles.items() if not isinstance(role, hidden)}

    @cached_property
    def values(self):
        """The type of each argument that is given by value."""
        given = declare.Value | declare.Updated
        return {name: role.type for name, role in self.roles.items() if isinstance(role, given)}

    @cached_property
    def memory(self):
        """The arguments that point at the caller's memory."""
        return {name: role for name, role in self.roles.items() if isinstance(role, _MEMORY)}

    @cached_property
    def handle(self):
        """The name of its first handle parameter."""
        return next((name for name, type_ in self.values.items() if is_handle(type_)), None)

    @cached_property
    def precision(self):
        """The element type that its name gives it, if any."""
        elements = [item_of(role).element for role in self.memory.values()]
        names = [element.name for element in elements if is_float(element)]
        return next((name for name in names if "complex" in name), next(iter(names), None))

    @cached_property
    def family(self):
        """The name without its precision, or the `_64` of its wider integers."""
        stem, others = self.stem.removesuffix("64"), _stems(self.library)
        for before in filter(stem.startswith, ("", "i", "dn", "sp")):
            letter, after = stem[len(before) :][:1], stem[len(before) + 1 :]
            if letter in "sdcz" and sum(before + each + after in others for each in "sdcz") > 1:
                return f"{self.library} {before}?{after}"
        return f"{self.library} {stem}"

    def matches(self, pattern):
        """`pattern` is a regular expression for the name, in any case and without underscores."""
        names = self.stem, self.library + self.stem
        return any(re.fullmatch(pattern, name, re.IGNORECASE) for name in names)

    def with_roles(self, roles, alias=None):
        """The same C routine, which the core checks by other facts for these parameters."""
        result, symbol = self.signature.result, self.signature.symbol
        parameters, other = self.signature.parameters | roles, Routine(self.library, self.name)

        def declared():
            return declare.Signature(result, symbol, **parameters)

        declared.__name__ = alias or self.name
        call = _core.declaration(getattr(self.module._c, self.name))[0].routine(declared)
        other.signature = declared()
        other.function = lambda **arguments: call(*(arguments[name] for name in other.passed))
        return other


@cache
def routines(library):
    module = import_module(f"hipbind.{library}")
    found = inspect.getmembers(module, inspect.isfunction)
    return {name: Routine(library, name) for name, f in found if f.__module__ == module.__name__}


@cache
def families(library):
    """The routines of each family. The first stands for the others where time is short."""
    found = {}
    for each in sorted(routines(library).values(), key=lambda each: each.stem):
        found.setdefault(each.family, []).append(each)
    return found


@cache
def _stems(library):
    return {each.stem for each in routines(library).values()}


@cache
def routine(name):
    return routines(next(library for library in MATH_LIBRARIES if name.startswith(library)))[name]


def is_handle(type_):
    return isinstance(type_, type) and issubclass(type_, hipbind.Handle)


def is_enum(type_):
    return isinstance(type_, type) and issubclass(type_, enum.Enum)


def is_float(type_):
    return isinstance(type_, declare.Primitive) and type_.name.startswith(("float", "complex"))


def item_of(role):
    return role.item if isinstance(role, declare.Table) else role


def is_array(role):
    return isinstance(item_of(role), declare.Array)


@cache
def is_work(name):
    return bool(re.fullmatch(_WORK, fold(name)))


def dtype_of(role, values, of_descriptor=None):
    """The element type of memory, or None for bytes or for a type that NumPy lacks."""
    element = item_of(role).element
    if isinstance(element, declare.Primitive):
        name = element.name
    elif isinstance(element, declare.TypeOf) and element.fact:
        is_index = element.fact in ("offsets_element", "indices_element")
        name = "int32" if is_index else of_descriptor  # as the sweep's descriptors have
    elif isinstance(element, declare.TypeOf):
        source = values.get(element.parameter)
        name = of_descriptor if is_handle(type(source)) or source is None else _named_by(source)
        if element.complex_with and "complex" in (_named_by(values[element.complex_with]) or ""):
            name = {"float32": "complex64", "float64": "complex128"}.get(name, name)
        if element.real:
            name = {"complex64": "float32", "complex128": "float64"}.get(name, name)
    else:
        return None
    as_bits = {"bfloat16": "uint16", "char": "int8", "address": "uint64"}
    return name and np.dtype("uint8" if name.startswith("float8") else as_bits.get(name, name))


def _named_by(member):
    return member._elements.get(member.name) if isinstance(member, enum.Enum) else None


class Extent(NamedTuple):
    """`batch` items of `cols` columns of `rows` elements, and the steps between them."""

    rows: int
    inc: int
    cols: int
    ld: int
    batch: int
    stride: int

    @property
    def item_span(self):
        if min(self.rows, self.cols) <= 0:
            return 0
        return (self.rows - 1) * abs(self.inc) + (self.cols - 1) * max(self.ld, 0) + 1

    @property
    def span(self):
        if not self.item_span or self.batch <= 0:
            return 0
        return self.item_span + (self.batch - 1) * abs(self.stride)


def extent_of(role, values):
    """Python's own reading of the sizes that the core evaluates in C. None if there are none."""
    array = item_of(role)
    if not isinstance(array, declare.Array):
        return Extent(1, 1, 1, 0, 1, 0)
    if not (array.length or array.cols or array.axes):
        return None
    try:
        found = _along_axes(array, values) if array.axes else _in_columns(array, values)
        return found._replace(rows=0) if array.when and not evaluate(array.when, values) else found
    except ZeroDivisionError:
        return None
    except (AttributeError, NameError, IndexError, TypeError, ValueError):
        if is_recalled(array) or rests_on_contents(array):  # and those are not to be had
            return None
        raise


def _in_columns(array, values):
    parts = (array.rows or array.length, array.inc, array.cols, array.ld, array.batch, array.stride)
    usual = Extent(1, 1, 1, 0, 1, 0)
    return Extent(*(evaluate(p, values) if p else u for p, u in zip(parts, usual, strict=True)))


def _along_axes(array, values):
    axes = [[evaluate(part, values) for part in axis] for axis in array.axes]
    span = all(count > 0 for count, _ in axes) and 1 + sum((n - 1) * step for n, step in axes)
    if array.unit:
        span = span * evaluate(array.unit, values) // 4  # the sweep's plans are of float32
    return Extent(int(span), 1, 1, 0, 1, 0)


def count_of(table, values):
    try:
        return evaluate(table.count, values) if table.count else 1
    except AttributeError:  # the handle was not told
        return 1


def is_recalled(array):
    """Whether its extent rests on what a handle remembers."""
    return "." in _sizes(array)


def rests_on_contents(role):
    """Whether its extent rests on what another array holds."""
    return is_array(role) and bool(re.search(r"\[|(sum|max)\(\w+\)", _sizes(item_of(role))))


def _sizes(array):
    parts = (array.length, array.rows, array.cols, array.when, *(axis[0] for axis in array.axes))
    return " ".join(filter(None, parts))


def evaluate(expression, values):
    return eval(_compiled(expression), {"is_set": os.environ.__contains__}, _Names(values))


@cache
def _compiled(expression):
    return compile(re.sub("'(.)'", lambda m: str(ord(m[1])), expression), "<size>", "eval")


class _Items:
    """An array's integers, which are read only if an expression asks for them."""

    def __init__(self, placed):
        self._placed = placed

    def __getitem__(self, index):
        return int(self._placed.read()[index])


class _Names:
    """Parameters, what the handles among them remember, and the members of their enums."""

    def __init__(self, values):
        self._values = values

    def __getitem__(self, name):
        if name in self._values:
            value = self._values[name]
            if hasattr(value, "read"):  # one of the sweep's arrays
                return _Items(value)
            is_object = isinstance(value, hipbind.Handle)
            return SimpleNamespace(**_core.remembered(value)) if is_object else value
        if name.startswith(("on_rocm", "on_cuda")):
            return name == f"on_{PLATFORM}"
        if re.fullmatch("alpha|beta|temp_buffer|externalBuffer.|[io]data|input|output", name):
            return object()  # memory that is not made yet: it is not None, and is no other
        for value in self._values.values():
            if isinstance(value, enum.Enum) and name in type(value).__members__:
                return type(value)[name]
        raise KeyError(name)
