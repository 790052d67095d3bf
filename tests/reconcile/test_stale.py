"""Overrides that match nothing, change nothing or do not fit."""

import pytest

from hipbind_gen.model.api import Array, Intent, Number, Shape, Space
from tests.reconcile.models import complaints, reconciled, roles, struct, toy_headers

PROTOTYPE = (
    "toy_status toy_f(toy_handle handle, toy_operation trans, int n, float tol, "
    "const double *x, int incx, int *count, void *work)"
)


def test_every_stale_override_is_listed_at_once(tmp_path):
    rules = """
        - match: toy_f toy_gone
          except: toy_get_mode
          reason: R.
          parameters:
            x missing: {length: n}
            count: {role: returned}
            work: {space: none}
        - match: toy_f
          reason: R.
          result: {returned: false}
          bind: unverified
    """
    type_rules = "- {match: toy_lost, flags: true, reason: R.}"
    result = reconciled(tmp_path, toy_headers(PROTOTYPE), rules=rules, type_rules=type_rules)
    assert complaints(result) == [
        "rules.yaml:3: 'toy_get_mode' excepts no routine",
        "rules.yaml:3: 'toy_gone' matches no routine",
        "rules.yaml:7: 'missing' matches no parameter",
        "rules.yaml:9: this entry changes nothing",
        "rules.yaml:10: 'bind: unverified' changes nothing",
        "rules.yaml:12: this entry changes nothing",
        "types.yaml:6: 'toy_lost' matches no type",
    ]


def test_an_entry_that_a_later_one_always_replaces_is_stale(tmp_path):
    rules = """
        - {match: "*f", reason: R., parameters: {count: {space: device}}}
        - {match: "*f", reason: R., parameters: {count: {role: returned}}}
    """
    result = reconciled(tmp_path, toy_headers(PROTOTYPE), rules=rules)
    assert complaints(result) == ["rules.yaml:3: this entry changes nothing"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("x: {nullable: tol == 0}", "uses tol, which is no integer, char or enum"),
        ("x: {length: m}", "'length' uses m, which is no parameter"),
        ("x: {length: tol}", "uses tol, which is no integer, char or enum"),
        ("x: {length: count}", "uses count, which is no integer, char or enum"),
        ("x: {length: n if trans == TOY_F32 else 1}", "no member of toy_operation"),
        ("x: {length: n + TOY_X}", "uses TOY_X, which is no parameter"),
        ("count: {rows: n, cols: n}", "'cols' needs 'ld'"),
        ("x: {role: returned}", "needs a pointer that is not const"),
        ("n: {role: returned}", "needs a pointer"),
        ("n: {space: host}", "does not apply to n"),
        ("work: {role: returned}", "the type that work returns is unknown"),
        ("work: {role: result}", "the number behind work is unknown"),
        ("work: {type_of: trans}", "gives no data type"),
        ("work: {element: quad}", "there is no type quad"),
        ("work: {kept: true, keeper: n}", "names n, which is no handle"),
        ("count: {role: created}", "needs a pointer to a handle"),
        ("count: {role: returned, owner: graph}", "names graph, which is no parameter"),
        ("count: {role: table, table_space: host}", "a pointer to pointers"),
        ("count: {role: scalar, space: device}", "a scalar needs"),
        ("count: {role: text, capacity: n}", "a pointer to char"),
    ],
)
def test_a_fact_that_does_not_fit_is_reported_and_left_out(tmp_path, entry, cause):
    declared = toy_headers(PROTOTYPE)
    untouched = roles(reconciled(tmp_path, declared), "toy_f")
    rules = f"- {{match: f, reason: R., parameters: {{{entry}}}}}"
    result = reconciled(tmp_path, declared, rules=rules)
    assert any(c.startswith("rules.yaml:3: ") and cause in c for c in complaints(result))
    assert roles(result, "toy_f") == untouched


def test_the_facts_that_do_fit_are_kept(tmp_path):
    rules = "- {match: f, reason: R., parameters: {x: {space: device, length: renamed}}}"
    result = reconciled(tmp_path, toy_headers(PROTOTYPE), rules=rules)
    assert roles(result, "toy_f")["x"] == Array(
        Number.FLOAT64, Intent.IN, Space.DEVICE, writable=False, shape=Shape(inc="incx")
    )


def test_an_updated_count_may_be_a_length(tmp_path):
    rules = "- {match: f, reason: R., parameters: {count: {role: updated}, x: {length: count}}}"
    result = reconciled(tmp_path, toy_headers(PROTOTYPE), rules=rules)
    assert roles(result, "toy_f")["x"].shape.length == "count"


def test_a_scalar_needs_a_handle_with_a_pointer_mode(tmp_path):
    rules = '- {match: "?scal", reason: R., parameters: {a: {role: scalar, space: pointer_mode}}}'
    declared = toy_headers("void toy_sscal(float *a)", "void toy_dscal(double *a)")
    assert complaints(reconciled(tmp_path, declared, rules=rules)) == [
        "rules.yaml:3: the routine's first handle has no pointer mode (in toy_dscal and 1 more)"
    ]


def test_a_destroyer_must_destroy_that_handle(tmp_path):
    rules = "- {match: make, reason: R., parameters: {h: {role: created, destroy: toy_get_mode}}}"
    result = reconciled(tmp_path, toy_headers("void toy_make(toy_handle *h)"), rules=rules)
    [complaint] = complaints(result)
    assert "toy_get_mode does not destroy a toy_handle" in complaint


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("match: toy_operation, successes: TOY_OK", "toy_operation has no member TOY_OK"),
        ("match: toy_operation, stream: true", "'stream' is for the definition of a handle"),
        ("match: toy_operation, flags: false", "changes nothing for toy_operation"),
        ("match: toy_handle, get_stream: toy_stream", "there is no routine toy_stream"),
        ("match: pair, number: complex128", "pair has 8 bytes, so it is no complex128"),
        ("match: pair, text: x", "pair has no char field x"),
    ],
)
def test_a_type_rule_must_fit_its_type(tmp_path, facts, cause):
    declared = toy_headers(structs=(struct("pair", 8, x=("float", 0), y=("float", 4)),))
    [complaint] = complaints(
        reconciled(tmp_path, declared, type_rules=f"- {{{facts}, reason: R.}}")
    )
    assert complaint.startswith(f"types.yaml:6: {cause}")


def test_an_optional_type_rule_may_match_nothing(tmp_path):
    rule = "- {match: toy_old, flags: true, optional: true, reason: An earlier release.}"
    assert not reconciled(tmp_path, toy_headers(), type_rules=rule).stale


def test_a_renamed_parameter_goes_by_its_new_name(tmp_path):
    rules = """
        - {match: toy_f, reason: R., rename: {n: size, gone: m}, parameters: {x: {length: size}}}
        - {match: toy_f, reason: R., rename: {tol: x}}
    """
    result = reconciled(tmp_path, toy_headers(PROTOTYPE), rules=rules)
    assert list(roles(result, "toy_f"))[2:4] == ["size", "tol"]
    assert roles(result, "toy_f")["x"].shape.length == "size"
    assert complaints(result) == [
        "rules.yaml:3: there is no parameter 'gone' to rename",
        "rules.yaml:4: two parameters get one name (in toy_f)",
    ]
