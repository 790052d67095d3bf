"""Composes each routine's docstring from the facts in the specs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import assert_never

from hipbind_gen.lower import calling, wording
from hipbind_gen.lower.purposes import Purpose
from hipbind_gen.lower.text import WIDTH, docstring_text, fill, paragraph, python_name
from hipbind_gen.model import api, headers
from hipbind_runtime.expressions import Expression

_INDENT = "    "
_QUOTES = '"""'
_ROOM = WIDTH - len(_INDENT)
_SPACES = {
    api.Space.HOST: " on the host",
    api.Space.DEVICE: " on the device",
    api.Space.EITHER: " on host or device",
    api.Space.POINTER_MODE: " where the pointer mode says",
    None: "",
}
_UNSIZED = {
    api.Unsized.UNREAD: "not read",
    api.Unsized.CONTENTS: "unchecked length, which array contents decide",
    api.Unsized.PRIVATE: "unchecked length",
}
_ORIGINS = {
    api.Origin.HEADERS: "Only in the C headers.",
    api.Origin.HIPFORT: "Unverified: bound from hipfort, with no C header to confirm it.",
}


def docstring(routine: api.Routine, purpose: Purpose) -> str:
    """The literal up to its `ending`, indented for a function body."""
    prototype = prototype_pieces(routine.prototype)
    if purpose.summary:
        lines = [*_opening([purpose.summary]), "", *fill(prototype, _INDENT, _INDENT * 2), ""]
    else:
        lines = [*fill(prototype, _INDENT + _QUOTES, _INDENT * 2), ""]
    description = routine.prototype.description or routine.description or ""
    prose = [line for text in description.splitlines() for line in _lines(text)]
    facts = [*parameter_texts(routine, purpose), *purpose.sentences[1:]]
    lines += [*prose, ""] if prose else []
    return "\n".join([*lines, *(line for text in facts for line in _lines(text, _INDENT))])


@cache
def ending(targets: tuple[str, ...], manual: str) -> str:
    """The last lines of a docstring. `targets` has the titles of those that have the routine."""
    releases: dict[str, list[str]] = {}
    for title in targets:
        platform, _, release = title.partition(" ")
        releases.setdefault(platform, []).insert(0, release)
    told = " and ".join(f"{key} {', '.join(each)}".strip() for key, each in releases.items())
    return "\n".join([*_lines(f"On {told or 'no target'}. {manual}"), _INDENT + _QUOTES])


def short_docstring(purpose: Purpose) -> str:
    """The whole literal for a stub, or nothing."""
    if not (lines := _opening(purpose.sentences)):
        return ""
    fits = len(lines) == 1 and len(lines[0] + _QUOTES) <= WIDTH
    return lines[0] + _QUOTES if fits else "\n".join([*lines, _INDENT + _QUOTES])


def _opening(sentences: Sequence[str]) -> list[str]:
    lines: list[str] = []
    for text in map(docstring_text, sentences):
        lines += ["", *paragraph(text, _ROOM)] if lines else paragraph(_QUOTES + text, _ROOM)
    return [(_INDENT + line).rstrip() for line in lines]


@cache  # a family repeats its lines, and wrapping is most of the work here
def _lines(text: str, hanging: str = "") -> tuple[str, ...]:
    """Escaped first, since that makes it longer."""
    escaped = docstring_text(text.strip())
    return tuple(_INDENT + line for line in paragraph(escaped, _ROOM, hanging) if line)


def parameter_texts(routine: api.Routine, purpose: Purpose) -> list[str]:
    """What a caller needs that the prototype does not say, as paragraphs."""
    texts = []
    in_header = {each.name: each.description for each in routine.prototype.parameters}
    for parameter in calling.passed(routine):
        description = in_header.get(parameter.name) or parameter.description
        if parts := [part for part in (_role(parameter.role), description) if part]:
            text = " ".join(". ".join(parts).split())
            texts.append(f"{python_name(parameter.name)}: {text}")
    notes = _notes(routine, purpose)
    return [*texts, " ".join(notes)] if notes else texts


def prototype_pieces(function: headers.Function) -> list[str]:
    """The C prototype, cut where a line may break."""
    declared = [item.type.declare(item.name) for item in function.parameters] or ["void"]
    pieces = [f"{item}," for item in declared[:-1]] + [f"{declared[-1]})"]
    head = f"{function.result.declare(function.name)}("
    if len(head) + len(pieces[0]) > _ROOM - len(_QUOTES):
        return [head, *pieces]
    return [head + pieces[0], *pieces[1:]]


def _role(role: api.Role) -> str | None:
    match role:
        case api.Value(destroyed=True):
            return "closed by this call"
        case api.Value(requires=[_, *_]):
            return "; ".join(each.expected for each in role.requires)
        case api.Value(nullable=True):
            return "may be None"
        case api.Value(type=api.Opaque.ADDRESS):
            return "a Pointer or None"
        case api.Value(type=api.Number.CHAR):
            return "one letter"
        case api.Array(attribute=api.Attribute() as attribute):
            return _attribute(attribute, role)
        case api.Array():
            return _intent(role) + _array(role)
        case api.Table(item=item, count=count):
            many = f"list of {wording.sizes('{}', count)}" if count else "list"
            return f"{_intent(item)}{many}, each a {_array(item)}"
        case api.Scalar(element=element, on_host=Expression() as on_host):
            more = f" of {wording.count(role.length, 'elements')}" if role.length else ""
            where = wording.condition(on_host)
            return f"{_element(element)} number if {where}, else a device array{more}"
        case api.Scalar(element=element, space=space):
            none = f"; {_none(role.nullable)}" if role.nullable else ""
            return f"{_element(element)} number, or one-element array{_SPACES[space]}{none}"
        case api.Result(element=element):
            return f"optional out, one {_element(element)}{_SPACES[api.Space.POINTER_MODE]}"
        case api.Updated():
            return "passed in, and returned as updated"
        case api.Callback(user_data=user_data):
            return f"a callable, whose last argument is {python_name(user_data)}"
        case api.UserData():
            return "any object"
        case api.Value() | api.Returned() | api.ReturnedText():
            return None
        case _:
            assert_never(role)


def _intent(array: api.Array) -> str:
    return f"{array.intent}, ".replace("inout", "in/out") if array.intent else ""


def _attribute(attribute: api.Attribute, array: api.Array) -> str:
    how = "None, to return the value" if array.intent is api.Intent.OUT else "the value"
    types = ", ".join(f"{_element(type_)} for {member}" for member, type_ in attribute.types)
    size = f". {python_name(attribute.size)} may be None" if attribute.size else ""
    return f"{how}: {types}. Or an array{_SPACES[array.space]}{size}"


def _array(array: api.Array) -> str:
    shape, element = array.shape, array.element
    if isinstance(element, api.Named) and element.kind is api.Kind.STRUCT:
        noun = "or list of them"
    elif isinstance(element, api.Named | api.Opaque):
        noun = "list"
    else:
        noun = "column-major matrix" if (shape.matrix or shape.ld) and not shape.axes else "array"
    parts = [f"{_element(element)} {noun}{_SPACES[array.space]}"]
    if array.on_host:
        parts.append(f"on the host if {wording.condition(array.on_host)}, else on the device")
    if counts := [count for count, _ in shape.axes]:
        if any(count.uses("fact") for count in counts):
            parts.append("laid out as its handle was told")
        else:
            parts.append(wording.sizes(" by ".join(["{}"] * len(counts)), *counts))
    if queries := array.sized_by or (array.size_from,) * bool(array.size_from):
        others = " or its like" * (len(queries) > 1)
        parts.append(f"as many {_unit(array)} as {queries[0]}{others} reports")
    if array.unsized:
        parts.append(_UNSIZED[array.unsized])
    if shape.length:
        parts.append(_length(array, shape.length))
    if shape.inc:
        parts.append(f"step {wording.sizes('{}', shape.inc)}")
    if shape.rows and shape.cols:
        parts.append(wording.sizes("{} by {}", shape.rows, shape.cols))
    elif shape.cols:
        parts.append(wording.sizes("{} columns", shape.cols))
    if shape.batch and shape.stride:
        parts.append(wording.sizes("{} of them {} apart", shape.batch, shape.stride))
    if array.reach.when:
        parts.append(f"used if {wording.condition(array.reach.when)}")
    if array.kept:
        parts.append("kept alive")
    if array.nullable:
        parts.append(_none(array.nullable))
    return "; ".join(parts)


def _unit(array: api.Array) -> str:
    return "bytes" if array.element is None else "elements"


def _length(array: api.Array, length: Expression) -> str:
    bits = re.search(r"\d+$", array.element) if isinstance(array.element, api.Number) else None
    return wording.count(length, _unit(array), int(bits[0]) // 8 if bits else None)


def _none(nullable: bool | Expression) -> str:
    condition = f" if {wording.condition(nullable)}" if isinstance(nullable, str) else ""
    return "may be None" + condition.replace(" if on ", " on ")


def _element(element: api.ValueType | api.TypeOf | None) -> str:
    match element:
        case None:
            return "untyped"
        case api.TypeOf(parameter=parameter, fact=str(fact)):
            return f"{python_name(parameter)}.{fact}"
        case api.TypeOf(parameter=parameter, real=real):
            return f"{'real ' if real else ''}{python_name(parameter)}-typed"
        case api.Named(name=name):
            return name
        case api.Opaque.ADDRESS:
            return "Pointer"
    return str(element)


def _notes(routine: api.Routine, purpose: Purpose) -> list[str]:
    notes = []
    if outputs := [_output(item, purpose) for item in calling.outputs(routine)]:
        notes.append(f"Returns {outputs[0] if len(outputs) == 1 else _fields(outputs)}.")
    if isinstance(routine.result, api.Status) and 0 < len(routine.result.tolerated) <= 3:
        notes.append(f"Does not raise for {', '.join(routine.result.tolerated)}.")
    if routine.return_values:
        notes.append(f"Statuses: {', '.join(routine.return_values)}.")
    if routine.deprecated:
        notes.append("Deprecated.")
    if routine.prototype.removed_in:
        notes.append(f"Removed in ROCm {routine.prototype.removed_in}.")
    if routine.origin in _ORIGINS:
        notes.append(_ORIGINS[routine.origin])
    return notes


def _units_in(routine: api.Routine | None, size: str) -> str | None:
    """What the next routine counts with its parameter `size`, if that is an array's length."""
    for array in filter(None, (each.array for each in routine.parameters) if routine else ()):
        if (length := array.shape.length) and _counts(length, size):
            return _length(array, length).replace(f"{size} ", "")
    return None


def _counts(length: Expression, size: str) -> bool:
    if length.operator in ("if", "//"):
        return _counts(length.operands[length.operator == "if"], size)
    return length == size


def _fields(outputs: list[str]) -> str:
    return f"the named tuple ({', '.join(outputs)})"


def _output(parameter: api.Parameter, purpose: Purpose) -> str:
    name = python_name(parameter.name)
    match parameter.role:
        case api.Returned(capacity=str(capacity), filled=filled):
            return f"{name}, a list of {'at most ' * bool(filled)}{capacity}"
        case api.Returned(destroy=str(destroy), lasting=True):
            return f"{name}, new: only `with` or close() calls {destroy}"
        case api.Returned(destroy=str(destroy)):
            return f"{name}, new: `with` or close() calls {destroy}"
        case api.Result():
            return f"{name} if it is omitted"
        case api.Returned() if "bytes" not in name and (
            units := _units_in(purpose.following, parameter.name)
        ):
            return f"{name}, in {units}"
    return "the C result" if name == calling.RESULT_FIELD else name
