"""The YAML forms of the hipfort IR and of the symbol overrides."""

import pytest
import yaml

from hipbind_gen.errors import InputError
from hipbind_gen.model.headers import Constant, HeaderLibrary
from hipbind_gen.specfile import headers, hipfort, symbols, target
from tests.readers.reading import SOURCES, read, write

SPEC = """\
format: 1
library: hipblas
routines:
  hipblasF:
    result: enum(hipblas_status_success)
    overloads: [rank_0, rank_1]
    arguments:
      x: {type: type(c_ptr) value, direction: in, as: real(c_double) target, ranks: [0, 1]}
...
"""


def test_an_argument_takes_one_line_with_its_overloads():
    text = hipfort.dumps(read(SOURCES).libraries["hipblas"])
    assert SPEC.splitlines(keepends=True)[-2] in text
    names = list(yaml.safe_load(text)["routines"])
    assert names == sorted(names)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "format 2"),
        ("hipblasF:", "hipblas F:", 4, "not an identifier"),
        ("x:", '"x); import os #":', 8, "not an identifier"),
        ("result: enum", "result: set", 5, "is not a type"),
        ("rank_1]", "rank_0]", 6, "listed twice"),
        ("direction: in", "way: in", 8, "unknown key 'way'"),
        (" value,", " valve,", 8, "is not a declaration"),
        ("[0, 1]", "[0]", 8, "each of 2 overloads"),
        ("[0, 1]", "[0, one]", 8, "is not a declaration"),
        ("[0, 1]}", "[0, 1", 9, "malformed YAML"),
        ("    result", "\tresult", 5, r"malformed YAML: .*, in '\\tresult"),
        ("[rank_0, rank_1]", "&a [*a, *a]", 6, "anchors and aliases"),
    ],
)
def test_a_bad_spec_is_refused_with_its_line(tmp_path, old, new, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        hipfort.load(write(tmp_path / "a.yaml", SPEC.replace(old, new)))
    assert caught.value.line == line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_how_a_spec_was_saved_changes_nothing(tmp_path, encoding):
    spaces = SPEC.replace(" ", "\N{NO-BREAK SPACE}") if "8" in encoding else SPEC
    (tmp_path / "a.yaml").write_text(spaces, encoding=encoding, newline="\r\n")
    assert hipfort.load(tmp_path / "a.yaml") == hipfort.load(write(tmp_path / "b.yaml", SPEC))


HEADER = 'format: 1\nlibrary: hip\nrelease: "7.2"\nfunctions:\n  hipF:\n    result: int *\n...\n'


@pytest.mark.parametrize(("form", "text"), [(hipfort, SPEC), (headers, HEADER), (target, HEADER)])
def test_a_spec_cut_anywhere_is_refused(tmp_path, form, text):
    form.load(write(tmp_path / "a.yaml", text))
    for cut in (text[:end] for end in range(1, len(text) - 1)):
        with pytest.raises(InputError, match="truncated") as caught:
            form.load(write(tmp_path / "a.yaml", cut))
        assert caught.value.line == cut.rstrip().count("\n") + 1


def test_a_page_may_be_named_otherwise_than_its_symbol(tmp_path):
    text = "format: 1\nsymbols:\n  - {symbol: roctxMarkA, page: roctxMark, reason: a macro}\n"
    assert symbols.load(write(tmp_path / "a.yaml", text)) == {"roctxmark": "roctxMarkA"}


def test_symbol_overrides(tmp_path):
    text = "format: 1\nsymbols:\n  - {symbol: hipNewThing, reason: in the next release}\n"
    assert symbols.load(write(tmp_path / "a.yaml", text)) == {"hipnewthing": "hipNewThing"}
    with pytest.raises(InputError, match=r"a\.yaml:4: hipnewthing is listed twice"):
        symbols.load(write(tmp_path / "a.yaml", text + "  - {symbol: hipnewthing, reason: r}\n"))


@pytest.mark.parametrize("value", [1.7976931348623157e308, 5e-324, -1e100, 0.25])
def test_any_double_that_a_macro_has_reads_back(tmp_path, value):
    library = HeaderLibrary("hip", "7.2", constants=(Constant("HIP_LIMIT", value),))
    assert headers.load(write(tmp_path / "a.yaml", headers.dumps(library))) == library


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ("constants:\n  A: {float: 1e+999}", 5, "too large for a double"),
        ("constants:\n  A: {value: 1, type: a b}", 5, "'a b' is not an identifier"),
        ("typedefs:\n  A: {}", 5, "missing key 'type'"),
        ("enums:\n  A:\n    spelling: A\n    members:\n      B: 1\n      C;: 2", 9, "identifier"),
        ("enums:\n  A:\n    spelling: A\n    members:\n      B: one", 8, "must be an integer"),
        ("structs:\n  A:\n    size: 1\n    alignment: 1\n    spelling: A;", 8, "C type's name"),
        ("functions:\n  f:\n    result: int\n    removed_in: soon", 7, "not a release number"),
        ("functions:\n  f:\n    result: int\n    colour: red", 7, "unknown key 'colour'"),
        ("functions:\n  f:\n    parameters:\n      a: int\n      b: in ?", 8, "not a C type"),
    ],
)
def test_a_bad_header_spec_is_refused_with_its_line(tmp_path, entry, line, cause):
    text = f"format: 1\nlibrary: hip\nrelease: '7'\n{entry}\n...\n"
    with pytest.raises(InputError, match=cause) as caught:
        headers.load(write(tmp_path / "a.yaml", text))
    assert caught.value.line == line
