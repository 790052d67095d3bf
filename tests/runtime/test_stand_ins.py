"""Test doubles that export a routine or two, used through the generated package."""

import pytest

from tests.doubles.fixtures import compile_c, run_python

BLAS = """
int hipblasCreate(void **handle) { *handle = (void *)8; return 0; }
int hipblasDscal(void *handle, int n, double *alpha, double *x, int inc) {
    return *x *= *alpha, 0;
}
"""
SCALE = """
import array, hipbind
from hipbind import hipblas
from hipbind_runtime import loader
hipbind.set_unified_memory(True)
x = array.array("d", [3])
hipblas.hipblasDscal(hipblas.hipblasCreate(), 1, 2, x, 1)
with hipblas.hipblasCreate() as handle:
    pass
print(x[0], handle.closed, hipbind.available(hipblas.hipblasSscal), loader.target_for("hipblas"))
"""
COUNT = "import hipbind.hip; print(hipbind.hip.hipGetDeviceCount(), hipbind.target())"


def build(path, source, *options):
    compile_c("-shared", "-fPIC", "-o", path, *options, "-xc", "-", source=source)


@pytest.mark.parametrize(
    ("name", "target"),
    [("libhipblas.so", "rocm-7"), ("libhipblas.so.3", "rocm-7"), ("libhipblas.so.2", "rocm-6")],
)
def test_needs_no_runtime_getter_or_destroy_routine(tmp_path, name, target):
    build(tmp_path / name, BLAS)
    done = run_python("-c", SCALE, HIPBIND_LIBRARY_PATH=tmp_path)
    assert (done.stdout, done.stderr) == (f"6.0 True False {target}\n", "")


def test_a_library_that_uses_the_runtime_must_say_its_pointer_mode(tmp_path, doubles_folder):
    runtime = doubles_folder / "libamdhip64.so.7"
    build(tmp_path / "libhipblas.so.3", BLAS, "-Wl,--no-as-needed", runtime)
    done = run_python("-c", SCALE, HIPBIND_LIBRARY_PATH=f"{tmp_path}:{doubles_folder}")
    assert "UnavailableError: hipblasDscal needs hipblasGetPointerMode" in done.stderr


@pytest.mark.parametrize(("named", "target"), [("", "rocm-7"), ("rocm-6", "rocm-6")])
def test_runtime_with_no_version(tmp_path, named, target):
    build(tmp_path / "libamdhip64.so", "int hipGetDeviceCount(int *n) { return *n = 3, 0; }")
    done = run_python("-c", COUNT, HIPBIND_LIBRARY_PATH=tmp_path, HIPBIND_TARGET=named)
    assert (done.stdout, done.stderr) == (f"3 {target}\n", "")
