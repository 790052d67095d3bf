"""Documented spaces and sizes as defaults, and what handles are told to remember."""

from dataclasses import replace

import pytest

from hipbind_gen.model.api import Fact, Query, Reach, Shape, Source, Space
from hipbind_gen.model.stated import Stated
from hipbind_gen.reconcile.matching import REPEATS
from tests.reconcile.models import (
    complaints,
    function,
    reconciled,
    roles,
    routine_named,
    toy_headers,
)

STATED = {
    "A": Stated("device", "lda * n"),
    "lda": Stated(least="m"),
    "offsets": Stated(size="m + 1"),
    "info": Stated("device", "1"),
}


def documented():
    bare = function("toy_status toy_f(int m, int n, float *A, int lda, int *offsets, int *info)")
    parameters = (replace(p, stated=STATED.get(p.name, Stated())) for p in bare.parameters)
    return toy_headers(replace(bare, parameters=tuple(parameters)))


def rule(facts, match="toy_f"):
    return f"- {{match: {match}, reason: Why., parameters: {{{facts}}}}}\n"


def test_a_new_routine_arrives_checked_for_what_it_touches(tmp_path):
    found = roles(reconciled(tmp_path, documented()), "toy_f")
    assert (found["A"].space, found["offsets"].space) == (Space.DEVICE, None)
    assert found["A"].shape == Shape(rows="m", cols="n", ld="lda")
    assert found["offsets"].reach == Reach(length="m + 1", when="min(m, n) > 0")
    assert found["info"].shape == Shape(length="1")


def test_an_override_wins_and_the_disagreement_is_kept(tmp_path):
    result = reconciled(tmp_path, documented(), rules=rule("offsets: {length: n + 1}"))
    parameters = {each.name: each for each in routine_named(result, "toy_f").parameters}
    assert parameters["offsets"].role.shape == Shape(length="n + 1")
    extents = {
        name: (each.source, each.place, each.contradicted)
        for name, parameter in parameters.items()
        for each in parameter.provenance
        if each.fact is Fact.EXTENT
    }
    assert extents["offsets"] == (Source.OVERRIDE, "rules.yaml:3", "m + 1")
    assert extents["A"] == (Source.DOCUMENTATION, None, None)


def test_an_override_that_only_repeats_the_documentation_is_stale(tmp_path):
    result = reconciled(tmp_path, documented(), rules=rule("info: {length: 1, space: device}"))
    assert complaints(result) == [f"rules.yaml:3: {REPEATS}"]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("x: {length: h.rows}", "asks a handle for rows, which no rule has it remember"),
        ("sizes: {length: 'x[0]'}", "uses x, which is no array of integers"),
        ("h: {remembers: {rows: x}}", "uses x, which is no integer"),
        ("n: {remembers: {rows: 1}}", "does not apply to n"),
        ("x: {size_from: '*_size'}", "no routine *_size gives the size of x"),
    ],
)
def test_what_cannot_be_evaluated_is_reported(tmp_path, facts, cause):
    declared = toy_headers("toy_status toy_f(toy_handle h, int n, const int *sizes, float *x)")
    (complaint,) = complaints(reconciled(tmp_path, declared, rules=rule(facts)))
    assert cause in complaint


def test_a_query_and_its_user_agree_on_the_arguments_that_they_share(tmp_path):
    declared = toy_headers(
        "toy_status toy_sort_size(toy_handle h, int n, int unused, size_t *bytes)",
        "toy_status toy_sort_rows(toy_handle h, int base, int n, void *work)",
    )
    rules = rule("bytes: {role: returned}", "toy_sort_size")
    rules += rule("work: {size_from: '*_size'}", "toy_sort_rows")
    result = reconciled(tmp_path, declared, rules=rules)
    query = Query("toy_sort_size", ("h", "n"))
    assert roles(result, "toy_sort_rows")["work"].query == query
    assert roles(result, "toy_sort_size")["bytes"].answers == query


def test_each_buffer_of_a_query_has_the_answer_that_its_length_names(tmp_path):
    declared = toy_headers(
        "toy_status toy_sort_size(toy_handle h, int n, size_t *near, size_t *far)",
        "toy_status toy_sort(toy_handle h, int n, float *a, size_t near, void *b, size_t far)",
    )
    rules = rule("near far: {role: returned}", "toy_sort_size")
    rules += rule("a: {size_from: '*_size', length: near // 4}", "toy_sort")
    rules += rule("b: {size_from: '*_size', length: far}", "toy_sort")
    result = reconciled(tmp_path, declared, rules=rules)
    query, user = roles(result, "toy_sort_size"), roles(result, "toy_sort")
    assert user["a"].query == query["near"].answers == Query("toy_sort_size.near", ("h", "n"))
    assert user["b"].query == query["far"].answers == Query("toy_sort_size", ("h", "n"))
    assert (query["near"].as_length, query["far"].as_length) == ("near // 4", None)
