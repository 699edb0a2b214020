"""Every rule of each kind that fits the end of a sequence, and a term more, the smallest first.

A rule is fixed by the last terms and then tried on earlier ones, so a late start costs no search.
"""

from collections.abc import Iterator
from itertools import product, takewhile
from operator import mul

from ..core.integers import reduced
from .algebra import HUGE_PRIME, QUICK_PRIME, evaluate, least_orders, null_vector, small_multiple
from .law import Law, Polynomials, Recurrence, Sequence

MOST_DEGREE = 20
MOST_PERIOD = 12
MOST_ORDER = 40
MOST_VARYING = 4
"""The order, and the degree, of a recurrence whose coefficients depend on n."""


def polynomials(sequence: Sequence) -> Iterator[Law]:
    """A polynomial of degree d is one whose differences of order d + 1 vanish."""
    for period in range(1, MOST_PERIOD + 1):
        differences = sequence.terms
        for degree in range(min(MOST_DEGREE + 1, (len(sequence.terms) - 1) // period)):
            pairs = zip(differences, differences[period:], strict=False)
            differences = [reduced(after - before, sequence.mod) for before, after in pairs]
            confirmed = len(list(takewhile(lambda d: d == 0, reversed(differences))))
            fixed = period * (degree + 1)
            # A run of zeros fits every rule, and is also what an overflow often ends in.
            if confirmed and any(sequence.terms[-fixed:]):
                yield Law(Polynomials(period, degree), sequence, fixed, confirmed)


def linear_recurrences(sequence: Sequence, prime: int | None) -> Iterator[Law]:
    """Those with constant coefficients. `prime` divides the modulus, if there is one."""
    # One of order k that is confirmed at all holds on the last 2k + 1 terms, read backwards too.
    least = least_orders(sequence.terms[::-1][: 2 * MOST_ORDER + 1], prime or QUICK_PRIME)
    orders = [order for order, needed in enumerate(least[::2]) if order and needed <= order]
    return _recurrences(sequence, prime, [(order, 0) for order in orders])


def varying_recurrences(sequence: Sequence, prime: int | None) -> Iterator[Law]:
    """Those with polynomial coefficients."""
    shapes = product(range(1, MOST_VARYING + 1), range(1, MOST_VARYING + 1))
    return _recurrences(sequence, prime, sorted(shapes, key=lambda s: (s[0] + 1) * (s[1] + 2)))


def _recurrences(
    sequence: Sequence, prime: int | None, shapes: list[tuple[int, int]]
) -> Iterator[Law]:
    terms, first, _ = sequence
    field = prime or QUICK_PRIME
    remainders = Sequence([term % field for term in terms], first, field)
    for order, degree in shapes:
        if (order + 1) * (degree + 1) + order > len(terms):
            continue
        found = _solved(remainders, order, degree, field)
        if found and not prime and tried(*found, remainders):
            found = _solved(sequence, order, degree, HUGE_PRIME)
        if found and (law := tried(*found, sequence)):
            yield law


def _solved(
    sequence: Sequence, order: int, degree: int, prime: int
) -> tuple[Recurrence, int] | None:
    """The one recurrence of this shape that the last terms obey, and how many terms that took.

    None unless the term before those obeys it too.
    """
    terms, first, _ = sequence
    width = degree + 1
    equations = (
        [terms[at - k] * (first + at) ** power for k in range(order + 1) for power in range(width)]
        for at in reversed(range(order, len(terms)))
    )
    solved = null_vector(equations, (order + 1) * width, prime)
    if not solved or not any(solved[0][:width]) or not any(solved[0][-width:]):
        return None
    vector, used = solved
    # Nearly every rule fails at the first term that did not fix it.
    unused = next(equations, None)
    if not unused or sum(map(mul, unused, vector)) % prime:
        return None
    whole = small_multiple(vector, max(k for k in range(width) if vector[k]), prime)
    earlier = [[-c for c in whole[at : at + width]] for at in range(width, len(whole), width)]
    return Recurrence(whole[:width], earlier), used[-1] + 1 + order


def tried(rule: Recurrence, fixed: int, sequence: Sequence) -> Law | None:
    """The law, if the rule predicts the last `fixed` terms and more.

    Where its left side vanishes it would hold whatever the term, so a law never reaches past that.
    """
    terms, first, mod = sequence
    order = len(rule.earlier)

    def predicts(at: int) -> bool:
        n = first + at
        left = evaluate(rule.lead, n) * terms[at]
        right = rule.right_side(n, [*terms[at - order : at]])
        return rule.gives_term(n, mod) and not reduced(left - int(right), mod)

    predicted = len(list(takewhile(predicts, reversed(range(order, len(terms))))))
    confirmed = predicted + order - fixed
    return Law(rule, sequence, fixed, confirmed) if confirmed > 0 else None
