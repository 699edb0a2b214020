"""Products of factorials, binomials and powers, times c·x^n·y^m.

A few cells, each raised to a weight, multiply to a *signature* in which c, x and y cancel. That of
a product is the product of its factors' own. So factors can be matched two against two, and no
logarithm is taken, which remainders would not allow.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from .algebra import HUGE_PRIME, small_multiple
from .arithmetic import SMALL_BINOMIAL, NoValue
from .atoms import Atom, atoms
from .expressions import Cell, Factor, Formula, Monomial, Polynomial, Product, linear

# Long enough that no two of a billion products agree by chance.
_SIGNING_PRIME = 10**18 + 3
_MOST_MATCHES = 12
_NEAR = range(-4, 5)


class Probe(NamedTuple):
    """The cells that fix a product. The first is one step past each of the next in `steps`."""

    weights: dict[Cell, int]
    steps: tuple[Cell, ...]


def probes(
    order: Iterable[Cell], values: Mapping[Cell, int], steps: tuple[Cell, ...], prime: int | None
) -> Iterator[Probe]:
    """Those that share no cell, from the start of `order`. No cell of theirs is 0."""
    if len(steps) == 1:
        [(up, left)] = steps
        shape = {(k * up, k * left): weight for k, weight in enumerate((13, -23, 7, 3))}
    else:
        shape = {(0, 0): 39, (1, 0): -33, (0, 1): -45, (2, 0): 1, (0, 2): 7, (1, 1): 31}
    used: set[Cell] = set()
    for n, m in order:
        weights = {(n - up, m - left): weight for (up, left), weight in shape.items()}
        if all(values.get(c, 0) % (prime or _SIGNING_PRIME) and c not in used for c in weights):
            used.update(weights)
            yield Probe(weights, steps)


def products(
    probe: Probe, values: Mapping[Cell, int], prime: int | None, is_long: bool
) -> Iterator[Formula]:
    """Those that fit the probe, the shortest first: of two atoms, or of four if `is_long`."""
    field = prime or _SIGNING_PRIME
    signed = _signatures(tuple(probe.weights.items()), probe.steps, field)
    target = _signature(((values[cell], w) for cell, w in probe.weights.items()), field)
    for found in islice(_matches(signed, target, field, is_long), _MOST_MATCHES):
        yield _completed(found, probe, values, prime or HUGE_PRIME)


def _signature(weighted: Iterable[tuple[int, int]], prime: int) -> int:
    top = bottom = 1
    for value, weight in weighted:
        if weight > 0:
            top = top * pow(value, weight, prime) % prime
        else:
            bottom = bottom * pow(value, -weight, prime) % prime
    return bottom and top * pow(bottom, -1, prime) % prime


@lru_cache(maxsize=256)
def _signatures(
    weights: tuple[tuple[Cell, int], ...], steps: tuple[Cell, ...], prime: int
) -> list[tuple[Atom, int]]:
    """Each atom that has a signature there."""
    is_far = max(abs(place) for cell, _ in weights for place in cell) > SMALL_BINOMIAL // 3

    @cache
    def signature(factor: Factor) -> int:
        if is_far and factor.function in ("factorial", "binomial"):
            return 0
        try:
            return _signature(((int(factor.at(c, prime, {})), w) for c, w in weights), prime)
        except NoValue:
            return 0

    variables = "nm" if len(steps) == 2 else "n" if steps[0][0] else "m"
    usable = (atom for atom in atoms(variables) if signature(atom.factor))
    return [(atom, pow(signature(atom.factor), atom.sign, prime)) for atom in usable]


def _matches(
    signed: list[tuple[Atom, int]], target: int, prime: int, is_long: bool
) -> Iterator[list[Atom]]:
    if target == 1:
        yield []
        return
    singles = defaultdict(list)
    for at, (_, signature) in enumerate(signed):
        singles[signature].append(at)
    inverses = [pow(signature, -1, prime) for _, signature in signed]
    rests = [target * inverse % prime for inverse in inverses]
    found: list[tuple[int, ...]] = [(at,) for at in singles.get(target, ())]
    found += [(i, j) for i, rest in enumerate(rests) for j in singles.get(rest, ()) if i <= j]
    if is_long and not found:
        signatures = [signature for _, signature in signed]
        pairs = {
            first * signatures[j] % prime: (i, j)
            for i, first in reversed(list(enumerate(signatures)))
            for j in range(i, len(signed))
        }
        found = [(i, *pairs[rest]) for i, rest in enumerate(rests) if rest in pairs]
        found = found or [
            (i, j, *pairs[left])
            for i, rest in enumerate(rests)
            for j in range(i, len(signed))
            if (left := rest * inverses[j] % prime) in pairs
        ]
        found = sorted({tuple(sorted(places)) for places in found}, key=sum)
    for places in found:
        yield [signed[at][0] for at in places]


def _completed(found: list[Atom], probe: Probe, values: Mapping[Cell, int], prime: int) -> Formula:
    """The atoms, with the c, x and y that they leave. Powers of one number are written as one."""

    def rest(cell: Cell) -> int:
        own = ((int(atom.factor.at(cell, prime, {})), -atom.sign) for atom in found)
        return _signature([(values[cell], 1), *own], prime)

    exponents: dict[int, dict[Monomial, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    others = []
    for atom in found:
        base, exponent = atom.factor.arguments[0], atom.factor.arguments[-1]
        if atom.factor.function == "power" and base == linear(0, 0, base.at((0, 0))):
            for monomial, coefficient in exponent.terms:
                exponents[base.at((0, 0))][monomial] += Fraction(coefficient, exponent.divisor)
        else:
            others.append(atom)
    n, m = origin = next(iter(probe.weights))
    constant = rest(origin)
    for up, left in probe.steps:
        ratio = rest(origin) * pow(rest((n - up, m - left)), -1, prime) % prime
        constant = constant * pow(ratio, -(n if up else m), prime) % prime
        for number, sign in zip(_fraction(ratio, prime), (1, -1), strict=True):
            powers = ((b, k) for b in exponents for k in range(1, 5) if b**k == number)
            base_of, times = next(powers, (number, 1))
            if number != 1:
                exponents[base_of][(1, 0) if up else (0, 1)] += sign * times
    for number, terms in exponents.items():
        constants = {k: constant * pow(number, -k, prime) % prime for k in sorted(_NEAR, key=abs)}
        shift = min(constants, key=lambda k: sum(map(abs, _fraction(constants[k], prime))))
        constant, terms[0, 0] = constants[shift], Fraction(shift)
    top, bottom = _fraction(constant, prime)
    raised = (Factor("power", (linear(0, 0, b), _whole(terms))) for b, terms in exponents.items())
    above, below = ([atom.factor for atom in others if atom.sign == sign] for sign in (1, -1))
    return Formula((Product(top, (*above, *raised)),), Product(bottom, tuple(below)))


def _fraction(remainder: int, prime: int) -> list[int]:
    return small_multiple([remainder, 1], 1, prime)


def _whole(terms: Mapping[Monomial, Fraction]) -> Polynomial:
    divisor = max(coefficient.denominator for coefficient in terms.values())
    return Polynomial.of({each: int(c * divisor) for each, c in terms.items()}, divisor)
