"""The generated tests must fail when a template is wrong."""

import shutil

import pytest

from hipbind_gen import templating
from hipbind_gen.resources import TEMPLATES
from tests.generator.support import edit, run_generated_tests

SIGNATURES, WRAPPERS = "package/signatures.py.jinja", "package/wrappers.py.jinja"
FAULTS = {
    "two arguments swapped": (
        WRAPPERS,
        "wrapper.arguments,",
        "wrapper.arguments[:1] + wrapper.arguments[1:3][::-1] + wrapper.arguments[3:],",
        "hipfftMakePlan2d",
    ),
    "int64 narrowed": (SIGNATURES, "(item,", '(item.replace("=int64", "=int32"),', "PlanMany64"),
    "int32 widened": (SIGNATURES, "(item,", '(item.replace("=int32", "=int64"),', "hipfftPlan1d"),
    "output narrowed": (
        SIGNATURES,
        "(item,",
        '(item.replace("Returned(uint64", "Returned(int32"),',
        "hipfftEstimate1d",
    ),
    "output dropped": (WRAPPERS, '"return _c."', '"_c."', "hipfftGetVersion"),
    "status ignored": (
        SIGNATURES,
        "(item,",
        '(item.replace("Status(hipfftResult)", "Status(hipfftResult, tuple(hipfftResult))"),',
        "hipfftExecC2C",
    ),
}


@pytest.fixture
def templates(tmp_path, monkeypatch):
    copy = shutil.copytree(TEMPLATES, tmp_path / "templates")
    monkeypatch.setattr(templating, "TEMPLATES", copy)
    templating._environment.cache_clear()
    yield copy
    templating._environment.cache_clear()


def test_they_pass_with_the_real_templates(gen, specs, out):
    gen("generate", "--specs", specs, "--out", out)
    done = run_generated_tests(out, "--ignore=tests/test_hip.py")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("fault", FAULTS)
def test_they_catch(fault, templates, gen, specs, out):
    template, old, new, routine = FAULTS[fault]
    edit(templates / template, old, new)
    assert gen("generate", "--specs", specs, "--out", out).status == 0
    done = run_generated_tests(out, "--ignore=tests/test_hip.py", "-k", routine)
    assert done.returncode == 1
    assert "FAILED tests/test_hipfft.py::test_hipfft" in done.stdout
    assert "NameError" not in done.stdout
