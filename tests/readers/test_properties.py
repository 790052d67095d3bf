"""Seeded properties: specs round-trip, and damaged input is read or refused but never crashes."""

import contextlib
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipbind_gen.errors import GeneratorError
from hipbind_gen.model import hipfort as model
from hipbind_gen.model.direction import Direction
from hipbind_gen.specfile import hipfort
from tests.readers.reading import FIXTURES, SOURCES, read, write

# Among them, names that YAML would take for something else.
names = st.sampled_from(["a", "B", "n", "on", "null", "True", "lambda", "type", "x_1", "_y", "e3"])
prose = st.none() | st.text(max_size=12)
values = st.integers(-(2**63), 2**64)
flows = st.none() | st.sampled_from(Direction)
types = st.builds(
    model.FortranType, st.sampled_from(model.Category), st.sampled_from(["c_int", "8", "*"])
)


def by_name(items, min_size=0):
    unique = st.lists(items, min_size=min_size, max_size=3, unique_by=lambda item: item.name)
    return unique.map(lambda found: tuple(sorted(found, key=lambda item: item.name)))


def arguments(name=names, **documented):
    flags = dict.fromkeys(("value", "target", "pointer", "optional"), st.booleans())
    rank = st.integers(model.ANY_RANK, 2)
    return st.builds(model.Argument, name, types, rank=rank, intent=flows, **flags, **documented)


@st.composite
def routines(draw):
    own = draw(by_name(arguments(direction=flows, description=prose)))
    alike = st.tuples(*(arguments(st.just(argument.name)) for argument in own))
    suffixes = sorted(draw(st.sets(st.sampled_from(["1", "rank_0", "rank_1", "no"]))))
    overloads = tuple(model.Overload(s, draw(alike | by_name(arguments()))) for s in suffixes)
    return model.Routine(
        draw(names),
        draw(st.none() | types),
        own,
        draw(st.none() | names),
        overloads,
        tuple(draw(st.lists(names, max_size=2))),
        draw(st.booleans()),
        draw(prose),
    )


enumerators = st.builds(model.Enumerator, names, values, st.none() | values)
layouts = by_name(st.builds(model.Component, names, types, st.sampled_from([(), (3,), (2, 0)])))
libraries = st.builds(
    model.HipfortLibrary,
    names,
    prose,
    by_name(routines()),
    st.just(()) | st.tuples(st.builds(model.Enumeration, by_name(enumerators, min_size=1))),
    by_name(enumerators),
    by_name(st.builds(model.DerivedType, names, layouts, st.none() | layouts)),
)


def assert_round_trip(library, folder):
    assert hipfort.load(write(folder / "spec.yaml", hipfort.dumps(library))) == library


@settings(max_examples=40)
@given(library=libraries)
def test_any_library_round_trips(tmp_path_factory, library):
    assert_round_trip(library, tmp_path_factory.getbasetemp())


DEBRIS = [*"()[]{}<>,:;&|!#'\"=*\\\n\t ", "", "é", "\N{KELVIN SIGN}", "٣", "::", "end", "9" * 5000]


def mutants(text, count=120):
    """Copies with a few tokens replaced, repeated or moved."""
    chance = random.Random(len(text))
    for _ in range(count):
        tokens = re.findall(r"\w+|\W", text)
        for _ in range(chance.randint(1, 3)):
            at, length = chance.randrange(len(tokens)), chance.choice([0, 1, 1, 1, 20])
            tokens[at : at + length] = [chance.choice(chance.choice([DEBRIS, tokens]))]
        yield "".join(tokens)


@pytest.mark.parametrize(
    "name",
    [
        "hipfort/hipfort.f",
        "hipfort/hipfort_types.f",
        "dialects/generic/hipfort_hipsolver.F90",
        "pages/hipsparsecdotci.txt",
        "pages/hipblasizaminstridedbatched.txt",
        "pages/rocsparse_dgthr.txt",
        "xml/source.xml",
        "xml/interface.xml",
        "html/hipgetdevice.html",
    ],
)
def test_damaged_input_is_refused_or_gives_a_valid_spec(tmp_path, name):
    original = FIXTURES / name
    companions = [FIXTURES / "xml/source.xml"] if name == "xml/interface.xml" else []
    outcomes = set()
    for text in mutants(original.read_text(encoding="utf-8")):
        try:
            reading = read(write(tmp_path / original.name, text), *companions, with_docs=True)
        except GeneratorError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        for library in reading.libraries.values():
            assert_round_trip(library, tmp_path)
    assert outcomes == {"read", "refused"}


def test_a_damaged_spec_is_refused_or_stays_valid(tmp_path):
    loaded = []
    for text in mutants(hipfort.dumps(read(SOURCES).libraries["hip"]), count=300):
        with contextlib.suppress(GeneratorError):
            loaded.append(hipfort.dumps(hipfort.load(write(tmp_path / "a.yaml", text))))
    assert 0 < len(loaded) < 300
    for text in loaded:
        assert hipfort.dumps(hipfort.load(write(tmp_path / "a.yaml", text))) == text
