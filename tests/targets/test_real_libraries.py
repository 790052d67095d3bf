"""Calls real ROCm 5 and CUDA libraries, which need no GPU for this. Each gets its own process."""

import ast
import os
import subprocess
import sys
import textwrap

import pytest

from tests.targets.miniature import run_c

PRELUDE = """
import hipbind
from hipbind import Pointer, hip, hipblas, hiprand, hipsparse, rocsparse

def failure(call, *arguments):
    try:
        call(*arguments)
    except hipbind.StatusError as error:
        return error.status.name
    except hipbind.UnavailableError as error:
        return str(error)
"""


def printed(program, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HIP")}
    environment.pop("ROCM_PATH", None)
    environment |= {"PYTHONPATH": os.pathsep.join(sys.path), **variables}
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return ast.literal_eval(done.stdout.splitlines()[-1])


@pytest.fixture
def on_debian(debian_include):
    folder = "/usr/lib/x86_64-linux-gnu"
    return lambda program: printed(program, HIP_PLATFORM="amd", HIPBIND_LIBRARY_PATH=folder)


@pytest.fixture
def on_cuda(cuda_include):
    folder = cuda_include.parent / "lib"
    if not (folder / "libcublas.so.13").exists():
        pytest.skip("CUDA's libraries are not beside its headers")
    return lambda program: printed(program, HIP_PLATFORM="nvidia", HIPBIND_LIBRARY_PATH=str(folder))


def test_hipsparse_5_gets_its_own_values_and_gives_back_ours(on_debian, tmp_path):
    source = """
        #include <stdio.h>
        #include <hipsparse/hipsparse.h>
        int main(void) { printf("%d %d", HIPSPARSE_ORDER_ROW, HIPSPARSE_SPMV_ALG_DEFAULT); }
    """
    row, algorithm = map(int, run_c(tmp_path, source, "-D__HIP_PLATFORM_AMD__").split())
    found = on_debian("""
        import ctypes
        from hipbind_runtime import declare
        from hipbind_runtime.targets import selection
        order = hipsparse.HIPSPARSE_ORDER_ROW
        matrix = hipsparse.hipsparseCreateDnMat(2, 3, 3, Pointer(4096), hip.HIP_R_32F, order)
        raw = [ctypes.c_int64() for _ in range(6)]
        get = ctypes.CDLL("libhipsparse.so.0").hipsparseDnMatGet
        assert get(ctypes.c_void_p(int(matrix)), *map(ctypes.byref, raw)) == 0
        signature = declare.Signature(None, alg=None, opA=None, computeType=None)
        call = selection.adapt("hipbind", "hipsparse", "hipsparseSpMV", signature, "rocm-5")
        print((
            int(order),
            raw[-1].value,
            hipsparse.hipsparseDnMatGet(matrix).order.name,
            {name: n for name, _, n in call.conversions["alg"].twins}["HIPSPARSE_SPMV_ALG_DEFAULT"],
        ))
    """)
    assert found[0] != row
    assert found[1:] == (row, "HIPSPARSE_ORDER_ROW", algorithm)


def test_rocsparse_5_takes_what_it_has_and_the_rest_is_refused(on_debian):
    kind, member, routine = on_debian("""
        create = rocsparse.rocsparse_create_dnvec_descr
        spmv = rocsparse.rocsparse_spmv
        vector = create(3, Pointer(4096), rocsparse.rocsparse_datatype_f64_c)
        print((
            rocsparse.rocsparse_dnvec_get(vector).data_type.name,
            failure(create, 3, Pointer(4096), rocsparse.rocsparse_datatype_i8_r),
            failure(spmv, *[None] * spmv.__code__.co_argcount),
        ))
    """)
    assert kind == "rocsparse_datatype_f64_c"
    assert "has no rocsparse_datatype_i8_r" in member
    assert "takes 11 arguments, not 12; it needs ROCm 6" in routine


def test_cuda_gets_its_own_values_and_gives_back_ours(on_cuda):
    found = on_cuda("""
        print((
            hip.hipRuntimeGetVersion() // 1000,
            hip.hipGetErrorName(hip.hipErrorInvalidDevicePointer),
            hip.hipGetErrorName(hip.hipErrorOutOfMemory),
            failure(hipblas.hipblasSetVector, -1, 0, None, 0, None, 0),
            failure(hiprand.hiprandCreateGeneratorHost, hiprand.HIPRAND_RNG_PSEUDO_XORWOW),
            failure(hip.hipGetErrorName, hip.hipErrorRuntimeOther),
        ))
    """)
    assert found[:-1] == (
        13,
        "cudaErrorInvalidDevicePointer",
        "cudaErrorMemoryAllocation",
        "HIPBLAS_STATUS_INVALID_VALUE",
        None,
    )
    assert "has no hipErrorRuntimeOther" in found[-1]
