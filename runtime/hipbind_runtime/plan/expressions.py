"""Compiles expressions, written in Python's syntax, into nodes that the core evaluates.

docs/overrides.md lists what they may contain.
"""

from __future__ import annotations

import _ast as ast  # the nodes, without the time that `ast` takes to import
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import reduce

from hipbind_runtime._core import ELEMENTS, MAX_SLOTS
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
    """One routine's expressions. They may name `numbers`, and compare `scalars` with integers.

    `slots` has every parameter. `constant` gives the value of any other name, or None.
    `getter` gives the address of the routine that tells a handle's fact, or 0 if it is remembered.
    """

    def __init__(
        self,
        slots: Mapping[str, int],
        numbers: Mapping[str, object],
        scalars: Iterable[str],
        constant: Callable[[str], int | None],
        getter: Callable[[str, str], int],
    ) -> None:
        self._getter = getter
        self._slots = slots
        self._numbers = numbers  # the type of each
        self._scalars = scalars
        self._constant = constant
        self.nodes: list[Node] = []

    def compile(self, source: str | int) -> int:
        tree = compile(str(source), "<extent>", "eval", ast.PyCF_ONLY_AST)
        assert isinstance(tree, ast.Expression)
        return self._operand(tree.body)

    def _node(self, operation: str, *operands: int, name: str | bytes | None = None) -> int:
        first, second, third = (*operands, 0, 0, 0)[:3]
        self.nodes.append(Node(operation, first, second, third, name))
        return MAX_SLOTS + len(self.nodes) - 1

    def _fold(self, operation: str, operands: Iterable[int]) -> int:
        return reduce(lambda left, right: self._node(operation, left, right), operands)

    def _operand(self, tree: ast.expr, compared_with: ast.expr | None = None) -> int:
        match tree:
            case ast.Name(name) if name in self._numbers:
                return self._slots[name]
            case ast.Name("current_device"):
                return self._node("current_device")
            case ast.Name(name) if (number := self._named(name, compared_with)) is not None:
                return self._node("constant", int(number))
            case ast.Attribute(ast.Name(name), fact) if getter := self._getter(name, fact):
                return self._node("ask", self._slots[name], getter)
            case ast.Attribute(ast.Name(name), fact):
                return self._node("recall", self._slots[name], name=sys.intern(fact))
            case ast.Subscript(ast.Name(name), index):
                return self._node("item", self._slots[name], self._operand(index))
            case ast.Call(ast.Name("elements_in" | "room"), [ast.Name(name)], []):
                return self._node("elements_in", self._slots[name])  # earlier packages say `room`
            case ast.Call(ast.Name("element"), [ast.Name(name)], []):
                return self._node("element", self._slots[name])
            case ast.Call(ast.Name("is_set"), [ast.Constant(str(name))], []) if name.isidentifier():
                return self._node("is_set", name=name.encode())
            case ast.Compare(
                ast.Name(name), [ast.Is() | ast.IsNot() as test], [ast.Constant(None)]
            ):
                operands = self._node("address", self._slots[name]), self._node("constant", 0)
                return self._node("==" if isinstance(test, ast.Is) else "!=", *operands)
            case ast.Compare(ast.Name(name), [ast.Is()], [ast.Name(other)]):
                addresses = (self._node("address", self._slots[each]) for each in (name, other))
                return self._fold("==", addresses)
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
                return self._node("holds", self._slots[name], value)
            case ast.Compare(left, [ast.In()], [ast.Tuple([_, *_] as choices)]):
                return self._fold("or", (self._compare("==", left, each) for each in choices))
            case ast.Compare(left, [test], [right]) if type(test) in _OPERATIONS:
                return self._compare(_OPERATIONS[type(test)], left, right)
        from ast import unparse

        raise ValueError(f"an expression cannot contain {unparse(tree)!r}")

    def _compare(self, operation: str, left: ast.expr, right: ast.expr) -> int:
        match right:
            case ast.Constant(str(letter)) if (
                len(letter) == 1 and letter.isalpha() and letter.isascii()
            ):
                other = self._node("constant", ord(letter))
            case _:
                other = self._operand(right, compared_with=left)
        return self._node(operation, self._operand(left), other)

    def _named(self, name: str, compared_with: ast.expr | None) -> int | None:
        members: Mapping[str, int] = {}
        if isinstance(compared_with, ast.Name):
            members = getattr(self._numbers.get(compared_with.id), "__members__", {})
        if name in members:
            return members[name]
        return ELEMENTS.index(name) if name in ELEMENTS else self._constant(name)
