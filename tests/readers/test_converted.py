"""Pages that other tools converted.

Each folder of `fixtures/converted` is one tool's unedited output, with its default options, for
the pages that Doxygen 1.9.4 made of the module there: pandoc 3.12.1 (`-t` as in the folder's name),
html2text 2025.4.15, markdownify 1.2.4, and Firefox 153 saving as text.
"""

import shutil

import pytest

from hipbind_gen.model.stated import Stated
from tests.readers.reading import FIXTURES, PAGES, read, refusal, routines, write

CONVERTED = FIXTURES / "converted"
SYMBOLS = ["hipblasWait", "hipblasCreate", "hipblasDscaleColumns"]
TOOLS = sorted(path for path in CONVERTED.iterdir() if path.is_dir())
each_tool = pytest.mark.parametrize("folder", TOOLS, ids=lambda folder: folder.name)


def page_text(folder):
    (path,) = folder.glob("hipblasdscalecolumns.*")
    return path.read_text(encoding="utf-8")


def from_source(**options):
    return routines(CONVERTED / "hipfort_hipblas.f", **options)


@each_tool
def test_converted_pages_give_what_the_source_gives(folder):
    assert routines(folder, symbols=SYMBOLS) == from_source()


@each_tool
def test_wrapped_descriptions_are_read_whole(folder):
    routine = routines(folder, symbols=SYMBOLS, with_docs=True)["hipblasDscaleColumns"]
    _, _, matrix, _, factors, sums = routine.arguments
    assert matrix.stated == Stated("device", "lda * n")
    assert factors.stated == Stated("host", "n")
    assert sums.stated == Stated()
    assert sums.description == (
        "the sums that were found on the way, in an array of m elements unless the matrix is "
        "transposed."
    )
    assert "long enough to be wrapped by every tool that wraps." in routine.description


@each_tool
@pytest.mark.parametrize("newline", ["\r\n", "\n\n"], ids=["CRLF", "double spacing"])
def test_converted_pages_may_share_a_file_under_a_title(tmp_path, folder, newline):
    text = "\n".join(path.read_text(encoding="utf-8") for path in folder.iterdir())
    saved = write(tmp_path / "all.md", f"My notes\n\n{text}".replace("\n", newline))
    assert routines(saved, symbols=SYMBOLS) == from_source()


@each_tool
def test_a_fault_is_reported_at_its_line_in_the_file(tmp_path, folder):
    text = page_text(folder).replace("target", "tarjet")
    error = refusal(write(tmp_path / "a.md", text), symbols=SYMBOLS)
    assert "unknown attribute 'tarjet'" in error.cause
    assert 0 <= text.count("\n", 0, text.index("tarjet")) + 1 - error.line < 30


@each_tool
def test_a_page_cut_short_is_refused_in_a_folder(tmp_path, folder):
    text = page_text(folder)
    shutil.copy(PAGES / "rocsparse_dgthr.txt", tmp_path)
    for cut in range(text.index("Reference") + len("Reference"), text.rindex("target"), 97):
        page = write(tmp_path / "a.md", text[:cut])
        assert refusal(tmp_path).path == page


@pytest.mark.parametrize(
    "text",
    [
        "x\n\n__hipfort::hipinit__ *Interface*\n*Reference*\n",
        "x\n\nThe documentation for this interface was generated from the following file:\n",
        (PAGES / "hipsparsecdotci.txt").read_text(encoding="utf-8").replace("::", "."),
    ],
    ids=["title", "footer", "declarations"],
)
def test_an_interface_in_an_unknown_layout_is_not_passed_over(tmp_path, text):
    page = write(tmp_path / "a.md", text)
    error = refusal(tmp_path, PAGES)
    assert error.path == page
    assert "give the page as HTML" in error.cause


def test_an_interface_of_helpers_is_noted(tmp_path):
    text = (PAGES / "rocsparse_dgthr.txt").read_text(encoding="utf-8")
    write(tmp_path / "a.txt", text.replace("dgthr_ ", "dgthr_rank_2 "))
    (note,) = read(tmp_path, PAGES).notes
    assert note.endswith("left out rocsparse_dgthr, which binds no C routine")


def test_a_row_may_run_over_several_lines_of_plain_text(tmp_path):
    text = (PAGES / "rocsparse_dgthr.txt").read_text(encoding="utf-8")
    text = text.replace("the picked entries.", "the entries.\n\nArray of nnz numbers.")
    (routine,) = routines(write(tmp_path / "a.txt", text)).values()
    assert routine.arguments[3].stated == Stated(size="nnz")
