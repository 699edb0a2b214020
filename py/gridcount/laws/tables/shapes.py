"""Rules whose coefficients are unknown, and the linear equations that a part's cells give them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import combinations, islice
from math import gcd
from operator import mul
from typing import NamedTuple

from ..algebra import HUGE_PRIME, QUICK_PRIME, null_vector, small_multiple
from ..expressions import Cell, Factor, Formula, Monomial, Polynomial, Product, neighbour
from .grid import ACROSS, DIAGONALLY, DOWN

MOST_DEGREE = 8
_MOST_ORDER = 4
_SCREENED = 6
_FURTHER = ((2, 0), (0, 2), (2, 1), (1, 2))

Powers = tuple[Monomial, ...]


class Shape(NamedTuple):
    """lead·f(n, m) = Σ weight·f(n − up, m − left) + free, for each of the `steps` (up, left).

    `lead`, `weight` and `free` are polynomials, of which only the monomials are known.
    """

    lead: Powers
    steps: tuple[Cell, ...]
    weight: Powers
    free: Powers

    def unknowns(self) -> int:
        """How many coefficients it has."""
        return len(self.lead) + len(self.steps) * len(self.weight) + len(self.free)

    def equation(self, cell: Cell, values: Mapping[Cell, int]) -> list[int] | None:
        """What each coefficient multiplies at the cell, if the table has its neighbours."""
        n, m = cell
        row = [-values[cell] * n**i * m**j for i, j in self.lead]
        for up, left in self.steps:
            if (value := values.get((n - up, m - left))) is None:
                return None
            row += [value * n**i * m**j for i, j in self.weight]
        return row + [n**i * m**j for i, j in self.free]

    def formula(self, coefficients: list[int]) -> Formula:
        """The rule with these coefficients."""
        rest = iter(coefficients)

        def times(powers: Powers, *factors: Factor) -> Product:
            polynomial = Polynomial.of(dict(zip(powers, rest, strict=False)))
            if not polynomial.terms:
                return Product(0)
            common = gcd(*(c for _, c in polynomial.terms))
            common *= 1 if polynomial.terms[0][1] > 0 else -1
            inner = Polynomial.of({each: c // common for each, c in polynomial.terms})
            is_constant = inner.terms[0][0] == (0, 0)
            return Product(
                common, factors if is_constant else (Factor("plain", (inner,)), *factors)
            )

        below = times(self.lead)
        above = [*(times(self.weight, neighbour(*step)) for step in self.steps), times(self.free)]
        sign = 1 if below.coefficient > 0 else -1
        return Formula(
            tuple(Product(sign * c, factors) for c, factors in above if c),
            below._replace(coefficient=sign * below.coefficient),
        )


@cache
def polynomials(steps: tuple[Cell, ...]) -> list[Shape]:
    """The smallest first. In a zone, those of a low degree in each variable come too."""
    powers = [_up_to(degree, steps) for degree in (*range(MOST_DEGREE - 1), MOST_DEGREE)]
    if len(steps) == 2:
        each = (range(degree + 1) for degree in range(1, MOST_DEGREE // 2 + 1))
        powers += [tuple((i, j) for i in span for j in span) for span in each]
    return [Shape(powers[0], (), (), free) for free in sorted(powers, key=len)]


@cache
def recurrences(steps: tuple[Cell, ...]) -> list[Shape]:
    """A cell from its neighbours, with coefficients that are constant or linear."""
    constant, sloping = _up_to(0, steps), _up_to(1, steps)
    wider: list[tuple[Cell, ...]]
    if len(steps) == 2:
        near = (DOWN, ACROSS, DIAGONALLY)
        choices = [some for size in (1, 2, 3) for some in combinations(near, size)]
        wider = [(*near, further) for further in _FURTHER] + [(*near, *_FURTHER)]
    else:
        [(up, left)] = steps
        back = tuple((k * up, k * left) for k in range(1, _MOST_ORDER + 1))
        choices, wider = [back[:1], back[:2]], [back[:3], back]
    kinds = [
        (constant, constant, ()),
        (constant, constant, constant),
        (constant, sloping, ()),
        (constant, sloping, sloping),
        (sloping, sloping, ()),
    ]
    shapes = [Shape(lead, some, weight, free) for lead, weight, free in kinds for some in choices]
    shapes += [Shape(constant, some, constant, ()) for some in wider]
    # Such as ⌊nm/2⌋, which depends on whether n and m are even.
    shapes += [Shape(constant, ((2 * up, 2 * left),), constant, sloping) for up, left in steps]
    return sorted(shapes, key=lambda shape: (len(shape.lead), shape.unknowns()))


def _up_to(degree: int, steps: tuple[Cell, ...]) -> Powers:
    if len(steps) == 2:
        return tuple((i, total - i) for total in range(degree + 1) for i in range(total + 1))
    return tuple((k, 0) if steps[0][0] else (0, k) for k in range(degree + 1))


def is_fixed_by(
    shape: Shape, values: Mapping[Cell, int], prime: int | None, cells: list[Cell]
) -> bool:
    """Whether the cells leave no more than one rule of that shape."""
    equations = filter(None, (shape.equation(cell, values) for cell in cells))
    return bool(null_vector(equations, shape.unknowns(), prime or QUICK_PRIME))


def solutions(
    shape: Shape, cells: Iterable[Cell], values: Mapping[Cell, int], prime: int | None, tries: int
) -> Iterator[tuple[Formula, list[Cell]]]:
    """The rule that the first cells fix, with those cells, if some of the next agree.

    Each further try starts after the last one's cells, since one of those may be wrong.
    """
    field, unknowns = prime or QUICK_PRIME, shape.unknowns()
    pairs = ((cell, shape.equation(cell, values)) for cell in cells)
    telling = ((cell, row) for cell, row in pairs if row and any(row))
    ahead: list[tuple[Cell, list[int]]] = []

    def rows(start: int, count: int) -> Iterator[list[int]]:
        for at in range(start, start + count):
            ahead.extend(islice(telling, max(at + 1 - len(ahead), 0)))
            if at < len(ahead):
                yield ahead[at][1]

    start = 0
    for _ in range(tries):
        solved = null_vector(rows(start, 3 * unknowns + _SCREENED), unknowns, field)
        if not solved:
            return
        vector, pivots = solved
        fixing = [ahead[start + at] for at in pivots]
        start += pivots[-1] + 1
        agreeing = sum(not sum(map(mul, row, vector)) % field for row in rows(start, _SCREENED))
        if agreeing < 2 or not any(vector[: len(shape.lead)]):
            continue
        if not prime and (exact := null_vector((row for _, row in fixing), unknowns, HUGE_PRIME)):
            vector = exact[0]
        unit = max(at for at in range(len(shape.lead)) if vector[at])
        whole = small_multiple(vector, unit, prime or HUGE_PRIME)
        yield shape.formula(whole), [cell for cell, _ in fixing]
        if agreeing == _SCREENED:
            return
