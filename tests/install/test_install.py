"""Each way of installing gives a generator and a package that work away from the checkout."""

import ctypes.util
import filecmp
import os
import subprocess
import sys
import zipfile

import pytest

from hipbind_gen.output import MANIFEST
from hipbind_gen.resources import CHECKOUT
from tests.abi.test_real_rocsparse import PROGRAM

pytestmark = pytest.mark.skipif(
    not os.environ.get("HIPBIND_TEST_INSTALL"),
    reason="downloads packages and takes minutes; `make test-install` runs it",
)


def run(*command, cwd):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("HIP", "PYTHON"))}
    return subprocess.check_output(list(map(str, command)), cwd=cwd, env=environment, text=True)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The last commit, so that nothing built or untracked can help."""
    folder = tmp_path_factory.mktemp("source")
    run("git", "clone", "-q", CHECKOUT, "hipbind", cwd=folder)
    return folder / "hipbind"


@pytest.fixture(scope="module")
def built(clone):
    """An sdist, and a wheel built from it."""
    run(sys.executable, "-m", "build", "--outdir", "dist", clone, cwd=clone.parent)
    return {path.suffix: path for path in (clone.parent / "dist").iterdir()}


def test_the_wheel_holds_three_packages_for_the_stable_abi(built):
    names = zipfile.ZipFile(built[".whl"]).namelist()
    top = {name.partition("/")[0] for name in names if ".dist-info" not in name}
    assert top == {"hipbind", "hipbind_gen", "hipbind_runtime"}
    assert {"hipbind/py.typed", "hipbind_runtime/_core.abi3.so"} <= set(names)
    assert "-cp311-abi3-" in built[".whl"].name


@pytest.mark.parametrize("way", ["wheel", "sdist", "git", "editable"])
def test_installed(way, clone, built, tmp_path):
    requirement = {
        "wheel": [built[".whl"]],
        "sdist": [built[".gz"]],
        "git": [f"git+{clone.as_uri()}"],
        "editable": ["-e", clone],
    }[way]
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    run("venv/bin/pip", "install", "-q", "--no-compile", *requirement, cwd=tmp_path)

    run("venv/bin/hipbind-gen", "generate", "--out", "again", cwd=tmp_path)
    names = (clone / "generated" / MANIFEST).read_text().split()
    same, *_ = filecmp.cmpfiles(clone / "generated", tmp_path / "again", names, shallow=False)
    assert same == names

    if not ctypes.util.find_library("rocsparse"):
        pytest.skip("installed and generated, but a real call needs librocsparse-dev")
    assert "rocsparse_status_invalid_size" in run("venv/bin/python", "-c", PROGRAM, cwd=tmp_path)
