"""Integer constant expressions: the values of enumerators, parameters and extents."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Callable, Mapping

from hipbind_gen.readers.found import NotUnderstoodError, excerpt

_MAX_LENGTH = 200
_BOZ = re.compile(r"""\b([boz])['"]([0-9a-f]+)['"]""")
_LITERAL = re.compile(r"\b([0-9]+)(?:_\w+)?\b")
_BASES = {"b": 2, "o": 8, "z": 16}


def _shift(value: int, by: int) -> int:
    if not 0 <= by < 64:
        raise ValueError
    return value << by


def _power(base: int, exponent: int) -> int:
    if not 0 <= exponent < 64:
        raise ValueError
    return int(base**exponent)


_OPERATIONS: dict[object, Callable[..., int]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: _power,
    "ior": operator.or_,
    "iand": operator.and_,
    "ishft": _shift,
    "shiftl": _shift,
}


def evaluate(text: str, known: Mapping[str, int]) -> int:
    """`known` holds the named constants so far, in lower case."""
    # Without its kind suffixes and BOZ literals, such an expression is also Python's.
    source = _BOZ.sub(r"\1_\2", text.lower().strip()[:_MAX_LENGTH])
    source = _LITERAL.sub(lambda literal: str(int(literal[1])), source)
    try:
        if len(text) > _MAX_LENGTH or not re.fullmatch(r"[\w ()*+,=-]+", source, re.ASCII):
            raise ValueError
        return _value(ast.parse(source, mode="eval").body, known)
    except (SyntaxError, ValueError, TypeError, KeyError):
        raise NotUnderstoodError(f"cannot evaluate {excerpt(text.strip())} as an integer") from None


def _value(node: ast.expr, known: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(int(value)):
            pass
        case ast.Name(name):
            value = known[name] if name in known else int(name[2:], _BASES[name[:2].rstrip("_")])
        case ast.UnaryOp(op, operand):
            value = _OPERATIONS[type(op)](_value(operand, known))
        case ast.BinOp(left, op, right):
            value = _OPERATIONS[type(op)](_value(left, known), _value(right, known))
        case ast.Call(ast.Name("int"), [operand, *_]):
            value = _value(operand, known)
        case ast.Call(ast.Name(name), operands, []):
            value = _OPERATIONS[name](*(_value(operand, known) for operand in operands))
        case _:
            raise ValueError
    if value.bit_length() > 64:
        raise ValueError
    return value
