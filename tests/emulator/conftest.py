import pytest

from tests.doubles.fixtures import ON_GPU
from tests.emulator import probe


@pytest.fixture(autouse=True, scope="module")
def _on_the_emulator():
    if not (probe.IS_EMULATED and ON_GPU):
        pytest.skip("`make test-emulated` runs this")
