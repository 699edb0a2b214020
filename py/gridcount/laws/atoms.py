"""The factors that a product is looked for among, the usual ones first."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from .expressions import Factor, Polynomial, linear

_Slopes = tuple[int, int]
"""What a linear term has of n, and of m."""
_Pairs = tuple[tuple[_Slopes, _Slopes], ...]

_N, _M, _SUM = (1, 0), (0, 1), (1, 1)
_SHIFTS = (0, -1, 1, -2, 2)
_LINES: tuple[_Slopes, ...] = (
    _N,
    _M,
    _SUM,
    (1, -1),
    (-1, 1),
    (2, 0),
    (0, 2),
    (2, 1),
    (1, 2),
    (3, 0),
    (0, 3),
)
_USUAL_BINOMIALS: _Pairs = ((_SUM, _N), (_N, _M), (_M, _N), ((2, 0), _N), ((0, 2), _M))
_OTHER_BINOMIALS: _Pairs = (
    *(((2, 0), _M), ((1, -1), _M), ((2, 1), _N), (_N, (0, 2)), (_SUM, (0, 2)), ((2, -1), _N)),
    *(((0, 2), _N), ((-1, 1), _N), ((1, 2), _M), (_M, (2, 0)), (_SUM, (2, 0)), ((-1, 2), _M)),
)
_QUADRATICS = (
    Polynomial.of({(1, 1): 1}),
    Polynomial.of({(2, 0): 1, _N: -1}, 2),
    Polynomial.of({(0, 2): 1, _M: -1}, 2),
    Polynomial.of({(2, 0): 1}),
    Polynomial.of({(0, 2): 1}),
)


class Atom(NamedTuple):
    """A factor, which multiplies if its `sign` is 1 and divides if it is -1."""

    factor: Factor
    sign: int


@cache
def atoms(variables: str) -> list[Atom]:
    """Those in no other variables than "n", "m" or "nm"."""

    def is_within(factor: Factor) -> bool:
        powers = (monomial for each in factor.arguments for monomial, _ in each.terms)
        return all((not i or "n" in variables) and (not j or "m" in variables) for i, j in powers)

    factors = (*_simple(), *_binomials(_SHIFTS[:4]), *_powers(), *_rarer_binomials())
    above = [Atom(factor, 1) for factor in factors]
    below = [Atom(factor, -1) for factor in (*_simple(), *_binomials(_SHIFTS[:1]))]
    return [atom for atom in (*above, *below) if is_within(atom.factor)]


def _term(slopes: _Slopes, constant: int = 0) -> Polynomial:
    return linear(*slopes, constant)


def _simple() -> Iterator[Factor]:
    for shift, line in product(_SHIFTS, _LINES[:4]):
        yield Factor("plain", (_term(line, shift),))
    for shift, line in product((1, -1), _LINES[5:9]):
        yield Factor("plain", (_term(line, shift),))
    for line in _LINES[7:9]:
        yield Factor("plain", (_term(line),))
    for shift, line in product(_SHIFTS[:3], _LINES):
        if not shift or line in _LINES[:7]:
            yield Factor("factorial", (_term(line, shift),))


def _binomials(shifts: tuple[int, ...]) -> Iterator[Factor]:
    for above, below, (top, bottom) in product(shifts, shifts[:3], _USUAL_BINOMIALS):
        yield Factor("binomial", (_term(top, above), _term(bottom, below)))


def _rarer_binomials() -> Iterator[Factor]:
    for above, (top, bottom) in product((0, 1), _OTHER_BINOMIALS):
        yield Factor("binomial", (_term(top, above), _term(bottom)))


def _powers() -> Iterator[Factor]:
    for of_base, of_exponent, base, exponent in product(
        _SHIFTS[:4], _SHIFTS[:4], (_N, _M), (_N, _M)
    ):
        yield Factor("power", (_term(base, of_base), _term(exponent, of_exponent)))
    for shift, exponent in product(_SHIFTS[:3], (_N, _M)):
        for base in (_SUM, (0, 2) if exponent == _N else (2, 0)):
            yield Factor("power", (_term(base, shift), _term(exponent)))
    for variable in (_N, _M):
        yield Factor("power", (_term(variable, 2), _term(variable)))
    for number, quadratic in product((2, 3, 5, -1), _QUADRATICS):
        if number in (2, 3) or quadratic in _QUADRATICS[:3]:
            yield Factor("power", (linear(0, 0, number), quadratic))
