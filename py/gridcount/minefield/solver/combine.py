"""Share a total of mines between the regions and the free cells.

A polynomial lists layouts by number of mines. Common factors are kept out of the polynomials,
since chances need only proportions, and the factors are most of a large board's digits.
"""

import re
from collections.abc import Sequence
from math import comb, gcd, prod
from operator import mul

from .sweep import Tally
from .work import KEPT_WORD, STEP, Work, product_cost, words

Polynomial = Sequence[int]


def share(tallies: list[Tally], free: int, mines: int, work: Work) -> tuple[int, list[Polynomial]]:
    """The layouts with `mines` in all, and each region's weights.

    A region's weights go with its `layouts`. They are in proportion to the ways in which
    everything else can hold the other mines.
    """
    factors = [gcd(*tally.layouts) for tally in tallies]
    shapes = [
        tuple(count // factor for count in tally.layouts)
        for tally, factor in zip(tallies, factors, strict=True)
    ]
    spare = mines - sum(tally.fewest for tally in tallies)
    scale, weights = _binomials(free, spare, sum(len(shape) - 1 for shape in shapes), work)
    if not scale:
        return 0, []

    # Regions of one shape have the same weights, so all but one only have to be multiplied in.
    distinct: dict[Polynomial, None] = {(1,): None}
    repeats: list[Polynomial] = [(1,)]
    for shape in shapes:
        if len(shape) > 1 and shape in distinct:
            repeats.append(shape)
        distinct[shape] = None
    while len(repeats) > 1:
        repeats = _paired(repeats, work)
    weights = _absorb(weights, repeats[0], work)

    by_shape = dict(zip(distinct, _descend(weights, list(distinct), work), strict=True))
    count = scale * prod(factors) * by_shape[(1,)][0]
    return count, [by_shape[shape] if len(shape) > 1 else shape for shape in shapes]


def fitting_totals(tallies: list[Tally], free: int, fixed: int) -> list[tuple[int, int]]:
    """The totals that have a layout, as ranges (first, last). `fixed` mines are already placed."""
    possible = (2 << free) - 1
    for tally in tallies:
        fixed += tally.fewest
        before, possible = possible, 0
        for extra, count in enumerate(tally.layouts):
            if count:
                possible |= before << extra
    runs = re.finditer("1+", f"{possible:b}"[::-1])
    return [(fixed + run.start(), fixed + run.end() - 1) for run in runs]


def _binomials(free: int, mines: int, most: int, work: Work) -> tuple[int, Polynomial]:
    """A scale and weights with scale * weights[k] = C(free, mines - k), for k up to `most`."""
    first, last = max(0, mines - free), min(most, mines)
    if first > last:
        return 0, []
    whole = comb(free, mines - first)
    divisors = range(free - mines + first + 1, free - mines + last + 1)
    # Each later binomial is `whole` times a fraction whose denominator divides both of these.
    weight = gcd(whole, prod(divisors))
    scale = whole // weight
    weights = [0] * first + [weight]
    for taken, divisor in enumerate(divisors, first):
        weight = weight * (mines - taken) // divisor
        work.spend(STEP + KEPT_WORD * words(weight))
        weights.append(weight)
    return scale, weights + [0] * (most - last)


def _descend(weights: Polynomial, shapes: list[Polynomial], work: Work) -> list[Polynomial]:
    """For each shape, `weights` with all the others absorbed: down a tree of their products."""
    levels = [shapes]
    while len(levels[-1]) > 2:
        levels.append(_paired(levels[-1], work))
    above = [weights]
    for level in reversed(levels):
        above = [
            _absorb(above[node // 2], level[node ^ 1], work) if node ^ 1 < len(level) else above[-1]
            for node in range(len(level))
        ]
    return above


def _paired(polynomials: list[Polynomial], work: Work) -> list[Polynomial]:
    """The products of neighbouring pairs. An odd one out stays as it is."""
    products: list[Polynomial] = []
    for pair in zip(polynomials[::2], polynomials[1::2], strict=False):
        short, long = sorted(pair, key=len)
        padding = [0] * (len(short) - 1)
        products.append(_absorb([*padding, *long, *padding], short[::-1], work))
    return products + polynomials[2 * len(products) :]


def _absorb(weights: Polynomial, layouts: Polynomial, work: Work) -> Polynomial:
    """The weights of k mines elsewhere, once `layouts` is counted in: the sum of l[i] w[k + i]."""
    span = len(layouts)
    length = len(weights) - span + 1
    each = product_cost(_mean_words(weights), _mean_words(layouts))
    work.spend(STEP * (30 + 4 * length) + length * span * each)
    return [sum(map(mul, layouts, weights[k : k + span])) for k in range(length)]


def _mean_words(polynomial: Polynomial) -> int:
    return sum(map(int.bit_length, polynomial)) // (30 * len(polynomial)) + 1
