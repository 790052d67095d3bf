"""Scalars and single results, by pointer mode."""

import numpy as np
import pytest

from hipbind_runtime import declare as c
from hipbind_runtime.declare import HOST, POINTER_MODE, Result, Returned, Scalar, TypeOf
from hipbind_runtime.errors import StatusError
from hipbind_runtime.handles import Pointer
from tests.core.arrays import ROCM_HOST, OnDevice, device, read_only
from tests.core.double import Context, DataType, Descriptor

HANDLE = Context(0x5CA1A0)


@pytest.mark.parametrize("element", [c.float16, c.float32, c.float64, c.complex64, c.complex128])
@pytest.mark.parametrize(
    "number", [2, 0.1, np.float32(0.3), np.int8(-3), True, np.True_, float("inf")]
)
def test_a_number_is_converted_to_the_routines_precision(double, element, number):
    seen = double.reads(0, element.size)
    double.bind(alpha=Scalar(element, HOST))(number)
    assert seen == [np.array(number).astype(element.name).tobytes()]


@pytest.mark.parametrize("unit", [1, 1 + 0j, 1j])
def test_a_long_double_does_not_become_infinite(double, unit):
    routine = double.bind(alpha=Scalar(c.complex128, HOST))
    with pytest.raises(OverflowError, match="does not fit"):
        routine(np.longdouble("1e400") * unit)
    routine(np.longdouble("inf"))


def test_a_duration_is_not_a_number(double):
    with pytest.raises(TypeError):
        double.bind(alpha=Scalar(c.float64, HOST))(np.timedelta64(2))


def test_float16_rounds_as_numpy_does(double):
    routine, seen = double.bind(alpha=Scalar(c.float16, HOST)), double.reads(0, 2)
    bits = np.r_[0:4, 1020:1028, 7:0x7BFF:97].astype(np.uint16)
    low, high = (each.view(np.float16).astype(float) for each in (bits, bits + 1))
    ties = (low + high) / 2
    values = np.r_[low, -low, ties, np.nextafter(ties, 0), np.nextafter(ties, 1e9), 65519.9]
    for value in values:
        routine(value)
    assert b"".join(seen) == values.astype(np.float16).tobytes()
    with pytest.raises(OverflowError):
        routine(65520.0)


def test_bfloat16_is_the_top_of_a_float32(double):
    routine, seen = double.bind(alpha=Scalar(c.bfloat16, HOST)), double.reads(0, 2)
    for value in (-1.5, 1 + 2**-8, 1 + 3 * 2**-8, 2.0**-133, float("nan")):
        routine(value)
    rounded = np.array([-1.5, 1, 1 + 2**-6, 2.0**-133, np.nan], np.float32)
    assert b"".join(seen) == rounded.view(np.uint16)[1::2].tobytes()


@pytest.mark.parametrize("value", [0.0, 6e-8, -1.5, 65504.0, float("inf")])
def test_a_float16_result(double, value):
    double.writes(np.float16(value).tobytes())
    assert double.bind(result=Returned(c.float16))() == np.float16(value)


@pytest.mark.parametrize("number", [1j, 1 + 0j, np.complex64(1), np.complex128(1), "1", [1.0]])
def test_a_real_scalar_takes_only_real_numbers(double, number):
    with pytest.raises(TypeError, match="argument 'alpha': expected a"):
        double.bind(alpha=Scalar(c.float64, HOST))(number)


def test_a_scalar_follows_the_pointer_mode_at_each_call(double):
    routine = double.bind(handle=Context, alpha=Scalar(c.float64, POINTER_MODE))
    on_host, on_device, pinned = np.ones(1), device(1), OnDevice(np.ones(()), ROCM_HOST)
    for mode, good, bad in [(0, [2.0, on_host], [on_device]), (1, [on_device], [2.0, on_host])]:
        double.state.pointer_mode = mode
        for alpha in (*good, pinned, Pointer(8)):
            routine(HANDLE, alpha)
        for alpha in bad:
            with pytest.raises(ValueError, match=r"argument 'alpha': .*pointer mode"):
                routine(HANDLE, alpha)
    assert double.state.calls == 7


def test_a_scalar_may_be_none_only_where_null_means_something(double):
    with pytest.raises(TypeError, match="argument 'alpha': expected a number"):
        double.bind(alpha=Scalar(c.float64, HOST))(None)
    double.bind(alpha=Scalar(c.float64, HOST, nullable=True))(None)
    assert (double.state.calls, double.words(1)) == (1, [0])


def test_the_mode_is_asked_once_and_only_if_it_matters(double):
    scalar = Scalar(c.float32, POINTER_MODE)
    routine = double.bind(handle=Context, alpha=scalar, beta=scalar)
    routine(HANDLE, Pointer(8), Pointer(8))
    assert double.state.getter_calls == 0
    routine(HANDLE, 1, 2)
    assert double.state.getter_calls == 1
    double.state.getter_status = 3
    with pytest.raises(StatusError, match=r"routine failed with INVALID.*pointer mode"):
        routine(HANDLE, 1, 2)


def test_a_handle_with_no_mode_uses_the_host(double):
    seen = double.reads(1, 8)
    double.bind(handle=Descriptor, alpha=Scalar(c.float64, POINTER_MODE))(Descriptor(8), 3)
    assert seen == [np.float64(3).tobytes()]


def test_a_scalar_array_has_one_element_of_the_right_type(double):
    routine = double.bind(alpha=Scalar(c.float64, HOST))
    for size in (0, 2):
        with pytest.raises(ValueError, match="expected one element"):
            routine(np.ones(size))
    with pytest.raises(TypeError, match="expected float64"):
        routine(np.ones(1, np.float32))


@pytest.mark.parametrize(
    ("element", "compute", "data", "expected"),
    [
        (TypeOf("compute"), DataType.R_64F, DataType.C_32F, "float64"),
        (TypeOf("compute"), DataType.R_32I, DataType.R_32F, "int32"),
        (TypeOf("compute", "data"), DataType.R_64F, DataType.C_32F, "complex128"),
        (TypeOf("compute", "data"), DataType.R_32F, DataType.R_32F, "float32"),
        (TypeOf("compute", widen=True), DataType.R_16F, DataType.R_16F, "float32"),
        (TypeOf("compute", widen=True), DataType.R_64F, DataType.R_64F, "float64"),
        (TypeOf("compute", real=True), DataType.C_32F, DataType.C_32F, "float32"),
    ],
)
def test_a_scalar_takes_the_compute_type(double, element, compute, data, expected):
    seen = double.reads(0, np.dtype(expected).itemsize)
    double.bind(alpha=Scalar(element, HOST), compute=DataType, data=DataType)(3, compute, data)
    assert seen == [np.array(3, expected).tobytes()]


def test_a_descriptor_remembers_its_element_type(double):
    create = double.bind(descriptor=Returned(Descriptor, element="kind"), kind=DataType)
    double.writes(np.uint64(128).tobytes())
    descriptor = create(DataType.C_32F)
    routine = double.bind(alpha=Scalar(TypeOf("descriptor"), HOST), descriptor=Descriptor)
    seen = double.reads(0, 8)
    routine(1j, descriptor)
    assert seen == [np.complex64(1j).tobytes()]
    with pytest.raises(TypeError, match="not known"):
        routine(1j, Descriptor(256))


def test_a_result_is_returned_or_stored(double):
    dot, stored = double.bind(handle=Context, result=Result(c.complex64)), np.zeros(1, np.complex64)
    double.writes(None, np.complex64(1 - 2j).tobytes())
    assert dot(HANDLE, None) == 1 - 2j
    assert dot(HANDLE, stored) is None
    assert stored[0] == 1 - 2j
    with pytest.raises(ValueError, match="read-only"):
        dot(HANDLE, read_only(stored))
    double.state.pointer_mode = 1
    assert dot(HANDLE, OnDevice(stored)) is None
    with pytest.raises(ValueError, match="device pointer mode"):
        dot(HANDLE, None)
