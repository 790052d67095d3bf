"""Compiles extents, written in Python's syntax, into nodes that the core evaluates."""

from __future__ import annotations

import _ast as ast  # the nodes, without the time that `ast` takes to import
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import reduce

from hipbind_runtime._core import MAX_SLOTS
from hipbind_runtime.plan.model import Node

_OPERATIONS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.And: "and",
    ast.Or: "or",
}


class Expressions:
    """One routine's expressions. They may name `numbers`, and compare `scalars` with integers."""

    def __init__(
        self, numbers: Mapping[str, tuple[int, object]], scalars: Mapping[str, int], on_cuda: bool
    ) -> None:
        self._numbers = numbers  # the slot and type of each
        self._scalars = scalars
        self._platforms = {"on_cuda": on_cuda, "on_rocm": not on_cuda}
        self.nodes: list[Node] = []

    def compile(self, source: str | int) -> int:
        tree = compile(str(source), "<extent>", "eval", ast.PyCF_ONLY_AST)
        assert isinstance(tree, ast.Expression)
        return self._operand(tree.body)

    def _node(self, operation: str, *operands: int) -> int:
        self.nodes.append(Node(operation, *operands))
        return MAX_SLOTS + len(self.nodes) - 1

    def _fold(self, operation: str, operands: Iterable[int]) -> int:
        return reduce(lambda left, right: self._node(operation, left, right), operands)

    def _operand(self, tree: ast.expr, compared_with: ast.expr | None = None) -> int:
        match tree:
            case ast.Name(name) if name in self._numbers:
                return self._numbers[name][0]
            case ast.Name(name) if name in self._platforms:
                return self._node("constant", self._platforms[name])
            case ast.Name(name) if name in (members := self._members(compared_with)):
                return self._node("constant", int(members[name]))
            case ast.Constant(value) if type(value) is int:
                return self._node("constant", value)
            case ast.UnaryOp(ast.USub(), operand):
                return self._node("-", self._node("constant", 0), self._operand(operand))
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATIONS:
                return self._fold(_OPERATIONS[type(operator)], map(self._operand, (left, right)))
            case ast.BoolOp(connective, operands):
                return self._fold(_OPERATIONS[type(connective)], map(self._operand, operands))
            case ast.Call(ast.Name("min" | "max" as function), [_, _, *_] as operands, []):
                return self._fold(function, map(self._operand, operands))
            case ast.Call(ast.Name("abs"), [operand], []):
                return self._node("abs", self._operand(operand))
            case ast.IfExp(condition, if_true, if_false):
                return self._node("if", *map(self._operand, (condition, if_true, if_false)))
            case ast.Compare(ast.Name(name), [ast.Eq()], [ast.Constant(int(value))]) if (
                name in self._scalars
            ):
                return self._node("holds", self._scalars[name], value)
            case ast.Compare(left, [ast.In()], [ast.Tuple([_, *_] as choices)]):
                return self._fold("or", (self._compare("==", left, each) for each in choices))
            case ast.Compare(left, [test], [right]) if type(test) in _OPERATIONS:
                return self._compare(_OPERATIONS[type(test)], left, right)
        from ast import unparse

        raise ValueError(f"an extent cannot contain {unparse(tree)!r}")

    def _compare(self, operation: str, left: ast.expr, right: ast.expr) -> int:
        match right:
            case ast.Constant(str(letter)) if (
                len(letter) == 1 and letter.isalpha() and letter.isascii()
            ):
                other = self._node("constant", ord(letter))
            case _:
                other = self._operand(right, compared_with=left)
        return self._node(operation, self._operand(left), other)

    def _members(self, tree: ast.expr | None) -> Mapping[str, IntEnum]:
        if isinstance(tree, ast.Name) and tree.id in self._numbers:
            return getattr(self._numbers[tree.id][1], "__members__", {})
        return {}
