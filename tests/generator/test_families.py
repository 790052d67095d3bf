"""The names' meanings are those of the BLAS and LAPACK standards."""

import pytest

from hipbind_gen.model.family import families
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import store


@pytest.fixture(scope="module")
def shipped():
    libraries = store.load_base_headers(BUNDLED_SPECS, store.load_libraries(BUNDLED_SPECS))
    return families(each.name for library in libraries.values() for each in library.functions)


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("hipblasZgemmStridedBatched_64", "gemm, precision z, strided batched, 64-bit integers"),
        ("rocblas_izamax_batched", "iamax, precision z, batched"),
        ("hipblasScnrm2", "nrm2, precision sc"),
        ("hipblasScopy", "copy, precision s"),
        ("rocblas_csscal", "scal, precision cs"),
        ("rocblas_csymv", "symv, precision c"),
        ("rocblas_zdrot", "rot, precision zd"),
        ("rocblas_zdotc", "dotc, precision z"),
        ("rocblas_scal_batched_ex", "scal_ex, batched"),
        ("hipsolverDnDsyevd_bufferSize", "syevd_bufferSize, precision d"),
        ("hipsolverDDgels", "gels, precision dd"),
        ("rocsparse_dgtsv_interleaved_batch", "gtsv, precision d, interleaved batched"),
        ("hipsparseXcsrsort", "csrsort, precision x"),
        ("rocsparse_scsrmv", "csrmv, precision s"),
        ("rocsparse_csrmv_clear", "csrmv_clear"),
        ("hipsparseSpMV", "SpMV"),
        ("rocsparse_csr_set_strided_batch", "csr_set_strided_batch"),
        ("hipSetDevice", "SetDevice"),
    ],
)
def test_what_a_name_says(shipped, name, meaning):
    assert str(shipped[name]) == meaning
