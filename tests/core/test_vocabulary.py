"""The core's layers, and the two readers of expressions: the generator's and the runtime's."""

import itertools
import re
import sysconfig

import pytest

from hipbind_gen.model.api import SHAPE_KEYS
from hipbind_gen.overrides.expressions import parse_expression
from hipbind_gen.overrides.rules import Facts
from hipbind_gen.resources import CHECKOUT
from hipbind_runtime import _core, declare
from hipbind_runtime.plan.expressions import Expressions
from tests.doubles.fixtures import compile_c

CORE = CHECKOUT / "runtime/hipbind_runtime/core"
LAYERS = ["base", "plan", "arguments", "call"]
ATOMS = ["n", "2", "'A'", "'AB'", "'1'", "True", "1.5", "None", "(n, 2)", "()", "n.real", "n[0]"]
ATOMS += ["n.a.b", "n[0:1]", "room(n)", "room(2)", "element(n)", "is_set('A')", "is_set('a b')"]
ATOMS += ["n.asked", "-current_device", "elements_in(n)"]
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


def accepts(read, text):
    try:
        read(text)
    except ValueError:
        return False
    return True


def test_the_generator_accepts_exactly_the_expressions_that_the_runtime_compiles():
    slots, getter = {"n": 0, "alpha": 1}, lambda handle, fact: int(fact == "asked")
    expressions = Expressions(slots, {"n": declare.int32}, ["alpha"], {}.get, getter)
    texts = [form.format(*pair) for form in FORMS for pair in itertools.product(ATOMS, repeat=2)]
    verdicts = {text: accepts(parse_expression, text) for text in texts}
    assert [t for t in texts if verdicts[t] != accepts(expressions.compile, t)] == []
    assert set(verdicts.values()) == {True, False}
    expressions.compile("alpha == 0")
    assert {node.operation for node in expressions.nodes} == set(_core.OPERATIONS)


def test_the_words_of_earlier_releases_mean_what_today_s_do():
    assert parse_expression("min(room(x), room)") == parse_expression("min(elements_in(x), room)")
    expressions = Expressions({"x": 0}, {}, [], {}.get, None)
    expressions.compile("room(x)")
    expressions.compile("elements_in(x)")
    assert expressions.nodes[0] == expressions.nodes[1]
    assert declare.Array(None, also=declare.address).alternative is declare.address


def test_every_shape_key_is_an_override_and_reaches_the_runtime():
    array = declare.Array(None, **{key: key for key in SHAPE_KEYS})
    assert [getattr(array, key) for key in SHAPE_KEYS] == list(SHAPE_KEYS)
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
