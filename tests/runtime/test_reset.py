"""hipDeviceReset frees what hipbind holds, so each case has its own process and test double."""

import textwrap

import pytest

from tests.doubles.fixtures import run_python

PRELUDE = """
import copy, ctypes, os
import pytest
from hipbind import hip, hipblas, to_device
from hipbind_runtime.device import calls as device
runtime = ctypes.CDLL(os.environ["HIPBIND_LIBRARY_PATH"] + "/libamdhip64.so.7")
"""


@pytest.fixture
def run(doubles_folder):
    def run_case(code):
        script = PRELUDE + textwrap.dedent(code)
        done = run_python("-c", script, HIPBIND_LIBRARY_PATH=doubles_folder)
        assert (done.returncode, done.stderr) == (0, "")

    return run_case


def test_earlier_arrays_of_that_device_are_refused_and_never_freed(run):
    run("""
        old = to_device([[1.0, 2.0]])
        view = old.T
        with device.selected(1):
            elsewhere = to_device([3.0])
        hip.hipDeviceReset()
        uses = [
            lambda a: hip.hipMemset(a, 0, 8), lambda a: a.numpy(), lambda a: a.pointer, copy.copy,
            lambda a: a.T, lambda a: a.__cuda_array_interface__, lambda a: a.__dlpack__(stream=-1),
        ]
        for use in uses:
            for array in (old, view):
                with pytest.raises(ValueError, match="reset of its device"):
                    use(array)
        freed, device.free = [], lambda address: freed.append(address)
        del old, view, array
        assert (freed, elsewhere.numpy().tolist()) == ([], [3])
    """)


def test_lists_get_new_tables(run):
    run("""
        for _ in range(2):
            x, y = to_device([1.0]), to_device([2.0])
            with hipblas.hipblasCreate() as handle:
                hipblas.hipblasDaxpyBatched(handle, 1, 10, [x], 1, [y], 1, 1)
            assert y.numpy().tolist() == [12]
            hip.hipDeviceReset()
    """)
