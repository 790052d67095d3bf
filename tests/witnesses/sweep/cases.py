"""The calls that the sweep makes of one routine. Each depends on which before it succeeded."""

import itertools
import math
import re
from typing import NamedTuple

from hipbind_runtime import declare
from tests.emulator import probe
from tests.witnesses import facts
from tests.witnesses.calls import objects, stages, values
from tests.witnesses.reference.twins import twin_of

# Ways to pass the same arguments. These give scalars as numbers, and None for all that goes unused.
NUMBERS = "numbers and None"
WITH_NONE = (NUMBERS, "alpha=0", "beta=0", "alpha=0 beta=1", "measuring")
GUARDED_OUTPUTS, TRIPS_AT_LAST = "outputs guarded", "last element guarded"
# hipbind or the library may refuse these. If neither does, no array may be overrun.
EDGE, SHORT_WORK, MISFIT = "edge", "short work", "smaller "
_MOST_COMBINATIONS = 48


class Case(NamedTuple):
    shape: str
    chosen: dict  # flags, and any number that is not the shape's
    way: str = ""
    device_mode: bool = False

    def __str__(self):
        settings = (f"{key}={getattr(value, 'name', value)}" for key, value in self.chosen.items())
        words = self.shape, *settings, "device mode" * self.device_mode, self.way
        return " ".join(filter(None, words))

    def but(self, way="", device_mode=False, **numbers):
        return Case(self.shape, self.chosen | numbers, way, device_mode or self.device_mode)


def run(routine, succeeds, is_thorough):
    """Calls `succeeds(case)` for each. A routine that is not done thoroughly gets a dozen or so."""
    good = []
    for shape in _shapes(routine, is_thorough):
        cases = [Case(shape, chosen) for chosen in _flag_combinations(routine)]
        if is_thorough:
            good += filter(succeeds, cases)
        else:
            good += itertools.islice(filter(succeeds, cases[::-1] if good else cases), 1)
    if not good:  # a batch of modified rotations has no host mode
        good += filter(succeeds, [Case("tall", cases[0].chosen, device_mode=True)])
    if not good:
        return
    alike = [case for case in good if case.shape == good[0].shape]
    stage = stages.stage_of(routine)
    first = max(alike, key=lambda case: case.chosen.get(stage, 0))  # the stage that does the work
    ends = [first] + [case for case in alike[-1:] if case != first]  # two values of each flag
    for case in ends:
        _empty_each_size(routine, succeeds, case, is_thorough)
        if _has_pointer_mode(routine):
            succeeds(case.but(device_mode=True))
    if is_thorough:
        for case in itertools.chain(_variations(routine, ends), _provocations(routine, first)):
            succeeds(case)


def _shapes(routine, is_thorough):
    """Those that differ in a size that the routine has."""
    if routine.library.endswith("fft"):
        return ["tall"]
    found = {}
    for name, shape in values.SHAPES.items():
        numbers = values.make(routine, shape, {})
        sizes = [numbers[each] for each in values.sizes_of(routine)]
        sizes = [shape["m"], shape["n"]] if objects.operands_of(routine) else sizes
        found.setdefault(tuple(sizes), name)
    wanted = values.SHAPES.keys() - {"large"} if is_thorough else ("tall", "wide", "tied")
    return [name for name in found.values() if name in wanted]


def _flag_combinations(routine):
    """All of them. Of too many, those near the first, and a few from all over."""
    flags = values.flags_of(routine)
    every = [dict(zip(flags, each, strict=True)) for each in itertools.product(*flags.values())]
    if routine.library.endswith("fft"):  # each new plan is compiled
        return every[:1] + every[1:][-1:]
    if len(every) <= _MOST_COMBINATIONS:
        return every
    near = [every[0] | {name: value} for name in flags for value in flags[name][1:]]
    step = len(every) // (_MOST_COMBINATIONS // 2)
    step = next(each for each in itertools.count(step) if math.gcd(each, len(every)) == 1)
    return [every[0], *near, *(each for each in every[step::step] if each not in near)]


def _has_pointer_mode(routine):
    roles = map(facts.item_of, routine.memory.values())
    return any(getattr(r, "space", declare.POINTER_MODE) == declare.POINTER_MODE for r in roles)


def _empty_each_size(routine, succeeds, case, is_thorough):
    """One operand is empty while the others are not. A GPU would not survive a misused None."""
    modes = (False, True)[: 1 + (is_thorough and _has_pointer_mode(routine))]
    tries_none = is_thorough and routine.memory and (probe.IS_EMULATED or twin_of(routine))
    for name, mode in itertools.product(values.sizes_of(routine), modes):
        if succeeds(case.but("", mode, **{name: 0})) and tries_none:
            succeeds(case.but(NUMBERS, mode, **{name: 0}))


def _variations(routine, ends):
    first, twin = ends[0], twin_of(routine)
    if increments := [name for name in routine.values if name.startswith("inc")]:
        yield first.but(**dict.fromkeys(increments, -2))
        yield first.but(**dict.fromkeys(increments, 1))
    if blocks := [name for name in routine.values if re.search("block_?dim", name, re.I)]:
        yield first.but(**dict.fromkeys(blocks, 1))
    if least := _least_leading_dimensions(routine, first):
        yield first.but(**least)
    if twin and least and (not twin.is_blas or "side" in routine.values or len(least) > 1):
        yield from (case._replace(shape="large") for case in ends)
    if any(isinstance(role, declare.Scalar) for role in routine.memory.values()):
        yield from (first.but(way) for way in WITH_NONE[: 4 if probe.IS_EMULATED or twin else 1])


def _least_leading_dimensions(routine, case):
    numbers, least = values.make(routine, values.SHAPES[case.shape], case.chosen), {}
    for role in routine.memory.values():
        ld, extent = getattr(facts.item_of(role), "ld", None), facts.extent_of(role, numbers)
        if ld in numbers and extent and extent.span:
            least[ld] = max(extent.rows, least.get(ld, 0))
    return least


def _provocations(routine, case):
    """What only the emulator can watch, or survive."""
    if not probe.IS_EMULATED:
        return
    if outputs_of(routine):
        yield case.but(GUARDED_OUTPUTS)
    if any(getattr(facts.item_of(r), "space", 0) == declare.HOST for r in routine.memory.values()):
        yield case.but(TRIPS_AT_LAST)
    if hasattr(routine.values.get(routine.handle), "_is_measuring") and routine.memory:
        yield case.but("measuring")
    if any(map(facts.is_work, routine.memory)):
        yield case.but(SHORT_WORK)
    if len(objects.operands_of(routine)) > 1:
        yield from (case.but(MISFIT + name) for name in objects.operands_of(routine))
    for name, type_ in routine.values.items():
        yield from (case.but(EDGE, **{name: value}) for value in _edges(routine, name, type_))


def _edges(routine, name, type_):
    if values.types_named(type_):
        return list(type_)
    if name not in values.integers_of(routine):
        return []
    return [0] * (name not in values.sizes_of(routine)) + [-1] * type_.name.startswith("int")


def outputs_of(routine):
    """The numbers that C writes into hipbind's own memory, and their types."""
    return {
        name: "i4" if facts.is_enum(role.type) else f"u{role.type.size}"
        for name, role in routine.roles.items()
        if isinstance(role, declare.Returned | declare.Updated) and not facts.is_handle(role.type)
    }
