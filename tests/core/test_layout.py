"""Extents, strides and matrix order."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipbind_runtime import declare as c
from hipbind_runtime.declare import In
from tests.core.arrays import CudaInterface, Versioned, device
from tests.core.double import Double, Operation


def integers(*names):
    return dict.fromkeys(names, c.int64)


def bind_vector(double):
    x = In(c.float64, length="n", inc="inc", stride="stride", batch="batch")
    return double.bind(x=x, **integers("n", "inc", "stride", "batch"))


def bind_matrix(double):
    a = In(c.float64, rows="m", cols="n", ld="ld", stride="stride", batch="batch")
    return double.bind(a=a, **integers("m", "n", "ld", "stride", "batch"))


def touched(*loops):
    """The offsets that C's nested loops visit."""
    return {sum(at) for at in itertools.product(*([i * s for i in range(n)] for n, s in loops))}


def accepts(routine, *arguments):
    try:
        routine(*arguments)
    except ValueError:
        return False
    return True


def test_a_vector_passes_exactly_when_it_is_long_enough(double):
    routine = bind_vector(double)
    for n, inc, stride, batch in itertools.product(
        (-1, 0, 1, 3), (-2, 0, 1), (0, 7), (-1, 0, 1, 2)
    ):
        needed = max(touched((n, abs(inc)), (batch, stride)), default=-1) + 1
        assert accepts(routine, device(needed), n, inc, stride, batch)
        assert not needed or not accepts(routine, device(needed - 1), n, inc, stride, batch)


def test_a_matrix_passes_exactly_when_it_is_long_enough(double):
    routine = bind_matrix(double)
    for m, n, ld, batch in itertools.product((0, 1, 3), (0, 1, 4), (3, 5), (1, 3)):
        needed = max(touched((m, 1), (n, ld), (batch, 30)), default=-1) + 1
        assert accepts(routine, device(needed), m, n, ld, 30, batch)
        assert not needed or not accepts(routine, device(needed - 1), m, n, ld, 30, batch)


@pytest.mark.parametrize(
    "sizes", [(2**62 + 1, 4, 0, 1), (2, -(2**63), 0, 1), (1, 1, 2**32, 2**32 + 1), (2, 1, -2, 2)]
)
def test_extents_do_not_wrap_round(double, sizes):
    assert not accepts(bind_vector(double), device(8), *sizes)


def test_untyped_memory_is_measured_in_bytes(double):
    routine = double.bind(x=In(None, length="size"), size=c.uint64)
    routine(device(3), 24)
    for size in (25, 2**64 - 1):
        with pytest.raises(ValueError, match=r"needs \d+ bytes.*has 24"):
            routine(device(3), size)


@pytest.mark.parametrize("order", "CF")
def test_a_contiguous_array_of_any_rank_is_a_batch(double, order):
    bind_vector(double)(device((2, 2, 8), order=order), 8, 1, 8, 4)
    bind_matrix(double)(device((4, 2, 3), order=order), 3, 2, 3, 6, 4)
    bind_matrix(double)(device((4, 6)), 3, 2, 3, 6, 4)
    assert double.state.calls == 3


def test_a_matrix_is_column_major(double):
    routine = bind_matrix(double)
    routine(device((3, 4), order="F"), 3, 4, 3, 0, 1)
    routine(device((1, 4)), 1, 4, 1, 0, 1)
    with pytest.raises(ValueError, match=r"row-major 3 x 4 .*\.T"):
        routine(device((3, 4)), 3, 4, 3, 0, 1)
    with pytest.raises(ValueError, match=r"\.T"):
        double.bind(a=In(c.float64, matrix=True))(np.zeros((3, 3)))
    with pytest.raises(ValueError, match=r"leading dimension is 3, but .* 5 apart"):
        routine(device((5, 4), order="F"), 3, 4, 3, 0, 1)


def test_rows_of_bytes_may_be_row_major(double):
    routine = double.bind(x=In(None, rows="w", cols="h", ld="pitch"), **integers("w", "h", "pitch"))
    image = np.zeros((4, 10), np.float32)[:, :6]
    assert accepts(routine, image, 24, 4, 40)
    assert not accepts(routine, image, 25, 4, 40)
    assert not accepts(routine, image, 24, 4, 24)


@pytest.mark.parametrize("wrap", [np.asarray, CudaInterface, Versioned])
def test_a_strided_view_must_agree_with_the_arguments(double, wrap):
    vector, matrix = bind_vector(double), bind_matrix(double)
    every_other, corner = wrap(np.zeros(10)[::2]), wrap(np.zeros((5, 6), order="F")[:3, :4])
    assert [inc for inc in range(-4, 5) if accepts(vector, every_other, 2, inc, 0, 1)] == [-2, 2]
    assert [n for n in range(4, 8) if accepts(vector, every_other, n, 2, 0, 1)] == [4, 5]
    assert [ld for ld in range(3, 11) if accepts(matrix, corner, 3, 2, ld, 0, 1)] == [5]
    assert not accepts(matrix, corner, 4, 4, 5, 0, 1)
    assert accepts(vector, wrap(np.zeros((4, 10))[:, :8]), 8, 1, 10, 4)
    assert accepts(matrix, wrap(np.zeros((4, 2, 3)).transpose(0, 2, 1)), 3, 2, 3, 6, 4)
    with pytest.raises(ValueError, match="not contiguous"):
        double.bind(x=In(c.float64))(every_other)


def test_a_broadcast_view_agrees_with_a_zero_stride(double):
    repeated = np.broadcast_to(np.zeros(8), (4, 8))
    assert [s for s in (0, 8) if accepts(bind_vector(double), repeated, 8, 1, s, 4)] == [0]


def test_a_reversed_view_is_passed_as_blas_expects(double):
    routine, data = bind_vector(double), np.zeros(10)
    routine(data[::-2], 3, -2, 0, 1)
    assert double.words(1) == [data[5:].ctypes.data]  # so BLAS visits 9, 7 and 5
    assert not accepts(routine, data[::-2], 3, 2, 0, 1)
    assert not accepts(routine, data[::-2], 6, -2, 0, 1)


def test_an_accepted_view_holds_every_element_that_c_touches(double_path):
    double = Double(double_path)
    routine, base = bind_vector(double), np.arange(48.0)
    slices = st.builds(slice, st.none(), st.none() | st.integers(1, 5), st.sampled_from([1, 2, -1]))
    steps = [-8, -2, -1, 0, 1, 2, 8, 16]

    @settings(max_examples=40)
    @given(slices, slices, st.booleans())
    def check(rows, columns, transposed):
        view = base.reshape(6, 8)[rows, columns]
        view = view.T if transposed else view
        for n, inc, stride, batch in itertools.product((1, 2, 4, 7), steps, steps, (1, 2, 4)):
            if accepts(routine, view, n, inc, stride, batch):
                first = (double.words(1)[0] - base.ctypes.data) // 8
                assert {first + at for at in touched((n, abs(inc)), (batch, stride))} <= {
                    *view.flat
                }

    check()
    assert double.state.calls > 1000


@pytest.mark.parametrize(
    "source",
    [
        "a + b * 2 - 1",
        "9 + a // b",
        "min(a, b, 2) + max(a, b) + abs(-a)",
        "3 if op == OP_N else 5",
        "3 if op in (OP_T, OP_C) and a >= 1 else 4 if op != OP_C or b < 0 else 6",
        "7 if job == 'V' or 0 < a and a <= b else 2 if a > b else 1",
    ],
)
def test_expressions_mean_what_they_do_in_python(double, source):
    routine = double.bind(
        x=In(c.int8, length=source), **integers("a", "b"), op=Operation, job=c.char
    )
    for a, b, op, job in itertools.product((-3, 1, 4), (-2, 3), Operation, "VN"):
        needed = max(eval(source, dict(Operation.__members__, a=a, b=b, op=op, job=job)), 0)
        assert accepts(routine, np.zeros(needed, np.int8), a, b, op, job)
        assert not needed or not accepts(routine, np.zeros(needed - 1, np.int8), a, b, op, job)


def test_division_by_zero_is_left_to_the_library(double):
    assert accepts(double.bind(x=In(c.float64, length="8 // n"), n=c.int32), device(0), 0)


@pytest.mark.parametrize("source", ["m", "n ** 2", "len(n)", "n == OP_N", "1.5"])
def test_an_expression_that_is_not_understood_is_an_error(double, source):
    with pytest.raises(ValueError, match="is not allowed in an expression"):
        double.bind(x=In(c.float64, length=source), n=c.int32)(None, 0)


def test_a_nullable_array_takes_none_and_keeps_its_extent(double):
    routine = double.bind(x=In(c.float64, length="2", nullable=True))
    routine(None)
    assert double.words(1) == [0]
    with pytest.raises(ValueError, match="too short"):
        routine(np.zeros(1))
