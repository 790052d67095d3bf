"""Says the expressions of extents and conditions in words that a person can read."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import cast

from hipbind_gen.lower.text import python_expression

_Conditions = tuple[ast.expr, ...]
_MOST_CHOICES = 4  # the cases double with each, so any more are left as they were written
_ENUMERATOR = r"(?=[A-Za-z]\w*_\w+_\w|[a-z]+[A-Z]\w+[A-Z]|')"
_REWORDED = [
    (re.compile(pattern), words)
    for pattern, words in [
        (rf" == {_ENUMERATOR}", " is "),
        (rf" != {_ENUMERATOR}", " is not "),
        (r"\bis_set\('(\w+)'\)", r"$\1 is set"),
        (r"\bon_rocm_(\d+)", r"on ROCm \1"),
        (r"\bon_rocm\b", "on ROCm"),
        (r"\bon_cuda\b", "on CUDA"),
    ]
]


@cache
def sizes(template: str, *expressions: str) -> str:
    """`template` filled with the sizes, once for each case: `m by k if ..., else k by m`."""
    return _listed(expressions, lambda nodes: template.format(*map(_operand, nodes)))


@cache
def count(length: str, unit: str, element_bytes: int | None = None) -> str:
    """So many of `unit`. A length that divides by the size of an element is told in bytes."""

    def words(nodes: Sequence[ast.expr]) -> str:
        match nodes[0]:
            case ast.BinOp(size, ast.FloorDiv(), ast.Constant(by)) if by == element_bytes:
                return f"{_operand(size)} bytes"
            case ast.BinOp(op=ast.Mult()):
                return f"{_words(nodes[0])} {unit}"
            case ast.Constant(1):
                return f"1 {unit.removesuffix('s')}"
        return f"{_operand(nodes[0])} {unit}"

    return _listed([length], words)


@cache
def condition(expression: str) -> str:
    tree = _parsed(expression)
    choice = _first_choice([tree])
    if choice is None:
        return _words(tree)
    name = "q"
    while re.search(rf"\b{name}\b", expression):
        name += "q"
    same = ast.dump(choice)
    tree = _replaced(tree, lambda node: ast.Name(name) if ast.dump(node) == same else None)
    return f"{condition(ast.unparse(tree))}, where {name} is {sizes('{}', ast.unparse(choice))}"


def _listed(expressions: Sequence[str], words: Callable[[Sequence[ast.expr]], str]) -> str:
    """The first case whose condition holds applies."""
    *cases, (last, _) = _cases([_parsed(expression) for expression in expressions], ())
    told = [f"{words(nodes)} if {_words(_all_of(conditions))}" for nodes, conditions in cases]
    return ", else ".join([*told, words(last)]).replace(" if on ", " on ")


def _cases(
    nodes: Sequence[ast.expr], given: _Conditions, left: int = _MOST_CHOICES
) -> Iterator[tuple[Sequence[ast.expr], _Conditions]]:
    choice = _first_choice(nodes)
    if choice is None or not left:
        yield nodes, given
        return
    test = choice.test
    implied = test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else []
    for holds, known in ((True, [test, *implied]), (False, [test])):
        decided = [
            _decided(copy.deepcopy(node), set(map(ast.dump, known)), holds) for node in nodes
        ]
        yield from _cases(decided, (*given, test) if holds else given, left - 1)


def _first_choice(nodes: Sequence[ast.expr]) -> ast.IfExp | None:
    parts = (part for node in nodes for part in ast.walk(node))
    return next((part for part in parts if isinstance(part, ast.IfExp)), None)


def _decided(tree: ast.expr, tests: set[str], holds: bool) -> ast.expr:
    def branch(node: ast.expr) -> ast.expr | None:
        if isinstance(node, ast.IfExp) and ast.dump(node.test) in tests:
            return _decided(node.body if holds else node.orelse, tests, holds)
        return None

    return _replaced(tree, branch)


def _replaced(tree: ast.expr, replacement: Callable[[ast.expr], ast.expr | None]) -> ast.expr:
    """Changes `tree` itself."""

    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            other = replacement(node) if isinstance(node, ast.expr) else None
            return other or self.generic_visit(node)

    return cast(ast.expr, Replacer().visit(tree))


def _all_of(conditions: _Conditions) -> ast.expr:
    return conditions[0] if len(conditions) == 1 else ast.BoolOp(ast.And(), list(conditions))


def _parsed(expression: str) -> ast.expr:
    return _replaced(ast.parse(python_expression(expression), mode="eval").body, _as_choice)


def _as_choice(node: ast.expr) -> ast.expr | None:
    """`n - (a == b)` is a choice too."""
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, ast.Compare() as test):
            return ast.IfExp(test, ast.BinOp(left, operator, ast.Constant(1)), left)
    return None


def _operand(node: ast.expr) -> str:
    is_loose = isinstance(node, ast.BinOp | ast.BoolOp | ast.Compare | ast.IfExp)
    return f"({_words(node)})" if is_loose else _words(node)


def _words(node: ast.expr) -> str:
    match node:
        case ast.BoolOp(operator, operands):
            # Only a mixture of `and` and `or` needs brackets.
            return (" and " if isinstance(operator, ast.And) else " or ").join(
                f"({_words(each)})"
                if isinstance(each, ast.BoolOp | ast.IfExp)
                and not isinstance(getattr(each, "op", None), type(operator))
                else _words(each)
                for each in operands
            )
    text = ast.unparse(node)
    for pattern, words in _REWORDED:
        text = pattern.sub(words, text)
    return text
