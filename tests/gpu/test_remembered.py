"""Calls that would overrun or give wrong answers are refused, and their right forms work."""

import numpy as np
import pytest
import scipy.fft
import scipy.linalg
import scipy.sparse

from hipbind import available, empty, hip, hipfft, hiprand, hipsolver, hipsparse, to_device

INDEX, ZERO = hipsparse.HIPSPARSE_INDEX_32I, hipsparse.HIPSPARSE_INDEX_BASE_ZERO
PLAIN, F64 = hipsparse.HIPSPARSE_OPERATION_NON_TRANSPOSE, hip.HIP_R_64F


def csr(matrix):
    arrays = [to_device(each) for each in (matrix.indptr, matrix.indices, matrix.data)]
    return hipsparse.hipsparseCreateCsr(*matrix.shape, matrix.nnz, *arrays, INDEX, INDEX, ZERO, F64)


def vector(array):
    return hipsparse.hipsparseCreateDnVec(array.size, array, F64)


def test_a_full_svd_needs_its_work_space_and_a_square_u():
    matrix, full = np.random.default_rng(0).random((60, 40)), ord("A")
    with hipsolver.hipsolverDnCreate() as handle:
        lwork = hipsolver.hipsolverDnDgesvd_bufferSize(handle, 60, 40)
        values, v = empty(40), empty(40 * 40)

        def decompose(u, work):
            factors = to_device(np.asfortranarray(matrix)), 60, values, u, 60, v, 40
            scratch = work, lwork, empty(39), empty(1, np.int32)
            hipsolver.hipsolverDnDgesvd(handle, full, full, 60, 40, *factors, *scratch)

        with pytest.raises(ValueError, match=f"'work'.*needs {lwork} elements.*_bufferSize"):
            decompose(empty(60 * 60), empty(1))
        with pytest.raises(ValueError, match=r"'U'.*needs 3600 elements"):
            decompose(empty(60 * 40), empty(lwork))
        decompose(empty(60 * 60), empty(lwork))
    np.testing.assert_allclose(values.numpy(), scipy.linalg.svdvals(matrix))


def test_a_plan_keeps_its_type_and_its_work_size():
    n = 100_003  # a prime, which needs room
    signal = np.random.default_rng(0).random(n).astype(np.complex128)
    with hipfft.hipfftCreate() as plan:
        hipfft.hipfftSetAutoAllocation(plan, 0)
        size = hipfft.hipfftMakePlan1d(plan, n, hipfft.HIPFFT_Z2Z, 1)
        with pytest.raises(ValueError, match=f"'workArea'.*needs {size} bytes"):
            hipfft.hipfftSetWorkArea(plan, empty(256, np.uint8))
        hipfft.hipfftSetWorkArea(plan, empty(size, np.uint8))
        data = to_device(signal)
        with pytest.raises(ValueError, match="expected a plan of type HIPFFT_D2Z"):
            hipfft.hipfftExecD2Z(plan, empty(n), data)
        hipfft.hipfftExecZ2Z(plan, data, data, hipfft.HIPFFT_FORWARD)
        np.testing.assert_allclose(data.numpy(), scipy.fft.fft(signal), atol=1e-7)


def test_a_strided_transform_in_arrays_of_exactly_its_reach():
    whole = np.random.default_rng(0).random((3, 8, 24))
    view = whole[:, :6, :20:2]
    reach = sum((n - 1) * step for n, step in zip(view.shape, view.strides, strict=True)) // 8 + 1
    layout = [8, 12], 2, 8 * 24, [6, 6], 1, 36
    with hipfft.hipfftPlanMany(2, [6, 10], *layout, hipfft.HIPFFT_D2Z, 3) as plan:
        spectra = empty((3, 6, 6), np.complex128)
        with pytest.raises(ValueError, match=f"'idata'.*needs {reach} elements"):
            hipfft.hipfftExecD2Z(plan, empty(reach - 1), spectra)
        hipfft.hipfftExecD2Z(plan, to_device(whole.ravel()[:reach]), spectra)
        np.testing.assert_allclose(spectra.numpy(), scipy.fft.rfft2(view), atol=1e-12)


def test_a_triangular_solve_with_new_arrays_typed_attributes_and_a_queried_buffer():
    dense = np.random.default_rng(0).random((50, 50)) + 50 * np.eye(50)
    matrix, x = scipy.sparse.csr_matrix(np.triu(dense)), empty(50)
    a, fill = csr(2 * matrix), hipsparse.HIPSPARSE_SPMAT_FILL_MODE
    offsets, indices, values = matrix.indptr, matrix.indices, to_device(matrix.data)
    with pytest.raises(TypeError, match="expected int32 elements, got int64"):
        hipsparse.hipsparseCsrSetPointers(
            a, *map(to_device, map(np.int64, (offsets, indices))), values
        )
    hipsparse.hipsparseCsrSetPointers(a, to_device(offsets), to_device(indices), values)
    hipsparse.hipsparseSpMatSetAttribute(a, fill, hipsparse.HIPSPARSE_FILL_MODE_UPPER)
    assert hipsparse.hipsparseSpMatGetAttribute(a, fill) is hipsparse.HIPSPARSE_FILL_MODE_UPPER
    with hipsparse.hipsparseCreate() as handle, hipsparse.hipsparseSpSV_createDescr() as state:
        system = a, vector(to_device(np.ones(50))), vector(x)
        operands = handle, PLAIN, 1.0, *system, F64, hipsparse.HIPSPARSE_SPSV_ALG_DEFAULT, state
        size = hipsparse.hipsparseSpSV_bufferSize(*operands)
        with pytest.raises(ValueError, match=f"'externalBuffer'.*needs {size} bytes"):
            hipsparse.hipsparseSpSV_analysis(*operands, empty(size - 1, np.uint8))
        hipsparse.hipsparseSpSV_analysis(*operands, work := empty(size, np.uint8))
        hipsparse.hipsparseSpSV_solve(*operands)
        np.testing.assert_allclose(x.numpy(), scipy.linalg.solve_triangular(dense, np.ones(50)))
    del work


def test_a_generator_writes_only_to_its_own_side():
    kind, host, device = hiprand.HIPRAND_RNG_PSEUDO_PHILOX4_32_10, np.zeros(64), empty(64)
    with hiprand.hiprandCreateGenerator(kind) as generator:
        with pytest.raises(ValueError, match="expected device memory"):
            hiprand.hiprandGenerateUniformDouble(generator, host, 64)
        hiprand.hiprandGenerateUniformDouble(generator, device, 64)
    with hiprand.hiprandCreateGeneratorHost(kind) as generator:
        with pytest.raises(ValueError, match="expected host memory"):
            hiprand.hiprandGenerateUniformDouble(generator, device, 64)
        hiprand.hiprandGenerateUniformDouble(generator, host, 64)
        hip.hipDeviceSynchronize()
    np.testing.assert_allclose(device.numpy(), host)


def test_a_pointer_s_attributes_come_back_typed():
    array = empty(100)
    asked = hip.HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
    if not available(hip.hipPointerGetAttribute):
        pytest.skip("this platform lacks hipPointerGetAttribute")
    assert hip.hipPointerGetAttribute(None, asked, array) == array.pointer
