"""Compiles expressions into the nodes that the core evaluates."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import reduce

from hipbind_runtime._core import ELEMENTS, MAX_SLOTS
from hipbind_runtime.expressions import COMPARISONS, INTEGER, LETTER, NAME, Expression, parse
from hipbind_runtime.plan.model import Node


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
        return self._operand(parse(str(source)))

    def _node(self, operation: str, *operands: int, name: str | bytes | None = None) -> int:
        first, second, third = (*operands, 0, 0, 0)[:3]
        self.nodes.append(Node(operation, first, second, third, name))
        return MAX_SLOTS + len(self.nodes) - 1

    def _fold(self, operation: str, operands: Iterable[int]) -> int:
        return reduce(lambda left, right: self._node(operation, left, right), operands)

    def _operand(self, tree: Expression, compared_with: str = "") -> int:
        if tree.operator == NAME:
            return self._named(tree, compared_with)
        if tree.operator in (INTEGER, LETTER):
            return self._node("constant", int(tree) if tree.operator == INTEGER else ord(tree[1]))
        match tree.operator, tree.operands:
            case "fact", [handle, fact] if getter := self._getter(handle, fact):
                return self._node("ask", self._slots[handle], getter)
            case "fact", [handle, fact]:
                return self._node("recall", self._slots[handle], name=sys.intern(str(fact)))
            case "item" | "elements_in" | "element" | "sum" | "largest", [name, *index]:
                return self._node(tree.operator, self._slots[name], *map(self._operand, index))
            case "is_set", [variable]:
                return self._node("is_set", name=variable.encode())
            case "is" | "is not" | "is None" | "is not None", names:
                addresses = [self._node("address", self._slots[name]) for name in names]
                other = addresses[1] if names[1:] else self._node("constant", 0)
                return self._node("!=" if "not" in tree.operator else "==", addresses[0], other)
            case "negative" | "not", [operand]:
                operation = "==" if tree.operator == "not" else "-"
                return self._node(operation, self._node("constant", 0), self._operand(operand))
            case "==", [scalar, value] if scalar in self._scalars and value.operator == INTEGER:
                return self._node("holds", self._slots[scalar], int(value))
            case _, [left, *choices] if tree.operator in COMPARISONS:
                test = "==" if tree.operator == "in" else tree.operator
                pairs = ((self._operand(left), self._operand(each, left)) for each in choices)
                return self._fold("or", (self._node(test, *pair) for pair in pairs))
            case "abs" | "if", operands:
                return self._node(tree.operator, *map(self._operand, operands))
        return self._fold(tree.operator, map(self._operand, tree.operands))

    def _named(self, name: str, compared_with: str) -> int:
        if name in self._numbers:
            return self._slots[name]
        if name in ("current_device", "unknown"):
            return self._node(str(name))
        value = getattr(self._numbers.get(compared_with), "__members__", {}).get(name)
        if value is None:
            value = ELEMENTS.index(name) if name in ELEMENTS else self._constant(name)
        if value is None:
            raise ValueError(f"{name!r} is not allowed in an expression")
        return self._node("constant", int(value))
