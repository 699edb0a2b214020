"""The work budget. It counts operations, not seconds, so every machine refuses the same boards.

The unit is one operation on a 30-bit word of a big integer. The prices are fitted so that a
unit takes about a nanosecond natively, whatever it is spent on.
"""

from ...core.errors import InputError

BUDGET = 2_000_000_000
STEP = 200
"""One turn of a short Python loop."""
KEPT_WORD = 20
"""Keeping a word in memory. At this price the whole budget buys 400 MB."""

_KARATSUBA_WORDS = 70


class TooHardError(InputError):
    """The budget has run out."""


class Work:
    """What is left of a budget. Work is paid for before it is done wherever it could be large."""

    def __init__(self, budget: int = BUDGET) -> None:
        self.left = budget

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TooHardError("minefield.too_hard")


def words(value: int) -> int:
    """The length of a big integer."""
    return value.bit_length() // 30 + 1


def product_cost(first: int, second: int) -> int:
    """The price of multiplying integers of these lengths, and adding the result to a sum."""
    short, long = sorted((first, second))
    cost = 2 * short * long
    while short > _KARATSUBA_WORDS:
        short //= 2
        cost = cost * 3 // 4
    return cost + 3 * long + STEP // 3
