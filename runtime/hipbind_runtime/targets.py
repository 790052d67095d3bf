"""Says how a routine's call differs on the loaded target, or why it cannot be made."""

from __future__ import annotations

from importlib import import_module

from hipbind_runtime import declare, loader
from hipbind_runtime.adaptation import RESULT, Adaptation, Filler
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.target_tables import Addresses, Layout, Members, Twin

# From ROCm 6 on, sonames follow the major release and its minor releases share an ABI.
_UNSTABLE_TARGET = "rocm-5"
_LATEST_TARGET = "rocm-7"  # the loader's name for later releases too
_TITLES = {"rocm": "ROCm", "cuda": "CUDA"}

_Release = tuple[str, int, str]  # target, minor release, and the subpackage with its tables


class _Refusal(Exception):
    pass


def adapt(
    package: str, library: str, routine: str, signature: declare.Signature, target: str
) -> Adaptation:
    """Raises UnavailableError, with the reason, unless the call is known to be right."""
    as_declared = Twin(signature.symbol or routine, {})
    try:
        twin = _twin(package, library, routine, target, as_declared)
    except _Refusal as refusal:
        raise UnavailableError(
            f"{routine} is not available on {_title(target)}: {refusal}"
        ) from None
    return _adaptation(target, twin, signature)


def _twin(package: str, library: str, routine: str, target: str, as_declared: Twin) -> Twin:
    def look_up(release: _Release) -> Twin:
        table = import_module(f"{package}._targets.{release[2]}.{library}")
        for reason, routines in table.UNAVAILABLE.items():
            if routine in routines:
                raise _Refusal(reason)
        twin: Twin = table.TWINS.get(routine, as_declared)
        return twin

    releases = _releases(package, library)
    if not releases:
        if target.startswith("rocm"):
            return as_declared
        raise _Refusal("these bindings were generated without headers; it needs ROCm")
    twins = [look_up(release) for release in _nearest(releases, target)]
    return twins[0] if len(twins) == 1 else _agreed(*twins)


def _releases(package: str, library: str) -> list[_Release]:
    name = f"{package}._targets"
    try:
        releases: list[_Release] = import_module(name).RELEASES.get(library, [])
    except ModuleNotFoundError as error:
        if error.name not in (name, package):
            raise
        return []
    return releases


def _nearest(releases: list[_Release], target: str) -> list[_Release]:
    """The release to follow, or the two that the loaded one lies between. Newest come first."""
    newest = releases[0][0]
    loaded = None
    if target == _UNSTABLE_TARGET or (target == _LATEST_TARGET and _major(newest) > _major(target)):
        loaded = loader.runtime_version()
    if target == _LATEST_TARGET and loaded and loaded[0] >= _major(newest):
        target = newest
    own = [release for release in releases if release[0] == target]
    if not own:
        needs = " or ".join(dict.fromkeys(_title(release[0]) for release in releases))
        raise _Refusal(f"these bindings have no {_title(target)} headers for it; it needs {needs}")
    if target != _UNSTABLE_TARGET or not loaded or loaded[0] != _major(target):
        return own[:1]
    earlier = [release for release in own if release[1] <= loaded[1]][:1]
    later = [release for release in own if release[1] >= loaded[1]][-1:]
    if not earlier or not later:
        raise _Refusal(
            f"its minor releases differ, and these bindings have no headers for {loaded[0]}."
            f"{loaded[1]}; it needs {_title(target)}.{(earlier + later)[0][1]}"
        )
    return earlier if earlier == later else earlier + later


def _agreed(older: Twin, newer: Twin) -> Twin:
    """What holds for a release between two others: only what both say."""
    conversions = dict(older.conversions)
    differs = (older.symbol, older.order) != (newer.symbol, newer.order)
    for name in older.conversions.keys() | newer.conversions.keys():
        first, second = older.conversions.get(name), newer.conversions.get(name)
        if isinstance(first, Members) or isinstance(second, Members):
            conversions[name] = _shared_members(first, second)
        elif _facts(first) != _facts(second):
            differs = True
    if differs:
        raise _Refusal("it changed between minor releases; it needs a later one")
    return older._replace(conversions=conversions)


def _shared_members(*sides: object) -> Members:
    """A side without a table has every member, with the base's value."""
    tables = [side.twins for side in sides if isinstance(side, Members)]
    if len(tables) == 1:
        return Members(*(twin for twin in tables[0] if twin[1] == twin[2]))
    return Members(*(twin for twin in tables[0] if twin in tables[1]))


def _facts(conversion: object) -> object:
    if isinstance(conversion, Members | Addresses):
        return conversion.twins
    if isinstance(conversion, Layout):
        return conversion.size, [[_facts(fact) for fact in field] for field in conversion.fields]
    return conversion


def _adaptation(target: str, twin: Twin, signature: declare.Signature) -> Adaptation:
    def key(name: str) -> str:
        """Tables use C's names, and a parameter that Python reserves has gained a `_`."""
        return name if name == RESULT or name in signature.parameters else f"{name}_"

    types, enums, structs, addresses = {}, {}, {}, {}
    for name, conversion in twin.conversions.items():
        if isinstance(conversion, Members):
            enums[key(name)] = {member: value for member, _, value in conversion.twins}
        elif isinstance(conversion, Layout):
            structs[key(name)] = conversion
        elif isinstance(conversion, Addresses):
            addresses[key(name)] = dict(conversion.twins)
        else:
            types[key(name)] = _primitive(conversion)
    order = None
    if twin.order is not None:
        order = tuple(
            key(item) if isinstance(item, str) else Filler(_primitive(item[0]), item[1])
            for item in twin.order
        )
    return Adaptation(target, twin.symbol, types, enums, structs, addresses, order)


def _primitive(name: str) -> declare.Primitive:
    primitive: declare.Primitive = getattr(declare, "bool_" if name == "bool" else name)
    return primitive


def _major(target: str) -> int:
    return int(target.partition("-")[2])


def _title(target: str) -> str:
    return f"{_TITLES[target.partition('-')[0]]} {_major(target)}"
