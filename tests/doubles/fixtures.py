"""Builds the C test doubles, and makes them the libraries that hipbind loads in this process.

The loader is process-wide, so every in-process test of the package shares these. A conftest.py
gets the fixtures with `from tests.doubles.fixtures import doubles, doubles_folder`.
"""

import ctypes
import os
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest

SOURCES = Path(__file__).parent
RUNTIME = "libamdhip64.so.7"
LIBRARIES = {
    RUNTIME: ("hip_devices.c", "hip_memory.c", "hip_streams.c"),
    "libhipblas.so.3": ("hipblas.c",),
    "librccl.so.1": ("rccl.c",),
}
ON_GPU = os.environ.get("HIPBIND_TEST_GPU") == "1"
_LOADER_VARIABLES = (
    "HIPBIND_LIBRARY_PATH",
    "HIPBIND_TARGET",
    "HIP_PLATFORM",
    "ROCM_PATH",
    "HIP_PATH",
    "ROCM_HOME",
    "CUDA_PATH",
    "CUDA_HOME",
)


def compile_c(*arguments, source=None):
    if shutil.which("cc") is None:
        pytest.skip("the test doubles need a C compiler")
    done = subprocess.run(
        ["cc", *map(str, arguments)], input=source, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def eventually(condition):
    """For what another thread does. It gives up after a minute."""
    return any(condition() or time.sleep(0.001) for _ in range(60_000))


def run_python(*arguments, **variables):
    """Runs a fresh interpreter, whose loader sees only the settings given here."""
    inherited = {name: value for name, value in os.environ.items() if name not in _LOADER_VARIABLES}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=inherited | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        text=True,
        timeout=300,
    )


# Each conftest.py that imports a fixture gets its own copy, and they must share one build.
@cache
def _build(base):
    folder = base / "doubles"
    folder.mkdir()
    for soname, sources in LIBRARIES.items():
        # -Bsymbolic: a real library in the same process must not answer a double's own calls.
        options = ["-shared", "-fPIC", "-pthread", f"-Wl,-soname,{soname},-Bsymbolic"]
        needs = [] if soname == RUNTIME else ["-Wl,--no-as-needed", folder / RUNTIME, "-lm"]
        compile_c(*options, "-o", folder / soname, *(SOURCES / name for name in sources), *needs)
    return folder


@pytest.fixture(scope="session")
def doubles_folder(tmp_path_factory):
    """The folder to give a subprocess as HIPBIND_LIBRARY_PATH."""
    return _build(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="session")
def doubles(doubles_folder):
    """Loads the doubles here. Gives the runtime's, for the `double_*` functions of abi.h."""
    if ON_GPU:
        pytest.skip("this process uses the real libraries, as HIPBIND_TEST_GPU asks")
    from hipbind_runtime import loader

    runtime = ctypes.CDLL(str(doubles_folder / RUNTIME))
    for function in ("double_is_device", "double_allocation_size", "double_allocation_device"):
        getattr(runtime, function).argtypes = [ctypes.c_void_p]
    runtime.double_allocation_size.restype = ctypes.c_size_t
    with pytest.MonkeyPatch.context() as patch:
        for variable in _LOADER_VARIABLES:
            patch.delenv(variable, raising=False)
        patch.setenv("HIPBIND_LIBRARY_PATH", str(doubles_folder))
        loaded = Path(loader.runtime().library.path).parent, loader.target()
    # The other doubles are found beside the runtime, so no setting leaks into other tests.
    assert loaded == (doubles_folder, "rocm-7"), "an earlier test used the loader in this process"
    return runtime
