"""Composes each routine's docstring from the facts in the specs."""

from __future__ import annotations

from typing import assert_never

from hipbind_gen.lower import calling
from hipbind_gen.lower.text import WIDTH, docstring_text, fill, paragraph, python_name
from hipbind_gen.model import api, headers
from hipbind_gen.model.direction import Direction
from hipbind_gen.model.libraries import LibraryInfo

_INDENT = "    "
_ROOM = WIDTH - len(_INDENT)
_DIRECTIONS = {Direction.IN: "in, ", Direction.OUT: "out, ", Direction.INOUT: "in/out, ", None: ""}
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


def docstring(routine: api.Routine, info: LibraryInfo) -> str:
    """The whole literal, indented for a function body."""
    lines = []
    for text in filter(str.strip, (routine.description or "").splitlines()):
        lines += paragraph(text.strip(), _ROOM)
    if lines:
        lines.append("")
    lines += [*parameter_lines(routine), info.manual]
    body = [f"{_INDENT}{docstring_text(line)}".rstrip() for line in lines]
    opening = fill(prototype_pieces(routine.prototype), f'{_INDENT}"""', _INDENT * 2)
    return "\n".join([*opening, "", *body, f'{_INDENT}"""'])


def parameter_lines(routine: api.Routine) -> list[str]:
    """What a caller needs that the prototype does not say."""
    lines = []
    for parameter in calling.passed(routine):
        if parts := [part for part in (_role(parameter.role), parameter.description) if part]:
            text = " ".join(". ".join(parts).split())
            lines += paragraph(f"{python_name(parameter.name)}: {text}", _ROOM, _INDENT)
    if notes := _notes(routine):
        lines += paragraph(" ".join(notes), _ROOM)
    return lines


def prototype_pieces(function: headers.Function) -> list[str]:
    """The C prototype, cut where a line may break."""
    declared = [item.type.declare(item.name) for item in function.parameters] or ["void"]
    pieces = [f"{item}," for item in declared[:-1]] + [f"{declared[-1]})"]
    head = f"{function.result.declare(function.name)}("
    if len(head) + len(pieces[0]) > _ROOM - len('"""'):
        return [head, *pieces]
    return [head + pieces[0], *pieces[1:]]


def _role(role: api.Role) -> str | None:
    match role:
        case api.Value(destroyed=True):
            return "closed by this call"
        case api.Value(expected=str(expected)):
            return expected
        case api.Value(nullable=True):
            return "may be None"
        case api.Value(type=api.Opaque.ADDRESS):
            return "a Pointer or None"
        case api.Value(type=api.Number.CHAR):
            return "one letter"
        case api.Array(attribute=api.Attribute() as attribute):
            return _attribute(attribute, role)
        case api.Array():
            return _DIRECTIONS[role.direction] + _array(role)
        case api.Table(item=item, count=count):
            many = f"list of {count}" if count else "list"
            return f"{_DIRECTIONS[item.direction]}{many}, each a {_array(item)}"
        case api.Scalar(element=element, on_host=str(on_host)):
            more = f" of {_operand(role.length)}" if role.length else ""
            return f"{_element(element)} number if {on_host}, else a device array{more}"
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


def _attribute(attribute: api.Attribute, array: api.Array) -> str:
    how = "None, to return the value" if array.direction is Direction.OUT else "the value"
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
        parts.append(f"on the host if {array.on_host}, else on the device")
    if counts := [count for count, _ in shape.axes]:
        is_recalled = any("." in count for count in counts)
        parts.append("laid out as its handle was told" if is_recalled else " by ".join(counts))
    if queries := array.sized_by or (array.size_from,) * bool(array.size_from):
        parts.append(f"as large as {queries[0]}{' or its like' * (len(queries) > 1)} reports")
    if array.unsized:
        parts.append(_UNSIZED[array.unsized])
    if shape.length:
        parts.append(f"{_operand(shape.length)} {'bytes' if element is None else 'long'}")
    if shape.rows and shape.cols:
        parts.append(f"{_operand(shape.rows)} by {_operand(shape.cols)}")
    elif shape.cols:
        parts.append(f"{_operand(shape.cols)} columns")
    if shape.inc:
        parts.append(f"step {shape.inc}")
    if shape.batch and shape.stride:
        parts.append(f"{_operand(shape.batch)} of them {_operand(shape.stride)} apart")
    if shape.when:
        parts.append(f"used if {shape.when}")
    if array.kept:
        parts.append("kept alive")
    if array.nullable:
        parts.append(_none(array.nullable))
    return ", ".join(parts)


def _none(nullable: bool | str) -> str:
    return f"may be None if {nullable}" if isinstance(nullable, str) else "may be None"


def _operand(expression: str) -> str:
    return f"({expression})" if " " in expression else expression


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


def _notes(routine: api.Routine) -> list[str]:
    notes = []
    if outputs := [_output(item) for item in calling.outputs(routine)]:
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


def _fields(outputs: list[str]) -> str:
    return f"the named tuple ({', '.join(outputs)})"


def _output(parameter: api.Parameter) -> str:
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
    return "the C result" if name == calling.RESULT_FIELD else name
