"""What a formula is made of, exactly or under a modulus. The generated programs do the same."""

import math
from collections.abc import Iterable
from fractions import Fraction

from ..core.integers import MOST_DIGITS, reduced

Number = int | Fraction

MOST_FACTORS = 4 * 10**6
MOST_EXACT_FACTORS = 10**5
SMALL_BINOMIAL = 1000
"""Up to here a binomial takes no division, and so has a value under any modulus."""


class NoValue(ArithmeticError):
    """It would divide by 0, or lies outside the law, or is too large to compute."""


def divide(top: Number, bottom: Number, mod: int | None) -> Number:
    """It is a Fraction only if it is exact and not whole."""
    if mod and math.gcd(int(bottom), mod) == 1:
        return top * pow(int(bottom), -1, mod) % mod
    if mod or not bottom:
        raise NoValue
    quotient, rest = divmod(top, bottom)
    return Fraction(top) / bottom if rest else quotient


def power(base: int, exponent: int, mod: int | None) -> Number:
    """0^0 is 1."""
    if exponent < 0:
        return divide(1, power(base, -exponent, mod), mod)
    if not mod and base and exponent * math.log10(abs(base)) > MOST_DIGITS:
        raise NoValue
    return pow(base, exponent, mod)


def factorial(n: int, mod: int | None) -> int:
    """A negative number has none."""
    if not 0 <= n <= (MOST_FACTORS if mod else MOST_EXACT_FACTORS):
        raise NoValue
    if mod and n > SMALL_BINOMIAL:
        return _product(range(1, n + 1), mod)
    return reduced(math.factorial(n), mod)


def binomial(n: int, k: int, mod: int | None) -> Number:
    """It is 0 unless 0 <= k <= n."""
    if not 0 <= k <= n:
        return 0
    k = min(k, n - k)
    if k > (MOST_FACTORS if mod else MOST_EXACT_FACTORS):
        raise NoValue
    if mod and n > SMALL_BINOMIAL:
        return divide(_product(range(n - k + 1, n + 1), mod), factorial(k, mod), mod)
    return reduced(math.comb(n, k), mod)


def _product(factors: Iterable[int], mod: int) -> int:
    product = 1
    for factor in factors:
        product = product * factor % mod
    return product
