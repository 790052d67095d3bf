from pathlib import Path
from types import SimpleNamespace

import pytest

from hipbind_runtime import loader
from tests.targets.miniature import Miniature


@pytest.fixture
def debian_include():
    include = Path("/usr/include")
    version = include / "hip/hip_version.h"
    if (
        not version.exists()
        or "HIP_VERSION_MAJOR 5\n#define HIP_VERSION_MINOR 2" not in version.read_text()
    ):
        pytest.skip("Debian 12's libamdhip64-dev is not installed")
    if not all((include / name).exists() for name in ("hipsparse", "rocsparse")):
        pytest.skip("Debian 12's libhipsparse-dev and librocsparse-dev are not installed")
    return include


@pytest.fixture
def loaded_release(monkeypatch):
    """Sets the release that the loader reports."""

    def load(*version):
        runtime = SimpleNamespace(version=version, target=None) if version else None  # a double
        monkeypatch.setattr(loader, "runtime_version", lambda: version or None)
        monkeypatch.setattr(loader, "loaded_runtime", lambda: runtime)

    return load


@pytest.fixture
def mini(tmp_path, monkeypatch, loaded_release):
    pytest.importorskip("clang", reason="libclang, from the extra `headers`, is not installed")
    monkeypatch.syspath_prepend(tmp_path)
    loaded_release()
    return Miniature(tmp_path)
