"""rocRAND's kernels give, bit for bit, what its generators for the host do."""

import numpy as np
import pytest

import hipbind
from hipbind import rocrand

COUNT = 1000


@pytest.mark.parametrize("engine", rocrand.rocrand_rng_type, ids=lambda member: member.name)
def test_generator(engine):
    if engine is rocrand.ROCRAND_RNG_PSEUDO_MT19937:
        pytest.skip("seeding it takes the emulator minutes")
    if engine.name.endswith("DEFAULT"):
        pytest.skip("it is one of the others")
    found, wanted = hipbind.empty(COUNT, "f4"), np.empty(COUNT, "f4")
    with rocrand.rocrand_create_generator(engine) as on_device:
        rocrand.rocrand_generate_uniform(on_device, found, COUNT)
    with rocrand.rocrand_create_generator_host_blocking(engine) as on_host:
        rocrand.rocrand_generate_uniform(on_host, wanted, COUNT)
    np.testing.assert_array_equal(found.numpy(), wanted)
