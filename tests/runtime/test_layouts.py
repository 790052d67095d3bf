"""Where ROCm's packages put it, and machines that have more than one of a thing."""

import os

import pytest

from tests.runtime.stubs import cuda, rocm, stub

PATH_OF = "show(attempt(lambda: load({!r}).path))"
RUNTIME = "int hipGetDevice(void) { return 0; }"


@pytest.mark.parametrize("variable", ["ROCM_PATH", "HIP_PATH", "ROCM_HOME"])
def test_the_newest_release_under_a_root(run, tmp_path, variable):
    rocm(tmp_path / "core-7.9/lib")
    newest = rocm(tmp_path / "core-7.14/lib")
    assert run(PATH_OF.format("hip"), **{variable: tmp_path}) == [newest, []]
    (tmp_path / "core").symlink_to("core-7.9")
    (selected, _) = run(PATH_OF.format("hip"), **{variable: tmp_path})
    assert "core-7.9" in os.path.realpath(selected)


@pytest.mark.parametrize(
    ("folder", "variable"),
    [("hipblas", None), ("own", "HIPBLAS_PATH"), ("own", "CMAKE_PREFIX_PATH")],
)
def test_a_prefix_for_each_library(run, tmp_path, folder, variable):
    blas = stub(tmp_path / folder / "lib/libhipblas.so.3", rocm(tmp_path / "hip/lib"))
    variables = {variable: tmp_path / folder} if variable else {}
    assert run(PATH_OF.format("hipblas"), ROCM_PATH=tmp_path, **variables) == [blas, []]


@pytest.mark.parametrize(
    ("versions", "named", "expected"),
    [
        ([0, 110002], "", "gfx110X_all/lib"),
        ([0, 90402], "", "gfx94X_dcgpu/lib"),
        ([90010], "", "the GPUs are gfx90a; set ROCM_SDK_TARGET_FAMILY"),
        ([110000, 90402], "", "the GPUs are gfx942, gfx1100"),
        ([], "", "the driver names no GPU"),
        ([], "gfx94X-dcgpu", "gfx94X_dcgpu/lib"),
    ],
)
def test_the_wheel_for_this_gpu(run, tmp_path, versions, named, expected):
    runtime = rocm(tmp_path / "site-packages/_rocm_sdk_core/lib")
    for family in ("gfx110X_all", "gfx94X_dcgpu"):
        stub(tmp_path / f"site-packages/_rocm_sdk_libraries_{family}/lib/libhipblas.so.3", runtime)
    for node, version in enumerate(versions):
        (folder := tmp_path / f"nodes/{node}").mkdir(parents=True)
        (folder / "properties").write_text(f"simd_count 4\ngfx_target_version {version}\n")
    code = (
        "from hipbind_runtime.loader import families\nfamilies._TOPOLOGY = sys.argv[2] + '/nodes'\n"
    )
    found, _ = run(code + PATH_OF.format("hipblas"), ROCM_SDK_TARGET_FAMILY=named)
    assert expected in found
    assert found.startswith("LibraryNotFoundError") == (not expected.endswith("/lib"))


@pytest.mark.parametrize("has_torch", [True, False])
def test_two_runtimes_in_the_process(run, tmp_path, has_torch):
    system = stub(tmp_path / "a/libamdhip64.so.7", source=RUNTIME)
    bundled = stub(tmp_path / "torch/lib/libamdhip64.so.6", source=RUNTIME)
    torch = stub(tmp_path / "torch/lib/libtorch_hip.so", bundled, runpath="$ORIGIN")
    loaded = [system, torch if has_torch else bundled]
    found, _ = run(f"list(map(ctypes.CDLL, {loaded}))\n" + PATH_OF.format("hip"))
    assert found == bundled if has_torch else "name the folder of one in HIPBIND_LIB" in found


def test_a_library_that_is_bound_to_the_other_runtime_is_passed_over(run, tmp_path):
    system, own = (stub(tmp_path / f"{n}/libamdhip64.so.7", source=RUNTIME) for n in "ab")
    blas = stub(tmp_path / "a/libhipblas.so.3", system, runpath="$ORIGIN")
    code = f"list(map(ctypes.CDLL, {[blas, own]}))\n" + PATH_OF.format("hipblas")
    found, _ = run(code, HIPBIND_LIBRARY_PATH=tmp_path / "b")
    assert f"it is bound to another HIP runtime than {own}" in found


@pytest.mark.parametrize(
    ("folder", "advice"),
    [
        ("core-7.14/lib", "ROCm's amdrocm-sparse7.14 package"),
        ("_rocm_sdk_core/lib", "pip install rocm[libraries]"),
        ("usr/lib/x86_64-linux-gnu", "the distribution's libhipsparse4 package"),
        ("rocm-7.2.0/lib", "ROCm's hipsparse-package package"),
    ],
)
def test_advice_fits_the_installation(run, tmp_path, folder, advice):
    rocm(tmp_path / folder)
    assert advice in run(PATH_OF.format("hipsparse"), HIPBIND_LIBRARY_PATH=tmp_path / folder)[0]


@pytest.mark.parametrize(("is_nvidia_s", "target"), [(False, "rocm-7"), (True, "cuda-13")])
def test_wsl_has_one_device_for_both_vendors(run, tmp_path, is_nvidia_s, target):
    runtimes = rocm(tmp_path / "lib"), cuda(tmp_path / "lib")
    driver = tmp_path / ("lib" if is_nvidia_s else "absent")
    code = f"""
        from hipbind_runtime.loader import vendors
        vendors._WSL_CUDA = {str(driver)!r}
        ctypes.CDLL({runtimes[not is_nvidia_s]!r})  # which would otherwise decide
        show(loader.target())
    """
    assert run(code, ("/dev/dxg",), ROCM_PATH=tmp_path, CUDA_HOME=tmp_path) == [target, []]


def test_hcc_is_amd(run, tmp_path):
    rocm(tmp_path / "lib")
    assert run("show(loader.target())", ROCM_PATH=tmp_path, HIP_PLATFORM="hcc") == ["rocm-7", []]


def test_falling_back_says_why_the_first_vendor_failed(run, tmp_path):
    rocm(tmp_path / "lib", 4, 5)
    cuda(tmp_path / "lib")
    code = "show(loader.target(), attempt(load, 'rocblas'))"
    target, error, (warning,) = run(code, ROCM_PATH=tmp_path, CUDA_HOME=tmp_path)
    assert target == "cuda-13"
    assert "it is from ROCm 4" in error
    assert "it is from ROCm 4" in warning


def test_a_runtime_whose_file_tells_its_release_is_not_started(run, tmp_path):
    source = "int hipRuntimeGetVersion(int *v) { __builtin_trap(); }"
    stub(tmp_path / "libamdhip64.so.6.4.60403", soname="libamdhip64.so.6", source=source)
    code = "import hipbind.hip as hip, hipbind\n"
    code += "show(loader.runtime_version(), hipbind.available(hip.hipRuntimeGetVersion))"
    assert run(code, HIPBIND_LIBRARY_PATH=tmp_path) == [[6, 4], True, []]
