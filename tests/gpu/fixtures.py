"""The GPU: a real one under `make test-gpu`, and the emulator's under `make test-emulated`."""

import pytest

from tests.doubles.fixtures import ON_GPU
from tests.emulator.probe import IS_EMULATED


@pytest.fixture(scope="session")
def gpu():
    """The target of the GPU that is present."""
    if not ON_GPU:
        pytest.skip("needs a GPU: run `make test-gpu` or `make test-emulated`")
    import hipbind
    from hipbind_runtime import loader
    from hipbind_runtime.device import calls as device

    try:
        device.count()
    except (hipbind.LibraryNotFoundError, hipbind.StatusError) as error:
        if IS_EMULATED:
            raise
        pytest.skip(f"no GPU: {str(error).splitlines()[0]}")
    return loader.target()
