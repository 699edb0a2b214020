"""The shortest linear recurrence that the end of a sequence obeys.

The search runs modulo a huge prime. Whole coefficients that are small beside it come back exactly.
A fraction comes back as a huge number, and is no recurrence under any other modulus.
"""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from ..core.integers import reduced

PRIME = 2**1279 - 1
LONGEST = 40
# Any 2k terms fit some recurrence of order k, so it takes further terms to mean anything.
LEAST_CONFIRMED = 3


class Recurrence(NamedTuple):
    """a[i] = c[0] a[i-1] + c[1] a[i-2] + ... for every i >= `start`.

    2 * len(c) terms determine it; it held on `confirmed` more.
    """

    coefficients: list[int]
    start: int
    confirmed: int


def find(terms: Sequence[int], mod: int | None = None) -> Recurrence | None:
    """The recurrence of lowest order, if one is confirmed. `mod` is None or PRIME."""
    for order in range(1, min((len(terms) - LEAST_CONFIRMED) // 2, LONGEST) + 1):
        coefficients = _berlekamp_massey([term % PRIME for term in terms[-2 * order :]])
        if len(coefficients) != order or not coefficients[-1]:
            continue
        if max(map(abs, coefficients)) ** 2 > PRIME:
            continue
        start = len(terms)
        while start > order:
            earlier = reversed(terms[start - 1 - order : start - 1])
            if reduced(sum(map(mul, coefficients, earlier)) - terms[start - 1], mod):
                break
            start -= 1
        confirmed = len(terms) - start - order
        if confirmed >= LEAST_CONFIRMED:
            return Recurrence(coefficients, start, confirmed)
    return None


def holds(found: Recurrence, terms: Sequence[int], mod: int | None) -> bool:
    """Whether each of `terms` from its start on obeys the recurrence."""
    order = len(found.coefficients)
    return not any(
        reduced(sum(map(mul, found.coefficients, reversed(terms[i - order : i]))) - terms[i], mod)
        for i in range(found.start, len(terms))
    )


def _berlekamp_massey(terms: Sequence[int]) -> list[int]:
    """The shortest recurrence of all the terms, with coefficients lifted to be near zero.

    Polynomials are scaled instead of divided, which leaves just one costly inverse.
    """
    current, fallback = [1], [1]
    order, gap, fallback_error = 0, 1, 1
    for index in range(len(terms)):
        error = sum(map(mul, current, terms[index::-1])) % PRIME
        if error:
            mended = [c * fallback_error for c in current]
            mended += [0] * (gap + len(fallback) - len(mended))
            for k, c in enumerate(fallback, gap):
                mended[k] -= error * c
            if 2 * order <= index:
                order, fallback, fallback_error, gap = index + 1 - order, current, error, 0
            current = [c % PRIME for c in mended]
        gap += 1
    scale = -pow(current[0], -1, PRIME)
    padded = (current + [0] * order)[1 : order + 1]
    return [(c * scale + PRIME // 2) % PRIME - PRIME // 2 for c in padded]
