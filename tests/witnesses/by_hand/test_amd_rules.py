"""Where AMD's runtime differs from CUDA's, and hipbind counts on it."""

import subprocess
import sys

import pytest

import hipbind
from hipbind import hip
from tests.kernels import kinds

pytestmark = pytest.mark.usefixtures("emulator")


def test_unloading_a_module_spoils_a_capture():
    module = hip.hipModuleLoadData(kinds.kernel("idle").code)
    with hip.hipStreamCreate() as stream:
        hip.hipStreamBeginCapture(stream, hip.hipStreamCaptureModeGlobal)
        with pytest.raises(hipbind.StatusError):
            module.close()
        with pytest.raises(hipbind.StatusError, match="Invalidated"):
            hip.hipStreamEndCapture(stream)
    hip.hipGetLastError()


def test_the_last_error_stays_until_it_is_read():
    with pytest.raises(hipbind.StatusError):
        hip.hipSetDevice(9)
    hip.hipSetDevice(0)
    assert [hip.hipGetLastError() for _ in range(2)] == [hip.hipErrorInvalidDevice, hip.hipSuccess]


@pytest.mark.parametrize(
    ("first", "devices"), [("hip.hipRuntimeGetVersion()", 2), ("hipbind.target()", 1)]
)
def test_asking_its_version_starts_the_runtime_and_the_target_does_not(first, devices):
    program = f"""
import os, hipbind
from hipbind import hip
{first}
os.environ["HIP_VISIBLE_DEVICES"] = "0"
print(hip.hipGetDeviceCount())
"""
    assert int(subprocess.check_output([sys.executable, "-c", program])) == devices
