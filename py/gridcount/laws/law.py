"""A law: a rule, with the terms that speak for it."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice, pairwise
from math import gcd, log10
from operator import mul
from typing import Literal, NamedTuple

from ..core.errors import InputError, Limit
from ..core.integers import check_exact_size, reduced
from .algebra import centred, evaluate, over_one_denominator
from .arithmetic import NoValue
from .expressions import Formula

INDEX = Limit("index", -(10**18), 10**18)
MOST_STEPS = 10**6
MOST_EXACT_STEPS = 20_000

Kind = Literal[
    "polynomial", "periodic", "linear", "varying", "product", "named", "neighbours", "regions"
]
"""The last two are only a table's."""
Term = int | Fraction


class Polynomials(NamedTuple):
    """One polynomial in n for each remainder of n modulo `period`."""

    period: int
    degree: int


class Recurrence(NamedTuple):
    """lead(n) a(n) = earlier[0](n) a(n-1) + earlier[1](n) a(n-2) + ..., all polynomials in n."""

    lead: list[int]
    earlier: list[list[int]]

    def right_side(self, n: int, latest: list[Term]) -> Term:
        """Its value, given the terms up to a(n-1)."""
        return sum(evaluate(p, n) * latest[-k] for k, p in enumerate(self.earlier, 1))

    def gives_term(self, n: int, mod: int | None) -> bool:
        """Can its left side be divided by at n? If not, it says nothing of a(n)."""
        lead = evaluate(self.lead, n)
        return gcd(lead, mod) == 1 if mod else lead != 0


class Sequence(NamedTuple):
    """`terms[0]` is a(`first`). With a modulus, they are remainders."""

    terms: list[int]
    first: int
    mod: int | None


class Law(NamedTuple):
    """A guess at a sequence's law. It fits the terms that were given, which is no proof."""

    rule: Polynomials | Recurrence | Formula
    sequence: Sequence
    fixed: int
    confirmed: int

    @property
    def kind(self) -> Kind:
        """A "varying" recurrence is one whose coefficients depend on n."""
        if isinstance(self.rule, Formula):
            return "named" if self.rule.names() else "product"
        if isinstance(self.rule, Polynomials):
            return "polynomial" if self.rule.period == 1 else "periodic"
        return "linear" if len(self.rule.lead) == 1 else "varying"

    @property
    def skipped(self) -> int:
        """How many of the first terms it does not cover."""
        return len(self.sequence.terms) - self.fixed - self.confirmed

    @property
    def start(self) -> int:
        """The least n from which the rule gives every a(n)."""
        order = len(self.rule.earlier) if isinstance(self.rule, Recurrence) else 0
        return self.sequence.first + self.skipped + order

    def confirming(self) -> range:
        """The n whose terms came out right without having fixed the rule."""
        start = self.start if isinstance(self.rule, Recurrence) else self.start + self.fixed
        return range(start, start + self.confirmed)

    def term(self, n: int) -> Term:
        """a(n), under the modulus if there is one. It is a Fraction only if it is not whole.

        Takes O(log n) multiplications, or O(n) if the coefficients depend on n: then n may be
        10**6 past the terms given, or 20,000 with no modulus.
        """
        terms, first, mod = self.sequence
        n = INDEX._replace(low=first).check(n)
        beyond = n - first - len(terms)
        if beyond < 0:
            return terms[n - first]
        if isinstance(self.rule, Polynomials):
            numerators, denominator = self.polynomials()
            return reduced(evaluate(numerators[n % self.rule.period], n) // denominator, mod)
        if isinstance(self.rule, Formula):
            try:
                return self.rule.at((n, 0), mod, {})
            except NoValue:
                raise InputError("laws.out_of_reach", n=n) from None
        if self.kind == "linear" and (mod or self.rule.lead == [1]):
            return self._by_squaring(self.rule, beyond)
        INDEX._replace(high=n - beyond + (MOST_STEPS if mod else MOST_EXACT_STEPS)).check(n)
        if found := list(islice(self.following(), beyond, beyond + 1)):
            return found[0]
        raise InputError("laws.silent", n=n)

    def following(self) -> Iterator[Term]:
        """The terms after those given, for as long as the rule determines them."""
        terms, first, mod = self.sequence
        if isinstance(self.rule, Formula):
            with suppress(NoValue):
                yield from (self.rule.at((n, 0), mod, {}) for n in count(first + len(terms)))
            return
        if isinstance(self.rule, Polynomials):
            numerators, denominator = self.polynomials()
            for n in count(first + len(terms)):
                yield reduced(evaluate(numerators[n % len(numerators)], n) // denominator, mod)
            return
        latest: list[Term] = [*terms[-len(self.rule.earlier) :]]
        for n in count(first + len(terms)):
            if not self.rule.gives_term(n, mod):
                return
            lead, right = evaluate(self.rule.lead, n), self.rule.right_side(n, latest)
            term: Term = int(right) * pow(lead, -1, mod) % mod if mod else Fraction(right, lead)
            latest = [*latest[1:], int(term) if term.denominator == 1 else term]
            yield latest[-1]

    def polynomials(self) -> tuple[list[list[int]], int]:
        """For a rule of Polynomials: their numerators by remainder, and their one denominator."""
        assert isinstance(self.rule, Polynomials)
        (period, degree), (terms, first, mod) = self.rule, self.sequence
        coefficients: list[Fraction] = []
        for remainder in range(period):
            at = self.skipped + (remainder - self.start) % period
            coefficients += _through(terms[at::period][: degree + 1], first + at, period, mod)
        whole, denominator = over_one_denominator(coefficients)
        return [whole[at : at + degree + 1] for at in range(0, len(whole), degree + 1)], denominator

    def _by_squaring(self, rule: Recurrence, beyond: int) -> int:
        """x^k modulo the characteristic polynomial says how to mix the last terms to go k on."""
        terms, _, mod = self.sequence
        order = len(rule.earlier)
        steps = [c * (pow(rule.lead[0], -1, mod) if mod else 1) for [c] in rule.earlier]
        mix = [1] + [0] * (order - 1)
        bits = f"{beyond + order:b}"
        for done, bit in enumerate(bits):
            if not mod and (largest := max(map(abs, mix))) > 10**1000:
                check_exact_size(log10(largest) * 2 ** (len(bits) - done))
            product = [0] * (2 * order)
            for i, a in enumerate(mix, int(bit)):
                for j, b in enumerate(mix, i):
                    product[j] += a * b
            while len(product) > order:
                top = reduced(product.pop(), mod)
                for k, step in enumerate(steps, 1):
                    product[-k] += top * step
            mix = [reduced(entry, mod) for entry in product]
        return reduced(sum(map(mul, mix, terms[-order:])), mod)


def _through(values: list[int], start: int, step: int, mod: int | None) -> list[Fraction]:
    """The polynomial with these values at start, start + step and so on, by Newton's formula."""
    total = [Fraction(0)] * len(values)
    binomial = [Fraction(1)]
    for k in range(len(values)):
        for power, coefficient in enumerate(binomial):
            total[power] += centred(values[0], mod) * coefficient
        values = [after - before for before, after in pairwise(values)]
        root = start + k * step
        pairs = pairwise([Fraction(0), *binomial, Fraction(0)])
        binomial = [(lower - root * same) / (step * (k + 1)) for lower, same in pairs]
    return total
