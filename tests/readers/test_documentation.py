"""Doc comments: directions, renamed arguments, families, and prose."""

import pytest

from hipbind_gen.specfile import hipfort
from tests.readers.reading import SOURCES, directions, interface, module, read, routines, write


@pytest.fixture
def declared(tmp_path):
    def read_interfaces(*interfaces, **options):
        return routines(write(tmp_path / "a.f", module("".join(interfaces))), **options)

    return read_interfaces


@pytest.mark.parametrize(
    ("arguments", "comment", "expected"),
    [
        ("a, b", "@param[in, out] a\n@param [output] b", ["inout", "out"]),
        ("a, b", "@param[in ]\n  a text\n\\param b text", ["in", None]),
        ("a, b", "@param[out] a,b both", ["out", "out"]),
        ("myResult, stridex", "@param[in] stride_x\n@param[out] result", ["out", "in"]),
        ("n, AP, x", "@param[in] n\n@param[out] A\n@param[in] x", ["in", "out", "in"]),
        # Two strangers in a row could be in either order.
        ("n, p, q", "@param[in] n\n@param[out] A\n@param[in] B", ["in", None, None]),
        ("n, p, q", "@param[in] n\n@param[out] A", ["in", None, None]),
        ("a_b, ab_", "@param[out] AB", [None, None]),
        ("a", "@param[in] a\n@param[out] a", [None]),
    ],
)
def test_directions_are_matched_only_when_unambiguous(declared, arguments, comment, expected):
    routine = declared(interface("hipblasF", arguments, comment))["hipblasF"]
    assert list(directions(routine).values()) == expected


@pytest.mark.parametrize(
    ("documented", "other", "shared"),
    [
        ("Zaxpy", "Saxpy", True),
        ("Izamin", "Isamin", True),
        ("Dznrm2", "Snrm2", True),
        ("ZdotuBatched", "HdotBatched", True),
        ("Zswap", "Zcopy", False),
        ("Zaxpy", "ZaxpyBatched", False),
        ("SetStream", "GetStream", False),
    ],
)
def test_only_siblings_share_documentation(declared, documented, other, shared):
    found = declared(
        interface(f"hipblas{other}", "x"), interface(f"hipblas{documented}", "x", "@param[out] x")
    )
    assert directions(found[f"hipblas{other}"]) == {"x": "out" if shared else None}


def test_siblings_that_disagree_give_no_direction(declared):
    found = declared(
        interface("hipblasSrot", "x, y", "@param[in] x\n@param[in] y"),
        interface("hipblasDrot", "x, y"),
        interface("hipblasZrot", "x, y", "@param[in] x\n@param[out] y"),
    )
    assert directions(found["hipblasDrot"]) == {"x": "in", "y": None}
    assert directions(found["hipblasSrot"]) == {"x": "in", "y": "in"}


def test_return_values_and_deprecation():
    found = routines(SOURCES)
    assert found["hipGetDeviceCount"].return_values == ("hipSuccess", "hipErrorNoDevice")
    assert found["hipsparseCdotci"].return_values[1] == "HIPSPARSE_STATUS_INVALID_VALUE"
    assert [name for name, routine in found.items() if routine.deprecated] == ["hipsparseCdotci"]


def test_prose_is_kept_only_on_request():
    assert "description" not in hipfort.dumps(read(SOURCES).libraries["hipblas"])
    axpy = routines(SOURCES, with_docs=True)["hipblasSaxpy"]
    assert axpy.description == "Adds a multiple of one vector to another."
    assert axpy.arguments[2].description == "the multiple."


def test_prose_stays_text(tmp_path):
    prose = r'''""" \N \f$\frac{a}{b}\f$ {{ 7*7 }} {% raw %} ', #: &a *a !!python é'''
    source = module(interface("hipblasF", "x", f"{prose}\n@param[in] x {prose}"))
    library = read(write(tmp_path / "a.f", source), with_docs=True).libraries["hipblas"]
    (routine,) = hipfort.load(write(tmp_path / "a.yaml", hipfort.dumps(library))).routines
    assert routine.description == routine.arguments[0].description == prose
