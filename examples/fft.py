"""Finds the two tones in a signal, with hipFFT."""

import numpy as np

import hipbind
from hipbind import hipfft

n = 1024
time = np.arange(n) / n
signal = np.sin(2 * np.pi * 50 * time) + 0.5 * np.sin(2 * np.pi * 120 * time)

transform = hipbind.empty(n // 2 + 1, np.complex128)
with hipfft.hipfftPlan1d(n, hipfft.HIPFFT_D2Z, 1) as plan:
    hipfft.hipfftExecD2Z(plan, hipbind.to_device(signal), transform)
    spectrum = transform.numpy()
print("tones at", np.flatnonzero(abs(spectrum) > 1))

np.testing.assert_allclose(spectrum, np.fft.rfft(signal), atol=1e-9)
print("ok")
