"""Every rule of each kind that fits the end of a sequence, and a term more, the smallest first.

A rule is fixed by the last terms and then tried on earlier ones, so a late start costs no search.
"""

from collections.abc import Iterator
from itertools import product, takewhile
from math import gcd

from ..core.integers import reduced
from .algebra import HUGE_PRIME, evaluate, null_vector, small_multiple
from .law import Law, Polynomials, Recurrence, Sequence

MOST_DEGREE = 20
MOST_PERIOD = 12
MOST_ORDER = 40
MOST_VARYING = 4
"""The order, and the degree, of a recurrence whose coefficients depend on n."""

# Nearly every shape fails, and fails soonest modulo a short prime that no problem uses.
_QUICK_PRIME = 1_000_000_123


def polynomials(sequence: Sequence) -> Iterator[Law]:
    """A polynomial of degree d is one whose differences of order d + 1 vanish."""
    for period in range(1, MOST_PERIOD + 1):
        differences = sequence.terms
        for degree in range(MOST_DEGREE + 1):
            pairs = zip(differences, differences[period:], strict=False)
            differences = [reduced(after - before, sequence.mod) for before, after in pairs]
            if zeros := len(list(takewhile(lambda d: d == 0, reversed(differences)))):
                yield Law(Polynomials(period, degree), sequence, period * (degree + 1), zeros)


def linear_recurrences(sequence: Sequence, prime: int | None) -> Iterator[Law]:
    """Those with constant coefficients. `prime` divides the modulus, if there is one."""
    return _recurrences(sequence, prime, [(order, 0) for order in range(1, MOST_ORDER + 1)])


def varying_recurrences(sequence: Sequence, prime: int | None) -> Iterator[Law]:
    """Those with polynomial coefficients."""
    shapes = product(range(1, MOST_VARYING + 1), range(1, MOST_VARYING + 1))
    return _recurrences(sequence, prime, sorted(shapes, key=lambda s: (s[0] + 1) * (s[1] + 2)))


def _recurrences(
    sequence: Sequence, prime: int | None, shapes: list[tuple[int, int]]
) -> Iterator[Law]:
    terms, first, _ = sequence
    field = prime or _QUICK_PRIME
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
    """The one recurrence of this shape that the last terms obey, and how many terms that took."""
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
    whole = small_multiple(vector, max(k for k in range(width) if vector[k]), prime)
    earlier = [[-c for c in whole[at : at + width]] for at in range(width, len(whole), width)]
    return Recurrence(whole[:width], earlier), used + order


def tried(rule: Recurrence, fixed: int, sequence: Sequence) -> Law | None:
    """The law, if the rule holds on the last `fixed` terms and on more."""
    terms, first, mod = sequence
    order = len(rule.earlier)

    def holds(at: int) -> bool:
        left = evaluate(rule.lead, first + at) * terms[at]
        return not reduced(left - int(rule.right_side(first + at, [*terms[at - order : at]])), mod)

    confirmed = len(list(takewhile(holds, reversed(range(order, len(terms)))))) + order - fixed
    gives_terms = not mod or gcd(mod, *rule.lead) == 1
    return Law(rule, sequence, fixed, confirmed) if confirmed > 0 and gives_terms else None
