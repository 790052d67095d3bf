"""hipfort against the headers, and hipfort alone."""

import pytest

from hipbind_gen.model import api, hipfort
from hipbind_gen.model.api import Array, Kind, Named, Number, Opaque, Origin, Space
from hipbind_gen.model.hipfort import Argument, Category, Component, Enumerator, FortranType
from tests.reconcile.models import (
    DOUBLE,
    FLOAT,
    INT,
    INT64,
    POINTER,
    by_value,
    function,
    reconciled,
    roles,
    routine,
    routine_named,
    struct,
    toy_headers,
    toy_hipfort,
)

PAIR = FortranType(Category.DERIVED, "pair")
PAIR_TYPE = hipfort.DerivedType("Pair", (Component("n", INT), Component("x", DOUBLE, (2,))))


def findings(result):
    return [
        (d.subject, d.topic, d.hipfort, d.headers) for d in result.libraries["toy"].disagreements
    ]


def array_overload(element, rank, *others):
    return hipfort.Overload("full_rank", (Argument("x", element, target=True, rank=rank), *others))


@pytest.mark.parametrize(
    ("argument", "parameter", "topic"),
    [
        (by_value("x", INT), "unsigned int x", None),
        (by_value("x", INT), "toy_operation x", None),
        (by_value("x", POINTER), "toy_handle x", None),
        (by_value("x", POINTER), "const double *x", None),
        (Argument("x", POINTER), "toy_handle *x", None),
        (Argument("x", DOUBLE), "void *x", None),
        (by_value("x", INT), "int64_t x", "argument type"),
        (by_value("x", FLOAT), "int x", "argument type"),
        (Argument("x", INT64), "int *x", "element type"),
        (Argument("x", INT), "int x", "argument passing"),
        (by_value("x", INT), "int *x", "argument passing"),
        (Argument("x", POINTER), "float *x", "argument passing"),
        (Argument("x", POINTER), "toy_handle x", "argument passing"),
    ],
)
def test_each_argument_is_compared(tmp_path, argument, parameter, topic):
    declared = toy_headers(f"toy_status toy_f({parameter})")
    result = reconciled(tmp_path, declared, toy_hipfort(routine("toy_f", argument)))
    assert [found[1] for found in findings(result)] == ([topic] if topic else [])
    assert routine_named(result, "toy_f").prototype == declared.functions[1]


def test_the_header_wins_and_every_difference_is_recorded(tmp_path):
    declared = toy_headers(
        "toy_status toy_count(int n, double *x)",
        "toy_status toy_element(float *x)",
        "void toy_result()",
        function("toy_status toy_macro()", symbol="toy_macro_v2"),
        structs=(struct("Pair", 16, n=("int", 0), x=("float[2]", 4)),),
    )
    stated = toy_hipfort(
        routine("toy_count", by_value("n", INT)),
        routine("toy_element", by_value("x", POINTER), overloads=(array_overload(DOUBLE, 1),)),
        routine("toy_result"),
        routine("toy_macro"),
        routine("toy_gone"),
        enums=(hipfort.Enumeration((Enumerator("toy_n", 111), Enumerator("TOY_T", 1))),),
        constants=(Enumerator("TOY_OLD", 3),),
        types=(PAIR_TYPE,),
    )
    result = reconciled(tmp_path, declared, stated)
    assert findings(result) == [
        ("Pair", "struct layout", "24 bytes", "16 bytes"),
        ("TOY_OLD", "not declared", "the constant 3", "no such number"),
        ("TOY_T", "enumerator value", "1", "112"),
        ("toy_count", "argument count", "1", "2"),
        ("toy_element", "element type", "real(c_double), target :: x", "float *x"),
        ("toy_gone", "not declared", "a routine", "nothing of that name"),
        ("toy_macro", "symbol", "toy_macro", "a macro for toy_macro_v2"),
        ("toy_result", "result type", "integer(kind(toy_success))", "void"),
    ]
    assert list(roles(result, "toy_count")) == ["n", "x"]
    assert roles(result, "toy_element")["x"].element is Number.FLOAT32
    assert routine_named(result, "toy_count").origin is Origin.BOTH
    assert routine_named(result, "toy_get_mode").origin is Origin.HEADERS


def test_a_rank_two_overload_makes_a_matrix(tmp_path):
    twin = routine("toy_f", by_value("x", POINTER), overloads=(array_overload(FLOAT, 2),))
    result = reconciled(tmp_path, toy_headers("toy_status toy_f(float *x)"), toy_hipfort(twin))
    assert roles(result, "toy_f")["x"].shape == api.Shape(matrix=True)


def test_a_routine_that_the_headers_lack_is_bound_only_by_an_override(tmp_path):
    stated = toy_hipfort(routine("toy_new", by_value("n", INT)))
    [unbound] = reconciled(tmp_path, toy_headers(), stated).libraries["toy"].unbound
    assert "`bind: unverified`" in unbound.reason

    rules = "- {match: toy_new, reason: Only a page describes it., bind: unverified}"
    result = reconciled(tmp_path, toy_headers(), stated, rules)
    bound = routine_named(result, "toy_new")
    assert bound.origin is Origin.HIPFORT
    assert bound.result == api.Status(Named(Kind.ENUM, "toy", "toy_status"))
    assert not result.stale


@pytest.mark.parametrize(("bind", "has_headers"), [("never", True), ("verified", False)])
def test_an_override_can_refuse_a_routine(tmp_path, bind, has_headers):
    declared = toy_headers("toy_status toy_f()") if has_headers else None
    rules = f"- {{match: toy_f, reason: It is unsafe., bind: {bind}}}"
    result = reconciled(tmp_path, declared, toy_hipfort(routine("toy_f")), rules)
    assert result.libraries["toy"].unbound == (api.Unbound("toy_f", "It is unsafe."),)


def test_hipfort_alone_implies_a_prototype_and_its_structs(tmp_path):
    rest = (by_value("n", INT64), Argument("count", INT), by_value("p", PAIR))
    overload = array_overload(FortranType(Category.COMPLEX, "c_double_complex"), 1, *rest)
    stated = toy_hipfort(
        routine("toy_f", by_value("x", POINTER), *rest, overloads=(overload,)),
        routine("toy_g", by_value("p", FortranType(Category.DERIVED, "unknown"))),
        types=(PAIR_TYPE,),
    )
    result = reconciled(tmp_path, stated=stated)
    bound = routine_named(result, "toy_f")
    assert bound.prototype == function(
        "int toy_f(double _Complex *x, int64_t n, int *count, Pair p)"
    )
    assert (bound.origin, bound.result) == (Origin.HIPFORT, api.Status(None))
    library = result.libraries["toy"]
    [pair] = library.structs
    assert (pair.size, [field.offset for field in pair.fields]) == (24, [0, 8])
    assert [unbound.name for unbound in library.unbound] == ["toy_g"]
    assert not library.disagreements


def test_hipfort_alone_gets_its_status_named_and_other_enumerators_as_constants(tmp_path):
    enums = (
        hipfort.Enumeration((Enumerator("TOY_SUCCESS", 0), Enumerator("TOY_BUSY", 1))),
        hipfort.Enumeration((Enumerator("TOY_N", 111),)),
    )
    result = reconciled(tmp_path, stated=toy_hipfort(routine("toy_f"), enums=enums))
    library = result.libraries["toy"]
    assert [(e.name, e.successes) for e in library.enums] == [("toy_status", ("TOY_SUCCESS",))]
    assert library.constants == (api.Constant("TOY_N", 111),)
    assert routine_named(result, "toy_f").result.type.name == "toy_status"


def test_hipfort_alone_takes_only_the_overrides_that_it_can_confirm(tmp_path):
    arguments = (by_value("handle", POINTER), Argument("alpha", DOUBLE), by_value("x", POINTER))
    stated = toy_hipfort(routine("toy_f", *arguments, by_value("n", INT)))
    rules = """
        - match: toy_f
          reason: R.
          parameters:
            "*": {space: device}
            alpha: {role: scalar, space: pointer_mode}
            x: {length: n}
    """
    found = roles(reconciled(tmp_path, stated=stated, rules=rules), "toy_f")
    assert found["handle"] == Array(None, None, None, writable=True, alternative=Opaque.ADDRESS)
    assert found["alpha"] == Array(
        Number.FLOAT64, None, None, writable=True, alternative=Number.FLOAT64
    )
    assert (found["x"].space, found["x"].shape.length) == (Space.DEVICE, "n")
