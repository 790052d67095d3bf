"""Calls on a target whose ABI differs from the declared one."""

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime import target_tables
from hipbind_runtime.declare import HOST, In, InOut, Returned, Updated, Value
from hipbind_runtime.errors import StatusError, UnavailableError
from hipbind_runtime.target_tables import Addresses, Layout, Members, Move
from hipbind_runtime.targets.adaptation import RESULT
from tests.core.arrays import device
from tests.core.double import Code, Context, Flags, Operation, Queue
from tests.core.structs import Dim3


def members(enum, **values):
    return Members(*((name, enum[name], value) for name, value in values.items()))


OPERATIONS = members(Operation, OP_N=0, OP_T=1)
# On this target a Dim3's fields are 64 bits wide.
WIDENED = Layout(
    "Dim3", 12, "Dim3", 24, *(Move(n, 4 * i, "I", 8 * i, "Q") for i, n in enumerate("xyz"))
)


def test_a_number_has_the_targets_width(double):
    types = {"out": "int32", "both": "int16", "n": "int32"}
    routine = double.bind(
        adapted={"conversions": types}, out=Returned(c.int64), both=Updated(c.int64), n=c.int64
    )
    double.writes(np.int32(-2).tobytes())
    assert routine(-3, 2**31 - 1) == (-2, -3)
    for arguments, name in [((0, 2**31), "n"), ((2**15, 0), "both")]:
        with pytest.raises(OverflowError, match=f"argument '{name}'"):
            routine(*arguments)
    narrowed = {"conversions": {"x": "float32", RESULT: "float32"}}
    assert double.bind(c.float64, "halve", narrowed, x=c.float64)(3) == 1.5


def test_enums_are_translated_both_ways(double):
    routine = double.bind(
        adapted={"conversions": {"out": OPERATIONS, "op": OPERATIONS}},
        out=Returned(Operation),
        op=Operation,
        x=In(c.float64, length="1 if op == OP_T else 2"),
    )
    assert routine(Operation.OP_T, device(1)) is Operation.OP_N
    assert double.words(2)[1] == 1
    with pytest.raises(UnavailableError, match="argument 'op': elsewhere has no OP_C"):
        routine(Operation.OP_C, device(2))
    with pytest.raises(ValueError, match="1 is not a valid Operation"):
        routine(1, device(2))
    double.writes(np.int32(112).tobytes())
    with pytest.raises(UnavailableError, match="gave 112"):
        routine(111, device(2))


def test_flags_are_translated_bit_by_bit(double):
    flags = members(Flags, NONE=0, FAST=16, EXACT=1)
    routine = double.bind(adapted={"conversions": {"flags": flags}}, flags=Updated(Flags))
    seen = double.reads(0, 4)
    assert routine(Flags.FAST | Flags.EXACT) == 5
    assert seen == [np.int32(17).tobytes()]
    with pytest.raises(UnavailableError):
        routine(Flags.FAST | Flags.LOGGED)


def test_translated_enums_come_in_lists_only(double):
    routine = double.bind(adapted={"conversions": {"ops": OPERATIONS}}, ops=In(Operation, HOST))
    seen = double.reads(0, 8)
    routine([Operation.OP_T, Operation.OP_N])
    assert seen == [np.int32([1, 0]).tobytes()]
    with pytest.raises(TypeError, match="expected a list"):
        routine(np.int32([111]))


@pytest.mark.parametrize(("code", "status"), [(7, Code.INVALID), (3, 3), (0, 0)])
def test_statuses_are_translated(double, code, status):
    codes = members(Code, SUCCESS=1, INVALID=7, NOT_READY=7)
    routine = double.bind(adapted={"conversions": {RESULT: codes}})
    double.state.status = 1
    routine()
    double.state.status = code
    with pytest.raises(StatusError) as caught:
        routine()
    assert caught.value.status is status


def test_special_addresses(double):
    special = Addresses((2, 9))
    routine = double.bind(
        adapted={"conversions": {"out": special, "a": special, "b": special}},
        out=Returned(Queue),
        a=Queue,
        b=Queue,
    )
    double.writes(np.uint64(9).tobytes())
    assert routine(Queue(2), Queue(64)) == Queue(2)
    assert double.words(3)[1:] == [9, 64]


def test_a_handle_that_is_an_int_on_the_target(double):
    narrow = {"conversions": {"plan": "int32"}}
    destroy = double.bind(adapted=narrow, plan=Value(Context, destroyed=True))
    with double.bind(adapted=narrow, plan=Returned(Context, destroy=destroy))() as plan:
        assert int(plan) == 0
    assert (double.state.calls, double.words(1)) == (2, [0])
    with pytest.raises(OverflowError, match="argument 'plan'"):
        destroy(Context(2**40))


def test_structs_go_through_their_codec(double):
    routine = double.bind(
        adapted={"conversions": {"out": WIDENED, "both": WIDENED}},
        out=Returned(Dim3),
        both=InOut(Dim3, HOST),
    )
    size, seen = Dim3(1, 2, 3), double.reads(1, 24)
    routine(size)
    assert seen == [np.uint64([1, 2, 3]).tobytes()]
    double.writes(np.uint64([4, 5, 6]), np.uint64([7, 8, 9]))
    assert (routine(size), size) == (Dim3(4, 5, 6), Dim3(7, 8, 9))


def test_arguments_are_reordered_added_and_left_out(double):
    routine = double.bind(
        adapted={"order": ("b", ("int32", -1), "a")},
        a=c.int32,
        flags=c.uint32,
        b=c.int32,
        work=In(None),
    )
    routine(1, 0, 2, None)
    assert double.words(3) == [2, -1, 1]
    for arguments, name in [((1, 4, 2, None), "flags"), ((1, 0, 2, device(1)), "work")]:
        with pytest.raises(UnavailableError, match=f"argument '{name}': elsewhere has no such"):
            routine(*arguments)
    assert double.state.calls == 1


def test_opaque_values_are_forgotten_only_when_long_unused(monkeypatch):
    monkeypatch.setattr(target_tables, "_MOST_OPAQUE", 3)
    monkeypatch.setattr(target_tables, "_OPAQUE", type(target_tables._OPAQUE)())
    layout = target_tables.Layout("algo", 8, "twin", 16, target_tables.Move("x", 0, "8s", 0, "16s"))
    used, unused = (layout.from_target(letter * 16) for letter in (b"a", b"b"))
    for number in range(1, 9):
        layout.from_target(bytes([number]) * 16)
        assert layout.to_target(used) == b"a" * 16
    with pytest.raises(UnavailableError, match="not among the last 3"):
        layout.to_target(unused)
