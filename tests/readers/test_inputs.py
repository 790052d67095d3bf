"""Finding, recognising and merging inputs; files as people save them; limits."""

import re
import shutil

import pytest

from hipbind_gen.errors import GeneratorError
from hipbind_gen.readers import limits
from tests.readers.reading import (
    FIXTURES,
    PAGES,
    SOURCES,
    interface,
    module,
    read,
    refusal,
    routines,
    write,
)

FOLDERS = ["hipfort", "pages", "xml", "html"]
KEYWORDS = re.compile(
    r"\b(integer|real|complex|type|kind|value|target|dimension|function|c_\w+|end|module"
    r"|enumerator|bind|Parameters|Return values)\b(?![=\"<>]|<sp)"
)
SAVED_AS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\N{BYTE ORDER MARK}" + text,
    "non-breaking spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "upper-case keywords": lambda text: KEYWORDS.sub(lambda word: word[0].upper(), text),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "no last newline": str.rstrip,
}


def copy(folder, destination, change, rename=str):
    for path in (FIXTURES / folder).iterdir():
        write(destination / rename(path.name), change(path.read_text(encoding="utf-8")))
    return destination


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("change", SAVED_AS.values(), ids=list(SAVED_AS))
def test_how_a_file_was_saved_changes_nothing(tmp_path, folder, change):
    assert read(copy(folder, tmp_path, change)) == read(FIXTURES / folder)


@pytest.mark.parametrize("folder", ["pages", "html"])
def test_a_title_above_a_page_changes_nothing(tmp_path, folder):
    titled = copy(folder, tmp_path, lambda text: "Saved from the ROCm manual\n\n" + text)
    assert read(titled) == read(FIXTURES / folder)


def test_a_page_in_capitals_reads_as_one_in_lower_case(tmp_path):
    upper = routines(copy("pages", tmp_path / "upper", str.upper))
    assert upper == routines(copy("pages", tmp_path / "lower", str.lower))
    assert upper["rocsparse_dgthr"] == routines(PAGES)["rocsparse_dgthr"]


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_content_tells_the_form(tmp_path, folder):
    assert read(copy(folder, tmp_path, str, lambda name: name + ".txt")) == read(FIXTURES / folder)


def test_a_checkout_reads_as_its_sources_do(tmp_path):
    shutil.copytree(SOURCES, tmp_path / "lib/hipfort")
    write(tmp_path / "CMakeLists.txt", 'set(HIPFORT_VERSION "0.4-0" CACHE STRING "")\n')
    write(tmp_path / "lib/obsolete/hipblas.f", module(interface("hipblasDaxpy", "n"), "hipblas"))
    reading = read(tmp_path)
    assert reading == read(tmp_path / "lib/hipfort")
    assert reading.libraries == read(SOURCES, release="0.4-0").libraries
    assert read(tmp_path, release="6.2.2").libraries["hip"].release == "6.2.2"
    assert read(SOURCES).libraries["hip"].release is None


@pytest.mark.parametrize(
    "homes",
    [
        ["lib/rocm-libraries/hipblas/fortran", "lib/rocm-systems/hip/fortran"],
        ["lib/rocm-libraries/hipblas", "lib/rocm-systems/bindings/fortran/hip"],
        ["bindings/fortran/hipblas", "bindings/fortran/hip"],
    ],
)
def test_a_checkout_may_have_a_folder_for_each_library(tmp_path, homes):
    write(tmp_path / "CMakeLists.txt", "PROJECT(hipfort VERSION 0.9.0 LANGUAGES Fortran)\n")
    write(tmp_path / "lib/hipfort/README.md", "The sources have moved.\n")
    for name, home in zip(["hipblas", "hip"], homes, strict=True):
        write(tmp_path / home / f"{name}.F90", module(interface(f"{name}F", "a"), name))
        for tests in (tmp_path, tmp_path / home):
            write(tests / "test/a.f90", module(interface("launch", "a"), "hip_kernels"))
    assert list(routines(tmp_path)) == ["hipF", "hipblasF"]
    assert read(tmp_path).libraries["hip"].release == "0.9.0"


def test_only_modules_of_other_libraries_are_noted(tmp_path):
    for name in ("hipfort_types", "hipfort_cuda_errors", "types"):
        write(tmp_path / f"{name}.f", module(f"integer, parameter :: in_{name} = 1", name))
    reading = read(tmp_path)
    assert [c.name for c in reading.libraries["hip"].constants] == ["in_hipfort_types"]
    (note,) = reading.notes
    assert "left out types" in note


def test_programs_and_other_libraries_are_passed_over(tmp_path):
    write(tmp_path / "a.f", module(interface("hipblasF", "a")))
    write(tmp_path / "b.f03", "program example\nprint *, 1\nend program\n")
    write(tmp_path / "c.f", module(interface("ncclF", "a"), "hipfort_rccl"))
    reading = read(tmp_path)
    assert (list(reading.libraries), reading.passed_over) == (["hipblas"], 2)
    assert "left out hipfort_rccl" in reading.notes[0]
    assert "hipfort_rccl is not a module of" in refusal(tmp_path / "c.f").cause


def test_inputs_merge_in_any_order():
    files = [*SOURCES.iterdir(), PAGES, SOURCES]
    merged = read(*files, symbols=[])
    assert merged == read(*reversed(files), symbols=[])
    assert merged.libraries == read(SOURCES).libraries
    assert not merged.from_pages


@pytest.mark.parametrize(
    ("name", "old", "new", "difference"),
    [
        ("hipfort.f", "(c_size_t),value :: mySize", "(c_int),value :: mySize", "other arguments"),
        ("hipfort.f", "(kind(hipSuccess)) :: ret", "(c_long) :: ret", "another result type"),
        ("hipfort.f", "cudaMalloc", "cuMalloc", "another CUDA symbol"),
        ("hipfort.f", "dimension(:,:)", "dimension(:)", "in its overload r8_2"),
        ("hipfort_enums.f", "= 100", "= 101", "declared differently"),
        ("hipfort_types.f", "words(4)", "words(5)", "hipUUID is declared differently"),
        ("hipfort_types.f", "Blocking = 1", "Blocking = 2", "hipStreamNonBlocking is declared"),
    ],
)
def test_a_conflict_names_both_places(tmp_path, name, old, new, difference):
    text = (SOURCES / name).read_text(encoding="utf-8")
    one, other = write(tmp_path / "1.f", text), write(tmp_path / "2.f", text.replace(old, new))
    error = refusal(other, one)
    assert difference in error.cause
    assert error.path == other
    assert error.cause.endswith(f"at {one}:{error.line}")


def test_a_source_cut_anywhere_is_refused(tmp_path):
    text = (SOURCES / "hipfort.f").read_text(encoding="utf-8")
    for cut in range(1, text.rindex("end module"), 19):
        error = refusal(write(tmp_path / "a.f", text[:cut]))
        assert 1 <= error.line <= text.count("\n", 0, cut) + 1


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"", 1, "the file is empty"),
        (b"\xef\xbb\xbf \r\n", 1, "the file is empty"),
        (b"one\ntwo \xe9\n", 2, "not UTF-8"),
        ("page".encode("utf-16-le"), 1, "not UTF-8"),
    ],
)
def test_a_file_without_text_is_refused_even_in_a_folder(tmp_path, content, line, cause):
    (tmp_path / "a.txt").write_bytes(content)
    error = refusal(tmp_path, SOURCES)
    assert (error.path.name, error.line) == ("a.txt", line)
    assert cause in error.cause


def test_nothing_to_read(tmp_path):
    assert "No such file" in refusal(tmp_path / "absent.f").cause
    with pytest.raises(GeneratorError, match="found no hipfort source or page"):
        read(tmp_path)


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    with (tmp_path / "a.f").open("wb") as sparse:
        sparse.truncate(limits.MAX_FILE_BYTES + 1)
    assert "larger than the limit" in refusal(tmp_path).cause


@pytest.mark.parametrize(
    "body",
    [
        "#ifndef USE_CUDA_NAMES\n" * (limits.MAX_NESTING + 1),
        "interface\nsubroutine f() bind(c)\n" * limits.MAX_NESTING,
        "integer :: &\n" + "a, &\n" * limits.MAX_STATEMENT_LENGTH,
        interface("f", ",".join(f"a{i}" for i in range(limits.MAX_ARGUMENTS + 1))),
    ],
    ids=["conditionals", "blocks", "statement", "arguments"],
)
def test_fortran_past_a_limit_is_refused(tmp_path, body):
    assert "than the limit of" in refusal(write(tmp_path / "a.f", module(body))).cause
