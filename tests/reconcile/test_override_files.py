"""Reading override files: what is wrong with one is said with its file and line."""

import pytest

from hipbind_gen import overrides
from hipbind_gen.errors import InputError
from hipbind_gen.patterns import Pattern
from hipbind_runtime.expressions import NAME, leaf, parse

RULE = "format: 1\nroutines:\n  - match: toy_axpy\n    reason: Why.\n    parameters:\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format: 3\n", 1, "format 3"),
        ("format: 1\nroutine: []\n", 2, "unknown key 'routine'"),
        (RULE + "      x: {lenght: n}\n", 6, "unknown key 'lenght'"),
        (RULE + "      x: {role: vector}\n", 6, "'role' must be one of array, table"),
        (RULE + "      x: {space: gpu}\n", 6, "'space' must be one of host, device"),
        (RULE + "      x: {kept: yes}\n", 6, "true or false"),
        (RULE + "      x:\n        role: result\n        length: n\n", 8, "not apply to the role"),
        (RULE + "      x:\n        space: host\n        length: n +\n", 8, "not an expression"),
        (RULE + "      x: {type_of: a-b}\n", 6, "not an identifier"),
        (RULE + "      x: {band: {below: k}}\n", 6, "missing key 'above'"),
        (RULE + "      x: {reach: {ld: k}}\n", 6, "unknown key 'ld'"),
        (RULE + "      x: {requires: [{that: x > 0}]}\n", 6, "missing key 'expected'"),
        (RULE + "      x: {length: '%s'}\n" % ("n + " * 200 + "n"), 6, "at most 500"),
        ("format: 2\nterms:\n  A: B + 1\n  B: n\n", 3, "only the terms above it"),
        (RULE + "      <a>: {}\n      x: {}\n    each: [{a: x}]\n", 6, "two keys become the same"),
        (RULE + "      x(: {length: n}\n", 6, "not a name pattern"),
        (RULE.replace("Why.", "''") + "      x: {length: n}\n", 4, "must say why"),
        ("format: 1\nroutines:\n  - {match: a, bind: never}\n", 3, "missing key 'reason'"),
        ("format: 1\nroutines:\n  - {match: a, reason: b}\n", 3, "a rule needs"),
        ("format: 1\ntypes:\n  - {match: a, reason: b, number: real}\n", 3, "must be one of"),
        ("format: 1\ntypes:\n  - {match: a, reason: b, colour: red}\n", 3, "unknown key"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, text, line, cause):
    (tmp_path / "toy.yaml").write_text(text)
    with pytest.raises(InputError, match=cause) as raised:
        overrides.load(tmp_path)
    assert (raised.value.path.name, raised.value.line) == ("toy.yaml", line)


def test_the_page_readers_file_is_passed_over(tmp_path):
    (tmp_path / "symbols.yaml").write_text("format: 1\nsymbols: [toyAxpy]\n")
    assert overrides.load(tmp_path) == overrides.Overrides()


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    text = RULE + "      x: {length: n}\n"
    (tmp_path / "toy.yaml").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    [rule] = overrides.load(tmp_path).routines
    assert (rule.reason, rule.parameters[0].facts["length"]) == ("Why.", "n")


@pytest.mark.parametrize(
    "text",
    [
        "n / 2",
        "n ** 2",
        "1.5",
        "True",
        "'ab'",
        "n.real.imag",
        "x[0:2]",
        "len(x)",
        "min(n)",
        "~n",
        "0 < n < 2",
    ],
)
def test_expressions_hold_only_what_the_core_evaluates(text):
    with pytest.raises(ValueError, match="not allowed"):
        parse(text)


def test_renaming_leaves_letters_and_functions_alone():
    expression = parse("max(n,N) if job in ('N', 'n') else -abs(n)//2")
    assert expression.replaced(
        lambda part: leaf(part + "_") if part.operator == NAME else None
    ) == ("max(n_, N_) if job_ in ('N', 'n') else -abs(n_) // 2")


@pytest.mark.parametrize(
    ("pattern", "name", "expected"),
    [
        ("?gemv{,Batched}", "s_gemv_batched", True),
        ("?gemv{,Batched}", "SgemvStridedBatched", False),
        ("[sd]dot", "Cdot", False),
        ("*_size", "bufferSize", True),
        ("dot", "dotc", False),
    ],
)
def test_patterns_ignore_case_and_underscores(pattern, name, expected):
    assert Pattern(pattern).matches(name) is expected


@pytest.mark.parametrize(
    ("pattern", "name", "parts"),
    [
        ("hip*", "hipMalloc", ["Malloc"]),
        ("hip*", "HIP_R_32F", None),
        ("*a*", "banana", ["banan", ""]),
        ("hipblas[SD]*{Ex,_64}", "hipblasSgemm_64", ["gemm"]),
        ("a*?b*c", "a12b3b4c", ["12b", "4"]),
    ],
)
def test_what_the_stars_of_an_exact_pattern_stand_for(pattern, name, parts):
    assert Pattern(pattern, exact=True).parts_of(name) == parts
