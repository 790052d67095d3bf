"""What `help()` says of `info`, and of the routines that ROCm lacks, against AMD's libraries."""

import ctypes
import re
from importlib import import_module

import numpy as np
import pytest

import hipbind
from hipbind import hip, rocblas, rocsolver

pytestmark = pytest.mark.usefixtures("emulator")

# x86-64: at most `endbr64`, then a constant result or none, then `ret`.
STUB = re.compile(rb"(\xf3\x0f\x1e\xfa)?(\xb8....|\x0f\x57\xc0)?\xc3", re.DOTALL)
LACKING = "ROCm does not implement it"


def help_of(routine):
    return " ".join(routine.__doc__.split())


def routines_of(library):
    module = import_module(f"hipbind.{library}")
    return {name: each for name, each in vars(module).items() if hasattr(each, "__code__")}


@pytest.mark.parametrize(
    ("library", "release"),
    [("hipblas", 3), ("hipsolver", 1), ("hipsparse", 4), ("hipfft", 0), ("hipfftw", 0)],
)
def test_help_owns_up_to_exactly_the_stubs(library, release):
    loaded, routines = ctypes.CDLL(f"lib{library}.so.{release}"), routines_of(library)
    code = {name: ctypes.string_at(loaded[name], 16) for name in routines if hasattr(loaded, name)}
    stubs = {name for name in code if STUB.match(code[name])}
    assert stubs == {name for name in routines if LACKING in help_of(routines[name])}


def test_what_help_says_that_hip_lacks_fails():
    arguments = {
        "hipCtxGetApiVersion": [None],
        "hipCtxSetCacheConfig": [hip.hipFuncCachePreferL1],
        "hipCtxSetSharedMemConfig": [hip.hipSharedMemBankSizeDefault],
        "hipMemMapArrayAsync": [[hip.hipArrayMapInfo()], 1, None],
    }
    lacking = {name: each for name, each in routines_of("hip").items() if LACKING in help_of(each)}
    assert len(lacking) == 11
    with hip.hipGraphCreate(0) as graph:
        for name, routine in lacking.items():
            if name.endswith("Node"):
                parameters = getattr(hip, f"hipExternalSemaphore{name[29:]}Params")()
                with pytest.raises(hipbind.UnavailableError):
                    routine(graph, None, 0, parameters)
            else:
                with pytest.raises(hipbind.StatusError, match="hipErrorNotSupported"):
                    routine(*arguments.get(name, []))
    hip.hipGetLastError()


def diagonal(*values):
    return hipbind.to_device(np.asfortranarray(np.diag(np.array(values, "f8"))))


def arrays(dtype, count):
    return [hipbind.zeros(3, dtype) for _ in range(count)]


def test_info_counts_as_help_says():
    upper, flat = rocblas.rocblas_fill_upper, (1, 0, 0)  # the first zero is the second element
    problem = rocsolver.rocblas_eform_ax, rocsolver.rocblas_evect_none, upper, 3
    calls = {
        "getrf": ([3, 3, diagonal(*flat), 3, *arrays("i4", 1)], "i if U[i, i] is the first", 2),
        "potrf": ([upper, 3, diagonal(*flat), 3], "i if the leading i by i block of A", 2),
        "potri": ([upper, 3, diagonal(*flat), 3], "i if element [i, i] of the factor", 2),
        "trtri": (
            [upper, rocblas.rocblas_diagonal_non_unit, 3, diagonal(*flat), 3],
            "i if A[i, i] is the first zero",
            2,
        ),
        "sytrf": (
            [rocblas.rocblas_fill_lower, 3, diagonal(*flat), 3, *arrays("i4", 1)],
            "i if D[i, i] is the first",
            2,
        ),
        "gels": (
            [rocblas.rocblas_operation_none, 3, 3, 1, diagonal(*flat), 3, *arrays("f8", 1), 3],
            "i if A lacks full rank",
            2,
        ),
        "sygv": (
            [*problem, diagonal(1, 2, 3), 3, diagonal(*flat), 3, *arrays("f8", 2)],
            "n + i if the leading i by i block of B",
            3 + 2,
        ),
    }
    with rocblas.rocblas_create_handle() as handle:
        for name, (arguments, words, value) in calls.items():
            routine, info = getattr(rocsolver, f"rocsolver_d{name}"), hipbind.zeros(1, "i4")
            routine(handle, *arguments, info)
            assert (name, info.item()) == (name, value)
            assert words in help_of(routine)
