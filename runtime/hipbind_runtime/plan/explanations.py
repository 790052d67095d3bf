"""Says why an argument was refused, in the terms of its declaration. Only failures import this."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from numbers import Integral

from hipbind_runtime import _core, declare

_TERM = re.compile(r"[A-Za-z_]\w*(?:\.\w+)?")
_ELEMENT = "_element"  # ends the name of a fact that is a number type
_CALLER = 4  # frames up: `explain`, the planner's relay, the wrapper, and the user's code


def explain(
    routine: str, topic: str, name: str, role: object, arguments: Mapping[str, object]
) -> str:
    """What to add to the core's own words."""
    if isinstance(role, declare.Value):
        return f"expected {role.expected}{_values(', but ', [role.requires], arguments)}"
    array = role.item if isinstance(role, declare.Table) else role
    if not isinstance(array, declare.Array):
        return ""
    if topic == "reported":
        query = (array.query or getattr(array.size_from, "__name__", "")).partition("(")[0]
        return f", as {query} or its like reported" if array.query else f", as {query} reports"
    if topic == "count" and isinstance(role, declare.Table):
        return f"; it holds {role.count} pointers{_values(', with ', [role.count], arguments)}"
    parts = [array.length, array.inc, array.rows, array.cols, array.ld, array.batch, array.stride]
    sizes = [*parts, *(part for axis in array.axes for part in axis)]
    if topic == "misordered":
        warnings.warn(
            f"{routine}() argument '{name}' has the routine's shape, but its axes lie in memory in "
            f"another order, so it is read as other data; it is {_layout(array)}"
            f"{_values(', with ', sizes, arguments)}. Pass an array in that order, or a flat one",
            RuntimeWarning,
            stacklevel=_CALLER,
        )
    return f"; it is {_layout(array)}{_values(', with ', sizes, arguments)}"


def advice(logging: str | None, arguments: Mapping[str, object]) -> str:
    """For a failing status: the types that were combined, and where to learn more."""
    types = [f"{name} = {type_}" for name, value in arguments.items() if (type_ := _type_in(value))]
    parts = [f"its types were {', '.join(types)}"] if types else []
    return "; ".join(parts + ([f"a run with {logging} may say more"] if logging else []))


def _type_in(value: object) -> str | None:
    """The data type that an argument names, or that a descriptor was given."""
    named = [value, *_core.remembered(value).values()]
    members = [each.name for each in named if isinstance(each, Enum) and hasattr(each, "_elements")]
    if members or not isinstance(value, _core.Handle):
        return " and ".join(dict.fromkeys(members))
    return value._element


def _layout(array: declare.Array) -> str:
    if array.axes:
        counts, steps = (", ".join(parts) for parts in zip(*array.axes, strict=True))
        return "laid out as its handle was told" if "." in counts else f"({counts}) by ({steps})"
    if array.cols:
        text = f"{array.rows} by {array.cols}" if array.rows else f"{array.cols} columns"
        text += f", with columns {array.ld} apart"
    else:
        text = f"{array.length} long" + (f", in steps of {array.inc}" if array.inc else "")
    return text + (f", {array.batch} times, {array.stride} apart" if array.stride else "")


def _values(opening: str, expressions: Iterable[str | None], given: Mapping[str, object]) -> str:
    terms = dict.fromkeys(_TERM.findall(" ".join(filter(None, expressions))))
    values = ", ".join(f"{term} = {value}" for term, value in _known(terms, given))
    return opening + values if values else ""


def _known(terms: Iterable[str], given: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for term in terms:
        name, _, fact = term.partition(".")
        value = _core.remembered(given.get(name)).get(fact) if fact else given.get(name)
        if isinstance(value, Enum):
            yield term, value.name
        elif isinstance(value, int) and fact.endswith(_ELEMENT):
            whose = term.removesuffix(_ELEMENT).removesuffix(".type").removesuffix("_type")
            how = "stated type" if fact.endswith(f"_type{_ELEMENT}") else "type"
            yield f"{whose}'s {how}", _core.ELEMENTS[value] if value else "none"
        elif isinstance(value, str | Integral):
            yield term, value
