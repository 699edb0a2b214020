"""Which of the rules that fit, if any, is worth calling a guess."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice, pairwise
from math import ceil, log2
from typing import NamedTuple

from ..core.arguments import items_of, whole_number
from ..core.errors import InputError, Limit
from ..core.integers import check_modulus, reduced
from . import closed, fitting
from .algebra import HUGE_PRIME, centred, is_prime, large_prime_factor
from .law import INDEX, Law, Polynomials, Recurrence, Sequence

TERMS = Limit("terms", 1, 500)
MOST_DIGITS = 2000
LEAST_CONFIRMED = 3
LEAST_BITS = 8
_COMPARED = 30
# A search costs about the fourth power of its length, so the long ones are few.
_SHORT_BEGINNINGS = (*range(17), 20, 24, 32)


class Search(NamedTuple):
    """The law, or what stood in the way of one."""

    law: Law | None
    more: int = 0
    """How many more terms would confirm a rule that fits so far."""
    breaking: Mapping[int, int] = {}
    """By index, the terms that break a law which those before them confirm."""


def guess(terms: Iterable[int], mod: int | None = None, *, first: int = 0) -> Law | None:
    """The simplest law that the terms confirm, or None. `law.term(first)` is the first of them.

    Needs 1 to 500 whole numbers of up to 2,000 digits. Under a modulus that is not prime, only
    polynomials and linear recurrences with small coefficients can be found.
    """
    return search(sequence_of(terms, first, mod)).law


def sequence_of(terms: Iterable[int], first: int, mod: int | None) -> Sequence:
    """The sequence, if it is within the limits."""
    numbers = [whole_number(term, "term") for term in items_of(terms, TERMS, "sequence", "[1, 2]")]
    if max(map(abs, numbers)) >= 10**MOST_DIGITS:
        raise InputError("laws.long_term", most=MOST_DIGITS)
    mod = check_modulus(mod)
    return Sequence([reduced(number, mod) for number in numbers], INDEX.check(first), mod)


def search(sequence: Sequence, further: Mapping[int, int] | None = None) -> Search:
    """`further` has values by index that lie past a gap. They confirm nothing, but must fit."""
    fits = _fits(sequence)
    if law := _simplest(fits):
        breaking = _breaking(law, further or {})
        return Search(None, breaking=breaking) if breaking else Search(law)
    if found := _closed(sequence, further or {}):
        return found
    if breaking := _breaking_a_beginning(sequence):
        return Search(None, breaking=breaking)
    nearest = min((law for law in fits if not law.skipped), key=lacking, default=None)
    return Search(None, more=_still_needed(nearest) if nearest else 0)


def _fits(sequence: Sequence) -> list[Law]:
    """Coefficients that depend on n come last: nearly every simpler law can be written so too."""
    mod = sequence.mod
    prime = mod and large_prime_factor(mod)
    fits = list(fitting.polynomials(sequence))
    if prime or not mod:
        fits += _until_confirmed(fitting.linear_recurrences(sequence, prime))
    if all(map(lacking, fits)) and (not mod or is_prime(mod)):
        fits += _until_confirmed(fitting.varying_recurrences(sequence, prime))
    return fits


def _closed(sequence: Sequence, further: Mapping[int, int]) -> Search | None:
    """A closed form, or the terms that break one. Two that would go on differently are none."""
    terms, first, mod = sequence
    laws = [
        law for law in closed.laws(sequence, mod and large_prime_factor(mod)) if not lacking(law)
    ]
    if not laws:
        return None
    law = max(laws, key=lambda law: law.confirmed)
    if breaking := _breaking(law, {**dict(enumerate(terms, first)), **further}):
        return Search(None, breaking=breaking)
    # One that gives out before the terms do has not been tried on them all.
    rivals = [each for each in laws if each.sequence == sequence]
    if not rivals:
        return None
    futures = zip(*(islice(each.following(), _COMPARED) for each in rivals), strict=False)
    parting = next((at for at, next_terms in enumerate(futures, 1) if len({*next_terms}) > 1), 0)
    return Search(None, more=parting) if parting else Search(rivals[0])


def _simplest(fits: list[Law]) -> Law | None:
    laws = (law for law in fits if not lacking(law))
    return min(laws, key=lambda law: law.fixed + law.skipped, default=None)


def _breaking_a_beginning(sequence: Sequence) -> dict[int, int]:
    """The terms that break a law of those before them. Any length short of the break finds it."""
    terms, first, _ = sequence
    values = dict(enumerate(terms, first))
    # A law of a few first terms out of very many is more likely a slow start than an overflow.
    least_obeying = min(len(terms) // 4, 20)
    shortest = max(least_obeying, LEAST_CONFIRMED + 1)
    for length in sorted({*_SHORT_BEGINNINGS, shortest, len(terms) - 1}):
        if shortest <= length < len(terms):
            law = _simplest(_fits(sequence._replace(terms=terms[:length])))
            breaking = _breaking(law, values) if law else {}
            if breaking and min(breaking) - first >= least_obeying:
                return breaking
    return {}


def _breaking(law: Law, values: Mapping[int, int]) -> dict[int, int]:
    """Those of the `values` past the law's own terms that it does not predict."""
    terms, first, mod = law.sequence
    indexes = range(first + len(terms), max(values, default=first) + 1)
    return {
        n: values[n]
        for n, predicted in zip(indexes, law.following(), strict=False)
        if n in values and reduced(values[n], mod) != predicted
    }


def linear_recurrence(sequence: Sequence) -> Law | None:
    """The shortest confirmed recurrence with constant coefficients, of exact terms or nearly so.

    Remainders by HUGE_PRIME serve as well as exact terms, and can be had where those cannot.
    """
    assert sequence.mod in (None, HUGE_PRIME)
    fits = fitting.linear_recurrences(sequence, sequence.mod)
    return next((law for law in fits if not lacking(law)), None)


def restated(law: Law, sequence: Sequence) -> Law | None:
    """The same recurrence as a law of other remainders of its terms, if it holds on those too."""
    assert isinstance(law.rule, Recurrence)
    again = fitting.tried(law.rule, law.fixed, sequence)
    is_short = max(abs(c) for [c] in law.rule.earlier) ** 3 < HUGE_PRIME
    holds = again and is_short and again.confirmed >= law.confirmed
    return law._replace(sequence=sequence) if holds else None


def lacking(law: Law) -> int:
    """How many more terms must confirm it, before luck is an unlikely reason for the fit.

    Three terms that come out right say much if they are long, and little if each is 0 or 1. So
    they are weighed in bits, against what the rule and its late start were free to choose.
    """
    terms, _, mod = law.sequence
    covered = terms[law.skipped :]
    if law.kind != "polynomial" or law.skipped:
        # Of a slow sequence such as the primes, only the step from one term to the next is news.
        covered = [centred(after - before, mod) for before, after in pairwise(covered)]
    bits = log2(max(*map(abs, covered), 1) + 1)
    # One zero after another says only that the run goes on, however long the other terms are.
    zeros = sum(pair == (0, 0) for pair in pairwise(_confirming(law)))
    shown = (law.confirmed - zeros) * bits + zeros
    needed = ceil((LEAST_BITS + law.fixed + 2 * law.skipped - shown) / bits)
    period = law.rule.period if isinstance(law.rule, Polynomials) else 0
    # Any stretch that comes twice is a period, if what precedes it may be passed over.
    repeats = period + law.skipped if period > 1 else 0
    return max(LEAST_CONFIRMED - law.confirmed, repeats - law.confirmed, needed, 0)


def _confirming(law: Law) -> list[int]:
    """The terms that confirm it, after the one before them."""
    terms, first, _ = law.sequence
    return terms[law.confirming().start - first - 1 :][: law.confirmed + 1]


def _still_needed(law: Law) -> int:
    """How many more terms would confirm it, if they came out as it says. Longer ones say more."""
    more = 0
    for more, term in enumerate(islice(law.following(), lacking(law)), 1):
        longer = law.sequence._replace(terms=[*law.sequence.terms, int(term)])
        law = law._replace(sequence=longer, confirmed=law.confirmed + 1)
        if not lacking(law):
            return more
    return more + lacking(law)


def _until_confirmed(fits: Iterable[Law]) -> Iterator[Law]:
    for law in fits:
        yield law
        if not lacking(law):
            return
