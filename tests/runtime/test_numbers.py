"""One element of a DeviceArray converts and compares as NumPy's does. More never mislead."""

import operator
import weakref

import numpy as np
import pytest

from hipbind import to_device, zeros
from hipbind_runtime.device_array import dtypes

pytestmark = pytest.mark.usefixtures("doubles")

VALUES = [np.int32(0), np.int32(-3), np.float32(0.5), np.float64("nan"), np.True_, np.uint64(2**63)]
TESTS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


@pytest.mark.parametrize("value", VALUES, ids=repr)
@pytest.mark.parametrize("shape", [(), (1,), (1, 1)])
def test_one_element_is_as_numpy_s(value, shape):
    array = to_device(np.full(shape, value))
    conversions = [bool, float, complex, operator.methodcaller("item")]
    for convert in conversions if np.isnan(value) else [*conversions, int]:
        assert repr(convert(array)) == repr(convert(value))
    for test in TESTS:
        for other in (0, 0.5, np.int8(1), [0], to_device(np.float32(0.5))):
            theirs = other.numpy() if hasattr(other, "numpy") else other
            assert bool(test(array, other)) == bool(test(value, theirs))
            assert bool(test(other, array)) == bool(test(theirs, value))


@pytest.mark.parametrize("size", [0, 3])
def test_any_other_number_of_elements_is_no_number(size):
    array = zeros(size)
    for test in TESTS:
        for pair in (array, 0), (np.zeros(size), array), (zeros(1), array):
            with pytest.raises(TypeError, match=r"call \.numpy"):
                test(*pair)
    for convert in int, float, complex:
        with pytest.raises(TypeError, match=f"{size} elements is not one number"):
            convert(array)
    with pytest.raises(ValueError, match=f"{size} elements is not one number"):
        array.item()
    with pytest.warns(RuntimeWarning, match="true whatever they are"):
        assert array


def test_arrays_are_still_found_by_identity():
    arrays = [zeros(3), zeros(3), to_device([np.nan])]
    numbers, weak = {array: index for index, array in enumerate(arrays)}, weakref.WeakSet(arrays)
    assert [numbers[array] for array in arrays] == [0, 1, 2]
    assert all(array in weak for array in arrays) and zeros(3) not in weak
    assert arrays[0] not in (None, "auto")


def test_record_types_do_not_pile_up():
    for index in range(1000):
        zeros(0, [(f"field{index}", "i4")])
    assert dtypes.element_of.cache_info().currsize < 1000
