"""A handle's type declares what it remembers, so a misspelt fact cannot turn a check off."""

import pytest

from tests.reconcile.models import complaints, reconciled, roles, toy_headers

HEADERS = toy_headers(
    "toy_status toy_plan(toy_handle h, toy_other other, int n)",
    "toy_status toy_run(toy_handle h, toy_other other, double *x)",
    typedefs={"toy_other": "void *"},
)
FILE = """\
format: 2
types: [{match: toy_handle, reason: It plans., facts: rows}]
routines:
  - {match: toy_plan, reason: It tells., parameters: {h: {remembers: {rows: n}}}}
  - {match: toy_run, reason: It asks., parameters: {x: {length: h.rows}}}
"""


def test_a_declared_fact_is_told_and_asked(tmp_path):
    (tmp_path / "plan.yaml").write_text(FILE)
    (tmp_path / "more.yaml").write_text(
        "format: 2\ntypes: [{match: toy_handle, reason: Another., facts: cols}]\n"
    )
    result = reconciled(tmp_path, HEADERS)
    assert complaints(result) == []
    assert roles(result, "toy_run")["x"].shape.length == "h.rows"


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        (
            "{rows: n}",
            "{rows: n, row: n}",
            "uses row, which is not among the `facts` of toy_handle",
        ),
        ("h.rows", "h.row", "uses row, which is not among the `facts` of toy_handle"),
        ("h.rows", "other.rows", "uses rows, which is not among the `facts` of toy_other"),
    ],
)
def test_any_other_is_an_error(tmp_path, right, wrong, complaint):
    (tmp_path / "plan.yaml").write_text(FILE.replace(right, wrong))
    [found] = complaints(reconciled(tmp_path, HEADERS))
    assert complaint in found
