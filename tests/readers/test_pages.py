"""Pages saved as text, in every layout."""

import re
from dataclasses import replace

import pytest

from tests.readers.reading import (
    DIALECTS,
    PAGES,
    SOURCES,
    directions,
    read,
    refusal,
    routines,
    without_cuda,
    write,
)

LAYOUTS = {
    "tabs": "rocsparse_bell_get",
    "tabs without headings, in lower case": "hipsparseCdotci",
    "pipes": "hipblasZdrotStridedBatched",
    "pipes without the first": "hipblasIzaminStridedBatched",
    "fused words": "rocsparse_dgthr",
}
each_layout = pytest.mark.parametrize("name", LAYOUTS.values(), ids=list(LAYOUTS))


def page_text(name):
    return (PAGES / f"{name.lower()}.txt").read_text(encoding="utf-8")


@each_layout
def test_a_page_gives_what_the_source_gives(name):
    page = routines(PAGES, with_docs=True)[name]
    assert page == without_cuda(routines(SOURCES, with_docs=True)[name])


def test_the_binding_need_not_be_first_and_overloads_may_have_value():
    page = routines(DIALECTS / "hipblasdaxpy-5.0.txt")["hipblasDaxpy"]
    assert page.arguments == routines(SOURCES)["hipblasDaxpy"].arguments
    assert [(o.suffix, o.arguments[1].value, o.arguments[3].rank) for o in page.overloads] == [
        ("rank_0", True, 0),
        ("rank_1", True, 1),
    ]


def test_other_pages_are_counted_in_a_folder_and_refused_by_name():
    reading = read(PAGES)
    assert (reading.passed_over, reading.from_pages) == (2, {"hipblas", "hipsparse", "rocsparse"})
    assert "describes no interface" in refusal(PAGES / "rocsparse_dgthr-members.txt").cause


def test_pages_may_share_a_file(tmp_path):
    joined = write(tmp_path / "all.txt", "".join(map(page_text, LAYOUTS.values())))
    assert routines(joined) == routines(PAGES)


@pytest.mark.parametrize(
    "table",
    [
        "Parameters | |\n| [in] | x | the first |\n| [out] | c, s | the rest |",
        "- Parameters - [in] x the first [out] c,s the rest",
        "Parameters:\n[in] x the first, not [out] y\n[out] c\n[out] s",
    ],
)
def test_other_tables_of_parameters(tmp_path, table):
    text = re.sub(r"- Parameters\n-\n.*", table, page_text("hipblasZdrotStridedBatched"))
    (routine,) = routines(write(tmp_path / "a.txt", text)).values()
    given = {name: direction for name, direction in directions(routine).items() if direction}
    assert given == {"x": "in", "c": "out", "s": "out"}


def test_attributes_fused_to_their_argument(tmp_path):
    text = page_text("rocsparse_dgthr").replace("  ", "")
    assert "valuehandle" in text
    assert routines(write(tmp_path / "a.txt", text)).items() <= routines(PAGES).items()


@each_layout
def test_a_page_cut_before_its_last_type_is_refused(tmp_path, name):
    text = page_text(name)
    whole = text.index("Reference") + len("Reference"), text.rindex(")") + 1
    for cut in range(*whole, 23):
        error = refusal(write(tmp_path / "a.txt", text[:cut]))
        assert 1 <= error.line <= text.count("\n", 0, cut) + 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("descr", "de;scr", "is not an identifier"),
        ("::rocsparse_bell_get::", "::os.system::", "is not an identifier"),
        ("\trows,", "\tlines,", "expected the argument rows"),
        ("value\tdescr", "valve\tdescr", "unknown attribute"),
        ("\t\tinteger(c_int64_t)\trows,\n", "", "10 typed arguments here but 11"),
    ],
)
def test_a_damaged_page_is_refused(tmp_path, old, new, cause):
    text = page_text("rocsparse_bell_get").replace(old, new)
    assert cause in refusal(write(tmp_path / "a.txt", text)).cause


def test_an_unknown_symbol_names_the_override():
    error = refusal(PAGES / "hipsparsecdotci.txt", symbols=[])
    assert "overrides/symbols.yaml" in error.cause
    assert "- {symbol: hipsparsecdotci, reason:" in error.cause


def test_an_override_wins_and_spares_the_lookup():
    found = routines(
        PAGES / "hipsparsecdotci.txt",
        symbol_overrides={"hipsparsecdotci": "hipsparseCDOTCI"},
        known_symbols=lambda: pytest.fail("looked up needlessly"),
    )
    assert list(found) == ["hipsparseCDOTCI"]


def test_amds_own_pages(saved_pages):
    found = routines(saved_pages)
    assert {name: len(routine.arguments) for name, routine in found.items()} == {
        "hipblasIzaminStridedBatched": 7,
        "hipblasZdrotStridedBatched": 11,
        "hipsparseCdotci": 7,
        "hipsparseDpruneDense2csrByPercentage": 12,
        "rocsparse_bell_get": 11,
    }
    prune = found["hipsparseDpruneDense2csrByPercentage"]
    assert {o.suffix: (o.arguments[3].rank, o.arguments[7].rank) for o in prune.overloads} == {
        "full_rank": (2, 1),
        "rank_0": (0, 0),
        "rank_1": (1, 1),
    }
    assert found["hipsparseCdotci"].deprecated
    assert len(found["hipsparseCdotci"].return_values) == 5
    assert len(found["rocsparse_bell_get"].return_values) == 4
    fixtures = routines(SOURCES)
    for name in found.keys() & fixtures.keys():
        # The fixtures' comments are in other words, which give fewer sizes.
        for argument, twin in zip(found[name].arguments, fixtures[name].arguments, strict=True):
            assert replace(argument, stated=twin.stated) == twin
        assert found[name].overloads == fixtures[name].overloads
        assert None not in directions(found[name]).values()
    sizes = {each.name: each.stated.size for each in found["hipsparseCdotci"].arguments}
    assert (sizes["xVal"], sizes["y"]) == ("nnz", None)
    assert found["hipblasZdrotStridedBatched"].arguments[2].stated.space == "device"
