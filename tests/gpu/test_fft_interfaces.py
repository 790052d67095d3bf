"""hipFFT Xt and hipFFTW, against NumPy."""

import gc
import weakref

import numpy as np
import pytest

import hipbind
from hipbind import hip, hipfft, hipfftw


@pytest.mark.parametrize(
    ("real", "types", "tolerance"),
    [
        ("f2", (hip.HIP_R_16F, hip.HIP_C_16F), 0.05),
        ("f4", (hip.HIP_R_32F, hip.HIP_C_32F), 1e-4),
        ("f8", (hip.HIP_R_64F, hip.HIP_C_64F), 1e-12),
    ],
)
def test_xt_plans_know_their_types(rng, real, types, tolerance):
    signal = rng.normal(size=(3, 16)).astype(real)
    x, y = hipbind.to_device(signal), hipbind.zeros(3 * 9 * 2, real)
    with hipfft.hipfftCreate() as plan:
        sides = None, 1, 0, types[0], None, 1, 0, types[1]
        hipfft.hipfftXtMakePlanMany(plan, 1, [16], *sides, 3, types[1])
        hipfft.hipfftXtExec(plan, x, y, hipfft.HIPFFT_FORWARD)
        found = y.numpy().astype("f8").view("c16").reshape(3, 9)
        np.testing.assert_allclose(found, np.fft.rfft(signal.astype("f8")), atol=tolerance)
        with pytest.raises(ValueError, match="'output': the array is too short"):
            hipfft.hipfftXtExec(plan, x, y[1:], hipfft.HIPFFT_FORWARD)
        other = hipbind.zeros(999, "f4" if real == "f8" else "f8")
        with pytest.raises(TypeError, match="'input': expected float"):
            hipfft.hipfftXtExec(plan, other, y, hipfft.HIPFFT_FORWARD)


def test_a_plan_keeps_its_arrays(rng):
    signal, spectrum = np.zeros((4, 6), "c16"), np.zeros((4, 6), "c16")
    flags = hipfftw.FFTW_FORWARD, hipfftw.FFTW_ESTIMATE
    plan = hipfftw.fftw_plan_dft_2d(4, 6, signal, spectrum, *flags)
    signal[:] = rng.normal(size=(4, 6))
    expected, signal = np.fft.fft2(signal), weakref.ref(signal)
    gc.collect()
    hipfftw.fftw_execute(plan)
    np.testing.assert_allclose(spectrum, expected, atol=1e-12)
    plan.close()
    assert signal() is None, "a closed plan keeps nothing"


def test_new_arrays_must_be_like_the_plan_s(rng):
    signal, spectrum = np.zeros(10, "f4"), np.zeros(6, "c8")
    with hipfftw.fftwf_plan_dft_r2c(1, [10], signal, spectrum, hipfftw.FFTW_ESTIMATE) as plan:
        other = rng.normal(size=10).astype("f4")
        hipfftw.fftwf_execute_dft_r2c(plan, other, spectrum)
        np.testing.assert_allclose(spectrum, np.fft.rfft(other), atol=1e-5)
        with pytest.raises(ValueError, match="'input': the array is too short"):
            hipfftw.fftwf_execute_dft_r2c(plan, other[:9], spectrum)
        with pytest.raises(ValueError, match="a plan to real numbers"):
            hipfftw.fftwf_execute_dft_c2r(plan, spectrum, other)
