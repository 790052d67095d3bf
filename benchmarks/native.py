"""Builds the C side of the benchmarks."""

import os
import shutil
import subprocess
import sysconfig
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from benchmarks.report import Skipped

_SOURCES = Path(__file__).parent / "c"


def cc(*arguments: object) -> None:
    if shutil.which("cc") is None:
        raise Skipped("needs a C compiler, cc")
    subprocess.run(["cc", *map(str, arguments)], check=True)


def shared_library(source: str, path: Path, *options: object) -> Path:
    soname = f"-Wl,-soname,{path.name}"
    cc("-O2", "-shared", "-fPIC", soname, "-o", path, _SOURCES / source, *options)
    return path


def use_idle_libraries(scratch: Path) -> Path:
    """Points hipbind and hip-python, here and in child processes, at one do-nothing hipBLAS."""
    folder = scratch / "lib"
    folder.mkdir()
    shared_library("idle_runtime.c", folder / "libamdhip64.so.7")
    hipblas = shared_library("idle_hipblas.c", folder / "libhipblas.so.3")
    (folder / "libhipblas.so").symlink_to(hipblas.name)
    os.environ.pop("HIPBIND_TARGET", None)
    os.environ.update(HIPBIND_LIBRARY_PATH=str(folder), HIP_PLATFORM="amd", ROCM_PATH=str(scratch))
    return hipblas


def bare_extension(hipblas: Path) -> ModuleType:
    include = sysconfig.get_path("include")
    link = hipblas, f"-Wl,-rpath,{hipblas.parent}"
    path = shared_library("bare.c", hipblas.with_name("bare.so"), f"-I{include}", *link)
    spec = spec_from_file_location("bare", path)
    assert spec is not None
    return module_from_spec(spec)
