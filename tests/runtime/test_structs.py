"""Structs, against what a C compiler makes of the same values."""

import copy
import ctypes
import gc
import pickle
import weakref
from enum import IntEnum

import numpy as np
import pytest

from hipbind import hip
from hipbind_runtime import declare as c
from hipbind_runtime.handles import Handle, Pointer
from hipbind_runtime.structs import Field, Struct
from tests.doubles.fixtures import compile_c, run_python


class Colour(IntEnum):
    NONE = -1
    RED = 1
    BLUE = 5


class Other(IntEnum):
    ONE = 1


class Event(Handle):
    __slots__ = ()


class Graph(Handle):
    __slots__ = ()


class Span(Struct):
    __slots__ = ()
    _size = 16
    data = Field(c.address, 0)
    length = Field(c.uint64, 8)


class Either(Struct):
    __slots__ = ()
    _size = 4
    real = Field(c.float32, 0)
    whole = Field(c.uint32, 0)


class Record(Struct):
    __slots__ = ()
    _size = 128
    small = Field(c.int8, 0)
    on = Field(c.bool_, 1)
    letter = Field(c.char, 2)
    flag = Field(c.uint32, 4, bits=(0, 1))
    level = Field(c.int32, 4, bits=(1, 11))
    colour = Field(Colour, 8)
    name = Field(c.char, 12, shape=(8,))
    uuid = Field(c.uint8, 20, shape=(4,))
    grid = Field(c.int16, 24, shape=(2, 2))
    either = Field(Either, 32)
    scale = Field(c.complex64, 36)
    spans = Field(Span, 48, shape=(2,))
    event = Field(Event, 80)
    label = Field(c.string, 88)
    notify = Field(c.Callback(user_data="context"), 96)
    context = Field(c.address, 104)
    weight = Field(c.float64, 112)
    half = Field(c.float16, 120)
    brain = Field(c.bfloat16, 122)


C_SOURCE = """
#include <stdint.h>
struct span { void *data; uint64_t length; };
struct record {
    int8_t small; _Bool on; char letter; unsigned : 0; unsigned flag : 1; int level : 11;
    enum { NONE = -1, RED = 1, BLUE = 5 } colour; char name[8]; uint8_t uuid[4];
    int16_t grid[2][2]; union { float real; uint32_t whole; } either; float _Complex scale;
    struct span spans[2]; void *event; const char *label; void (*notify)(void *); void *context;
    double weight; uint16_t half, brain;
} example = {
    -3, 1, 'N', 1, -1000, NONE, "gfx\\303\\251", {0, 255, 0, 7}, {{1, -2}, {3, 4}}, {1.5f},
    __builtin_complex(0.5f, -2.0f), {{(void *)64, 2}, {0, UINT64_MAX}}, 0, 0, 0, (void *)8,
    0.1, 0x3E00, 0x3FC0,
};
_Static_assert(sizeof example == 128, "");
void notify(struct record *record) { record->notify(record->context); }
"""
VALUES = {
    "small": -3,
    "on": True,
    "letter": "N",
    "flag": 1,
    "level": -1000,
    "colour": Colour.NONE,
    "name": "gfxé",
    "uuid": b"\0\xff\0\7",
    "grid": ((1, -2), (3, 4)),
    "either": Either(1.5),
    "scale": 0.5 - 2j,
    "spans": (Span(Pointer(64), 2), Span(None, 2**64 - 1)),
    "event": None,
    "label": None,
    "notify": None,
    "context": Pointer(8),
    "weight": 0.1,
    "half": 1.5,
    "brain": 1.5,
}


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    path = tmp_path_factory.mktemp("structs") / "example.so"
    compile_c("-shared", "-fPIC", "-o", path, "-x", "c", "-", source=C_SOURCE)
    return ctypes.CDLL(str(path))


@pytest.fixture
def c_bytes(compiled):
    return bytes((ctypes.c_char * Record._size).in_dll(compiled, "example"))


def test_writes_what_c_writes(c_bytes):
    assert bytes(Record(**VALUES)) == bytes(Record(*VALUES.values())) == c_bytes


def test_reads_what_c_wrote(c_bytes):
    record = Record.from_bytes(c_bytes)
    for name, expected in VALUES.items():
        assert (getattr(record, name), type(getattr(record, name))) == (expected, type(expected))


def test_starts_zeroed_and_aligned():
    record = Record()
    assert bytes(record) == bytes(128)
    assert ctypes.addressof(ctypes.c_char.from_buffer(record._memory)) % 16 == 0
    assert (record.colour, type(record.colour)) == (0, int)


def test_takes_numpy_values():
    record = Record(small=np.int64(2), on=np.True_, grid=np.eye(2, dtype=int), weight=np.float32(2))
    assert (record.small, record.on, record.grid, record.weight) == (2, True, ((1, 0), (0, 1)), 2)


def test_a_bfloat16_is_rounded_once():
    """Just above half way from 1 to the next. As a float32 it would be a tie, and go down."""
    assert Record(brain=1 + 2**-8 + 2**-40).brain == 1 + 2**-7


def test_nested_structs_are_views_and_unions_overlap():
    record = Record()
    record.spans[1].length = 9
    record.either.real = 1.0
    assert (record.spans[1].length, record.either.whole) == (9, 0x3F800000)


def test_bit_field_leaves_its_neighbour_alone():
    record = Record(flag=1, level=-1)
    record.level = 5
    assert (record.flag, record.level) == (1, 5)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("small", 128, OverflowError),
        ("small", 1.0, TypeError),
        ("on", 2, OverflowError),
        ("flag", -1, OverflowError),
        ("level", 1024, OverflowError),
        ("colour", Other.ONE, TypeError),
        ("colour", 2, ValueError),
        ("name", "12345678", ValueError),
        ("name", "a\0b", ValueError),
        ("uuid", b"12345", ValueError),
        ("grid", ((9, 9), (9, 2**15)), OverflowError),
        ("grid", (1, 2), TypeError),
        ("grid", ((1, 2),), ValueError),
        ("either", Span(), TypeError),
        ("scale", "1", TypeError),
        ("weight", 1j, TypeError),
        ("half", 1e9, OverflowError),
        ("brain", 3.4e38, OverflowError),
        ("weight", np.timedelta64(1, "s"), TypeError),
        ("event", Graph(8), TypeError),
        ("event", 8, TypeError),
        ("label", b"text", TypeError),
        ("notify", 8, TypeError),
        ("context", 8, TypeError),
        ("context", b"read-only", ValueError),
    ],
)
def test_bad_value_names_the_field_and_changes_nothing(name, value, error):
    record = Record(**VALUES)
    with pytest.raises(error, match=f"Record.{name}"):
        setattr(record, name, value)
    assert record == Record(**VALUES)


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: Span(None, 1, 2), TypeError),
        (lambda: Span(size=1), TypeError),
        (lambda: Span(None, data=None), TypeError),
        (lambda: setattr(Span(), "size", 1), AttributeError),
        (lambda: Span.from_bytes(b"short"), ValueError),
        (lambda: Span.from_bytes(16), TypeError),
    ],
)
def test_bad_construction(make, error):
    with pytest.raises(error):
        make()


def through_view(array):
    record = Record()
    record.spans[1].data = array
    return record


@pytest.mark.parametrize(
    "store",
    [
        through_view,
        lambda array: Record(spans=[Span(), Span(array)]),
        lambda array: copy.copy(through_view(array)),
        lambda array: Record(spans=[Span(), copy.deepcopy(through_view(array).spans[1])]),
    ],
)
def test_stored_array_lives_until_it_is_replaced(store):
    array = np.zeros(3)
    address, alive = array.ctypes.data, weakref.ref(array)
    record = store(array)
    del array
    record.spans[0].data = None
    gc.collect()
    assert alive() is not None
    assert int(record.spans[1].data) == address
    record.spans = [Span(), Span()]
    assert alive() is None


def test_handles_and_strings_read_back():
    event = Event(8)
    record = Record(event=event, label="gfx")
    assert (record.event is event, record.label) == (True, "gfx")
    assert ctypes.c_char_p.from_buffer(record._memory, 88).value == b"gfx"
    borrowed = Record.from_bytes(bytes(record)).event
    assert (type(borrowed), int(borrowed)) == (Event, 8)


def test_c_can_call_a_stored_callable(compiled):
    seen = []
    record = Record(notify=seen.append, context=Pointer(24))
    compiled.notify(ctypes.byref(ctypes.c_char.from_buffer(record._memory)))
    assert seen == [Pointer(24)]


def test_bytes_after_a_nul_survive_copying_and_count_in_equality():
    record = Record(name=b"a\0hidden")
    assert record.name == "a"
    assert record != Record(name="a")
    assert pickle.loads(pickle.dumps(record)) == copy.copy(record) == record


def test_copy_of_a_view_is_independent():
    record = Record()
    copy.copy(record.either).whole = 1
    assert record.either.whole == 0


def test_pickle_refuses_to_leave_an_address_dangling():
    with pytest.raises(TypeError, match="points at objects"):
        pickle.dumps(Span(np.zeros(1)))


def test_repr():
    assert repr(Either(whole=0)) == "Either(real=0.0, whole=0)"


def test_every_generated_struct_can_be_shown_copied_and_pickled():
    classes = [kind for kind in Struct.__subclasses__() if kind.__module__.startswith("hipbind.")]
    assert hip.hipIpcMemHandle_t in classes
    for kind in classes:
        struct = kind.from_bytes(np.random.default_rng(0).bytes(kind._size))
        assert repr(struct).startswith(kind.__name__)
        assert pickle.loads(pickle.dumps(struct)) == copy.copy(struct) == struct


def test_import_is_light():
    code = """
import sys
before = set(sys.modules)
import hipbind_runtime.structs
print(*{"typing", "dataclasses", "ctypes", "numpy"} & (set(sys.modules) - before))
"""
    done = run_python("-c", code)
    assert (done.returncode, done.stdout) == (0, "\n")
