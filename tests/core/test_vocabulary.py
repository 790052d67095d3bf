"""The core's layers, and the grammar of expressions."""

import itertools
import re
import sysconfig
from types import SimpleNamespace

import pytest

from hipbind_gen.overrides.rules import SHAPE_KEYS, Facts
from hipbind_gen.resources import CHECKOUT
from hipbind_runtime import _core, declare
from hipbind_runtime.expressions import parse
from hipbind_runtime.plan.expressions import Expressions
from hipbind_runtime.plan.vocabulary import bring_up_to_date
from tests.doubles.fixtures import compile_c

CORE = CHECKOUT / "runtime/hipbind_runtime/core"
LAYERS = ["base", "plan", "arguments", "call"]
ATOMS = ["n", "2", "'A'", "'AB'", "'1'", "True", "1.5", "None", "(n, 2)", "()", "n.real", "n[0]"]
ATOMS += ["n.a.b", "n[0:1]", "room(n)", "room(2)", "element(n)", "is_set('A')", "is_set('a b')"]
ATOMS += ["n.asked", "-current_device", "elements_in(n)", "-unknown", "sum(n)", "max(n)"]
OPERATORS = "+ - * // / % ** << & | ^ @ == != < <= > >= and or in is"
FORMS = [
    *(f"({{}}) {operator} ({{}})" for operator in [*OPERATORS.split(), "not in", "is not"]),
    *("{} < {} < n", "{} if {} else n", "-({}) + {}", "+({}) + {}", "~({}) + {}", "not {} < {}"),
    *(
        "min({}, {})",
        "max({}, {}, n)",
        "abs({}) + {}",
        "abs({}, {})",
        "min({}) + {}",
        "pow({}, {})",
    ),
    "max({}, key={})",
]


TEXTS = [form.format(*pair) for form in FORMS for pair in itertools.product(ATOMS, repeat=2)]
COMPOUNDS = ["n - 3", "n // 2", "n * 3", "-n", "n & 6", "n < 6", "not n", "n or 3", "n and 3"]
NESTED = list(itertools.product([*COMPOUNDS, "2 if n > 0 else 9"], repeat=2))


def is_accepted(text):
    try:
        parse(text)
    except ValueError:
        return False
    return True


def test_the_planner_compiles_whatever_is_parsed_and_uses_every_operation():
    slots, getter = {"n": 0, "alpha": 1}, lambda handle, fact: int(fact == "asked")
    expressions = Expressions(slots, {"n": declare.int32}, ["alpha"], {}.get, getter)
    for text in [*filter(is_accepted, TEXTS), "alpha == 0"]:
        expressions.compile(text)
    assert {node.operation for node in expressions.nodes} == set(_core.OPERATIONS)


def test_a_tree_s_text_is_the_same_to_python_as_what_it_was_parsed_from():
    nested = [form.format(f"({a})", f"({b})") for form in FORMS for a, b in NESTED]
    texts = list(filter(is_accepted, nested))
    assert 100 < len(texts) < len(nested)
    for text, n in itertools.product(texts, (-7, 5, 11)):
        assert outcome(parse(text), n) == outcome(text, n), text


def outcome(text, n):
    try:
        return eval(text, {"n": n})
    except (ZeroDivisionError, TypeError) as error:
        return type(error)


def test_the_words_of_earlier_releases_mean_what_today_s_do():
    assert parse("min(room(x), room)") == "min(elements_in(x), room)"
    signature = declare.Signature(None, x=declare.Array(None, also=declare.address))
    bring_up_to_date(SimpleNamespace(name="toy", vocabulary=2), "toy_f", signature)
    assert signature.parameters["x"].alternative is declare.address


def test_every_shape_key_is_an_override_and_reaches_the_runtime():
    keys = [key for key in SHAPE_KEYS if key != "packed"]  # which becomes a length
    array = declare.Array(None, **{key: key for key in keys})
    assert [getattr(array, key) for key in keys] == keys
    assert set(SHAPE_KEYS) <= set(Facts.__annotations__)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_file_needs_only_its_own_layer_and_defines_what_that_offers(layer):
    sources = list((CORE / layer).glob("*.c"))
    included = (
        re.findall(r'#include "(\w+)/', path.read_text()) for path in (CORE / layer).iterdir()
    )
    assert set().union(*included) <= set(LAYERS[: LAYERS.index(layer) + 1])
    options = "-fsyntax-only", "-Werror=implicit-function-declaration", "-I", CORE
    compile_c(*options, "-I", sysconfig.get_path("include"), *sources)
    offered = set(re.findall(r"\b\w+\.c\b", (CORE / layer / f"{layer}.h").read_text()))
    assert offered and offered <= {path.name for path in sources}
