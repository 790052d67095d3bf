"""FFT data against what its plan was told. NumPy's own shapes and strides give the layouts."""

from contextlib import nullcontext

import numpy as np
import pytest

from hipbind import Pointer
from tests.safety.arguments import View, on_device
from tests.safety.conftest import REPORTED

SHAPES = [(10,), (6, 10), (4, 6, 9)]


@pytest.fixture
def fft(answering):
    return answering("hipfft")


@pytest.fixture
def roc(answering):
    return answering("rocfft")


def many(fft, shape, kind, batch=3):
    return fft.hipfftPlanMany(len(shape), shape, None, 1, 0, None, 1, 0, kind, batch)


def spectrum(shape):
    return np.fft.rfftn(np.zeros((3, *shape)), axes=range(1, len(shape) + 1)).astype("c8")


def test_a_plan_runs_only_its_own_type(fft):
    plan = fft.hipfftPlan1d(8, fft.HIPFFT_C2C, 1)
    message = "'plan': expected a plan of type HIPFFT_R2C, but plan.type = HIPFFT_C2C"
    with pytest.raises(ValueError, match=message):
        fft.hipfftExecR2C(plan, on_device(8, "f4"), on_device(8, "c8"))
    fft.hipfftExecR2C(fft.hipfftHandle(0x1234_5600), on_device(1, "f4"), on_device(1, "c8"))


@pytest.mark.parametrize(
    ("before", "after", "takes_arrays", "takes_descriptors"),
    [(0, 0, True, False), (0, 2, True, False), (1, 0, True, True), (2, 0, False, True)],
)
def test_a_plan_takes_descriptors_or_arrays_as_its_gpus_allow(
    fft, before, after, takes_arrays, takes_descriptors
):
    """hipFFT 7.2 crashes on the emulator in each case that is refused here, and in no other."""
    plan = fft.hipfftCreate()
    if before:
        fft.hipfftXtSetGPUs(plan, before, [0, 1])
    fft.hipfftMakePlan2d(plan, 4, 6, fft.HIPFFT_C2C)
    if after:
        fft.hipfftXtSetGPUs(plan, after, [0, 1])
    with nullcontext() if takes_arrays else pytest.raises(ValueError, match="for one GPU"):
        fft.hipfftExecC2C(plan, on_device(24, "c8"), on_device(24, "c8"), -1)
    with nullcontext() if takes_descriptors else pytest.raises(ValueError, match="XtSetGPUs"):
        fft.hipfftXtExecDescriptorC2C(plan, Pointer(64), Pointer(128), -1)


def test_a_plan_made_in_one_call_takes_no_descriptors(fft):
    plan = fft.hipfftPlan1d(8, fft.HIPFFT_R2C, 1)
    with pytest.raises(ValueError, match="'plan': expected a plan that had hipfftXtSetGPUs"):
        fft.hipfftXtExecDescriptorR2C(plan, Pointer(64), Pointer(128))


def test_fftw_s_arrays_hold_the_product_of_the_lengths(library):
    fftw, real, half = library("hipfftw"), np.empty((4, 6, 9)), np.empty((4, 6, 5), "c16")
    with pytest.raises(ValueError, match=f"'input'.*needs {real.size} elements"):
        fftw.fftw_plan_dft_r2c(3, real.shape, real.ravel()[1:], half, 0)
    with pytest.raises(ValueError, match=f"'output'.*needs {half.size} elements"):
        fftw.fftw_plan_dft_r2c(3, real.shape, real, half.ravel()[1:], 0)


@pytest.mark.parametrize("shape", SHAPES)
def test_both_sides_of_a_real_transform_must_be_whole(fft, shape):
    real, half = np.empty((3, *shape), "f4"), spectrum(shape)
    for kind, execute, source, target in (
        (fft.HIPFFT_R2C, fft.hipfftExecR2C, real, half),
        (fft.HIPFFT_C2R, fft.hipfftExecC2R, half, real),
    ):
        plan = many(fft, shape, kind)
        execute(plan, View(source), View(target))
        with pytest.raises(ValueError, match=f"'idata'.*needs {source.size} elements"):
            execute(plan, View(source.ravel()[1:]), View(target))
        with pytest.raises(ValueError, match=f"'odata'.*needs {target.size} elements"):
            execute(plan, View(source), View(target.ravel()[1:]))


@pytest.mark.parametrize("shape", SHAPES)
def test_in_place_real_data_is_a_padded_view(fft, shape):
    half = spectrum(shape)
    for real in (half.view("f4"), half.view("f4")[..., : shape[-1]]):
        fft.hipfftExecR2C(many(fft, shape, fft.HIPFFT_R2C), View(real), View(half))
        fft.hipfftExecC2R(many(fft, shape, fft.HIPFFT_C2R), View(half), View(real))


def test_a_view_passes_if_it_has_the_plan_s_strides(fft):
    whole = np.empty((3, 8, 24), "c8")
    view, packed = whole[:, :6, :20:2], on_device((3, 6, 10), "c8")
    plan = fft.hipfftPlanMany(2, [6, 10], [8, 12], 2, 8 * 24, [6, 10], 1, 60, fft.HIPFFT_C2C, 3)
    fft.hipfftExecC2C(plan, View(view), packed, -1)
    fft.hipfftExecC2C(plan, View(whole), packed, -1)
    for other in (whole[:, :5, :20:2], whole[:, :6, :10], whole[:2, :6, :20:2]):
        with pytest.raises(ValueError, match=r"'idata'.*outside this strided view"):
            fft.hipfftExecC2C(plan, View(other), packed, -1)


def test_a_batch_in_the_other_order_warns(fft, recwarn):
    rows, columns = on_device((3, 10), "c8"), on_device((3, 10), "c8", "F")
    by_column = fft.hipfftPlanMany(1, [10], [10], 3, 1, [10], 1, 10, fft.HIPFFT_C2C, 3)
    fft.hipfftExecC2C(by_column, columns, rows, -1)
    assert not recwarn
    with pytest.warns(RuntimeWarning, match="'idata' has the routine's shape"):
        fft.hipfftExecC2C(many(fft, [10], fft.HIPFFT_C2C), columns, rows, -1)


def test_lengths_behind_a_pointer_are_not_read(fft, entries):
    plan = fft.hipfftPlanMany(1, Pointer(64), None, 1, 0, None, 1, 0, fft.HIPFFT_C2C, 3)
    before = entries.value
    fft.hipfftExecC2C(plan, on_device(1, "c8"), on_device(1, "c8"), -1)
    assert entries.value == before + 1


def test_a_work_area_is_held_to_the_plan_s_size(fft):
    plan = fft.hipfftPlan1d(8, fft.HIPFFT_C2C, 1)
    fft.hipfftSetWorkArea(plan, on_device(REPORTED, "u1"))
    with pytest.raises(ValueError, match=r"'workArea'.*4096 bytes.*256, as hipfftGetSize reports"):
        fft.hipfftSetWorkArea(plan, on_device(256, "u1"))


def real_forward(roc, shape, placement, description=None):
    kind = roc.rocfft_transform_type_real_forward, roc.rocfft_precision_single
    return roc.rocfft_plan_create(placement, *kind, len(shape), shape[::-1], 3, description)


@pytest.mark.parametrize("shape", SHAPES)
def test_rocfft_s_buffers_are_held_to_its_plan(roc, shape):
    real, half = np.empty((3, *shape), "f4"), spectrum(shape)
    plan = real_forward(roc, shape, roc.rocfft_placement_notinplace)
    roc.rocfft_execute(plan, [View(real)], [View(half)], None)
    with pytest.raises(ValueError, match=f"'out_buffer': item 0.*needs {half.size} elements"):
        roc.rocfft_execute(plan, [View(real)], [View(half.ravel()[1:])], None)
    with pytest.raises(TypeError, match="'in_buffer': item 0: expected float32"):
        roc.rocfft_execute(plan, [on_device(real.shape, "f8")], [View(half)], None)
    in_place = real_forward(roc, shape, roc.rocfft_placement_inplace)
    roc.rocfft_execute(in_place, [View(half.view("f4"))], None, None)
    with pytest.raises(ValueError, match=f"'in_buffer': item 0.*needs {half.nbytes} bytes"):
        roc.rocfft_execute(in_place, [View(real)], None, None)


def test_planar_data_is_two_buffers(roc):
    description = roc.rocfft_plan_description_create()
    kinds = roc.rocfft_array_type_real, roc.rocfft_array_type_hermitian_planar
    roc.rocfft_plan_description_set_data_layout(
        description, *kinds, None, None, 0, None, 0, 1, [2], 20
    )
    plan = real_forward(roc, (10,), roc.rocfft_placement_notinplace, description)
    real, plane = on_device(30, "f4"), View(np.empty((3, 20), "f4")[:, :12:2])
    roc.rocfft_execute(plan, [real], [plane, plane], None)
    with pytest.raises(ValueError, match=r"'out_buffer': the list is too short.*needs 2 items"):
        roc.rocfft_execute(plan, [real], [plane], None)
    with pytest.raises(ValueError, match=r"'out_buffer': item 1.*needs 51 elements"):
        roc.rocfft_execute(plan, [real], [plane, on_device(50, "f4")], None)


@pytest.mark.parametrize("shape", [[], [0], [4, 0, 4]])
def test_a_transform_that_rocfft_cannot_survive_is_refused(fft, roc, shape):
    with pytest.raises(ValueError, match="'rank': expected at least one dimension"):
        many(fft, shape, fft.HIPFFT_C2C)
    with pytest.raises(ValueError, match="'dimensions': expected at least one dimension"):
        real_forward(roc, shape, roc.rocfft_placement_inplace)
