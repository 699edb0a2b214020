"""Closed forms for a sequence: a product, or a named sequence that is shifted and scaled."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from math import gcd

from ..core.integers import reduced
from . import named
from .algebra import centred, small_multiple
from .arithmetic import NoValue, Number
from .expressions import Cell, Factor, Formula, Product, linear
from .law import Law, Sequence
from .products import probes, products

FIXED = 5
"""A product is read off four terms and a name off three, and each is one choice among many."""

_SHIFTS = sorted(range(-3, 7), key=abs)
_LATEST_NAMED = 40
_UNDEFINED = 2
"""So many first terms may lie before a formula has any value, as at n = 0 for n^(n−2)."""


def laws(sequence: Sequence, prime: int | None) -> Iterator[Law]:
    """Each as far as the terms obey it. `prime` divides the modulus, if there is one."""
    terms, first, _ = sequence
    for formula in _candidates(sequence, prime):
        values = (_value(formula, n, sequence.mod) for n in count(first))
        skipped = obeying = 0
        for term, value in zip(terms, values, strict=False):
            if value is None and not obeying and skipped < _UNDEFINED:
                skipped += 1
            elif value == term:
                obeying += 1
            else:
                break
        if obeying > FIXED:
            covered = sequence._replace(terms=terms[: skipped + obeying])
            yield Law(formula, covered, FIXED, obeying - FIXED)


def _value(formula: Formula, n: int, mod: int | None) -> Number | None:
    try:
        return formula.at((n, 0), mod, {})
    except NoValue:
        return None


def _candidates(sequence: Sequence, prime: int | None) -> Iterator[Formula]:
    terms, first, mod = sequence
    values = {(n, 0): term for n, term in islice(enumerate(terms, first), _UNDEFINED, 4 * FIXED)}
    if len(terms) <= FIXED:
        return
    if prime or not mod:
        for probe in islice(probes(values, values, ((1, 0),), prime), 1):
            yield from products(probe, values, prime, is_long=True)
    if abs(first) <= _LATEST_NAMED:
        yield from _named(values, mod, prime)


def _named(values: Mapping[Cell, int], mod: int | None, prime: int | None) -> Iterator[Formula]:
    """The terms must lie on a straight line when they are plotted against the sequence's."""
    for name, function in named.functions(None).items():
        for shift in _SHIFTS:
            points = ((int(function(n + shift)), term) for (n, _), term in values.items())
            try:
                line = _line_through(points, mod)
            except NoValue:
                continue
            if line and (scaled := _lowest_terms(line, mod, prime)):
                scale, offset, divisor = scaled
                above = Product(scale, (Factor(name, (linear(1, 0, shift),)),)), Product(offset)
                yield Formula(above if offset else above[:1], Product(divisor))


def _line_through(points: Iterator[tuple[int, int]], mod: int | None) -> list[int] | None:
    """(a, b, c) with a·x + b = c·y, if the first few points agree on one that slopes."""
    x0, y0 = next(points)
    run = rise = agreeing = 0
    for x, y in points:
        if reduced((x - x0) * rise - (y - y0) * run, mod):
            return None
        if not run:
            run, rise = centred(x - x0, mod), y - y0
            if bool(run) != bool(reduced(rise, mod)):
                return None
        elif (agreeing := agreeing + 1) == FIXED:
            break
    return [rise, y0 * run - x0 * rise, run] if run else None


def _lowest_terms(line: list[int], mod: int | None, prime: int | None) -> list[int] | None:
    if not mod:
        common = gcd(*line) * (1 if line[2] > 0 else -1)
        return [each // common for each in line]
    return small_multiple(line, 2, prime) if prime and line[2] % prime else None
