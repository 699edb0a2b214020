"""How far each kind of generated program is right."""

from collections.abc import Callable
from itertools import chain
from math import log10
from typing import Literal, NamedTuple

from ..core.integers import MOST_DIGITS
from .algebra import evaluate
from .law import INDEX, MOST_EXACT_STEPS, Law, Recurrence, Term
from .roots import roots_modulo

WORD = 2**63
MOST_MODULAR_STEPS = 10**7
"""A contest's largest n for a program that takes every step."""

_MOST_WALKED_IN_A_WORD = 5000
_MOST_WALKED_EXACTLY = 200
_LONG_PRIME = 2**61 - 1


class Reach(NamedTuple):
    """The last n that a program answers, and what stops it there."""

    last: int
    bound: Literal["none", "word", "division", "time"]


UNBOUNDED = Reach(INDEX.high, "none")


def polynomials_in_a_word(numerators: list[list[int]], divisor: int, first: int) -> Reach:
    """As far as the value would fit a long long even if no two of its parts cancelled."""

    def may_overflow(n: int) -> bool:
        size = max(abs(n), abs(first))
        return max(_most(row, size) for row in numerators) >= WORD * divisor

    # Not `bisect`, whose indexes have 32 bits in the page.
    last = first - 1
    for step in (2**bit for bit in reversed(range(62))):
        if last + step <= INDEX.high and not may_overflow(last + step):
            last += step
    return UNBOUNDED if last == INDEX.high else Reach(last, "word")


def recurrence_in_a_word(law: Law, rule: Recurrence) -> Reach:
    """As far as each term is seen to fit a long long, and what it is made from an __int128."""

    def fits(n: int, term: Term) -> bool:
        factors = sum(_most(polynomial, n) for polynomial in (rule.lead, *rule.earlier))
        return -WORD <= term < WORD and factors < WORD

    end = law.start + _MOST_WALKED_IN_A_WORD
    return _walked(law, end, fits) or Reach(end, "word")


def exact_squaring(law: Law, rule: Recurrence) -> Reach:
    """As far as the answer is sure to stay within the limit on digits, if it grows at all."""
    growth = sum(abs(c) for [c] in rule.earlier)
    if growth == 1:
        return UNBOUNDED
    return Reach(law.start + int(MOST_DIGITS / log10(growth)), "time")


def exact_steps(law: Law, rule: Recurrence) -> Reach:
    """As far as the terms are whole. Only the first few are looked at: the program checks on."""
    end = law.sequence.first + len(law.sequence.terms)
    fraction = _walked(law, end + _MOST_WALKED_EXACTLY, lambda _n, _term: True)
    return fraction or _dividing(rule, law.start, _LONG_PRIME, end + MOST_EXACT_STEPS)


def modular_steps(law: Law, rule: Recurrence, prime: int) -> Reach:
    """As far as the left side has an inverse."""
    return _dividing(rule, law.start, prime, max(law.start, 0) + MOST_MODULAR_STEPS)


def _dividing(rule: Recurrence, start: int, prime: int, end: int) -> Reach:
    if not rule.gives_term(start, prime):
        return Reach(start - 1, "division")
    vanishing = (start + (root - start) % prime for root in roots_modulo(rule.lead, prime))
    return min([Reach(end, "time"), *(Reach(n - 1, "division") for n in vanishing)])


def _walked(law: Law, end: int, fits: Callable[[int, Term], bool]) -> Reach | None:
    """What stops the exact terms short of `end`, if anything does."""
    terms = chain(law.sequence.terms, law.following())
    for n in range(law.sequence.first, end + 1):
        term = next(terms, None)
        if term is None or term.denominator > 1:
            return Reach(n - 1, "division")
        if not fits(n, term):
            return Reach(n - 1, "word")
    return None


def _most(polynomial: list[int], n: int) -> int:
    """A bound on its size at n."""
    return evaluate([abs(c) for c in polynomial], abs(n))
