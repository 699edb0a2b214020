"""A rule that gives the value at a cell (n, m). A sequence's cells all have m = 0."""

from collections.abc import Mapping
from typing import NamedTuple

from . import arithmetic, named
from .arithmetic import NoValue, Number

Cell = tuple[int, int]
Monomial = tuple[int, int]
"""The powers of n and of m."""


class Polynomial(NamedTuple):
    """Its value is whole at every cell, though it may have a `divisor`."""

    terms: tuple[tuple[Monomial, int], ...]
    divisor: int = 1

    @classmethod
    def of(cls, coefficients: Mapping[Monomial, int], divisor: int = 1) -> "Polynomial":
        """With the highest powers first."""
        terms = (term for term in coefficients.items() if term[1])
        return cls(tuple(sorted(terms, key=lambda t: (-sum(t[0]), -t[0][0]))), divisor)

    def at(self, cell: Cell) -> int:
        """Its value."""
        (n, m), total = cell, 0
        for (i, j), coefficient in self.terms:
            total += coefficient * n**i * m**j
        return total // self.divisor


def linear(of_n: int, of_m: int, constant: int = 0) -> Polynomial:
    """of_n·n + of_m·m + constant."""
    return Polynomial.of({(1, 0): of_n, (0, 1): of_m, (0, 0): constant})


class Factor(NamedTuple):
    """A function of polynomials.

    It is "plain" for the polynomial itself, "power", "factorial", "binomial", "f" for another cell,
    or the name of a sequence.
    """

    function: str
    arguments: tuple[Polynomial, ...]

    def at(self, cell: Cell, mod: int | None, known: Mapping[Cell, Number]) -> Number:
        """Its value, or NoValue."""
        first, *rest = (argument.at(cell) for argument in self.arguments)
        match self.function:
            case "plain":
                return first
            case "f":
                if (first, rest[0]) not in known:
                    raise NoValue
                return known[first, rest[0]]
            case "power":
                return arithmetic.power(first, rest[0], mod)
            case "factorial":
                return arithmetic.factorial(first, mod)
            case "binomial":
                return arithmetic.binomial(first, rest[0], mod)
        return named.functions(mod)[self.function](first)


def neighbour(up: int, left: int) -> Factor:
    """f(n − up, m − left)."""
    return Factor("f", (linear(1, 0, -up), linear(0, 1, -left)))


class Product(NamedTuple):
    """A whole number times some factors."""

    coefficient: int
    factors: tuple[Factor, ...] = ()

    def at(self, cell: Cell, mod: int | None, known: Mapping[Cell, Number]) -> Number:
        """Its value, or NoValue."""
        value: Number = self.coefficient
        for factor in self.factors:
            value *= factor.at(cell, mod, known)
        return value


class Formula(NamedTuple):
    """The sum of the products `above`, over the one `below`."""

    above: tuple[Product, ...]
    below: Product = Product(1)

    def at(self, cell: Cell, mod: int | None, known: Mapping[Cell, Number]) -> Number:
        """Its value, given the `known` cells, or NoValue."""
        top = sum(product.at(cell, mod, known) for product in self.above)
        return arithmetic.divide(top, self.below.at(cell, mod, known), mod)

    def factors(self) -> list[Factor]:
        """Those above and those below."""
        return [factor for product in (*self.above, self.below) for factor in product.factors]

    def is_polynomial(self) -> bool:
        """Whether it is only that."""
        return not self.below.factors and all(each.function == "plain" for each in self.factors())

    def names(self) -> list[str]:
        """The named sequences in it."""
        return [each.function for each in self.factors() if each.function in named.DEFINITIONS]

    def reads(self, cell: Cell) -> list[Cell]:
        """The other cells that the value at this one is made from."""
        others = (factor.arguments for factor in self.factors() if factor.function == "f")
        return [(n.at(cell), m.at(cell)) for n, m in others]

    def is_stepwise(self) -> bool:
        """Does it reach a far cell only by way of all those before?"""
        return any(
            [argument.terms[0] for argument in factor.arguments if argument.terms] == _IN_PLACE
            for factor in self.factors()
            if factor.function == "f"
        )


_IN_PLACE = [((1, 0), 1), ((0, 1), 1)]
MIRROR = Formula((Product(1, (Factor("f", (linear(0, 1), linear(1, 0))),)),))


class Cycle(NamedTuple):
    """The value depends only on the remainder of each of the `keys` by its period.

    `values` are in the order of those remainders, the last key's changing fastest.
    """

    keys: tuple[tuple[Polynomial, int], ...]
    values: tuple[int, ...]

    def place(self, cell: Cell) -> int:
        """Which of the values belongs to the cell."""
        place = 0
        for key, period in self.keys:
            place = place * period + key.at(cell) % period
        return place

    def is_fixed_by(self, cells: list[Cell]) -> bool:
        """Whether each of the values belongs to one of the cells."""
        return len(set(map(self.place, cells))) == len(self.values)

    def at(self, cell: Cell, _mod: int | None, _known: Mapping[Cell, Number]) -> Number:
        """Its value."""
        return self.values[self.place(cell)]

    def reads(self, _cell: Cell) -> list[Cell]:
        """It needs no other cell."""
        return []

    def is_stepwise(self) -> bool:
        """It reaches any cell at once."""
        return False


Rule = Formula | Cycle
