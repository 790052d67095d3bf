"""When None may stand for memory."""

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime.declare import DEVICE, HOST, In, InOut, Scalar, Table
from hipbind_runtime.handles import Pointer
from tests.core.arrays import device

CUDA = {"target": "cuda-13"}


def accepts(routine, *arguments):
    try:
        routine(*arguments)
    except (TypeError, ValueError) as error:
        assert "None" in str(error)
        return False
    return True


def vector(role=In, space=None, **facts):
    return role(c.float64, space, length="n", **facts)


def test_only_the_scalar_that_an_array_names_excuses_it(double):
    scalar = Scalar(c.float64, HOST)
    x, y = vector(nullable="alpha == 0"), vector(nullable="beta == 0")
    routine = double.bind(n=c.int32, alpha=scalar, beta=scalar, x=x, y=y, z=vector())
    array = device(2)
    assert accepts(routine, 2, 0, 1, None, array, array)
    assert accepts(routine, 2, 1, -0.0, array, None, array)
    assert not accepts(routine, 2, 0, 1, array, None, array)
    with pytest.raises(ValueError, match=r"'z': got None.*Pointer\(0\)"):
        routine(2, 0, 0, array, array, None)


@pytest.mark.parametrize(
    ("alpha", "is_one"),
    [(1, True), (np.ones(1, "c8"), True), (1 + 1j, False), (1.001, False), (Pointer(8), False)],
)
def test_a_scalar_is_compared_by_its_value(double, alpha, is_one):
    x = vector(nullable="alpha == 1")
    routine = double.bind(n=c.int32, alpha=Scalar(c.complex64, HOST), x=x)
    assert accepts(routine, 2, alpha, None) is is_one


def test_a_scalar_s_condition_may_name_a_later_scalar(double):
    alpha = Scalar(c.float64, HOST, nullable="k == 0 and beta == 1")
    routine = double.bind(k=c.int32, alpha=alpha, beta=Scalar(c.float64, HOST))
    verdicts = [accepts(routine, k, None, beta) for k, beta in ((0, 1), (0, 2), (1, 1))]
    assert verdicts == [True, False, False]


@pytest.mark.parametrize(("adapted", "passes"), [({"target": "rocm-6"}, True), (CUDA, False)])
def test_a_condition_may_name_the_platform(double, adapted, passes):
    routine = double.bind(adapted=adapted, n=c.int32, x=vector(nullable="n < 3 and on_rocm"))
    assert accepts(routine, 2, None) is passes


def test_a_call_that_touches_no_array_needs_no_scalar_and_no_device_memory(double):
    routine = double.bind(n=c.int32, alpha=Scalar(c.float64, HOST), x=vector(InOut, DEVICE))
    routine(0, None, np.zeros(1))
    assert not accepts(routine, 1, None, device(1))
    unknown = double.bind(n=c.int32, alpha=Scalar(c.float64, HOST), x=vector(), y=In(c.float64))
    assert not accepts(unknown, 0, None, None, None)


@pytest.mark.parametrize("adapted", [{}, CUDA])
def test_a_table_of_empty_items_may_be_none_unless_cuda_would_read_it(double, adapted):
    tables = Table(vector(), count="2", space=HOST)
    routine = double.bind(adapted=adapted, n=c.int32, m=c.int32, x=tables, y=In(None, length="m"))
    assert accepts(routine, 0, 0, None, None)
    assert accepts(routine, 0, 1, None, device(1)) is not bool(adapted)
    assert not accepts(routine, 1, 0, None, None)


def test_items_beyond_a_table_s_count_are_not_its_business(double):
    routine = double.bind(n=c.int32, count=c.int32, x=Table(vector(), count="count", space=HOST))
    assert accepts(routine, 2, 1, [device(2), None])
    assert not accepts(routine, 2, 2, [device(2), None])


@pytest.mark.parametrize(("name", "passes"), [("alpha", True), ("threshold", False)])
def test_a_package_in_the_first_vocabulary_keeps_its_zero_alpha(double, name, passes):
    scalar = {name: Scalar(c.float64, HOST)}
    routine = double.bind(vocabulary=1, n=c.int32, **scalar, x=vector(), y=vector(InOut))
    assert accepts(routine, 2, 0, None, device(2)) is passes
    assert not accepts(routine, 2, 1, None, device(2))
    assert not accepts(routine, 2, 0, device(2), None)
