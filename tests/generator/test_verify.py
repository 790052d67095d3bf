"""`hipbind-gen verify`, on ROCm's own headers and on changed copies of them."""

import shutil

import pytest

from tests.generator.support import edit


@pytest.fixture
def installed(rocm_include, tmp_path):
    """As ROCm has been laid out since 7.11."""
    pytest.importorskip("clang", reason="libclang, from the extra `headers`, is not installed")
    include = tmp_path / "rocm/core-7.2/include"
    for folder in ("hip", "hipfft"):
        shutil.copytree(rocm_include / folder, include / folder)
    return include


def test_the_headers_that_the_bindings_were_made_from_are_safe(gen, specs, installed):
    done = gen("verify", installed.parents[1], "--specs", specs)
    assert (done.status, done.out.splitlines()[0]) == (0, f"ROCm 7.2, in {installed}")
    assert "Not compared, since their headers are not installed:\n  roctx" in done.out
    assert "wrongly" not in done.out


def test_it_lists_what_would_be_called_wrongly_and_what_is_new(gen, specs, installed):
    header = installed / "hipfft/hipfft.h"
    edit(
        header,
        "hipfftSetAutoAllocation(hipfftHandle plan, int",
        "hipfftSetAutoAllocation(hipfftHandle plan, long",
    )
    edit(header, "HIPFFT_C2C = 0x29", "HIPFFT_C2C = 0x28")
    edit(header, "hipfftGetVersion(", "hipfftGetRelease(")
    done = gen("verify", installed, "--specs", specs)
    report = " ".join(done.out.split())
    assert done.status == 1
    assert "its argument autoAllocate has another type: hipfftSetAutoAllocation" in report
    assert "hipfftType has other values: hipfftEstimate1d" in report
    assert "HIPFFT_C2C is 40, not 41" in report
    assert "UnavailableError: hipfftGetVersion" in report
    assert "hipfft: hipfftGetRelease" in report.partition("New, and not bound:")[2]
    assert f"hipbind-gen upgrade --headers {installed}" in report


def test_a_folder_without_headers_is_named(gen, specs, tmp_path):
    (tmp_path / "core-7..2").mkdir()
    done = gen("verify", tmp_path, "--specs", specs)
    assert done.status != 0
    assert f"{tmp_path}: holds no include/hip/" in done.err
