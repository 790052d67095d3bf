import pytest

from tests.emulator import probe


@pytest.fixture(scope="session")
def emulator():
    if not probe.IS_EMULATED:
        pytest.skip("needs AMD's libraries on the emulator: run `make test-rocm`")
