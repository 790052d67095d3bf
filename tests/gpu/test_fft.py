import numpy as np
import pytest
import scipy.fft

from hipbind import empty, hipfft, to_device

FORWARD = {"S": "R2C", "D": "D2Z", "C": "C2C", "Z": "Z2Z"}
BACKWARD = {"S": "C2R", "D": "Z2D", "C": "C2C", "Z": "Z2Z"}


def plan(shape, kind):
    transform = getattr(hipfft, f"HIPFFT_{kind}")
    if len(shape) == 1:
        return hipfft.hipfftPlan1d(*shape, transform, 1)
    return getattr(hipfft, f"hipfftPlan{len(shape)}d")(*shape, transform)


def execute(handle, kind, source, destination, direction):
    directed = [direction] if kind in ("C2C", "Z2Z") else []
    getattr(hipfft, f"hipfftExec{kind}")(handle, source, destination, *directed)


def spectrum_of(signal, axes=None):
    return (scipy.fft.fftn if np.iscomplexobj(signal) else scipy.fft.rfftn)(signal, axes=axes)


@pytest.mark.parametrize("shape", [(90,), (12, 10), (4, 6, 10)])
def test_there_and_back(precision, random, shape):
    signal = np.ascontiguousarray(random(*shape))
    wanted = spectrum_of(signal)
    spectrum, restored = empty(wanted.shape, wanted.dtype), empty(shape, signal.dtype)
    forward, backward = FORWARD[precision.letter], BACKWARD[precision.letter]
    with plan(shape, forward) as handle:
        execute(handle, forward, to_device(signal), spectrum, hipfft.HIPFFT_FORWARD)
        precision.assert_close(spectrum, wanted)
    with plan(shape, backward) as handle:
        execute(handle, backward, spectrum, restored, hipfft.HIPFFT_BACKWARD)
        precision.assert_close(restored, signal * signal.size)


def test_plan_many_takes_lists_and_a_stream(precision, random, stream):
    signals = np.ascontiguousarray(random(3, 8, 10))
    wanted, kind = spectrum_of(signals, axes=(1, 2)), FORWARD[precision.letter]
    spectra = empty(wanted.shape, wanted.dtype)
    layout = [8, 10], 1, 80, list(wanted.shape[1:]), 1, wanted[0].size
    with hipfft.hipfftPlanMany(2, [8, 10], *layout, getattr(hipfft, f"HIPFFT_{kind}"), 3) as handle:
        hipfft.hipfftSetStream(handle, stream)
        execute(handle, kind, to_device(signals), spectra, hipfft.HIPFFT_FORWARD)
        precision.assert_close(spectra, wanted)
