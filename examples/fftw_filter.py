"""Removes the high tone from a signal, with hipFFTW, which takes NumPy arrays."""

import numpy as np

from hipbind import hipfftw

n = 256
time = np.arange(n) / n
low = np.sin(2 * np.pi * 5 * time)
signal, spectrum = np.empty(n), np.empty(n // 2 + 1, np.complex128)

with (
    hipfftw.fftw_plan_dft_r2c_1d(n, signal, spectrum, hipfftw.FFTW_ESTIMATE) as forward,
    hipfftw.fftw_plan_dft_c2r_1d(n, spectrum, signal, hipfftw.FFTW_ESTIMATE) as backward,
):
    signal[:] = low + np.sin(2 * np.pi * 60 * time)
    hipfftw.fftw_execute(forward)
    spectrum[30:] = 0
    hipfftw.fftw_execute(backward)

np.testing.assert_allclose(signal / n, low, atol=1e-9)
print("ok")
