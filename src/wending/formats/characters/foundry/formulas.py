"""Working out Foundry's formulas that have no dice in them, such as `2 * @prof + @abilities.cha.mod`."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from math import ceil, floor, isfinite

_LONGEST = 200
_LARGEST = 10**6

_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_ROUNDINGS: dict[str, Callable[[float], int]] = {"floor": floor, "ceil": ceil}


def worked_out(formula: object, known: Mapping[str, float]) -> float | None:
    """The value of a number or a formula, given what its references stand for. None if it cannot be worked out."""
    text = str(formula).strip().lower()
    if text in ("true", "false"):
        return float(text == "true")
    if len(text) > _LONGEST:
        return None
    try:
        text = re.sub(r"@([\w.]+(?:-[a-z][\w.]*)*)", lambda found: f"({known[found[1]]})", text)
        value = _value(ast.parse(re.sub(r"\[[^\]]*\]", "", text), mode="eval").body)  # Brackets hold only a label.
    except (KeyError, SyntaxError, ValueError, ArithmeticError):
        return None
    return value if isfinite(value) and abs(value) < _LARGEST else None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(value=int(number) | float(number)):
            return number
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return _value(operand)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=op, right=right):
            return _OPERATORS[type(op)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id="max"), args=args):
            return max(map(_value, args))
        case ast.Call(func=ast.Name(id="min"), args=args):
            return min(map(_value, args))
        case ast.Call(func=ast.Name(id=name), args=[only]):
            return _ROUNDINGS[name](_value(only))
    raise ValueError("Not arithmetic")
