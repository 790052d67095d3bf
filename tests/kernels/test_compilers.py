"""hipRTC's facts, against AMD's compiler and NVIDIA's. Neither needs a GPU."""

import json
import re
import struct
from pathlib import Path

import pytest

from tests.emulator import probe
from tests.generator.support import python

ROOT = Path(__file__).parents[2]
needs_rocm = pytest.mark.skipif(not probe.IS_EMULATED, reason="`make test-emulated` runs this")
PROGRAM = ("-m", "tests.kernels.compiling")
MANGLED = "_Z4fillIfEvPT_"  # void fill<float>(float *), by the Itanium C++ ABI
EM_AMDGPU = 224


def check_what_it_saw(done):
    assert done.returncode == 0, done.stderr[-4000:]
    seen = json.loads(done.stdout)
    assert seen["name"] == MANGLED
    assert "too short" in seen["short"] and "too short" in seen["negative"]
    assert "closed hiprtcProgram" in seen["closed"]
    assert seen["status"] == "HIPRTC_ERROR_COMPILATION"
    assert re.search(r"mine\.cu[:(]3\b.*undeclared", seen["log"]) and "\0" not in seen["log"]


@needs_rocm
@pytest.mark.parametrize(("architecture", "number"), [("gfx1100", 0x41), ("gfx90a", 0x3F)])
def test_hiprtc_gives_a_whole_code_object(tmp_path, architecture, number):
    check_what_it_saw(python(*PROGRAM, tmp_path / "code", f"--offload-arch={architecture}"))
    code = (tmp_path / "code").read_bytes()
    magic, machine, sections, flags, size, count = struct.unpack_from("<4s14xH20xQI6xHH", code)
    assert (magic, machine, flags & 0xFF) == (b"\x7fELF", EM_AMDGPU, number)
    assert len(code) == sections + size * count  # the section table comes last
    assert MANGLED.encode() in code


@needs_rocm
def test_hiprtc_gives_bitcode(tmp_path):
    done = python(*PROGRAM, tmp_path / "code", "--offload-arch=gfx1100", "-fgpu-rdc")
    check_what_it_saw(done)
    assert (tmp_path / "code").read_bytes().startswith(b"BC\xc0\xde")


@pytest.mark.skipif(probe.IS_EMULATED, reason="the emulator is AMD's; `make test` runs this")
def test_nvrtc_gives_ptx(cuda_include, tmp_path):
    libraries = str(cuda_include.parent / "lib")
    variables = {"HIPBIND_LIBRARY_PATH": libraries, "HIP_PLATFORM": "nvidia"}
    check_what_it_saw(python(*PROGRAM, tmp_path / "code", "-arch=sm_90", cwd=ROOT, **variables))
    code = (tmp_path / "code").read_bytes()
    assert b".target sm_90" in code and f".entry {MANGLED}".encode() in code
    assert code.index(0) == len(code) - 1
