"""What a parameter becomes, from its C type alone and under overrides."""

import pytest

from hipbind_gen.model import api
from hipbind_gen.model.api import Array, Intent, Kind, Named, Number, Opaque, Shape, Space, Value
from tests.reconcile.models import (
    complaints,
    function,
    reconciled,
    roles,
    routine_named,
    struct,
    toy_headers,
)

HANDLE = Named(Kind.HANDLE, "toy", "toy_handle")
STATUS = Named(Kind.ENUM, "toy", "toy_status")
GEMV = (
    "toy_status toy_dgemv{}(toy_handle handle, toy_operation transA, int m, int n, "
    "const double *alpha, const double *A, int lda, double *y, int incy)"
)


def test_without_overrides_a_pointer_stays_an_array_of_unknown_size_and_place(tmp_path):
    declared = toy_headers(
        "toy_status toy_f(size_t n, const float *in, long *out, void *any, const char *name, "
        "double *const table[])"
    )
    assert roles(reconciled(tmp_path, declared), "toy_f") == {
        "n": Value(Number.UINT64),
        "in": Array(Number.FLOAT32, Intent.IN, None, writable=False),
        "out": Array(Number.INT64, None, None, writable=True),
        "any": Array(None, None, None, writable=True),
        "name": Value(Opaque.STRING),
        "table": Array(Opaque.ADDRESS, Intent.IN, None, writable=False),
    }


def test_typedefs_become_handles_views_aliases_or_pointers(tmp_path):
    typedefs = {
        "toy_descr": "struct descr *",
        "toy_const_descr": "const struct descr *",
        "toy_old_handle": "toy_handle",
        "toy_memory": "void *",
    }
    declared = toy_headers(
        "void toy_f(toy_old_handle a, struct descr *b, toy_memory c)", typedefs=typedefs
    )
    rule = "- {match: toy_memory, pointer: true, reason: An address.}"
    result = reconciled(tmp_path, declared, type_rules=rule)
    assert roles(result, "toy_f") == {
        "a": Value(HANDLE),
        "b": Value(Named(Kind.HANDLE, "toy", "toy_descr")),
        "c": Array(None, None, None, writable=True),
    }
    library = result.libraries["toy"]
    assert library.aliases == (api.Alias("toy_old_handle", HANDLE),)
    assert [(handle.name, handle.const_view) for handle in library.handles] == [
        ("toy_const_descr", None),
        ("toy_descr", "toy_const_descr"),
        ("toy_handle", None),
    ]


def test_a_struct_follows_its_parts_and_only_named_fields_are_text(tmp_path):
    outer = struct("a_outer", 24, name=("char[8]", 0), id=("char[8]", 8), part=("z_inner", 16))
    declared = toy_headers(structs=(outer, struct("z_inner", 8, data=("float *", 0))))
    rule = "- {match: a_outer, text: name, reason: Text.}"
    inner, outer = reconciled(tmp_path, declared, type_rules=rule).libraries["toy"].structs
    assert inner.fields == (api.StructField("data", Opaque.ADDRESS, 0, pointee=Number.FLOAT32),)
    assert [field.type for field in outer.fields[:2]] == [Number.CHAR, Number.UINT8]


@pytest.mark.parametrize(
    ("parameters", "shape"),
    [
        ("float *x, int incx", Shape(inc="incx")),
        ("float *x, toy_type type, int ldx", Shape(ld="ldx")),
        (
            "float *x, int ldx, long stride_x, int batchCount",
            Shape(ld="ldx", stride="stride_x", batch="batchCount"),
        ),
        ("float *x, int n, int incy", Shape()),
        ("float *x, float *y, int incy", Shape()),
        ("float *x, int incx, int ldx", Shape()),
        ("void *x, int incx", Shape()),
    ],
)
def test_steps_come_from_the_parameters_that_follow(tmp_path, parameters, shape):
    result = reconciled(tmp_path, toy_headers(f"void toy_f({parameters})"))
    assert roles(result, "toy_f")["x"].shape == shape


def test_a_family_rule_reaches_the_64_bit_twin_in_its_own_names(tmp_path):
    rules = """
        - match: "?gemv"
          reason: Sizes.
          parameters:
            alpha: {role: scalar, space: pointer_mode}
            a: {rows: m, cols: n}
            y: {space: device, length: m if trans_a == TOY_N else n, when: m > 0 and n > 0}
    """
    result = reconciled(tmp_path, toy_headers(GEMV.format(""), GEMV.format("_64")), rules=rules)
    found = roles(result, "toy_dgemv_64")
    assert found == roles(result, "toy_dgemv")
    assert found["alpha"] == api.Scalar(Number.FLOAT64, Space.POINTER_MODE)
    assert found["A"].shape == Shape(rows="m", cols="n", ld="lda")
    assert found["y"].shape.length == "m if transA == TOY_N else n"
    assert found["y"].reach.when == "m > 0 and n > 0"
    assert routine_named(result, "toy_dgemv_64").overrides == ("rules.yaml:3: Sizes.",)
    assert not result.stale


def test_a_rule_for_one_routine_wins_over_later_family_rules(tmp_path):
    rules = """
        - {match: toy_dgemv, reason: Fix., parameters: {y: {space: host}}}
        - {match: "*gemv", reason: Family., parameters: {"*": {space: device}}}
    """
    found = roles(reconciled(tmp_path, toy_headers(GEMV.format("")), rules=rules), "toy_dgemv")
    assert (found["A"].space, found["y"].space) == (Space.DEVICE, Space.HOST)


def test_a_creator_finds_its_destroyer(tmp_path):
    declared = toy_headers(
        "toy_status toy_create(toy_handle *made, toy_type type, void *values)",
        "toy_status toy_destroy(toy_handle handle)",
    )
    rules = """
        - match: create
          reason: New.
          parameters:
            made: {role: created, type_of: type}
            values: {type_of: type, kept: true}
        - {match: destroy, reason: Gone., parameters: {"*": {role: destroyed}}}
    """
    result = reconciled(tmp_path, declared, rules=rules)
    found = roles(result, "toy_create")
    assert found["made"] == api.Returned(HANDLE, destroy="toy_destroy", element="type")
    assert (found["values"].element, found["values"].kept) == (api.TypeOf("type"), True)
    assert roles(result, "toy_destroy") == {"handle": Value(HANDLE, destroyed=True)}


def test_a_callback_claims_its_user_data(tmp_path):
    declared = toy_headers(
        "toy_status toy_later(toy_fn fn, void *data)", callbacks=(function("void toy_fn(void *p)"),)
    )
    rules = "- {match: later, reason: R., parameters: {fn: {role: callback, user_data: data}}}"
    assert roles(reconciled(tmp_path, declared, rules=rules), "toy_later") == {
        "fn": api.Callback(Named(Kind.CALLBACK, "toy", "toy_fn"), "data", None),
        "data": api.UserData(),
    }


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("{tolerated: TOY_BUSY, returned: true}", api.Status(STATUS, ("TOY_BUSY",), True)),
        ("{raises: false}", STATUS),
    ],
)
def test_a_status_can_be_an_answer(tmp_path, entry, expected):
    rules = f"- {{match: query, reason: R., result: {entry}}}"
    result = reconciled(tmp_path, toy_headers("toy_status toy_query()"), rules=rules)
    assert routine_named(result, "toy_query").result == expected
    assert routine_named(result, "toy_get_mode").result == api.Status(STATUS)
    assert not complaints(result)


@pytest.mark.parametrize(
    ("declaration", "reason"),
    [
        (function("void toy_f(int n)", variadic=True), "variable number of arguments"),
        ("void toy_f(__half mean)", "16-bit float mean by value"),
        ("void toy_f(other_stream stream)", "do not declare its type other_stream"),
        ("void toy_f(struct hidden value)", "the type of value is incomplete"),
        ("void toy_f(toy_loop value)", "defined in terms of itself"),
    ],
)
def test_what_cannot_be_called_safely_is_unbound_with_its_reason(tmp_path, declaration, reason):
    declared = toy_headers(declaration, typedefs={"toy_loop": "toy_loop"})
    [unbound] = reconciled(tmp_path, declared).libraries["toy"].unbound
    assert unbound.name == "toy_f"
    assert reason in unbound.reason


def test_a_handle_may_be_destroyed_through_a_pointer_to_it(tmp_path):
    declared = toy_headers(
        "toy_status toy_open(toy_handle *made)", "toy_status toy_close(toy_handle *gone)"
    )
    rules = """
        - {match: toy_open, reason: r, parameters: {made: {role: created}}}
        - {match: toy_close, reason: r, parameters: {gone: {role: destroyed}}}
    """
    result = reconciled(tmp_path, declared, rules=rules)
    assert roles(result, "toy_open") == {"made": api.Returned(HANDLE, "toy_close")}
    assert roles(result, "toy_close") == {"gone": Value(HANDLE, destroyed=True, indirect=True)}


@pytest.mark.parametrize("sizer", ["toy_size", "toy_count", "toy_missing"])
def test_only_a_routine_that_returns_a_size_may_size_a_buffer(tmp_path, sizer):
    declared = toy_headers(
        "toy_status toy_size(toy_handle handle, size_t *size)",
        "toy_status toy_count(toy_handle handle, int *size)",
        "toy_status toy_code(toy_handle handle, char *code)",
    )
    rules = """
        - {match: toy_size toy_count, reason: r, parameters: {size: {role: returned}}}
        - match: toy_code
          reason: r
          parameters: {code: {role: text, size_from: SIZER, binary: true}}
    """
    result = reconciled(tmp_path, declared, rules=rules.replace("SIZER", sizer))
    if sizer == "toy_size":
        assert roles(result, "toy_code")["code"] == api.ReturnedText(0, "toy_size", binary=True)
    else:
        assert f"{sizer} does not return a size" in complaints(result)[0]
