"""Arithmetic on whole numbers, as in a range's ends. Division rounds down."""

import operator
from collections.abc import Callable, Mapping
from functools import partial, reduce
from itertools import product
from typing import NamedTuple


class Name(NamedTuple):
    """A number of the input. `at` is where it is declared, and it never leaves `low..high`."""

    at: int
    spelling: str
    low: int
    high: int


class Operation(NamedTuple):
    """`sign` is a key of OPERATIONS."""

    sign: str
    left: "Expression"
    right: "Expression"


Expression = int | Name | Operation

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "**": operator.pow,
    "min": min,
    "max": max,
}
_STRENGTH = {"+": 1, "-": 1, "*": 2, "//": 2, "**": 3}


def combined(sign: str, left: Expression, right: Expression) -> Expression:
    """The operation, or something plainer that equals it."""
    if isinstance(left, int) and isinstance(right, int):
        return OPERATIONS[sign](left, right)
    if (sign, right) in (("+", 0), ("-", 0), ("*", 1), ("//", 1)):
        return left
    if (sign, left) in (("+", 0), ("*", 1)):
        return right
    if sign == "+" and isinstance(right, int) and right < 0:
        return Operation("-", left, -right)
    return Operation(sign, left, right)


def value_of(expression: Expression, values: Mapping[Name, int]) -> int:
    """What it comes to."""
    if isinstance(expression, Operation):
        sign, left, right = expression
        return OPERATIONS[sign](value_of(left, values), value_of(right, values))
    return values[expression] if isinstance(expression, Name) else expression


def span(expression: Expression) -> tuple[int, int]:
    """Bounds that it stays within, though it may not reach them.

    Needs every divisor and every power's base to be positive, and no exponent negative.
    """
    if isinstance(expression, Operation):
        corners = product(span(expression.left), span(expression.right))
        ends = [OPERATIONS[expression.sign](*corner) for corner in corners]
        return min(ends), max(ends)
    if isinstance(expression, Name):
        return expression.low, expression.high
    return expression, expression


def names_in(*expressions: Expression) -> set[Name]:
    """The numbers that they depend on."""
    names = set()
    for each in expressions:
        if isinstance(each, Operation):
            names |= names_in(each.left, each.right)
        elif isinstance(each, Name):
            names.add(each)
    return names


def terms_of(expression: Expression) -> dict[Expression, int]:
    """It as a sum of multiples, in which like terms have cancelled. The constant's key is 1."""
    parts: list[tuple[int, Mapping[Expression, int]]]
    match expression:
        case int():
            parts = [(1, {1: expression})]
        case Operation("+" | "-" as sign, left, right):
            parts = [(1, terms_of(left)), (1 if sign == "+" else -1, terms_of(right))]
        case Operation("*", int(factor), other) | Operation("*", other, int(factor)):
            parts = [(factor, terms_of(other))]
        case _:
            return {expression: 1}
    total: dict[Expression, int] = {}
    for factor, terms in parts:
        for term, times in terms.items():
            total[term] = total.get(term, 0) + factor * times
    return {term: times for term, times in total.items() if times}


def sum_of(terms: Mapping[Expression, int]) -> Expression:
    """The way back from `terms_of`."""
    total: Expression = 0
    for term, times in sorted(terms.items(), key=lambda each: (each[1] < 0, each[0] == 1)):
        total = combined("+" if times > 0 else "-", total, combined("*", abs(times), term))
    return total


def added(*parts: Expression) -> Expression:
    """Their sum, in which like terms have cancelled."""
    return sum_of(terms_of(reduce(partial(combined, "+"), parts)))


def as_python(expression: Expression, spell: Callable[[Name], str], strength: int = 0) -> str:
    """In brackets only if it binds less tightly than `strength`."""
    if isinstance(expression, Name):
        return spell(expression)
    if isinstance(expression, int):
        return f"{expression:_}" if abs(expression) >= 10**5 else str(expression)
    sign, left, right = expression
    if sign not in _STRENGTH:
        return f"{sign}({as_python(left, spell)}, {as_python(right, spell)})"
    own = _STRENGTH[sign]
    first = as_python(left, spell, own + (sign == "**"))
    text = f"{first} {sign} {as_python(right, spell, own + 1)}"
    return f"({text})" if own < strength else text
