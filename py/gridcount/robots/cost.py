"""Refusing at once what would take too long, and saying what would not.

Costs are estimates, in microseconds of native CPython on the machine of docs/performance.md.
They depend on the input alone, so every machine accepts and refuses the same inputs.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from math import log2

from ..core.errors import InputError
from ..core.integers import MOST_DIGITS
from .board import Board

# Pyodide is up to three times slower, and has to answer within ten seconds.
BUDGET = 2_400_000
MOST_OUTPUT_DIGITS = 16 * MOST_DIGITS


def log_count(steps: int, board: Board) -> float:
    """The base-10 logarithm of the count: close on 2 x 2, and a little high on other boards."""
    return board.size * steps * board.log_growth() - (1.028 if board == (2, 2) else 0)


def check_affordable(queries: Sequence[int], board: Board, mod: int | None) -> None:
    """Raise InputError unless all the queries together fit the budget."""
    # Under a modulus the cost depends only on how long N is, so few estimates are needed.
    distinct = set(queries)
    alike = Counter(distinct if mod is None else (1 << n.bit_length() >> 1 for n in distinct))
    if mod is None:
        if _too_long(max(distinct), board):
            most = bisect_left(range(10**7), True, key=lambda steps: _too_long(steps, board)) - 1
            raise InputError("robots.too_long", most=most, digits=MOST_DIGITS)
        if log_count(sum(queries), board) > MOST_OUTPUT_DIGITS:
            raise InputError("robots.too_much_output", most=MOST_OUTPUT_DIGITS)
    cost = sum(_cost(steps, board, mod) * times for steps, times in alike.items())
    # The page also answers under the judge's modulus, which costs next to nothing only on 2 x 2.
    budget = BUDGET if board == (2, 2) else BUDGET // 2
    if cost > budget and len(distinct) > 1:
        most = max(budget // _cost(max(alike), board, mod), 1)
        raise InputError("robots.too_slow", found=len(distinct), most=most)


def _too_long(steps: int, board: Board) -> bool:
    return log_count(steps, board) >= MOST_DIGITS or _cost(steps, board, None) > BUDGET


def _cost(steps: int, board: Board, mod: int | None) -> int:
    size = board.size
    bits = steps * board.log_growth() * log2(10) if mod is None else mod.bit_length()
    printing = size * bits / 12 if mod is None else 0
    if board == (2, 2):
        powers = _multiply(2 * bits) * 1.5 if mod is None else _multiply(bits) * steps.bit_length()
        return int(2 + powers + printing)
    squarings = steps.bit_length() * (size**3 * _multiply(60 if mod is None else bits) + size**2)
    last_squaring = size**3 * _multiply(bits / 2)
    term = 0.25 + size * 0.035 + size * (size - 1) / 2 * (_multiply(bits) - _multiply(0)) * 0.75
    return int(20 + squarings + last_squaring + 2 ** (size - 2) * term + printing)


def _multiply(bits: float) -> float:
    """One product of two such numbers: schoolbook up to 70 words, and Karatsuba from there."""
    words = bits / 30 + 1
    pairs: float = words**2 if words < 70 else 70**2 * (words / 70) ** 1.585
    return 0.05 + 0.0018 * pairs
