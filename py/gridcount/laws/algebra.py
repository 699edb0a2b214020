"""Linear algebra modulo a prime, and the way back to small whole numbers.

A polynomial is a list of coefficients, the constant first.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import gcd, isqrt, lcm
from operator import mul

HUGE_PRIME = 2**1279 - 1
"""Fractions of up to 190 digits over 190 can be recovered from their remainders by this."""
QUICK_PRIME = 1_000_000_123
"""Nearly every rule fails, and fails soonest modulo a short prime that no problem uses."""

_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
_MOST_NEWTON_STEPS = 3000


def evaluate(polynomial: Sequence[int], x: int) -> int:
    """The polynomial's value at x."""
    value = 0
    for coefficient in reversed(polynomial):
        value = value * x + coefficient
    return value


def centred(value: int, mod: int | None) -> int:
    """The number nearest zero with the same remainder."""
    return value if mod is None else (value + (mod - 1) // 2) % mod - (mod - 1) // 2


def null_vector(
    equations: Iterable[list[int]], unknowns: int, prime: int
) -> tuple[list[int], list[int]] | None:
    """The solution, up to a factor, of the first equations that leave just one; and which fixed it.

    Each equation says that its dot product with the solution is 0. None if they leave several.
    """
    pivots: dict[int, list[int]] = {}
    used = []
    for at, row in enumerate(equations):
        for column, pivot in pivots.items():
            if factor := row[column] % prime:
                row = [a - factor * b for a, b in zip(row, pivot)]  # noqa: B905 (the hottest loop)
        row = [entry % prime for entry in row]
        if any(row):
            used.append(at)
            column = next(column for column, entry in enumerate(row) if entry)
            inverse = pow(row[column], -1, prime)
            pivots[column] = [entry * inverse % prime for entry in row]
        if len(pivots) == unknowns - 1:
            solution = [int(column not in pivots) for column in range(unknowns)]
            for column, pivot in reversed(pivots.items()):
                solution[column] = -sum(a * b for a, b in zip(pivot, solution, strict=True)) % prime
            return solution, used
    return None


def least_orders(terms: Sequence[int], prime: int) -> list[int]:
    """For the first 1, 2, ... terms, the order of the shortest linear recurrence that they obey.

    This is Berlekamp and Massey's method. Takes O(n²) steps.
    """
    remainders = [term % prime for term in terms]
    rule, order, orders = [1], 0, []
    # The rule before the order last rose, shifted to this term, and the inverse of its miss.
    earlier, scale = [0, 1], 1
    for at in range(len(remainders)):
        miss = sum(map(mul, rule, remainders[at::-1])) % prime
        if miss:
            pairs = zip_longest(rule, earlier, fillvalue=0)
            mended = [(ours - miss * scale * theirs) % prime for ours, theirs in pairs]
            if 2 * order <= at:
                earlier, scale, order = rule, pow(miss, -1, prime), at + 1 - order
            rule = mended
        earlier = [0, *earlier]
        orders.append(order)
    return orders


def small_multiple(vector: Sequence[int], unit: int, prime: int) -> list[int]:
    """A multiple of `vector` with small entries, if there is one; else that with 1 at `unit`."""
    inverse = pow(vector[unit], -1, prime)
    scaled = [entry * inverse % prime for entry in vector]
    whole, _ = over_one_denominator([_as_fraction(entry, prime) for entry in scaled])
    # Most remainders are some fraction of half their length, so that alone would mean nothing.
    is_small = max(map(abs, whole)) ** 3 < prime
    return whole if is_small else [centred(entry, prime) for entry in scaled]


def over_one_denominator(fractions: Sequence[Fraction]) -> tuple[list[int], int]:
    """The numerators over the least common denominator, and that denominator."""
    denominator = lcm(*(fraction.denominator for fraction in fractions))
    return [f.numerator * (denominator // f.denominator) for f in fractions], denominator


def _as_fraction(remainder: int, prime: int) -> Fraction:
    """Euclid's algorithm, stopped halfway, where numerator and denominator are both short."""
    bound = isqrt(prime // 2)
    above, top, before, bottom = prime, remainder, 0, 1
    while top > bound:
        quotient = above // top
        above, top, before, bottom = top, above - quotient * top, bottom, before - quotient * bottom
    return Fraction(top, bottom)


def rational_roots(polynomial: Sequence[int]) -> list[Fraction] | None:
    """All the roots, largest first and with repeats, if every one is rational."""
    degree, lead = len(polynomial) - 1, polynomial[-1]
    # Its roots are `lead` times as large, and so whole if they are rational.
    monic = [*(c * lead ** (degree - 1 - k) for k, c in enumerate(polynomial[:-1])), 1]
    roots: list[Fraction] = []
    # If all roots are real, none is beyond the root of the sum of their squares, and from above
    # Newton's method never steps past the largest.
    x = isqrt(abs(monic[-2] ** 2 - 2 * (monic[-3] if degree > 1 else 0))) + 1
    for _ in range(_MOST_NEWTON_STEPS):
        quotient = [monic[-1]]
        for coefficient in reversed(monic[:-1]):
            quotient.append(quotient[-1] * x + coefficient)
        value = quotient.pop()
        quotient.reverse()
        if value == 0:
            monic = quotient
            roots.append(Fraction(x, lead))
            if len(roots) == degree:
                return roots
        elif value < 0 or (slope := evaluate(quotient, x)) <= 0:
            return None
        else:
            x -= max(value // slope, 1)
    return None


def is_prime(number: int) -> bool:
    """Miller and Rabin's test, which these witnesses make certain below 2**64."""
    if number < 2 or any(gcd(number, witness) > 1 for witness in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(witness, odd, number) == 1
        or any(pow(witness, odd << k, number) == number - 1 for k in range(twos))
        for witness in _WITNESSES
    )


def large_prime_factor(number: int) -> int | None:
    """The largest prime factor, unless two of them are too large to find by trial."""
    largest = None
    for divisor in range(2, 10_000):
        while number % divisor == 0:
            number, largest = number // divisor, divisor
    return number if is_prime(number) else largest
