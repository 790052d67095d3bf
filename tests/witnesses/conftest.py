import os

import pytest

from tests.witnesses import fortran as reference_library
from tests.witnesses.rocm import Rocm


@pytest.fixture(scope="session")
def rocm_root():
    if not os.environ.get("ROCM"):
        pytest.skip("`make test-rocm ROCM=...` runs this")
    return os.environ["ROCM"]


@pytest.fixture(scope="session")
def rocm(rocm_root, tmp_path_factory):
    return Rocm(rocm_root, tmp_path_factory.mktemp("rocm"))


@pytest.fixture(scope="session")
def fortran(rocm_root, tmp_path_factory):
    folder = reference_library.find_folder()
    assert folder, "the reference BLAS and LAPACK are missing: apt-get install libblas3 liblapack3"
    return reference_library.Fortran(folder, tmp_path_factory.mktemp("fortran"))
