"""A build that cannot work says what to install, and leaves the old file whole."""

import sysconfig

import pytest

from runtime.build_core import BuildError, build


@pytest.mark.parametrize(
    ("header", "advice"), [(None, "install gcc"), ("ffi.h", "install libffi-dev")]
)
def test_a_missing_prerequisite_is_named(tmp_path, monkeypatch, header, advice):
    if header:
        (tmp_path / header).write_text("#include <not_installed.h>\n")
        monkeypatch.setenv("CFLAGS", f"-I{tmp_path}")
    else:
        monkeypatch.setenv("CC", str(tmp_path / "no-compiler"))
    output = tmp_path / "out" / "_core.abi3.so"
    output.parent.mkdir()
    output.write_text("the last build")
    with pytest.raises(BuildError, match=advice):
        build(output)
    assert [path.read_text() for path in output.parent.iterdir()] == ["the last build"]


def test_a_free_threaded_python_is_refused_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setitem(sysconfig.get_config_vars(), "Py_GIL_DISABLED", 1)
    with pytest.raises(BuildError, match=r"\Ahipbind needs the GIL.*\Z"):
        build(tmp_path / "_core.abi3.so")
