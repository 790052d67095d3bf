"""Specs that a user makes from pages: what they borrow, and what is said of them."""

import shutil

import pytest

from hipbind_gen.resources import BUNDLED_SPECS, CHECKOUT
from hipbind_gen.specfile import hipfort
from tests.doubles.fixtures import doubles_folder, run_python  # noqa: F401
from tests.generator.support import edit, small_specs, snapshot

PAGES = CHECKOUT / "tests/readers/fixtures/pages"
ROTATION = PAGES / "hipblaszdrotstridedbatched.txt"
CALL = """
import ctypes, sys, numpy as np, hipbind
from hipbind import hipblas
address, x = ctypes.c_void_p(), hipbind.empty(1, 'f4')  # which loads the runtime
ctypes.CDLL(sys.argv[1]).hipblasCreate(ctypes.byref(address))
for handle, c, s in [
    (hipbind.Handle(address.value), 0.6, 0.8),
    (hipbind.Pointer(address.value), np.array([0.6]), np.array([0.8])),
]:
    x, y = (hipbind.to_device(np.full((4, 8), value, np.complex128)) for value in (1, 0))
    hipblas.hipblasZdrotStridedBatched(handle, 8, x, 1, 8, y, 1, 8, c, s, 4)
    assert np.allclose(y.numpy(), -0.8)
print(hipbind.__file__)
"""


def test_one_page_alone_takes_handles_and_numbers(gen, tmp_path, out, doubles_folder):  # noqa: F811
    done = gen("parse", ROTATION, "--out", tmp_path / "specs")
    assert "with `--headers shipped`" in done.err
    gen("generate", "--specs", tmp_path / "specs", "--out", out)
    variables = {"HIPBIND_LIBRARY_PATH": doubles_folder, "PYTHONPATH": out}
    ran = run_python("-c", CALL, doubles_folder / "libhipblas.so.3", **variables)
    assert (ran.stderr, ran.stdout) == ("", f"{out}/hipbind/__init__.py\n")


def test_with_the_shipped_headers_pages_give_the_verified_bindings(gen, tmp_path, out):
    done = gen("parse", PAGES, "--headers", "shipped", "--out", tmp_path / "specs")
    assert (done.status, "--headers" in done.err) == (0, False)
    gen("generate", "--specs", tmp_path / "specs", "--out", out)
    for folder in ("_signatures", "_types", "_targets"):
        made = snapshot(out / "hipbind" / folder)
        assert made == {n: (CHECKOUT / "generated/hipbind" / folder / n).read_bytes() for n in made}
        assert len(made) > 15


def test_a_page_that_contradicts_a_shipped_prototype_gets_a_warning(gen, tmp_path):
    page = shutil.copy(PAGES / "hipsparsecdotci.txt", tmp_path / "page.txt")
    edit(page, "integer(c_int), value\tnnz", "real(c_double), value\tnnz")
    done = gen("parse", page, "--out", tmp_path / "specs")
    assert (
        "warning: hipsparseCdotci contradicts the shipped prototype in its argument type"
        in done.err
    )
    assert "warning" not in gen("parse", ROTATION, "--out", tmp_path / "specs").err


def test_a_page_without_documentation_erases_none(gen, tmp_path):
    text, specs = (PAGES / "hipsparsecdotci.txt").read_text(), tmp_path / "specs"
    gen("parse", PAGES / "hipsparsecdotci.txt", "--out", specs)
    before = snapshot(specs)
    assert hipfort.load(specs / "hipfort/hipsparse.yaml").routines[0].arguments[0].direction
    bare = text[: text.index("Deprecated")] + text[text.index("is bad.\n") + 8 :]
    (tmp_path / "bare.txt").write_text(bare)
    assert gen("parse", tmp_path / "bare.txt", "--out", specs).status == 0
    assert snapshot(specs) == before


@pytest.mark.parametrize("with_headers", [False, True])
def test_a_typo_in_one_s_own_override_stops_the_run(gen, tmp_path, out, with_headers):
    specs = small_specs(tmp_path / "specs", *["hip", "hipsparse"] * with_headers)
    gen("parse", PAGES / "hipsparsecdotci.txt", "--out", specs)
    (specs / "overrides").mkdir()
    rule = "{match: hipsparseCdotci, reason: A test., parameters: {xVal: {length: nz * 2}}}"
    (specs / "overrides/mine.yaml").write_text(f"format: 1\nroutines:\n  - {rule}\n")
    done = gen("generate", "--specs", specs, "--out", out)
    assert done.status == 2
    assert "mine.yaml:3: 'length' uses nz, which is no parameter" in done.err


def test_hipfort_is_matched_to_the_headers_by_symbol(gen, tmp_path):
    specs = small_specs(tmp_path / "specs", "hip")
    edit(specs / "hipfort/hip.yaml", "  hipGetDeviceProperties:", "  hipGetDevicePropertiesR0600:")
    shown = gen("show", "hipGetDeviceProperties*", "--specs", specs).out
    assert "  hipfort\n    prop: type(hipdeviceprop_t)" in shown
    assert "Disagreements" not in shown


def test_an_upgrade_needs_only_headers(gen, tmp_path, out, rocm_include):
    pytest.importorskip("clang", reason="libclang, from the extra `headers`, is not installed")
    specs, include = small_specs(tmp_path / "specs", "hip", "hipfft"), tmp_path / "include"
    for folder in ("hip", "hipfft"):
        shutil.copytree(rocm_include / folder, include / folder)
    edit(include / "hipfft/hipfft.h", "hipfftGetVersion(", "hipfftGetRelease(")
    done = gen("upgrade", "--headers", include, "--specs", specs, "--out", out)
    assert (done.status, "hipfftGetRelease" in done.out) == (0, True)
    name = "hipfort/hipfft.yaml"
    assert (specs / name).read_bytes() == (BUNDLED_SPECS / name).read_bytes()


def test_macros_that_double_are_bad_input(gen, tmp_path):
    pytest.importorskip("clang", reason="libclang, from the extra `headers`, is not installed")
    doubling = "".join(f"#define M{n + 1} M{n} + M{n}\n" for n in range(40))
    (tmp_path / "hipfft").mkdir()
    (tmp_path / "hipfft/hipfft.h").write_text(f"#define M0 1\n{doubling}")
    done = gen("parse", "--headers", tmp_path, "--out", tmp_path / "specs")
    assert (done.status, "expands to more tokens than the limit" in done.err) == (2, True)
