import numpy as np
import pytest
import scipy.stats

from hipbind import empty, hiprand

COUNT = 20_000
engines = pytest.mark.parametrize(
    "engine",
    [hiprand.HIPRAND_RNG_PSEUDO_XORWOW, hiprand.HIPRAND_RNG_PSEUDO_PHILOX4_32_10],
    ids=lambda member: member.name,
)


def draw(engine, seed, routine, dtype, *parameters):
    values = empty(COUNT, dtype)
    with hiprand.hiprandCreateGenerator(engine) as generator:
        hiprand.hiprandSetPseudoRandomGeneratorSeed(generator, seed)
        routine(generator, values, COUNT, *parameters)
        return values.numpy()


@engines
@pytest.mark.parametrize(("suffix", "dtype"), [("", np.float32), ("Double", np.float64)])
@pytest.mark.parametrize(
    ("name", "parameters", "distribution"),
    [
        ("Uniform", (), scipy.stats.uniform()),
        ("Normal", (3, 0.5), scipy.stats.norm(3, 0.5)),
        ("LogNormal", (1, 0.25), scipy.stats.lognorm(0.25, scale=np.e)),
    ],
)
def test_distributions(engine, suffix, dtype, name, parameters, distribution):
    routine = getattr(hiprand, f"hiprandGenerate{name}{suffix}")
    values = draw(engine, 7, routine, dtype, *parameters)
    assert scipy.stats.kstest(values, distribution.cdf).statistic < 0.02


@engines
def test_all_64_bits_of_the_seed_count(engine):
    first, again, other = (
        draw(engine, seed, hiprand.hiprandGenerate, np.uint32) for seed in (5, 5, 5 + 2**40)
    )
    np.testing.assert_array_equal(first, again)
    assert np.mean(first == other) < 0.01
