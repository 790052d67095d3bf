"""What would corrupt memory on a GPU is reported, with the kernel's name."""

import ctypes
import os
import signal

import numpy as np
import pytest

import hipbind
from hipbind import Kernel, Pointer, hip
from tests.doubles.fixtures import run_python
from tests.emulator import probe
from tests.emulator.plugin import faults_so_far
from tests.emulator.probe import Mark

SOURCE = """
__global__ void move(char *to, const char *from) { *to = *from; }
__device__ void idle() {}
extern "C" __global__ void export_idle(size_t *function) { *function = (size_t)idle; }
__global__ void call(size_t *function) { ((void (*)())*function)(); }
__global__ void stop() { __builtin_trap(); }
__global__ void draw() { asm volatile("exp mrt0 off, off, off, off done"); }
"""
OVERRUN = f"""
import hipbind
from hipbind import hip

def test_overrun():
    x = hipbind.zeros(5, "i1")
    hipbind.Kernel({SOURCE!r}, "move")(1, 1, hipbind.Pointer(int(x.pointer) + 5), x)
"""


@pytest.fixture(scope="module")
def move():
    kernel = Kernel(SOURCE, "move")
    return lambda to, source: kernel(1, 1, Pointer(to), Pointer(source))


@pytest.fixture
def start():
    """Of five bytes on the device."""
    array = hipbind.zeros(5, "i1")
    yield int(array.pointer)


def faults():
    return [(fault.kind, fault.kernel.partition("(")[0]) for fault in faults_so_far()]


@pytest.mark.parametrize("offset", [-1, 5, 4096, 100_000])
@pytest.mark.parametrize("is_write", [False, True])
def test_one_byte_outside_an_allocation(move, start, offset, is_write):
    move(start, start + 4)
    assert faults() == []
    move(start + offset * is_write, start + offset * (not is_write))
    [fault] = faults_so_far()
    assert fault[:2] == ("out of bounds", "move(char*, char const*)")
    assert fault[3:] == (start, start + offset, start + offset + 1, is_write)


def test_freed_memory(move, start):
    hip.hipFree(freed := hip.hipMalloc(5))
    move(start, int(freed))
    assert faults() == [("freed memory", "move")]


def test_host_memory_is_foreign_unless_it_is_pinned(move, start):
    host = np.full(4096, 7, "i1")
    hip.hipHostRegister(host, host.nbytes, 0)
    move(start, host.ctypes.data)
    assert faults() == []
    assert probe.contents(start, 1) == 7
    hip.hipHostUnregister(host)
    for address in (host.ctypes.data, 0):
        move(start, address)
        assert faults() == [("foreign memory", "move")]


def test_another_gpu_s_memory_is_foreign_until_peer_access_is_on():
    """HIP never closes memory to a peer again, so this has a process of its own."""
    program = f"""
import numpy as np, hipbind
from hipbind import hip
from tests.emulator import plugin, probe
probe.collect_faults()
theirs = hipbind.to_device(np.int8([7]))
hip.hipSetDevice(1)
mine, move = hipbind.zeros(1, "i1"), hipbind.Kernel({SOURCE!r}, "move")
def read_theirs():
    move(1, 1, mine, hipbind.Pointer(int(theirs.pointer)))
    print([fault.kind for fault in plugin.faults_so_far()], mine.numpy())
read_theirs()
hip.hipDeviceEnablePeerAccess(0, 0)
read_theirs()
"""
    done = run_python("-c", program, **os.environ)
    assert done.stdout == "['foreign memory'] [0]\n[] [7]\n", done.stderr


def test_a_copy_is_checked_too(start):
    hip.hipFree(freed := hip.hipMalloc(5))
    hsa, done = ctypes.CDLL("libhsa-runtime64.so.1"), ctypes.c_uint64()
    hsa.hsa_signal_create(ctypes.c_int64(1), 0, None, ctypes.byref(done))
    gpu, word = ctypes.c_uint64(2), ctypes.c_uint64
    hsa.hsa_amd_memory_async_copy(word(start), gpu, word(int(freed)), gpu, word(5), 0, None, done)
    hsa.hsa_signal_wait_scacquire(done, 0, word(0), word(-1), 0)
    assert faults() == [("freed memory", "a copy")]


def test_code_that_was_unloaded():
    function, call = hipbind.zeros(1, "u8"), Kernel(SOURCE, "call")
    with hip.hipModuleLoadData(call.code) as other:
        export = hip.hipModuleGetFunction(other, "export_idle")
        hip.hipModuleLaunchKernel(export, 1, 1, 1, 1, 1, 1, 0, None, [function], None)
        call(1, 1, function)
        assert faults() == []
    call(1, 1, function)
    assert faults() == [("unloaded code", "call")]


@pytest.mark.parametrize(("name", "kind"), [("stop", "trap"), ("draw", "unknown instruction")])
def test_a_kernel_that_cannot_go_on(name, kind):
    kernel = Kernel(SOURCE, name)
    kernel(1, 1)
    assert faults() == [(kind, name)]


def test_the_host_cannot_touch_device_memory():
    program = "import ctypes, hipbind; ctypes.string_at(int((x := hipbind.zeros(1)).pointer), 1)"
    assert run_python("-c", program, **os.environ).returncode == -signal.SIGSEGV


def test_a_fault_ends_a_plain_program():
    done = run_python("-c", f"{OVERRUN}\ntest_overrun()\nhip.hipDeviceSynchronize()", **os.environ)
    assert done.returncode == -signal.SIGABRT
    assert "out of bounds: it writes 1 bytes at offset 5 of an allocation of 5" in done.stderr


def test_a_fault_fails_its_own_test_and_no_other(tmp_path):
    (tmp_path / "test_it.py").write_text(f"{OVERRUN}\ndef test_innocent(): hipbind.zeros(1)")
    done = run_python("-m", "pytest", "-p", "tests.emulator.plugin", tmp_path, **os.environ)
    assert "1 failed, 1 passed" in done.stdout
    assert "test_it.py::test_overrun" in done.stdout
    assert "in move(char*, char const*)" in done.stdout


def test_a_routine_that_is_lacking_says_so_and_fails(capfd):
    assert ctypes.CDLL("libhsa-runtime64.so.1").hsa_amd_svm_prefetch_async() != 0
    assert "hsa_amd_svm_prefetch_async is not emulated" in capfd.readouterr().err


def test_marks_tell_what_was_read_before_it_was_written(move, start):
    hip.hipDeviceSynchronize()
    marks = probe.watch(start, 5)
    for to, source in ((1, 0), (2, 1), (3, 3)):
        move(start + to, start + source)
    hip.hipDeviceSynchronize()
    first = Mark.READ | Mark.READ_FIRST
    written = Mark.WRITTEN
    assert marks.tolist() == [first, written | Mark.READ, written, first | written, 0]
