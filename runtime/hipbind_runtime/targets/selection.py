"""Says how a routine's call differs on the loaded target, or why it cannot be made."""

from __future__ import annotations

from functools import reduce

from hipbind_runtime import declare, loader
from hipbind_runtime.errors import UnavailableError
from hipbind_runtime.light_typing import import_module
from hipbind_runtime.loader.locations import AMD
from hipbind_runtime.loader.vendors import is_main, known_targets
from hipbind_runtime.target_tables import Addresses, Layout, Members, Target, Twin, python_spelling
from hipbind_runtime.targets.adaptation import RESULT, Adaptation

_Release = tuple[str, int, str]  # target, minor release, and the subpackage with its tables


def adapt(
    package: str, library: str, routine: str, signature: declare.Signature, target: str
) -> Adaptation:
    """Raises UnavailableError, with the reason, unless the call is known to be right."""

    def key(name: str) -> str:
        """Tables use C's names, and a parameter that Python reserves has another."""
        is_kept = name == RESULT or name.partition(".")[0] in signature.parameters
        return name if is_kept else python_spelling(name)

    symbol, conversions, order = twin_of(package, library, routine, signature.symbol, target)
    words = None if order is None else tuple(key(w) if isinstance(w, str) else w for w in order)
    return Adaptation(target, symbol, {key(n): each for n, each in conversions.items()}, words)


def twin_of(package: str, library: str, routine: str, symbol: str | None, target: str) -> Twin:
    """`symbol` is the routine's on the base, if that is not its name."""
    as_declared = Twin(symbol or routine, {})

    def look_up(folder: str) -> Twin:
        table = import_module(f"{package}._targets.{folder}.{library}")
        for reason, routines in table.UNAVAILABLE.items():
            if routine in routines:
                raise UnavailableError(reason)
        twin: Twin = table.TWINS.get(routine, as_declared)
        return twin

    entry = known_targets(package)[target]
    releases = import_module(f"{package}._targets").RELEASES.get(library)
    if not releases and entry.platform == AMD:
        return as_declared
    try:
        return reduce(_agreed, [look_up(each[2]) for each in _nearest(package, releases, entry)])
    except UnavailableError as refusal:
        title, runtime = entry.title, loader.loaded_runtime()
        if runtime and runtime.target == target and runtime.version[1] in dict(entry.titles):
            title = runtime.title
        raise UnavailableError(f"{routine} is not available on {title}: {refusal}") from None


def _nearest(package: str, releases: list[_Release], target: Target) -> list[_Release]:
    """The release to follow, or the two that the loaded one lies between. Newest come first."""
    if not releases:
        raise UnavailableError("these bindings were generated without headers; it needs ROCm")
    own = [release for release in releases if release[0] == target.name]
    if not own:
        titles = dict.fromkeys(known_targets(package)[release[0]].title for release in releases)
        lack = f"these bindings have no {target.title} headers for it"
        raise UnavailableError(f"{lack}; it needs {' or '.join(titles)}")
    runtime = loader.loaded_runtime()
    loaded = loader.runtime_version() if target.minors_differ else runtime and runtime.version
    if not loaded or loaded[0] < target.major:
        return [*filter(is_main, own), *own][:1]
    if loaded[0] > target.major:
        return own[:1]
    earlier = [release for release in own if release[1] <= loaded[1]][:1]
    later = [release for release in own if release[1] >= loaded[1]][-1:]
    if target.minors_differ and not (earlier and later):
        raise UnavailableError(
            f"its minor releases differ, and these bindings have no headers for {loaded[0]}."
            f"{loaded[1]}; it needs {target.title}.{(earlier + later)[0][1]}"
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
        raise UnavailableError("it changed between minor releases; it needs a later one")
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
