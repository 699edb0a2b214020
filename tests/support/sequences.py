"""Sequences with a known law, or with none."""

from math import comb, factorial

PRIME = 10**9 + 7
CATALAN = [comb(2 * n, n) // (n + 1) for n in range(60)]
MOTZKIN = [sum(comb(n, 2 * k) * CATALAN[k] for k in range(n // 2 + 1)) for n in range(60)]
DERANGED = [sum((-1) ** k * factorial(n) // factorial(k) for k in range(n + 1)) for n in range(60)]
PRIMES = [n for n in range(2, 700) if all(n % d for d in range(2, n))]


def partitions(count):
    ways = [1] + [0] * (count - 1)
    for part in range(1, count):
        for n in range(part, count):
            ways[n] += ways[n - part]
    return ways


def polynomial(rng, length):
    weights = [rng.randint(-9, 9) for _ in range(rng.randint(1, 6))] + [rng.randint(1, 9)]
    return [sum(w * comb(n, k) for k, w in enumerate(weights)) for n in range(length)]


def periodic(rng, length):
    period = rng.randint(2, 4)
    pieces = [[rng.randint(1, 50) for _ in range(3)] for _ in range(period)]
    return [sum(c * n**k for k, c in enumerate(pieces[n % period])) for n in range(length)]


def linear(rng, length):
    steps = [rng.randint(-5, 9) for _ in range(rng.randint(0, 7))] + [rng.randint(2, 9)]
    terms = [rng.randint(1, 99) for _ in steps]
    while len(terms) < length:
        terms.append(sum(c * terms[-k] for k, c in enumerate(steps, 1)))
    return terms


def varying(rng, length):
    steps = [(rng.randint(1, 4), rng.randint(0, 5)) for _ in range(rng.randint(1, 3))]
    terms = [rng.randint(1, 9) for _ in steps]
    for n in range(len(terms), length):
        terms.append(sum((a * n + b) * terms[-k] for k, (a, b) in enumerate(steps, 1)))
    return terms


KINDS = [polynomial, periodic, linear, varying]
