"""Tables with a known law. Each maker draws a law, as a function of n and m from 1 on."""

from functools import cache
from math import comb, factorial

from gridcount.laws.serving import Wanted
from gridcount.laws.tables.grid import Grid
from gridcount.laws.tables.telling import guess_table
from gridcount.laws.templating import BOTH


def polynomial(rng):
    degree = rng.randint(1, 4)
    weights = {(i, j): rng.randint(-9, 9) for i in range(degree) for j in range(degree - i)}
    weights[(i := rng.randint(0, degree)), degree - i] = rng.randint(1, 9)
    return lambda n, m: sum(w * comb(n, i) * comb(m, j) for (i, j), w in weights.items())


def product(rng):
    a, b = rng.randint(-1, 1), rng.randint(-1, 0)
    factors = [
        lambda n, m: comb(n + m + a, n + b),
        lambda n, m: factorial(n + a),
        lambda n, m: factorial(n + m + b),
        lambda n, m: comb(2 * m, m),
        lambda n, m: (m + b + 1) ** (n + a),
        lambda n, m: n ** (m + b),
        lambda n, m: 2 ** (n * m),
        lambda n, m: n + m + a,
    ]
    chosen = [rng.choice(factors[:-1]), *rng.sample(factors, rng.randint(0, 3))]
    scale, x, y = rng.randint(1, 9), rng.randint(1, 4), rng.choice([1, 1, -1, 7])

    def law(n, m):
        value = scale * x**n * y**m
        for factor in chosen:
            value *= factor(n, m)
        return value

    return law


def neighbours(rng):
    steps = [(1, 0), (0, 1), (1, 1)]
    weights = {
        step: (rng.randint(0, 2), rng.randint(0, 2), rng.randint(1, 3))
        for step in rng.sample(steps, rng.randint(2, 3))
    }
    slope, ratio = rng.randint(0, 3), rng.randint(1, 3)

    @cache
    def law(n, m):
        if n == 1 or m == 1:
            return 1 + slope * (m - 1) if n == 1 else ratio ** (n - 1)
        return sum((a * n + b * m + c) * law(n - i, m - j) for (i, j), (a, b, c) in weights.items())

    return law


def regions(rng):
    """One law on each side of the diagonal, or a mirror; and a first row of its own."""
    above, below, ratio = polynomial(rng), polynomial(rng), rng.randint(2, 5)
    is_symmetric = rng.random() < 0.5

    def law(n, m):
        if n > m:
            return law(m, n) if is_symmetric else below(n, m) + 1000
        return 7 * ratio**m if n == 1 else above(n, m)

    return law


def words(rng):
    period = rng.randint(2, 5)
    key = rng.choice(
        [
            lambda n, m: n % period,
            lambda n, m: m % period,
            lambda n, m: (n + m) % period,
            lambda n, m: (n - m) % period,
            lambda n, m: n % period * 2 + m % 2,
        ]
    )
    names = ["Alice", "Bob", *rng.choices(["Alice", "Bob", "平局"], k=8)]
    return lambda n, m: names[key(n, m)]


KINDS = [polynomial, product, neighbours, regions, words]


def cells_of(law, rows, columns, first=1):
    return {(n, m): law(n, m) for n in range(first, rows + 1) for m in range(first, columns + 1)}


def spelled(value, mod):
    return value if isinstance(value, str) else str(value % mod if mod else value)


def guessed(cells, mod=None, at=(), program_mod="", language="en"):
    """The reply for a table of numbers or of words."""
    names = tuple(sorted({value for value in cells.values() if isinstance(value, str)}))
    values = {c: names.index(v) if names else int(spelled(v, mod)) for c, v in cells.items()}
    grid = Grid(values, None if names else mod, names)
    return guess_table(grid, Wanted(BOTH, program_mod, language), list(at))
