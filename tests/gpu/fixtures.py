"""The real GPU, for tests that `make test-gpu` runs."""

import pytest

from tests.doubles.fixtures import ON_GPU


@pytest.fixture(scope="session")
def gpu():
    """The target of the GPU that is present."""
    if not ON_GPU:
        pytest.skip("needs a GPU: run `make test-gpu`")
    import hipbind
    from hipbind_runtime import loader
    from hipbind_runtime.device import calls as device

    try:
        device.count()
    except (hipbind.LibraryNotFoundError, hipbind.StatusError) as error:
        pytest.skip(f"no GPU: {str(error).splitlines()[0]}")
    return loader.target()
