"""The syntax of expressions: the part of Python's that the call core evaluates."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cache

MAX_LENGTH = 500
MAX_AXES = 5
PLATFORM = re.compile(r"on_(rocm|cuda)(_\d+)?")  # as the runtime finds

_FUNCTIONS = ("min", "max", "abs", "elements_in", "element", "is_set")
_NAME = re.compile(r"""(['"])\w+\1|(?<![.\w])([A-Za-z_]\w*)""")
_EARLIER_ELEMENTS_IN = re.compile(r"\broom(?= ?\()")  # as released files spell it
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Use(Enum):
    """What a name must be, for the way that an expression uses it."""

    NUMBER = "integer, char or enum"
    HANDLE = "handle"
    POINTER = "pointer or handle"
    ARRAY = "array"
    INDEXED = "array of integers"
    DATA_TYPE = "data type"


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    uses: tuple[tuple[str, Use], ...]
    recalled: tuple[tuple[str, str], ...]  # each handle that it asks for a fact, and the fact
    comparisons: tuple[tuple[str, str], ...]  # each name that is compared with another name
    only_equated: frozenset[str]  # the names that appear only as `name == integer`, in a condition

    def renamed(self, rename: Callable[[str], str]) -> str:
        names = dict(self.uses)
        return _NAME.sub(lambda m: rename(m[2]) if m[2] in names else m[0], self.text)


@cache
def parse_expression(text: str) -> Expression:
    """Raises ValueError for anything that the call core could not evaluate."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an expression may have at most {MAX_LENGTH} characters")
    source = _EARLIER_ELEMENTS_IN.sub("elements_in", " ".join(text.split()))
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError(f"{text!r} is not an expression") from None
    checker = _Checker()
    checker.check(tree)
    return Expression(
        ast.unparse(tree),
        tuple(checker.uses),
        tuple(checker.recalled),
        tuple(checker.comparisons),
        frozenset(name for name, _ in checker.uses) - _otherwise_used(tree),
    )


def parse_condition(text: str) -> Expression:
    expression = parse_expression(text)
    tree = ast.parse(expression.text, mode="eval").body
    if not (isinstance(tree, ast.Compare | ast.BoolOp) or PLATFORM.fullmatch(text)):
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
        self.uses: dict[tuple[str, Use], None] = {}
        self.recalled: list[tuple[str, str]] = []
        self.comparisons: list[tuple[str, str]] = []

    def check(self, node: ast.expr) -> None:
        for operand in self._operands(node):
            self.check(operand)

    def _note(self, use: Use, *names: str) -> list[ast.expr]:
        self.uses.update(((name, use), None) for name in names)
        return []

    def _operands(self, node: ast.expr) -> list[ast.expr]:
        match node:
            case ast.Name(id=name) if name not in _FUNCTIONS:
                return self._note(Use.NUMBER, name)
            case ast.Attribute(ast.Name(name), fact):
                self.recalled.append((name, fact))
                return self._note(Use.HANDLE, name)
            case ast.Subscript(ast.Name(name), index):
                return [*self._note(Use.INDEXED, name), index]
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
            case ast.Call(ast.Name("abs"), [_], []) | ast.Call(
                ast.Name("min" | "max"), [_, _, *_], []
            ):
                return node.args
            case ast.Call(ast.Name("elements_in" | "element" as function), [ast.Name(name)], []):
                return self._note(Use.ARRAY if function == "elements_in" else Use.DATA_TYPE, name)
            case ast.Call(ast.Name("is_set"), [ast.Constant(str(variable))], []) if (
                variable.isidentifier() and variable.isascii()
            ):
                return []
            case ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot()], [ast.Constant(None)]):
                return self._note(Use.POINTER, name)
            case ast.Compare(ast.Name(name), [ast.Is()], [ast.Name(other)]):
                return self._note(Use.POINTER, name, other)
            case ast.Compare(ops=[ast.In()], comparators=[ast.Tuple(elts=[_, *_] as choices)]):
                return self._compared(node.left, choices)
            case ast.Compare(ops=[operator]) if isinstance(operator, _COMPARISONS):
                return self._compared(node.left, node.comparators)
        raise ValueError(f"{ast.unparse(node)!r} is not allowed in an expression")

    def _compared(self, left: ast.expr, others: list[ast.expr]) -> list[ast.expr]:
        if isinstance(left, ast.Name | ast.Attribute):
            subject = ast.unparse(left)
            self.comparisons += [(subject, o.id) for o in others if isinstance(o, ast.Name)]
        return [left, *(other for other in others if not _is_letter(other))]


def _is_letter(node: ast.expr) -> bool:
    value = node.value if isinstance(node, ast.Constant) else None
    return isinstance(value, str) and re.fullmatch("[A-Za-z]", value) is not None
