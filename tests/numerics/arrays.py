"""Test data, and what batched routines see of it."""

import numpy as np

import hipbind


def random(rng, shape, dtype=np.float64):
    """Column-major, as matrices must be."""
    values = rng.standard_normal(shape) + 1j * rng.standard_normal(shape)
    return np.array(values if np.dtype(dtype).kind == "c" else values.real, dtype, order="F")


def on_host(array):
    return array.numpy() if isinstance(array, hipbind.DeviceArray) else array


def batch_positions(n, inc, stride, count):
    """The index of element i of vector b, at [b, i]. A negative increment starts at the far end."""
    steps = np.arange(n) * abs(inc)
    return np.arange(count)[:, None] * stride + (steps if inc > 0 else steps[::-1])
