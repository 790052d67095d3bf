"""Arguments passed by value, results, outputs and statuses."""

import copy
import pickle

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime.declare import Returned, ReturnedText, Status, Updated, Value
from hipbind_runtime.errors import StatusError
from hipbind_runtime.handles import Pointer
from tests.core.double import Code, Context, Flags, Operation
from tests.core.structs import Dim3, Extent, Mixed

INTEGERS = [c.int8, c.uint8, c.int16, c.uint16, c.int32, c.uint32, c.int64, c.uint64]


@pytest.mark.parametrize("integer", INTEGERS, ids=repr)
def test_integers_are_range_checked(double, integer):
    routine, limits = double.bind(n=integer), np.iinfo(integer.name)
    for value in (limits.min, limits.max, np.dtype(integer.name).type(limits.max)):
        routine(value)
        assert double.state.words[0] == int(value) % 2**64
    for value in (limits.min - 1, limits.max + 1, 10**5000):
        with pytest.raises(OverflowError, match=rf"routine\(\) argument 'n': .* {integer.name}"):
            routine(value)
    assert double.state.calls == 3


@pytest.mark.parametrize("value", [1.0, np.float32(1), "1", None, Pointer(1), Context(1), [1]])
def test_an_integer_is_nothing_else(double, value):
    with pytest.raises(TypeError, match=r"routine\(\) argument 'n': expected an integer"):
        double.bind(n=c.int32)(value)


@pytest.mark.parametrize("count", [0, 6, 7, 12, 13, 18, 19, 30, 31, 36])
def test_every_argument_arrives_in_its_place(double, count):
    values = [-(2**40) - index for index in range(count)]
    double.bind(**{f"p{index}": c.int64 for index in range(count)})(*values)
    assert (double.state.calls, double.words(count)) == (1, values)


def test_wrong_number_of_arguments(double):
    with pytest.raises(TypeError, match=r"routine\(\) takes 1 arguments \(2 given\)"):
        double.bind(n=c.int32, out=Returned(c.int32))(1, 2)


def test_numbers_of_every_class_reach_c(double):
    types = [c.int8, c.float32, c.uint16, c.float64, c.bool_, c.complex64, c.complex128, c.char]
    parameters = dict(zip("abcdefghij", [*types, c.int64, c.string], strict=True))
    routine = double.bind(c.string, "describe_numbers", **parameters)
    text = routine(-5, np.float16(1.5), 65535, 2, np.True_, 1 - 2j, np.complex64(4j), "N", -9, "é")
    assert text == "-5 1.5 65535 2 1 1-2j 0+4j N -9 é"


def test_results_keep_their_width_and_sign(double):
    assert double.bind(c.float32, "halve", x=c.float32)(3) == 1.5
    assert double.bind(c.int8, "low_byte", x=c.int64)(0x1FE) == -2
    assert double.bind(None)() is None


@pytest.mark.parametrize(
    ("declared", "value", "error"),
    [
        (c.float32, 1e300, OverflowError),
        (c.float64, 10**400, OverflowError),
        (c.float64, 1j, TypeError),
        (c.float64, np.complex64(1), TypeError),
        (c.float64, "1.0", TypeError),
        (c.bool_, 2, OverflowError),
        (c.bool_, "yes", TypeError),
        (c.char, "NT", ValueError),
        (c.char, "é", ValueError),
        (c.string, "a\0b", ValueError),
        (c.string, "\ud800", ValueError),
        (c.string, None, TypeError),
        (c.address, 4096, TypeError),
        (c.address, np.zeros(1), TypeError),
        (Operation, 5, ValueError),
        (Operation, Flags.FAST, TypeError),
        (Operation, 111.0, TypeError),
        (Flags, True, TypeError),
        (Flags, 2, ValueError),
        (Flags, -1, ValueError),
        (Dim3, (1, 2, 3), TypeError),
        (Dim3, Extent(), TypeError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_bad_values_never_reach_c(double, declared, value, error):
    with pytest.raises(error, match=r"^routine\(\) argument 'x': "):
        double.bind(x=declared)(value)
    assert double.state.calls == 0


def test_enums_addresses_and_null_strings(double):
    routine = double.bind(
        a=Operation, b=Operation, f=Flags, p=c.address, q=c.address, s=Value(c.string, True)
    )
    routine(Operation.OP_T, np.int64(113), Flags.FAST | Flags.LOGGED, Pointer(64), None, None)
    assert double.words(6) == [112, 113, 9, 64, 0, 0]


def test_structs_by_value(double):
    scale = double.bind(Extent, "scale_structs", grid=Dim3, size=Extent, by=Mixed)
    assert scale(Dim3(1, 2, 3), Extent(10, 100, 1000), Mixed(0.5, 7, 2.0)) == Extent(5, 1400, 6000)
    assert double.bind(Mixed, "double_mixed", x=Mixed)(Mixed(1.5, -2, 4.0)) == Mixed(3.0, -4, 8.0)


def test_one_output_is_bare_and_several_are_named(double):
    double.writes(None, np.int64(-7).tobytes())
    assert double.bind(n=c.int32, size=Returned(c.int64))(1) == -7
    double.writes(
        np.float32(2.5).tobytes(),
        np.int32(112).tobytes(),
        np.int32(9).tobytes(),
        np.uint64(4096).tobytes(),
        Extent(1, 2, 3),
        np.complex128(1j).tobytes(),
    )
    routine = double.bind(
        time=Returned(c.float32),
        op=Returned(Operation),
        flags=Returned(Flags),
        from_=Returned(c.address),
        size=Returned(Extent),
        z=Returned(c.complex128),
        name=Returned(c.string),
        handle=Returned(Context),
    )
    outputs = routine()
    assert outputs == (2.5, 112, 9, Pointer(4096), Extent(1, 2, 3), 1j, None, None)
    assert outputs.op is Operation.OP_T
    assert int(outputs.from_) == 4096


def test_updated_is_read_and_returned(double):
    routine = double.bind(count=Updated(c.uint64))
    assert routine(12) == 12
    double.writes(np.uint64(2**63).tobytes())
    assert routine(12) == 2**63


@pytest.mark.parametrize("capacity", [1, 15, 16, 300])
def test_text_that_fills_its_buffer_still_ends(double, capacity):
    double.writes(b"x" * capacity)
    assert double.bind(name=ReturnedText("size"), size=c.int32)(capacity) == "x" * capacity
    assert double.bind(name=ReturnedText(capacity))() == "x" * capacity


def test_a_negative_text_capacity_is_left_to_the_library(double):
    assert double.bind(name=ReturnedText("size"), size=c.int32)(-1) == ""


@pytest.mark.parametrize("code", [Code.INVALID, Code.NOT_READY, 77, -1])
def test_a_failing_status_raises(double, code):
    double.state.status = code
    with pytest.raises(StatusError) as caught:
        double.bind()()
    assert (caught.value.routine, caught.value.status) == ("routine", code)
    assert type(caught.value.status) is type(code)


def test_a_tolerated_status_is_a_value(double):
    query = double.bind(Status(Code, (Code.NOT_READY,), returned=True), n=Returned(c.int32))
    double.state.status = 600
    assert query()._asdict() == {"value": Code.NOT_READY, "n": 0}
    double.state.status = 3
    with pytest.raises(StatusError):
        query()


def test_a_status_with_no_enum(double):
    routine = double.bind(Status(None))
    assert routine() is None
    double.state.status = 2
    with pytest.raises(StatusError, match=r"\(2\)"):
        routine()


def test_numpy_bools_pass_as_pythons_do(double):
    double.bind(flag=c.int32, other=c.int32)(np.True_, np.False_)
    assert double.words(2) == [1, 0]


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_results_and_pointers_can_be_copied_and_handles_cannot(double, twin):
    double.writes(np.array([7], np.int32), np.array([2**63], np.uint64))
    result = double.bind(count=Returned(c.int32), data=Returned(c.address))()
    assert (twin(result), type(twin(result))) == ((7, Pointer(2**63)), type(result))
    with pytest.raises(TypeError, match="cannot be copied or pickled"):
        twin(Context(8))
