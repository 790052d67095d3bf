"""Says why an argument was refused, in the terms of its declaration. Only failures import this."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from numbers import Integral

from hipbind_runtime import _core, declare
from hipbind_runtime.expressions import NAME, parse

_ELEMENT = "_element"  # ends the name of a fact that is a number type
_CALLER = 4  # frames up: `explain`, `Failures.explain`, the wrapper, and the user's code
_MOST = 2**63 - 1  # at which the core's arithmetic stops


def explain(
    routine: str,
    name: str,
    role: declare.Array | declare.Table | declare.Scalar,
    arguments: Mapping[str, object],
    topic: str,
    needed: int = 0,
    available: int = 0,
    units: str = "",
) -> None:
    """Raises ValueError for an array that does not fit, or warns of one that is misordered."""
    why = _why(topic, role, arguments)
    if topic == "misordered":
        warnings.warn(
            f"{routine}() argument '{name}' has the routine's shape, but its axes lie in memory in "
            f"another order, so it is read as other data{why}. Pass an array in that order, or a "
            "flat one",
            RuntimeWarning,
            stacklevel=_CALLER,
        )
    elif topic == "strided":
        fault = "the array is not contiguous, and the routine would reach outside this strided view"
        raise ValueError(fault + why)
    else:
        need = f"{needed} {units}{' or more' * (needed == _MOST)}"
        raise ValueError(
            f"the array is too short: the routine needs {need}, and it has {available}{why}"
        )


def _why(topic: str, role: object, arguments: Mapping[str, object]) -> str:
    if topic == "count" and isinstance(role, declare.Table):
        return f"; it holds {role.count} pointers{known_values(', with ', [role.count], arguments)}"
    array = role.item if isinstance(role, declare.Table) else role
    if not isinstance(array, declare.Array):
        return ""
    if topic == "reported":
        query = (array.query or getattr(array.size_from, "__name__", "")).partition("(")[0]
        return f", as {query} or its like reported" if array.query else f", as {query} reports"
    parts = [array.length, array.inc, array.rows, array.cols, array.ld, array.batch, array.stride]
    sizes = [*parts, *(part for axis in array.axes for part in axis)]
    return f"; it is {_layout(array)}{known_values(', with ', sizes, arguments)}"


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
        if any(parse(count).uses("fact") for count, _ in array.axes):
            return "laid out as its handle was told"
        return " by ".join(f"({', '.join(parts)})" for parts in zip(*array.axes, strict=True))
    if array.cols:
        text = f"{array.rows} by {array.cols}" if array.rows else f"{array.cols} columns"
        text += f", with columns {array.ld} apart"
    else:
        text = f"{array.length} long" + (f", in steps of {array.inc}" if array.inc else "")
    return text + (f", {array.batch} times, {array.stride} apart" if array.stride else "")


def known_values(opening: str, texts: Iterable[str | None], given: Mapping[str, object]) -> str:
    """What the names and facts in these expressions stand for, after `opening`; or nothing."""
    parts = (part for text in filter(None, texts) for part in parse(text).parts())
    terms = dict.fromkeys(part for part in parts if part.operator in (NAME, "fact"))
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
