"""Hooks that make a fault on an emulated GPU fail the test whose work caused it."""

import pytest

from hipbind import hip
from tests.emulator import probe


def pytest_sessionstart():
    probe.collect_faults()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    finally:
        if faults := faults_so_far():
            pytest.fail("\n".join(fault.message for fault in faults), pytrace=False)


pytest_runtest_setup = pytest_runtest_teardown = pytest_runtest_call


def faults_so_far():
    """It first waits for every GPU."""
    current = hip.hipGetDevice()
    for device in range(hip.hipGetDeviceCount()):
        hip.hipSetDevice(device)
        hip.hipDeviceSynchronize()
    hip.hipSetDevice(current)
    return probe.take_faults()
