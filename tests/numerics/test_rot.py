import numpy as np
import pytest
from scipy.linalg.blas import zdrot

from hipbind import hipblas, to_device
from tests.numerics.arrays import batch_positions, random

ROUTINE = hipblas.hipblasZdrotStridedBatched
COSINE, SINE = 0.6, -0.8


@pytest.fixture
def rotation(place):
    return place(COSINE), place(SINE)


def assert_rotated(on_device, on_host, positions=(..., ...)):
    """What lies outside `positions` must be untouched."""
    (x, y), (in_x, in_y) = (vector.flatten() for vector in on_host), positions
    rotated = zdrot(x[in_x].ravel(), y[in_y].ravel(), COSINE, SINE)
    x[in_x], y[in_y] = (vector.reshape(x[in_x].shape) for vector in rotated)
    for found, wanted in zip(on_device, (x, y), strict=True):
        np.testing.assert_allclose(found.numpy().ravel(), wanted, rtol=0, atol=1e-14)


@pytest.mark.parametrize(
    ("shape", "n", "count"), [((), 1, 1), ((24,), 4, 6), ((6, 4), 4, 6), ((2, 3, 4), 4, 6)]
)
def test_ranks(blas, rotation, rng, shape, n, count):
    pair = [random(rng, n * count, complex).reshape(shape) for _ in "xy"]
    x, y = map(to_device, pair)
    assert ROUTINE(blas, n, x, 1, n, y, 1, n, *rotation, count) is None
    assert_rotated((x, y), pair)


def test_addresses_of_the_first_elements(blas, rotation, rng):
    pair = [random(rng, 6, complex) for _ in "xy"]
    x, y = map(to_device, pair)
    ROUTINE(blas, 3, x.pointer, 1, 3, y.pointer, 1, 3, *rotation, 2)
    assert_rotated((x, y), pair)


@pytest.mark.parametrize(
    ("x_steps", "y_steps"), [((1, 7), (1, 5)), ((2, 11), (3, 16)), ((-1, 6), (2, 9))]
)
def test_gaps_are_left_alone(blas, rotation, rng, x_steps, y_steps):
    positions = [batch_positions(5, *steps, 3) for steps in (x_steps, y_steps)]
    pair = [random(rng, used.max() + 1, complex) for used in positions]
    x, y = map(to_device, pair)
    ROUTINE(blas, 5, x, *x_steps, y, *y_steps, *rotation, 3)
    assert_rotated((x, y), pair, positions)


@pytest.mark.parametrize(("n", "count"), [(0, 3), (4, 0)])
def test_empty_sizes_change_nothing(blas, rotation, n, count):
    x, y = to_device([1j]), to_device([2j])
    ROUTINE(blas, n, x, 1, 4, y, 1, 4, *rotation, count)
    assert (x.numpy(), y.numpy()) == (1j, 2j)


def test_plain_numbers_are_right_or_refused(blas, device_mode, rng):
    pair = [random(rng, 4, complex) for _ in "xy"]
    x, y = map(to_device, pair)
    try:
        ROUTINE(blas, 4, x, 1, 4, y, 1, 4, COSINE, SINE, 1)
    except (TypeError, ValueError) as error:
        assert device_mode
        assert "pointer mode" in str(error)
    else:
        assert_rotated((x, y), pair)


def test_wrong_arrays_are_refused(blas, rotation):
    x = to_device(np.ones(8, complex))
    with pytest.raises(ValueError, match=r"\by\b"):
        ROUTINE(blas, 4, x, 1, 4, to_device(np.ones(7, complex)), 1, 4, *rotation, 2)
    with pytest.raises(TypeError, match="complex128"):
        ROUTINE(blas, 4, x, 1, 4, to_device(np.ones(16, np.complex64)), 1, 4, *rotation, 2)
