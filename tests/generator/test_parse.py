"""From upstream's files to specs, and on to a package that works."""

import ast
import shutil
from pathlib import Path

import pytest

from hipbind_gen.resources import BUNDLED_SPECS
from hipbind_gen.specfile import hipfort
from tests.generator.support import edit, run_generated_tests, small_specs, snapshot

FIXTURES = Path(__file__).parents[1] / "readers/fixtures"
PAGE = FIXTURES / "pages/hipsparsecdotci.txt"


def generated_tests_that_pass(gen, inputs, tmp_path):
    assert gen("parse", inputs, "--out", tmp_path / "specs").status == 0
    assert gen("generate", "--specs", tmp_path / "specs", "--out", tmp_path / "out").status == 0
    assert "every routine is unverified" in (tmp_path / "out/REPORT.md").read_text()
    done = run_generated_tests(tmp_path / "out", "-rp")
    assert done.returncode == 0, done.stdout
    return {line.rpartition("::test_")[2] for line in done.stdout.splitlines() if "PASSED" in line}


def test_amds_five_pages_give_a_package(gen, saved_pages, tmp_path):
    assert generated_tests_that_pass(gen, saved_pages, tmp_path) == {
        "hipblasIzaminStridedBatched",
        "hipblasZdrotStridedBatched",
        "hipsparseCdotci",
        "hipsparseDpruneDense2csrByPercentage",
        "rocsparse_bell_get",
    }


@pytest.mark.parametrize(
    ("form", "routine"), [("pages", "rocsparse_dgthr"), ("hipfort", "hipblasZdrotStridedBatched")]
)
def test_fixtures_give_a_package(gen, form, routine, tmp_path):
    assert routine in generated_tests_that_pass(gen, FIXTURES / form, tmp_path)


def test_a_page_adds_to_a_library_and_takes_nothing_away(gen, tmp_path):
    specs = small_specs(tmp_path, "hipsparse")
    before = hipfort.load(specs / "hipfort/hipsparse.yaml")
    assert gen("parse", PAGE, "--out", specs).status == 0
    after = hipfort.load(specs / "hipfort/hipsparse.yaml")
    symbols = [
        [(item.name, item.cuda_symbol) for item in side.routines] for side in (before, after)
    ]
    assert symbols[0] == symbols[1]
    assert (after.enums, after.release) == (before.enums, before.release)


def test_descriptions_stay_text(gen, tmp_path, out):
    prose = r'Ends """ here; C:\new \x \(\bar{x}\) {{ 7 * 7 }} {% raw %} café' + "\\"
    page = Path(shutil.copy(PAGE, tmp_path))
    line = next(line for line in page.read_text().splitlines() if line.startswith("[in]\tnnz"))
    edit(page, line, f"[in]\tnnz\t- {prose}")

    def docstring(*options):
        assert gen("parse", page, "--out", tmp_path / "specs", *options).status == 0
        assert gen("generate", "--specs", tmp_path / "specs", "--out", out).status == 0
        return ast.get_docstring(ast.parse((out / "hipbind/hipsparse.py").read_text()).body[-1])

    assert "Ends" not in docstring()
    assert f"nnz: {prose}\n" in docstring("--with-docs")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((), "nothing to parse"),
        (("missing.f",), "missing.f"),
        ((PAGE, "--headers", "missing"), "--headers missing: no such folder"),
        ((PAGE, "--headers", "rocm=."), "unknown target 'rocm'"),
        ((PAGE, "empty.f"), "empty.f:1: "),
    ],
)
def test_bad_input_leaves_the_specs_alone(gen, options, message, specs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("empty.f").touch()
    before = snapshot(specs)
    status, _, err = gen("parse", *options, "--out", specs)
    assert status == 2
    assert message in err
    assert err.count("\n") == 1
    assert snapshot(specs) == before


def test_the_committed_header_specs_come_from_the_real_headers(gen, rocm_include, tmp_path):
    pytest.importorskip("clang", reason="needs the extra `headers`")
    specs = shutil.copytree(BUNDLED_SPECS, tmp_path / "specs")
    assert gen("parse", "--headers", rocm_include, "--out", specs).status == 0
    assert snapshot(specs) == snapshot(BUNDLED_SPECS)


def test_the_committed_hipfort_specs_come_from_the_real_sources(gen, hipfort_sources, tmp_path):
    assert gen("parse", hipfort_sources, "--release", "6.2.2", "--out", tmp_path).status == 0
    assert snapshot(tmp_path / "hipfort") == snapshot(BUNDLED_SPECS / "hipfort")
