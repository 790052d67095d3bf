import numpy as np
import pytest

from hipbind import hip, hipblas
from tests.gpu.fixtures import gpu  # noqa: F401
from tests.gpu.precisions import PRECISIONS


@pytest.fixture(autouse=True)
def _leaves_the_device_sound(gpu):  # noqa: F811
    """A kernel's fault surfaces later, and should be blamed on the test that queued it."""
    yield
    hip.hipDeviceSynchronize()


@pytest.fixture(params=PRECISIONS, ids=lambda precision: precision.letter)
def precision(request):
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(2024)


@pytest.fixture
def random(rng, precision):
    return lambda *shape: precision.random(rng, shape)


@pytest.fixture
def blas():
    with hipblas.hipblasCreate() as handle:
        yield handle


@pytest.fixture
def stream():
    """Non-blocking, so that the null stream does not order its work by accident."""
    with hip.hipStreamCreateWithFlags(hip.hipStreamNonBlocking) as created:
        yield created
