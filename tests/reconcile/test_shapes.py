"""Shape, reach and intent, and the words that keep rules short."""

import itertools

import pytest

from hipbind_gen.model.api import Band, Intent, Reach, Requirement, Shape
from tests.reconcile.models import complaints, reconciled, roles, toy_headers

DECLARED = toy_headers(
    "toy_status toy_f(toy_handle h, toy_operation op, int m, int n, int kl, int ku, "
    "float *A, int lda, float *x, const float *y)",
    "toy_status toy_g(toy_handle h, int count, float *x, float *y)",
)


def rule(facts, match="toy_f", more=""):
    return f"- {{match: {match}, reason: Why., {more} parameters: {{{facts}}}}}\n"


def bound(folder, rules, routine="toy_f"):
    result = reconciled(folder, DECLARED, rules=rules)
    assert complaints(result) == []
    return roles(result, routine)


def span(reach, **sizes):
    if not eval(reach.when or "1", sizes) or eval(reach.cols, sizes) <= 0:
        return 0
    return (eval(reach.cols, sizes) - 1) * sizes["lda"] + eval(reach.rows, sizes)


@pytest.mark.parametrize("rows", ["m", "n"])
def test_a_band_reaches_its_last_entry_in_lapack_s_storage(tmp_path, rows):
    facts = f"A: {{rows: {rows}, cols: n, band: {{below: kl, above: ku}}}}"
    array = bound(tmp_path, rule(facts))["A"]
    assert array.shape == Shape(rows=rows, cols="n", ld="lda", band=Band("kl", "ku"))
    for m, n, kl, ku in itertools.product(range(5), repeat=4):
        entries = itertools.product(range(m if rows == "m" else n), range(n))
        places = [ku + i - j + j * 11 for i, j in entries if -ku <= i - j <= kl]
        assert span(array.reach, m=m, n=n, kl=kl, ku=ku, lda=11) == max(places, default=-1) + 1


def test_a_packed_matrix_reaches_one_triangle(tmp_path):
    length = bound(tmp_path, rule("x: {packed: n}"))["x"].reach.length
    assert [eval(length, {"n": n}) for n in (-3, 0, 1, 4)] == [0, 0, 1, 10]


@pytest.mark.parametrize(
    ("facts", "reach"),
    [
        ("", Reach(rows="m", cols="n")),
        ("when: kl > 0", Reach(rows="m", cols="n", when="kl > 0")),
        ("reach: {cols: n - 1}", Reach(rows="m", cols="n - 1")),
        ("when: kl > 0, reach: {length: ku}", Reach(length="ku", when="kl > 0")),
    ],
)
def test_the_reach_follows_from_the_shape_unless_it_is_stated(tmp_path, facts, reach):
    array = bound(tmp_path, rule(f"A: {{rows: m, cols: n, {facts}}}"))["A"]
    assert (array.shape, array.reach) == (Shape(rows="m", cols="n", ld="lda"), reach)


def test_a_vector_cannot_reach_like_a_matrix(tmp_path):
    result = reconciled(tmp_path, DECLARED, rules=rule("x: {length: n, reach: {cols: m}}"))
    assert "'reach' has a 'length'" in complaints(result)[0]
    assert not roles(result, "toy_f")["x"].has_extent


@pytest.mark.parametrize(
    ("facts", "intent", "writable"),
    [
        ("x: {intent: scratch}", Intent.SCRATCH, True),
        ("x: {intent: status}", Intent.STATUS, True),
        ("x: {direction: in}", Intent.IN, False),
        ("y: {writable: true}", Intent.IN, True),
    ],
)
def test_an_intent_says_whether_an_array_must_be_writable(tmp_path, facts, intent, writable):
    array = bound(tmp_path, rule(facts))[facts[0]]
    assert (array.intent, array.writable) == (intent, writable)


def test_listed_requirements_add_up_over_rules(tmp_path):
    first = rule("n: {requires: [{that: n > 0, expected: some}]}")
    second = rule("n: {requires: [{that: not op & TOY_N, expected: plain}]}")
    assert bound(tmp_path, first + second)["n"].requires == (
        Requirement("n > 0", "some"),
        Requirement("not op & TOY_N", "plain"),
    )


def test_a_rule_is_repeated_for_each_item_and_stale_only_if_it_always_is(tmp_path):
    each = "each: [{array: x, size: m}, {array: y, size: n}, {array: z, size: n}],"
    found = bound(tmp_path, rule("<array>: {length: <size> + 1}", more=each))
    assert [found[name].shape.length for name in "xy"] == ["m + 1", "n + 1"]
    result = reconciled(tmp_path, DECLARED, rules=rule("<array>2: {length: n}", more=each))
    assert complaints(result) == ["rules.yaml:3: 'x2' matches no parameter"]


def test_a_term_is_the_first_of_its_expressions_that_fits_the_routine(tmp_path):
    (tmp_path / "terms.yaml").write_text(
        "format: 2\nterms: {SIZE: [m + n, count], TWICE: 2 * SIZE}\nroutines:\n"
        + rule("x: {length: TWICE}", "toy_f toy_g")
    )
    lengths = [bound(tmp_path, "", name)["x"].shape.length for name in ("toy_f", "toy_g")]
    assert lengths == ["2 * (m + n)", "2 * count"]


@pytest.mark.parametrize(
    ("condition", "left"),
    [
        ("0 or m > 0", "m > 0"),
        ("not 0 and (m > 0 if 1 else n > 0)", "m > 0"),
        ("m > 0 and 0", "0"),
    ],
)
def test_what_is_constant_for_a_routine_is_worked_out(tmp_path, condition, left):
    assert bound(tmp_path, rule(f"x: {{length: n, when: {condition}}}"))["x"].reach.when == left
