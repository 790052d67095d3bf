import ast

from hypothesis import given
from hypothesis import strategies as st

from hipbind_gen.lower import text
from hipbind_runtime.expressions import leaf, parse

AWKWARD = st.text() | st.text("\"'\\{}%nx \0\r")


@given(AWKWARD)
def test_quoted_text_is_a_literal_of_itself(value):
    assert ast.literal_eval(text.quoted(value)) == value


@given(AWKWARD)
def test_docstring_text_stays_text(value):
    assert ast.literal_eval(f'"""{text.docstring_text(value)}"""') == value


def test_keywords_gain_an_underscore_but_operators_do_not():
    tree = parse("a if b > 0 else n").replaced({"a": leaf("lambda"), "b": leaf("from")}.get)
    assert text.python_expression(tree) == "lambda_ if from_ > 0 else n"


def test_a_long_argument_is_broken_without_changing_its_meaning():
    item = f'x=In(TypeOf("a, b"), length="{" + ".join(["rows * cols"] * 20)}", kept=True)'
    broken = text.bracketed("f(", ["first", item], ")")
    assert max(map(len, broken.splitlines())) <= text.WIDTH
    assert ast.dump(ast.parse(broken)) == ast.dump(ast.parse(f"f(first, {item})"))


def test_markup_in_a_table_cell_is_escaped():
    assert text.markdown_text("int *a_b | <b>\n_x_") == r"int \*a_b \| \<b> \_x\_"


def test_a_parameter_that_is_named_alone_is_no_operator():
    assert text.python_expression(leaf("in")) == "in_"


def test_text_outside_ascii_is_broken_between_arguments():
    item = f'x=Value(int32, expected="{"≥ 0, é " * 12}", requires="x >= 0")'
    broken = text.bracketed("f(", [item], ")")
    assert ast.dump(ast.parse(broken)) == ast.dump(ast.parse(f"f({item})"))
