"""Pages that are added to a known library."""

import re
from dataclasses import replace

import pytest

from hipbind_gen.readers.additions import added_to
from tests.readers.reading import FIXTURES, directions, read, write

SOURCE = FIXTURES / "converted/hipfort_hipblas.f"
PAGE = (FIXTURES / "converted/html2text/hipblasdscalecolumns.md").read_text(encoding="utf-8")
BARE = re.sub(r"(?s)Scales the.*?(?=##)|## Detailed.*?(?=## Member)", "", PAGE)


def library(path):
    return read(path, symbols=["hipblasDscaleColumns"], with_docs=True).libraries["hipblas"]


@pytest.mark.parametrize("text", [BARE, re.sub(r"(?<=[ _])A(?=[,_])", "a", BARE)], ids=["A", "a"])
def test_a_page_without_documentation_erases_nothing(tmp_path, text):
    page = library(write(tmp_path / "a.md", text))
    assert set(directions(page.routines[0]).values()) == {None}
    assert added_to(library(SOURCE), page) == library(SOURCE)


def test_a_page_without_overloads_erases_none(tmp_path):
    page = library(write(tmp_path / "a.md", BARE))
    page = replace(page, routines=(replace(page.routines[0], overloads=()),))
    assert added_to(library(SOURCE), page) == library(SOURCE)


def test_what_a_page_states_wins(tmp_path):
    page = library(write(tmp_path / "a.md", PAGE.replace("[in,out]", "[out]")))
    _, routine, _ = added_to(library(SOURCE), page).routines
    assert directions(routine)["A"] == "out"


def test_a_size_goes_with_the_argument_that_it_names(tmp_path):
    page = library(write(tmp_path / "a.md", BARE.replace("lda", "step")))
    _, routine, _ = added_to(library(SOURCE), page).routines
    matrix = routine.arguments[2]
    assert (matrix.direction, matrix.stated.space, matrix.stated.size) == ("inout", "device", None)
