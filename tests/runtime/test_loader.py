"""The loader is process-wide, so each case runs in its own interpreter, on stub libraries."""

import os
from ctypes.util import find_library

import pytest

from hipbind_runtime.loader.advice import advice
from hipbind_runtime.loader.elf import read_linkage
from hipbind_runtime.loader.locations import split_name
from hipbind_runtime.loader.vendors import VENDORS
from tests.doubles.fixtures import compile_c
from tests.runtime.stubs import FILES, cuda, rocm, stub


@pytest.mark.parametrize(("major", "minor"), [(7, 2), (7, 0), (6, 4), (5, 7)])
def test_target_follows_the_runtime(run, tmp_path, major, minor):
    rocm(tmp_path / "lib", major, minor)
    found = run("show(loader.target(), loader.runtime_version())", ROCM_PATH=tmp_path)
    assert found == [f"rocm-{major}", [major, minor], []]


@pytest.mark.parametrize("minor", [0, 1, 2, 9, 15])
def test_a_verified_release_loads_without_a_warning(run, tmp_path, minor):
    stub(tmp_path / "libhipblas.so.3", rocm(tmp_path, 7, minor))
    code = "load('hipblas'); show(loader.target())"
    assert run(code, HIPBIND_LIBRARY_PATH=tmp_path) == ["rocm-7", []]


def test_rocm_10_warns_once_of_the_libraries_that_were_not_verified(run, tmp_path):
    runtime = rocm(tmp_path, 7, 15)
    for soname in ("libhipblas.so.3", "librocblas.so.5", "librocsparse.so.1"):
        stub(tmp_path / soname, runtime)
    code = "[*map(load, ['hipblas', 'rocblas', 'rocsparse'])]; show()"
    [(warning,)] = run(code, HIPBIND_LIBRARY_PATH=tmp_path)
    assert "rocblas have not been verified on ROCm 10.0; run `hipbind-gen verify`" in warning


@pytest.mark.parametrize(("major", "minor", "soname"), [(7, 16, 3), (7, 16, 4), (8, 0, 4)])
def test_newer_release_loads_with_one_warning(run, tmp_path, major, minor, soname):
    blas = stub(tmp_path / f"libhipblas.so.{soname}", rocm(tmp_path, major, minor))
    code = "show(loader.target(), load('hipblas').path, load('hip') is load('hip'))"
    *found, (warning,) = run(code, HIPBIND_LIBRARY_PATH=tmp_path)
    assert found == ["rocm-7", blas, True]
    assert f"verified on HIP {major}.{minor} (after ROCm 10.0); run `hipbind-gen verify`" in warning


@pytest.mark.parametrize("soname", ["libamdhip64.so.4", "libamdhip64.so"])
def test_rocm_4_is_refused(run, tmp_path, soname):
    rocm(tmp_path, 4, 5, soname=soname)
    message, _ = run("show(attempt(loader.target))", HIPBIND_LIBRARY_PATH=tmp_path)
    assert "from ROCm 4, and hipbind needs ROCm 5 or later" in message


def test_cuda_12_is_refused(run, tmp_path):
    cuda(tmp_path / "lib64", 12)
    message, _ = run("show(attempt(loader.target))", CUDA_HOME=tmp_path)
    assert "from CUDA 12, and hipbind needs CUDA 13 or later" in message


@pytest.mark.parametrize(
    ("drivers", "platform", "expected"),
    [
        ((), "", "rocm-7"),
        (("/dev/kfd",), "", "rocm-7"),
        (("/dev/nvidiactl",), "", "cuda-13"),
        (("/dev/kfd", "/dev/nvidiactl"), "", "rocm-7"),
        (("/dev/kfd",), "nvidia", "cuda-13"),
        (("/dev/nvidiactl",), "amd", "rocm-7"),
    ],
)
def test_platform_where_both_are_installed(run, tmp_path, drivers, platform, expected):
    rocm(tmp_path / "lib")
    cuda(tmp_path / "site-packages/nvidia/cu13/lib")
    found = run("show(loader.target())", drivers, ROCM_PATH=tmp_path, HIP_PLATFORM=platform)
    assert found == [expected, []]


def test_runtime_in_use_decides_between_two_drivers(run, tmp_path):
    rocm(tmp_path / "lib")
    code = f"ctypes.CDLL({cuda(tmp_path / 'wheel')!r}); show(loader.target())"
    assert run(code, ("/dev/kfd", "/dev/nvidiactl"), ROCM_PATH=tmp_path) == ["cuda-13", []]
    assert run(code, ("/dev/kfd",), ROCM_PATH=tmp_path) == ["rocm-7", []]


def test_pip_installed_cuda_with_its_dependencies(run, tmp_path):
    folder = tmp_path / "site-packages/nvidia/cu13/lib"
    cuda(folder)
    sparse = stub(folder / "libcusparse.so.12", stub(folder / "libnvJitLink.so.13"))
    found = run("show(loader.target(), load('hipsparse').path, attempt(load, 'rocblas'))")
    assert found[:2] == ["cuda-13", sparse]
    assert found[2].startswith("UnavailableError: rocblas does not exist on cuda-13")


def test_cusparse_of_cuda_12_is_not_taken_for_13(run, tmp_path):
    cuda(tmp_path)
    stub(tmp_path / "libcusparse.so.12", stub(tmp_path / "libnvJitLink.so.12"))
    message, _ = run("show(attempt(load, 'hipsparse'))", HIPBIND_LIBRARY_PATH=tmp_path)
    assert "so it is from CUDA 12" in message
    assert "pip install nvidia-cusparse" in message


def test_pip_installed_rocm_spans_folders(run, tmp_path):
    site = tmp_path / "site-packages"
    runtime = rocm(site / "_rocm_sdk_core/lib")
    marker = stub(site / "_rocm_sdk_core/lib/libroctx64.so.4")
    backend = stub(site / "_rocm_sdk_libraries_gfx110X/lib/librocblas.so.5", runtime, marker)
    blas = stub(site / "_rocm_sdk_libraries_gfx110X/lib/libhipblas.so.3", backend)
    assert run("show(load('hip').path, load('hipblas').path)") == [runtime, blas, []]


def test_search_order(run, tmp_path):
    folders = ["asked", "loaded", "site-packages/_rocm_sdk_core/lib", "rocm/lib", "linker"]
    markers = [stub(tmp_path / folder / "libroctx64.so.4") for folder in folders]
    settings = {
        "HIPBIND_TARGET": "rocm-7",
        "HIPBIND_LIBRARY_PATH": f"{tmp_path}/absent:{tmp_path}/asked",
        "ROCM_PATH": tmp_path / "rocm",
        "LD_LIBRARY_PATH": f"{tmp_path}/linker:{os.environ.get('LD_LIBRARY_PATH', '')}",
    }
    code = f"""
        if exists({markers[1]!r}): ctypes.CDLL({markers[1]!r})
        show(load('roctx').path)
    """
    for expected in markers:
        assert run(code, **settings) == [expected, []]
        os.remove(expected)


@pytest.mark.parametrize("name", ["libamdhip64.so", "libamdhip64-1a2b3c4d.so.6"])
def test_runtime_that_torch_loaded_is_reused(run, tmp_path, name):
    bundled = rocm(tmp_path / "wheel", 6, 4, soname=name)
    blas = stub(tmp_path / "wheel/libhipblas.so", bundled, runpath="$ORIGIN")
    stub(tmp_path / "lib/libhipblas.so.3", rocm(tmp_path / "lib"))
    code = f"""
        ctypes.CDLL({bundled!r})
        show(loader.target(), load('hipblas').path, locations.mapped('libamdhip64'))
    """
    assert run(code, ROCM_PATH=tmp_path) == ["rocm-6", blas, [bundled], []]


def test_runtime_of_a_torch_that_is_not_yet_imported_is_preferred(run, tmp_path):
    bundled = rocm(tmp_path / "site-packages/torch/lib", name="libamdhip64.so")
    rocm(tmp_path / "lib")
    assert run("show(load('hip').path)", ROCM_PATH=tmp_path) == [bundled, []]


def test_second_runtime_is_not_mapped_even_when_asked_for(run, tmp_path):
    first, second = rocm(tmp_path / "first"), rocm(tmp_path / "second")
    code = f"ctypes.CDLL({first!r}); show(load('hip').path, locations.mapped('libamdhip64'))"
    *found, (warning,) = run(code, HIPBIND_LIBRARY_PATH=tmp_path / "second")
    assert found == [first, [first]]
    assert f"not {second}" in warning


@pytest.mark.parametrize("name", ["rocsparse", "hiprand"])
def test_library_of_another_major_with_the_same_soname_is_refused(run, tmp_path, name):
    runtime, old = rocm(tmp_path / "new"), rocm(tmp_path / "lib", 6, 4)
    stub(tmp_path / "lib/librocsparse.so.1", old, runpath="$ORIGIN")
    backend = stub(tmp_path / "lib/librocrand.so.1", old, runpath="$ORIGIN")
    stub(tmp_path / "lib/libhiprand.so.1", backend, runpath="$ORIGIN")
    code = f"show(attempt(load, {name!r}), locations.mapped('libamdhip64'))"
    message, runtimes, _ = run(code, HIPBIND_LIBRARY_PATH=tmp_path / "new", ROCM_PATH=tmp_path)
    assert f"it needs {old}, not the runtime {runtime}" in message
    assert runtimes == [runtime]


def test_unversioned_link_to_another_release_is_refused(run, tmp_path):
    rocm(tmp_path)
    (tmp_path / "libhipblas.so").symlink_to(stub(tmp_path / "old/libhipblas.so.2"))
    message, _ = run("show(attempt(load, 'hipblas'))", HIPBIND_LIBRARY_PATH=tmp_path)
    assert "it is libhipblas.so.2, from another release than rocm-7" in message


def test_named_target_needs_no_runtime(run, tmp_path):
    stub(tmp_path / "libhipblas.so.2", source="int present;")
    code = """
        blas = load('hipblas')
        show(loader.target(), loader.runtime_version(), blas.address('absent'), blas.address('present') > 0)
    """  # noqa: E501
    found = run(code, HIPBIND_TARGET="rocm-6", HIPBIND_LIBRARY_PATH=tmp_path)
    assert found == ["rocm-6", None, None, True, []]


def test_named_target_refuses_another_runtime(run, tmp_path):
    rocm(tmp_path)
    code = "show(attempt(load, 'hip'))"
    message, _ = run(code, HIPBIND_TARGET="rocm-6", HIPBIND_LIBRARY_PATH=tmp_path)
    assert "from ROCm 7, and HIPBIND_TARGET is rocm-6" in message


@pytest.mark.parametrize(
    ("variable", "allowed"), [("HIP_PLATFORM", "amd or nvidia"), ("HIPBIND_TARGET", "rocm-7")]
)
def test_unknown_setting_lists_the_choices(run, variable, allowed):
    message, _ = run("show(attempt(loader.target))", **{variable: "intel"})
    assert f"{variable} is 'intel'" in message
    assert allowed in message


def test_missing_library_lists_places_and_package_and_can_be_retried(run, tmp_path):
    rocm(tmp_path / "lib")
    late = stub(tmp_path / "late/libhipfft.so.0")
    code = f"""
        message = attempt(load, 'hipfft')
        os.environ['HIPBIND_LIBRARY_PATH'] = {str(tmp_path / "late")!r}
        show(message, load('hipfft').path)
    """
    message, path, _ = run(code, ROCM_PATH=tmp_path, HIPBIND_LIBRARY_PATH=tmp_path / "absent")
    assert message.startswith("LibraryNotFoundError: Could not load hipfft (libhipfft.so.0)")
    for part in (f"{tmp_path}/absent", f"{tmp_path}/lib64", "/opt/rocm/lib", "hipfft-package"):
        assert part in message
    assert path == late


def test_a_refused_runtime_that_was_asked_for_is_not_replaced_by_the_other_vendors(run, tmp_path):
    rocm(tmp_path / "asked", 4, 5)
    cuda(tmp_path / "site-packages/nvidia/cu13/lib")
    message, _ = run("show(attempt(loader.target))", HIPBIND_LIBRARY_PATH=tmp_path / "asked")
    assert "from ROCm 4" in message


def test_with_no_runtime_the_error_still_names_the_library(run):
    message, _ = run("show(attempt(load, 'hipfft'))")
    assert message.startswith("LibraryNotFoundError: hipfft (ROCm's hipfft-package package) needs")
    assert "hip-runtime-amd" in message


def test_nothing_installed_names_both_vendors(run):
    message, version, _ = run("show(attempt(loader.target), loader.runtime_version())")
    assert "hip-runtime-amd" in message
    assert "pip install nvidia-cuda-runtime" in message
    assert version is None


@pytest.mark.parametrize(("kept", "reason"), [(0, "not a 64-bit"), (4500, "truncated")])
def test_damaged_file_is_reported(run, tmp_path, kept, reason):
    os.truncate(rocm(tmp_path), kept)
    message, _ = run("show(attempt(loader.target))", HIPBIND_LIBRARY_PATH=tmp_path)
    assert reason in message


def test_threads_share_one_first_load(run, tmp_path):
    stub(tmp_path / "a folder [1]/libhipblas.so.3", rocm(tmp_path / "a folder [1]", 7, 19))
    code = """
        from concurrent.futures import ThreadPoolExecutor
        from threading import Barrier
        sys.setswitchinterval(1e-6)
        start = Barrier(8)
        def first_call(_):
            start.wait()
            return load('hipblas')
        show(len(set(ThreadPoolExecutor(8).map(first_call, range(8)))))
    """
    distinct, warnings = run(code, HIPBIND_LIBRARY_PATH=tmp_path / "a folder [1]")
    assert (distinct, len(warnings)) == (1, 1)


def test_a_child_can_load_what_another_thread_was_loading_at_the_fork(run, tmp_path):
    rocm(tmp_path)
    code = """
        import signal, threading
        holder = threading.Thread(target=loader.runtimes.lock.acquire)
        holder.start()
        holder.join()
        if not os.fork():
            signal.alarm(60)
            load('hip')
            os._exit(0)
        show(os.wait()[1])
    """
    assert run(code, HIPBIND_LIBRARY_PATH=tmp_path) == [0, []]


def test_real_libraries_of_the_system(run):
    soname = find_library("amdhip64")
    if soname is None or find_library("hipsparse") is None:
        pytest.skip("the system has no HIP runtime with hipSPARSE")
    code = "show(loader.runtime_version()[0], load('hipsparse').address('hipsparseCreate') > 0)"
    found = run(code, isolated=False, HIP_PLATFORM="amd")
    assert found[:2] == [split_name(soname)[1], True]


def test_real_cuda_wheels(run, cuda_include):
    if not (cuda_include.parent / "lib/libcublas.so.13").exists():
        pytest.skip("these CUDA headers came without libraries")
    code = "show(loader.target(), load('hipblas').address('cublasCreate_v2') > 0)"
    found = run(code, isolated=False, HIPBIND_LIBRARY_PATH=cuda_include.parent / "lib")
    assert found[:2] == ["cuda-13", True]


def test_linkage_is_what_the_linker_was_told(tmp_path):
    path = stub(tmp_path / "a.so", rocm(tmp_path), soname="libb.so.2", runpath="$ORIGIN/x:/y")
    assert read_linkage(path) == ("libb.so.2", ("libamdhip64.so.7",), (f"{tmp_path}/x", "/y"))


def test_newest_known_releases_are_those_of_the_headers(rocm_include, cuda_include):
    newest = (vendor.newest_known("hip", read=True) for vendor in VENDORS.values())
    (rocm_major, rocm_minor), (cuda_major, cuda_minor) = newest
    source = f"""
        #include <hip/hip_version.h>
        #include <cuda_runtime_api.h>
        _Static_assert(HIP_VERSION_MAJOR == {rocm_major} && HIP_VERSION_MINOR == {rocm_minor}, "");
        _Static_assert(CUDART_VERSION == {cuda_major * 1000 + cuda_minor * 10}, "");
    """
    includes = ["-isystem", rocm_include, "-isystem", cuda_include]
    compile_c("-fsyntax-only", *includes, "-x", "c", "-", source=source)


def test_the_wheels_that_advice_names_have_the_libraries(cuda_include):
    records = cuda_include.parents[2].glob("*.dist-info/RECORD")
    wheels = {
        each.parent.name.split("-")[0].replace("_", "-"): each.read_text() for each in records
    }
    if not wheels:
        pytest.skip("these CUDA headers are not from NVIDIA's wheels")
    for soname in (soname for files in FILES.values() for soname in files.get("cuda-13", ())):
        wheel = advice(VENDORS["nvidia"], soname, "", None).rpartition(" ")[2].rstrip("`")
        assert f"/{soname}," in wheels.get(wheel, ""), (soname, wheel)
