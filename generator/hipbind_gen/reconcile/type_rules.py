"""Gathers what the overrides say of each type, and checks it against the declarations."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import combinations

from hipbind_gen.model import api, headers
from hipbind_gen.model.api import Kind, Named
from hipbind_gen.overrides.rules import TypeFacts, TypeRule
from hipbind_gen.reconcile.ledger import Ledger
from hipbind_gen.reconcile.type_table import SIZES, TypeTable, kind_of

_GETTERS = ("get_pointer_mode", "get_stream", "is_measuring")
_KEYS_OF_KIND = {
    Kind.ENUM: ("successes", "elements", "values", "remembered", "flags", "open"),
    Kind.HANDLE: ("stream", "const_view", *_GETTERS, "asked", "facts", "on_device", "launched"),
    Kind.STRUCT: ("text", "lengths", "defaults", "kernel_arguments"),
}
_SUCCESS = re.compile(r"(?i:success|no_?error)$|(_OK|_ok|[a-z]Ok)$")


def type_facts(rules: Iterable[TypeRule]) -> dict[str, TypeFacts]:
    facts: dict[str, TypeFacts] = {}
    for rule in rules:
        for name in rule.names:
            stated = facts.setdefault(name, {})
            declared = stated.get("facts", ()) + rule.facts.get("facts", ())
            stated.update(rule.facts)
            if declared:  # other rules rest on the earlier ones, so these add up
                stated["facts"] = declared
    return facts


def report_type_ties(rules: Iterable[TypeRule], ledger: Ledger) -> None:
    for one, other in combinations(rules, 2):
        shared = one.facts.keys() & other.facts.keys() - {"facts"}
        if shared and other.scope.file in one.scope.peers:
            for name in sorted({*one.names} & {*other.names}):
                ledger.report_tie(other.place, one.place, name)


def check_type_rules(
    rules: tuple[TypeRule, ...], types: TypeTable, routines: Container[str], ledger: Ledger
) -> None:
    for rule in rules:
        without = type_facts(other for other in rules if other is not rule)
        for name in rule.names:
            stated = {key: value for key, value in types.facts(name).items() if value}
            if types.declaration(name) is None:
                if not rule.optional:
                    ledger.report(rule.place, f"{name!r} matches no type")
            elif stated == {key: value for key, value in without.get(name, {}).items() if value}:
                ledger.report(rule.place, f"changes nothing for {name}")
            else:
                for cause in _misfits(name, rule.facts, types, routines):
                    ledger.report(rule.place, cause)


def unchecked_statuses(library: api.Library, types: TypeTable) -> Iterator[str]:
    """Without `successes` a status is returned like any value, and no failure would raise.

    An enum is a status if it is the library's commonest result, or has a member for success.
    """
    results = Counter(
        routine.result.type if isinstance(routine.result, api.Status) else routine.result
        for routine in library.routines
        if routine.result is not None
    )
    for result, count in results.items():
        if not (isinstance(result, Named) and result.kind is Kind.ENUM):
            continue
        likely = next(filter(_SUCCESS.search, types.members(result)), None)
        is_status = likely or (count > 1 and count == max(results.values()))
        if is_status and not types.facts(result.name).get("successes"):
            yield (
                f"{library.name}: the status {result.name} has no success value, so no failure "
                "would raise; add this under `types:` in an override file: "
                f"{{match: {result.name}, successes: {likely or 'MEMBER'}, reason: ...}}"
            )


def _misfits(
    name: str, facts: TypeFacts, types: TypeTable, routines: Container[str]
) -> Iterator[str]:
    named, declaration = types.named(name), types.declaration(name)
    defines = named.kind if isinstance(named, Named) and named.name == name else None
    for kind, keys in _KEYS_OF_KIND.items():
        if kind is not defines and (key := next((key for key in keys if key in facts), None)):
            yield f"{key!r} is for the definition of a {kind} type, which {name} is not"
            return
    if isinstance(declaration, headers.Enum):
        pairs = (*facts.get("elements", ()), *facts.get("values", ()), *facts.get("remembered", ()))
        wanted = {*facts.get("successes", ()), *dict(pairs)}
        for member in wanted - dict(declaration.members).keys():
            yield f"{name} has no member {member}"
    if isinstance(declaration, headers.Struct):
        if "number" in facts and SIZES[facts["number"]] != declaration.size:
            yield f"{name} has {declaration.size} bytes, so it is no {facts['number']}"
        characters = {field.name for field in declaration.fields if field.type.base == "char"}
        for field in set(facts.get("text", ())) - characters:
            yield f"{name} has no char field {field}"
        for field in dict(facts.get("defaults", ())).keys() - {f.name for f in declaration.fields}:
            yield f"{name} has no field {field}"
        tables = {field.name for field in declaration.fields if len(field.type.pointers) == 2}
        for field in set(facts.get("kernel_arguments", ())) - tables:
            yield f"{name} has no field {field} that points to pointers"
    is_pointer = isinstance(declaration, headers.Typedef) and declaration.type.pointers
    if "pointer" in facts and not is_pointer:
        yield f"{name} is not a typedef of a pointer"
    for routine in (*map(facts.get, _GETTERS), *dict(facts.get("asked", ())).values()):
        if routine is not None and routine not in routines:
            yield f"there is no routine {routine}"
    if "const_view" in facts and kind_of(types.named(facts["const_view"])) is not Kind.HANDLE:
        yield f"{facts['const_view']} is not a handle type"
