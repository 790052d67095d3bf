"""Says the expressions of extents and conditions in words that a person can read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from hipbind_gen.lower.text import python_expression
from hipbind_runtime.expressions import (
    COMPARISONS,
    INTEGER,
    LETTER,
    MEMBER,
    NAME,
    Expression,
    apply,
    leaf,
)

_Trees = Sequence[Expression]
_MOST_CHOICES = 4  # the cases double with each, so any more are left as they were written
_LOOSE = (*COMPARISONS, "if", "and", "or", "not", "&", "+", "-", "*", "//")
_EQUALITIES = {"==": "is", "!=": "is not"}
_PLATFORMS = {"on_rocm": "on ROCm", "on_cuda": "on CUDA"}


@cache
def sizes(template: str, *expressions: Expression) -> str:
    """`template` filled with the sizes, once for each case: `m by k if ..., else k by m`."""
    return _listed(expressions, lambda trees: template.format(*map(_operand, trees)))


@cache
def count(length: Expression, unit: str, element_bytes: int | None = None) -> str:
    def words(trees: _Trees) -> str:
        size, counted = _measured(trees[0], unit, element_bytes)
        if size == leaf(1, INTEGER):
            return f"1 {counted.removesuffix('s')}"
        if size == leaf("unknown"):
            return f"an unchecked number of {counted}"
        return f"{_words(size) if size.operator == '*' else _operand(size)} {counted}"

    return _listed([length], words)


def units(length: Expression, unit: str, element_bytes: int | None) -> str:
    """As `count`, without the numbers."""
    return _listed([length], lambda trees: _measured(trees[0], unit, element_bytes)[1])


def _measured(size: Expression, unit: str, element_bytes: int | None) -> tuple[Expression, str]:
    """A length that divides by the size of an element is told in bytes."""
    is_divided = size.operator == "//" and size.operands[1] == leaf(element_bytes, INTEGER)
    return (size.operands[0], "bytes") if is_divided else (size, unit)


def provided(expression: Expression) -> str:
    """`if m > 0`, or `on CUDA`."""
    words = condition(expression)
    return words if words.startswith("on ") else f"if {words}"


@cache
def condition(expression: Expression) -> str:
    tree = python_expression(expression).replaced(_as_choice)
    if (choice := _first_choice([tree])) is None:
        return _words(tree)
    name = "q"
    while name in tree.names():
        name += "q"
    shortened = tree.replaced({choice: leaf(name)}.get)
    return f"{condition(shortened)}, where {name} is {sizes('{}', choice)}"


def _listed(expressions: _Trees, words: Callable[[_Trees], str]) -> str:
    """The first case whose condition holds applies."""
    *cases, (last, _) = _cases([python_expression(e).replaced(_as_choice) for e in expressions])
    told = [f"{words(trees)} {provided(given)}" for trees, given in cases if given]
    return ", else ".join([*told, words(last)])


def _cases(
    trees: _Trees, given: Expression | None = None, left: int = _MOST_CHOICES
) -> Iterator[tuple[_Trees, Expression | None]]:
    if (choice := _first_choice(trees)) is None or not left:
        yield trees, given
        return
    test = choice.operands[0]
    implied = {test, *(test.operands if test.operator == "and" else ())}
    both = apply("and", given, test) if given else test
    yield from _cases([_decided(tree, implied, True) for tree in trees], both, left - 1)
    yield from _cases([_decided(tree, {test}, False) for tree in trees], given, left - 1)


def _first_choice(trees: _Trees) -> Expression | None:
    return next((part for tree in trees for part in tree.parts() if part.operator == "if"), None)


def _decided(tree: Expression, tests: set[Expression], holds: bool) -> Expression:
    def branch(part: Expression) -> Expression | None:
        if part.operator == "if" and part.operands[0] in tests:
            return _decided(part.operands[1 if holds else 2], tests, holds)
        return None

    return tree.replaced(branch)


def _as_choice(part: Expression) -> Expression | None:
    """`n - (a == b)` is a choice too."""
    if part.operator in ("+", "-") and part.operands[1].operator in COMPARISONS:
        size, test = part.operands
        return apply("if", test, apply(part.operator, size, leaf(1, INTEGER)), size)
    return None


def _operand(tree: Expression) -> str:
    return f"({_words(tree)})" if tree.operator in _LOOSE else _words(tree)


def _words(tree: Expression) -> str:
    return str(tree.replaced(_reworded))


def _reworded(part: Expression) -> Expression | None:
    if part.operator in _EQUALITIES and part.operands[1].operator in (MEMBER, LETTER):
        return leaf(f" {_EQUALITIES[part.operator]} ".join(map(_operand, part.operands)), "is")
    if part.operator == "is_set":
        return leaf(f"${part.operands[0]} is set", "is")
    if part.operator == NAME and (platform := _PLATFORMS.get(part[:7])):
        return leaf(platform + part[7:].replace("_", " "))
    return None
