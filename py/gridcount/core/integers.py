"""Counts of any size: their limits, their digits, and division under a modulus."""

import decimal
from functools import cache
from math import log10

from .errors import InputError, Limit

MODULUS = Limit("modulus", 1, 10**18)
MOST_DIGITS = 10**6

# Below this size `str` is quick, and within Python's default limit of 4,300 digits.
_PLAIN_BITS = 4096
_EXACT = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)


def check_modulus(mod: int | None) -> int | None:
    """`mod`, if it is None (exact) or an allowed modulus."""
    return None if mod is None else MODULUS.check(mod)


def check_exact_size(log_count: float) -> None:
    """Refuse an exact count, given its base-10 logarithm, before any work is spent on it."""
    if log_count >= MOST_DIGITS:
        length = brief(int(log_count) + 1, 9).lstrip("≈").replace("e", " × 10^")
        raise InputError("too_many_digits", digits=length, most=MOST_DIGITS)


def reduced(value: int, mod: int | None) -> int:
    """`value` modulo `mod`, or itself if there is no modulus."""
    return value if mod is None else value % mod


def widened(mod: int | None, divisor: int) -> int | None:
    """The modulus to work in before an exact division by `divisor`.

    The modulus may share a factor with the divisor, and then no inverse exists. But if
    `divisor` divides x, then x mod (divisor * mod) is divisor * ((x / divisor) mod mod).
    """
    return None if mod is None else mod * divisor


def digits(value: int) -> str:
    """`str(value)` at any size. Python 3.11's own is quadratic, and refuses long numbers."""
    if value.bit_length() <= _PLAIN_BITS:
        return str(value)

    @cache
    def power_of_two(bits: int) -> decimal.Decimal:
        return _EXACT.power(2, bits)

    def convert(part: int, bits: int) -> decimal.Decimal:
        if bits <= _PLAIN_BITS:
            return decimal.Decimal(part)
        half = bits // 2
        high = part >> half
        low = part - (high << half)
        return _EXACT.fma(convert(high, bits - half), power_of_two(half), convert(low, half))

    return str(convert(value, value.bit_length()))


def brief(value: int, most_digits: int = 6) -> str:
    """A count short enough for a cell of a figure: exact if it fits, else as "≈1.2e34"."""
    if value < 10**most_digits:
        return str(value)
    exponent, fraction = divmod(log10(value), 1)
    mantissa, carry = f"{10**fraction:.1e}".split("e")
    return f"≈{mantissa}e{int(exponent) + int(carry)}"


def percent(part: int, whole: int) -> str:
    """`part / whole` to the nearest per cent. Only a certainty is shown as 0 or 100."""
    rounded = (200 * part + whole) // (2 * whole)
    if rounded == 0 and part > 0:
        return "<1"
    if rounded == 100 and part < whole:
        return ">99"
    return str(rounded)
