"""Every bound symbol must be exported by the real libraries of the release the specs describe."""

import os
import subprocess
from pathlib import Path

import pytest

import hipbind
from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import store
from tests.abi.signatures import signatures_of

# The header declares it but the library lacks it, so calling it raises UnavailableError.
DECLARED_ONLY = {"hipExternalMemoryGetMappedMipmappedArray"}


@pytest.mark.skipif(not os.environ.get("ROCM_LIB"), reason="ROCM_LIB does not name ROCm 7.2's lib/")
@pytest.mark.parametrize("library", hipbind.LIBRARIES)
def test_exported(library):
    soname = store.load_libraries(BUNDLED_SPECS)[library].files["rocm-7"][0]
    command = ["nm", "-D", "--defined-only", "-j", Path(os.environ["ROCM_LIB"], soname)]
    exported = {
        line.partition("@")[0] for line in subprocess.check_output(command, text=True).split()
    }
    bound = {item.symbol or name for name, item in signatures_of(library).items()}
    assert bound - exported <= DECLARED_ONLY
