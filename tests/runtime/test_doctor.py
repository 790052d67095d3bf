import re

import pytest

from tests.doubles.fixtures import run_python
from tests.runtime.stubs import rocm, stub


def doctor(**variables):
    done = run_python("-m", "hipbind", "doctor", **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return dict(re.findall(r"^(\S+) +(.*(?:\n +.*)*)", done.stdout, re.MULTILINE))


def test_shows_platform_versions_paths_and_devices(doubles_folder):
    report = doctor(HIPBIND_LIBRARY_PATH=doubles_folder)
    assert (report["platform"], report["runtime"], report["target"]) == (
        "amd",
        "ROCm 7.2",
        "rocm-7",
    )
    assert report["hipblas"] == str(doubles_folder / "libhipblas.so.3")
    assert re.findall(r"\d: .*", report["devices"]) == [
        f"{i}: Test double, gfx000, 6.0 GiB" for i in (0, 1)
    ]


@pytest.mark.parametrize("variable", ["HIP_PLATFORM", "HIPBIND_TARGET"])
def test_bad_setting_is_a_finding(variable):
    assert f"{variable} is 'intel'" in doctor(**{variable: "intel"})["runtime"]


def test_a_stand_in_that_cannot_be_loaded_is_explained(tmp_path):
    rocm(tmp_path / "lib")
    stub(tmp_path / "mocks/libhipblas.so.3", stub(tmp_path / "elsewhere/libmock.so"))
    report = doctor(ROCM_PATH=tmp_path, HIPBIND_LIBRARY_PATH=tmp_path / "mocks")
    assert "Could not load hipblas: libmock.so" in report["hipblas"]


def test_library_that_the_target_lacks():
    assert doctor(HIPBIND_TARGET="cuda-13")["rocblas"] == "not part of cuda-13"


@pytest.mark.parametrize("target", ["", "rocm-7"])
def test_with_nothing_installed(target):
    code = """
from hipbind_runtime import doctor
from hipbind_runtime.loader import locations
locations._named = lambda stem, paths: []
raise SystemExit(doctor.main())
"""
    done = run_python("-c", code, HIPBIND_TARGET=target)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Install ROCm's hip-runtime-amd package" in done.stdout
    if target:
        assert "not found in those places either. Install ROCm's rocfft package" in done.stdout
