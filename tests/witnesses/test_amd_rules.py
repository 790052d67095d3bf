"""Where AMD's runtime differs from CUDA's, the double follows AMD; and AMD's own odd corners."""

import pytest

PRELUDE = """
import gc, os, weakref
import numpy as np, pytest
import hipbind
from hipbind import hip, rocblas, rocsolver, rocsparse
stream, event = hip.hipStreamCreate(), hip.hipEventCreate()
hip.hipEventRecord(event, stream)

def spoils_a_capture(action):
    hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeRelaxed)
    with pytest.raises(hipbind.StatusError):
        action()
    with pytest.raises(hipbind.StatusError, match="Invalidated"):
        hip.hipStreamEndCapture(stream)
"""
PROGRAMS = {
    "a query spoils a capture": "spoils_a_capture(lambda: hip.hipEventQuery(event))",
    "unloading spoils a capture": "spoils_a_capture(hip.hipModuleLoadData(b'code').close)",
    "the last error stays until it is read": """
with pytest.raises(hipbind.StatusError):
    hip.hipSetDevice(9)
hip.hipSetDevice(0)
assert [hip.hipGetLastError(), hip.hipGetLastError()] == [hip.hipErrorInvalidDevice, hip.hipSuccess]
""",
    "the version starts the runtime": """
os.environ["HIP_VISIBLE_DEVICES"] = "0"
assert hip.hipGetDeviceCount() == 2
""",
    "retaining takes no reference": """
memory = hip.hipMemCreate(4096, hip.hipMemAllocationProp(), 0)
hip.hipMemMap(hipbind.Pointer(4096), 4096, 0, memory, 0)
with hip.hipMemRetainAllocationHandle(hipbind.Pointer(4096)) as retained:
    assert retained == memory
address = memory.detach()
hip.hipMemRelease(type(memory)(address))
with pytest.raises(hipbind.StatusError):
    hip.hipMemRelease(type(memory)(address))
""",
    "a measuring handle takes None": """
with rocblas.rocblas_create_handle() as handle:
    rocblas.rocblas_start_device_memory_size_query(handle)
    rocsolver.rocsolver_dgetrf(handle, 500, 500, None, 500, None, None)
    assert rocblas.rocblas_stop_device_memory_size_query(handle) > 0
    with pytest.raises(ValueError, match="got None"):
        rocsolver.rocsolver_dgetrf(handle, 500, 500, None, 500, None, None)
""",
    "both multipliers are kept": """
with rocsparse.rocsparse_create_handle() as handle, rocsparse.rocsparse_create_spgeam_descr() as d:
    alive = []
    for name in ("alpha", "beta"):
        alive.append(weakref.ref(scalar := np.ones(1)))
        which = getattr(rocsparse, f"rocsparse_spgeam_input_scalar_{name}")
        rocsparse.rocsparse_spgeam_set_input(handle, d, which, scalar, 8, None)
    del scalar
    assert all(each() is not None for each in alive)
""",
    "a zero pivot is an answer": """
from tests.witnesses import contents, facts, values
from tests.witnesses.caller import Caller
solve = facts.routine("rocsparse_sptrsv")
caller = Caller(solve, lambda array, *_: hipbind.to_device(array))
numbers = values.make(solve, values.SQUARE)
arguments = caller.arguments(numbers, contents.make(solve, numbers))
caller.call(arguments)
# The pivot reads as row 0, since no kernel has run.
position = np.full(1, -7, np.int64)
wanted = rocsparse.rocsparse_sptrsv_output_zero_pivot_position
handle, descriptor = arguments["handle"], arguments["sptrsv_descr"]
rocsparse.rocsparse_sptrsv_get_output(handle, descriptor, wanted, position, 8, None)
assert position == 0, position
""",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(rocm, name):
    done = rocm.python("-c", PRELUDE + PROGRAMS[name])
    assert done.returncode == 0, done.stderr


def test_a_query_reads_the_event_s_destroyed_stream(rocm):
    done = rocm.python("-c", f"{PRELUDE}stream.close()\nhip.hipEventQuery(event)")
    assert "read a destroyed stream" in done.stderr
