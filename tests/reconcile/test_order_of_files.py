"""Which of two override files wins is stated in them, and does not rest on their names."""

import pytest

from hipbind_gen import overrides
from hipbind_gen.errors import InputError
from tests.reconcile.models import complaints, reconciled, roles, toy_headers

HEADERS = toy_headers("toy_status toy_dscal(toy_handle h, int m, int n, double *x)")


def write(folder, name, says, after="", match="?scal", number=2):
    path = folder / name
    path.parent.mkdir(exist_ok=True)
    heading = f"format: {number}\n" + f"after: {after}\n" * bool(after)
    path.write_text(f"{heading}routines:\n  - {{match: '{match}', reason: Why., {says}}}\n")


def length(size):
    return f"parameters: {{x: {{length: {size}}}}}"


def winner(folder):
    result = reconciled(folder, HEADERS)
    assert [each for each in complaints(result) if "disagree" in each] == []
    return roles(result, "toy_dscal")["x"].shape.length


@pytest.mark.parametrize(("first", "last"), [("a.yaml", "z/b.yaml"), ("z/b.yaml", "a.yaml")])
def test_the_file_that_comes_after_wins_whatever_it_is_called(tmp_path, first, last):
    write(tmp_path, first, length("m"))
    write(tmp_path, "between.yaml", "parameters: {x: {space: host}}", after=first)
    write(tmp_path, last, length("n"), after="between.yaml")
    assert winner(tmp_path) == "n"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (length("m"), length("n")),
        (length("m"), "parameters: {x: {role: array}}"),
        (length("m"), "parameters: {x: {unsized: unread}}"),
        ("result: {returned: true}", "result: {raises: false}"),
        ("bind: never", "bind: verified"),
    ],
)
def test_files_that_disagree_and_state_no_order_are_an_error(tmp_path, one, other):
    write(tmp_path, "a.yaml", one)
    write(tmp_path, "b.yaml", other)
    ties = [each for each in complaints(reconciled(tmp_path, HEADERS)) if "disagree" in each]
    assert len(ties) == 1
    assert ties[0].startswith("b.yaml:3: this and a.yaml:3 disagree")


def test_files_that_disagree_about_a_type_are_an_error(tmp_path):
    for name, value in (("a", "true"), ("b", "false")):
        rule = f"{{match: toy_operation, reason: Why., open: {value}}}"
        (tmp_path / f"{name}.yaml").write_text(f"format: 2\ntypes: [{rule}]\n")
    assert "b.yaml:2: this and a.yaml:2 disagree" in str(complaints(reconciled(tmp_path, HEADERS)))


def test_a_rule_for_one_routine_needs_no_order(tmp_path):
    write(tmp_path, "a.yaml", length("m"), match="toy_dscal")
    write(tmp_path, "b.yaml", length("n"))
    assert winner(tmp_path) == "m"


def test_files_of_format_1_come_last_in_the_order_of_their_names(tmp_path):
    write(tmp_path, "a.yaml", length("m"), number=1)
    write(tmp_path, "b.yaml", length("n"), number=1)
    write(tmp_path, "c.yaml", length("m + n"))
    assert winner(tmp_path) == "n"


def test_format_1_in_a_subfolder_is_still_not_read(tmp_path, capsys):
    write(tmp_path, "old/a.yaml", length("m"), number=1)
    assert winner(tmp_path) is None
    assert "old/a.yaml is not read" in capsys.readouterr().err


@pytest.mark.parametrize(("after", "cause"), [("c.yaml", "has no c.yaml"), ("a.yaml", "a circle")])
def test_an_order_that_cannot_be(tmp_path, after, cause):
    write(tmp_path, "a.yaml", length("m"), after="b.yaml")
    write(tmp_path, "b.yaml", length("n"), after=after)
    with pytest.raises(InputError, match=cause) as raised:
        overrides.load(tmp_path)
    assert raised.value.line == 2
