"""The five documented routines, against NumPy and SciPy, on a GPU or the emulator."""

import numpy as np
import pytest

import hipbind
from hipbind import hipblas, hipsparse
from tests.gpu.fixtures import gpu  # noqa: F401


@pytest.fixture(autouse=True)
def _is_available(request, gpu):  # noqa: F811
    routine = getattr(request.module, "ROUTINE", None)
    if routine and not hipbind.available(routine):
        pytest.skip(f"this platform has no {routine.__name__}")


@pytest.fixture
def rng():
    return np.random.default_rng(2024)


@pytest.fixture(params=[False, True], ids=["host mode", "device mode"])
def device_mode(request):
    return request.param


@pytest.fixture(params=[0, 1], ids=["base 0", "base 1"])
def base(request):
    return request.param


@pytest.fixture
def blas(device_mode):
    with hipblas.hipblasCreate() as handle:
        if device_mode:
            hipblas.hipblasSetPointerMode(handle, hipblas.HIPBLAS_POINTER_MODE_DEVICE)
        yield handle


@pytest.fixture
def sparse(device_mode):
    with hipsparse.hipsparseCreate() as handle:
        if device_mode:
            hipsparse.hipsparseSetPointerMode(handle, hipsparse.HIPSPARSE_POINTER_MODE_DEVICE)
        yield handle


@pytest.fixture
def place(device_mode):
    """Puts a scalar or result array where the pointer mode wants it."""
    return hipbind.to_device if device_mode else np.array
