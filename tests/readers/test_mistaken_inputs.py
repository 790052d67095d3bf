"""What an installed ROCm has that looks like hipfort's sources."""

import gzip

import pytest

from tests.readers.reading import SOURCES, interface, module, read, refusal, write


@pytest.fixture
def include(tmp_path):
    source = module(interface("rocsparse_own", "a"), "rocsparse")
    write(tmp_path / "rocsparse/rocsparse.f90", source)
    write(tmp_path / "rocsparse/rocsparse.h", "int rocsparse_own(int *a);\n")
    return tmp_path


@pytest.mark.parametrize("given", ["", "rocsparse/rocsparse.f90"])
def test_a_library_s_own_module_is_not_hipfort(include, given):
    cause = refusal(include / given).cause
    assert "rocsparse's own Fortran module" in cause
    assert "--headers" in cause


def test_beside_hipfort_it_is_left_out_with_a_note(include):
    reading = read(include, SOURCES)
    assert reading.libraries == read(SOURCES).libraries
    assert any("left out rocsparse, rocsparse's own" in note for note in reading.notes)


@pytest.mark.parametrize(
    "content",
    [gzip.compress(b"GFORTRAN module version '15'"), b"!mod$ v1\nmodule hipfort\nend\n"],
    ids=["gfortran", "flang"],
)
def test_a_compiled_module_is_named_as_one(tmp_path, content):
    compiled = tmp_path / "hipfort.mod"
    compiled.write_bytes(content)
    for error in refusal(compiled, SOURCES), refusal(tmp_path):
        assert error.path == compiled
        assert "a compiled Fortran module" in error.cause
        assert "give hipfort's sources" in error.cause
    assert read(tmp_path, SOURCES) == read(SOURCES)
