"""The syntax of shape expressions: the part of Python's that the call core evaluates."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass

MAX_LENGTH = 400

_FUNCTIONS = ("min", "max", "abs")
_NAME = re.compile(r"""(['"]).\1|\b([A-Za-z_]\w*)""")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    names: tuple[str, ...]
    comparisons: tuple[tuple[str, str], ...]  # each name that is compared with another name
    only_equated: frozenset[str]  # the names that appear only as `name == integer`, in a condition

    def renamed(self, rename: Callable[[str], str]) -> str:
        return _NAME.sub(lambda m: rename(m[2]) if m[2] in self.names else m[0], self.text)


def parse_expression(text: str) -> Expression:
    """Raises ValueError for anything that the call core could not evaluate."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an expression may have at most {MAX_LENGTH} characters")
    try:
        tree = ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError(f"{text!r} is not an expression") from None
    checker = _Checker()
    checker.check(tree)
    names, comparisons = tuple(checker.names), tuple(checker.comparisons)
    only_equated = frozenset(names) - _otherwise_used(tree)
    return Expression(ast.unparse(tree), names, comparisons, only_equated)


def parse_condition(text: str) -> Expression:
    expression = parse_expression(text)
    if not isinstance(ast.parse(expression.text, mode="eval").body, ast.Compare | ast.BoolOp):
        raise ValueError(f"expected true, false or a condition, not {text!r}")
    return expression


def _otherwise_used(node: ast.expr) -> set[str]:
    match node:
        case ast.Compare(ast.Name(), [ast.Eq()], [ast.Constant(int())]):
            return set()
        case ast.BoolOp(values=operands):
            return set().union(*map(_otherwise_used, operands))
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


class _Checker:
    def __init__(self) -> None:
        self.names: dict[str, None] = {}
        self.comparisons: list[tuple[str, str]] = []

    def check(self, node: ast.expr) -> None:
        for operand in self._operands(node):
            self.check(operand)

    def _operands(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.Name(id=name) if name not in _FUNCTIONS:
                self.names[name] = None
                return []
            case ast.Constant(value=value) if type(value) is int:
                return []
            case ast.UnaryOp(op=ast.USub()):
                return [node.operand]
            case ast.BinOp() if isinstance(node.op, _ARITHMETIC):
                return [node.left, node.right]
            case ast.BoolOp():
                return node.values
            case ast.IfExp():
                return [node.body, node.test, node.orelse]
            case ast.Call(func=ast.Name(id="abs"), args=[_], keywords=[]):
                return node.args
            case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_], keywords=[]):
                return node.args
            case ast.Compare(ops=[ast.In()], comparators=[ast.Tuple(elts=[_, *_] as choices)]):
                return self._compared(node.left, choices)
            case ast.Compare(ops=[operator]) if isinstance(operator, _COMPARISONS):
                return self._compared(node.left, node.comparators)
        raise ValueError(f"{ast.unparse(node)!r} is not allowed in an expression")

    def _compared(self, left: ast.expr, others: list[ast.expr]) -> list[ast.expr]:
        if isinstance(left, ast.Name):
            self.comparisons += [(left.id, o.id) for o in others if isinstance(o, ast.Name)]
        return [left, *(other for other in others if not _is_letter(other))]


def _is_letter(node: ast.expr) -> bool:
    value = node.value if isinstance(node, ast.Constant) else None
    return isinstance(value, str) and re.fullmatch("[A-Za-z]", value) is not None
