"""Fortran sources, in every dialect."""

import pytest

from hipbind_gen.model.hipfort import (
    ANY_RANK,
    Argument,
    Category,
    Component,
    Enumerator,
    FortranType,
)
from tests.readers.reading import (
    DIALECTS,
    SOURCES,
    directions,
    interface,
    module,
    read,
    refusal,
    routines,
    write,
)

POINTER = FortranType(Category.DERIVED, "c_ptr")
INT = FortranType(Category.INTEGER, "c_int")
DOUBLE = FortranType(Category.REAL, "c_double")


def test_a_routine_has_both_symbols_and_every_overload():
    axpy = routines(SOURCES)["hipblasDaxpy"]
    assert axpy.cuda_symbol == "cublasDaxpy_v2"
    assert axpy.result == FortranType(Category.ENUM, "hipblas_status_success")
    assert [(a.name, a.type, a.value) for a in axpy.arguments[:4]] == [
        ("handle", POINTER, True),
        ("n", INT, True),
        ("alpha", DOUBLE, False),
        ("x", POINTER, True),
    ]
    assert {overload.suffix: overload.arguments[3] for overload in axpy.overloads} == {
        "rank_0": Argument("x", DOUBLE, target=True),
        "rank_1": Argument("x", DOUBLE, target=True, rank=1),
    }


def test_an_overload_may_have_other_arguments():
    (overload,) = routines(SOURCES)["hipMalloc"].overloads
    assert overload.arguments == (
        Argument("ptr", DOUBLE, rank=2, intent="inout", pointer=True),
        Argument("extents", FortranType(Category.INTEGER, "4"), rank=1, intent="in"),
        Argument("zeroed", FortranType(Category.LOGICAL, "4"), optional=True, intent="in"),
    )


def test_implicit_enumerators_count_on_from_each_platforms_value():
    operations = read(SOURCES).libraries["hipblas"].enums[0]
    assert [(m.value, m.cuda_value) for m in operations.members] == [(111, 0), (112, 1), (113, 2)]


def test_constants_and_types():
    hip = read(SOURCES).libraries["hip"]
    assert [member.value for member in hip.enums[0].members] == [0, 1, 2, 2, 3, 100]
    assert hip.constants == (
        Enumerator("hipStreamDefault", 0),
        Enumerator("hipStreamNonBlocking", 1),
    )
    dim3, uuid = hip.types
    assert (dim3.components, dim3.cuda_components) == (
        tuple(Component(c, INT) for c in "xyz"),
        None,
    )
    assert uuid.components == (
        Component("bytes", FortranType(Category.CHARACTER, "c_char"), (16,)),
    )
    assert uuid.cuda_components == (Component("words", INT, (4,)),)


def test_release_4_0_has_anonymous_interfaces_and_plain_comments():
    found = routines(DIALECTS / "4.0")
    assert list(found) == ["rocblas_sscal", "rocblas_zdscal"]
    assert [directions(routine)["x"] for routine in found.values()] == ["inout", "inout"]


def test_release_4_5_binds_through_orig():
    (routine,) = routines(DIALECTS / "4.5").values()
    assert routine.name == "rocsparse_croti"
    assert [(o.suffix, o.arguments[0].value) for o in routine.overloads] == [("rank_1", True)]


def test_f90_generic_style():
    reading = read(DIALECTS / "generic")
    library = reading.libraries["hipsolver"]
    potrf, reset = library.routines
    assert potrf.cuda_symbol == "cusolverDnDpotrf"
    assert [overload.suffix for overload in potrf.overloads] == ["rank_0_devptr"]
    assert (reset.name, reset.result, reset.cuda_symbol) == ("hipsolverResetA", None, None)
    assert reset.arguments[0].optional
    assert [constant.value for constant in library.constants] == [19, -1, 2**31]
    assert "left out HIPSOLVER_HALF" in reading.notes[0]


def test_f90_raw_style():
    reading = read(DIALECTS / "raw")
    (poisson,) = reading.libraries["hiprand"].routines
    native, typed = poisson.overloads
    assert (poisson.cuda_symbol, poisson.result) == ("curandGeneratePoisson", INT)
    assert poisson.return_values == ("HIPRAND_STATUS_SUCCESS",)
    assert list(directions(poisson).values()) == [None, "out", None, None]
    assert native.arguments[1] == Argument("output_data", INT, target=True, rank=1)
    assert typed.arguments[0].type == FortranType(Category.DERIVED, "hiprandgenerator_t")
    assert reading.passed_over == 0


def test_f90_flat_style():
    found = routines(DIALECTS / "flat")
    assert found["rocfft_last_error"].result == POINTER
    assert directions(found["rocfft_get_version_string"]) == {"buf": "out", "len": None}
    assert found["rocfft_execute"].overloads[0].arguments[1].rank == ANY_RANK


def test_a_second_binding_of_one_symbol_is_an_overload(tmp_path):
    second = 'function hipblasF_dptr(a) bind(c, name="hipblasF")\ntype(c_ptr) a\n'
    second += "integer(c_int) hipblasF_dptr\nend function\nfunction"
    text = module(interface("hipblasF", "a").replace("function", second, 1))
    (routine,) = routines(write(tmp_path / "a.f", text)).values()
    assert routine.arguments == (Argument("a", INT),)
    assert [(o.suffix, o.arguments[0].type) for o in routine.overloads] == [("dptr", POINTER)]


def test_a_constant_may_come_from_another_module(tmp_path):
    alias = "use hipfft_enums\ninteger(kind(UP)), parameter, public :: BACK = UP, NEXT = BACK + 1"
    user = write(tmp_path / "a.F90", module(alias, "hipfft"))
    error = refusal(user)
    assert (error.line, "missing from the inputs" in error.cause) == (3, True)
    values = "integer, parameter :: UP = &\n#ifdef USE_CUDA_NAMES\n5\n#else\n1\n#endif"
    write(tmp_path / "b.F90", module(values, "hipfft_enums"))
    assert read(tmp_path).libraries["hipfft"].constants == (
        Enumerator("BACK", 1, 5),
        Enumerator("NEXT", 2, 6),
        Enumerator("UP", 1, 5),
    )


def test_what_only_cuda_has_is_noted(tmp_path):
    body = f"#ifdef USE_CUDA_NAMES\n{interface('cublasOnly', 'a')}#endif\n"
    reading = read(write(tmp_path / "a.f", module(body + interface("hipblasF", "a"))))
    assert [routine.name for routine in reading.libraries["hipblas"].routines] == ["hipblasF"]
    assert reading.notes[0].endswith("only for CUDA: cublasOnly")


BINDING = 'interface\nsubroutine f(a) bind(c, name="hipblasF")\n{}\nend subroutine\nend interface'


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (BINDING.format("integer*4 a"), 4, "is not an identifier"),
        (BINDING.format("integer(c_int), fast :: a"), 4, "unknown attribute 'fast'"),
        (BINDING.format("integer(c_int) :: a\nvalue :: a"), 5, "cannot understand 'value :: a'"),
        (BINDING.format("integer(selected_int_kind(9)) :: a"), 4, "cannot understand the type"),
        (BINDING.format("integer :: a\nreal :: a"), 5, "declared twice"),
        (BINDING.format("integer :: b"), 3, "does not declare 'a'"),
        (BINDING.format("integer :: a").replace("hipblasF", "f();g"), 3, "not an identifier"),
        (BINDING.format("integer :: a").replace("(a)", "(a, A)"), 3, "one name twice"),
        ("interface\nsubroutine f()\nend subroutine\nend interface", 3, "no bind(c)"),
        (interface("f", "a").replace("end i", "module procedure g\nend i"), 6, "procedure 'g'"),
        ("enum, bind(c)\nenumerator :: A = B\nend enum", 3, "cannot evaluate"),
        ("enum, bind(c)\nenumerator :: A = 9**9**9\nend enum", 3, "cannot evaluate"),
        ("enum, bind(c)\nenumerator :: A\nend type", 4, "enum on line 2 is not closed"),
        ("common /block/ a", 2, "cannot understand"),
        ("#define X 1", 2, "cannot follow the directive"),
        ("#if X + 1\n#endif", 2, "cannot evaluate the condition"),
        ("#endif", 2, "#endif without #if"),
        (f"#ifdef NEW\n{interface('f', 'a')}#endif", 4, "depends on NEW"),
        ('#include "absent.f90"', 2, "is not beside this one"),
        ('#include "a.f"', 2, "included twice"),
    ],
)
def test_what_is_not_understood_is_refused_with_its_line(tmp_path, body, line, cause):
    path = write(tmp_path / "a.f", module(body))
    error = refusal(path)
    assert (error.path, error.line) == (path, line)
    assert cause in error.cause


def test_all_of_hipfort_6_2(hipfort_sources):
    reading = read(hipfort_sources)
    assert not reading.notes
    found = {r.name: r for library in reading.libraries.values() for r in library.routines}
    assert len(found) == 3302
    assert sum(routine.cuda_symbol is not None for routine in found.values()) == 1613
    assert len(found["rocblas_dswap"].arguments) == 2  # upstream's mistake, kept as found
    assert len(found["hipMalloc"].overloads) == 154
    assert directions(found["hipblasIsamin"])["myResult"] == "inout"


@pytest.mark.parametrize(
    ("condition", "holds"),
    [("1 > 2", False), ("0 == 0", True), ("1L", True), ("!USE_ASSUMED_SHAPE < 2", True)],
)
def test_a_condition_on_numbers_means_what_it_does_to_cpp(tmp_path, condition, holds):
    one, other = interface("hipblasYes", "a"), interface("hipblasNo", "a")
    source = write(tmp_path / "a.f", module(f"#if {condition}\n{one}#else\n{other}#endif"))
    assert [*routines(source)] == ["hipblasYes" if holds else "hipblasNo"]
