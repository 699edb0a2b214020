from fractions import Fraction
from itertools import accumulate, combinations, pairwise, permutations, product
from math import comb, factorial, gcd, prod
from random import Random

import pytest

from gridcount import InputError, guess
from gridcount.core.integers import reduced
from gridcount.laws.guessing import search, sequence_of
from gridcount.laws.named import DEFINITIONS, functions
from support.calls import value
from support.sequences import PRIME, PRIMES, partitions


def divisors(n):
    return [d for d in range(1, n + 1) if n % d == 0]


def primes_in(n):
    return [p for p in PRIMES if n % p == 0]


def repeats(n):
    return sum(n % p**k == 0 for p in primes_in(n) for k in range(1, n))


def phi(n):
    return sum(gcd(k, n) == 1 for k in range(1, n + 1))


def mu(n):
    return (-1) ** repeats(n) if prod(primes_in(n)) == n else 0


def rankings(n):
    return [r for r in product(range(n), repeat=n) if set(r) == set(range(max(r) + 1))]


def rings(n):
    return {frozenset(w[k:] + w[:k] for k in range(n)) for w in product("01", repeat=n)}


def subsets(items):
    return (chosen for size in range(len(items) + 1) for chosen in combinations(items, size))


def reachable(n, edges):
    pairs = set(edges)
    for k in range(n):
        pairs |= {(a, b) for a, x in pairs for y, b in pairs if x == k == y}
    return pairs


def is_connected(n, edges):
    pairs = reachable(n, [*edges, *((b, a) for a, b in edges)])
    return all((0, k) in pairs for k in range(1, n))


def goes_up_and_down(order):
    return all((a < b) == (k % 2 == 0) for k, (a, b) in enumerate(pairwise(order)))


def is_indecomposable(order):
    return all(most != k for k, most in enumerate(accumulate(order[:-1], max)))


def up_to(term):
    return lambda n: sum(term(k) for k in range(1, n + 1))


BY_COUNTING = {
    "phi": (phi, 40),
    "mu": (mu, 40),
    "divisors": (lambda n: len(divisors(n)), 40),
    "sigma": (lambda n: sum(divisors(n)), 40),
    "liouville": (lambda n: (-1) ** repeats(n), 40),
    "radical": (lambda n: prod(primes_in(n)), 40),
    "gcd_sum": (lambda n: sum(gcd(k, n) for k in range(n)), 40),
    "omega": (lambda n: len(primes_in(n)), 40),
    "big_omega": (repeats, 40),
    "popcount": (int.bit_count, 40),
    "lowbit": (lambda n: n & -n, 40),
    "phi_sum": (up_to(phi), 20),
    "mertens": (up_to(mu), 20),
    "divisors_sum": (up_to(lambda n: len(divisors(n))), 20),
    "sigma_sum": (up_to(lambda n: sum(divisors(n))), 20),
    "prime_count": (up_to(PRIMES.count), 40),
    "partitions": (lambda n: partitions(n + 1)[n], 30),
    "distinct_parts": (lambda n: [*map(sum, subsets(range(1, n + 1)))].count(n), 12),
    "bell": (lambda n: sum(Fraction(1, factorial(max(r) + 1)) for r in rankings(n)), 5),
    "fubini": (lambda n: len(rankings(n)), 5),
    "zigzag": (lambda n: sum(map(goes_up_and_down, permutations(range(n)))), 7),
    "necklaces": (lambda n: len(rings(n)), 9),
    "lyndon": (lambda n: sum(len(ring) == n for ring in rings(n)), 9),
    "indecomposable": (lambda n: sum(map(is_indecomposable, permutations(range(n)))), 6),
    "connected": (
        lambda n: sum(is_connected(n, e) for e in subsets([*combinations(range(n), 2)])),
        5,
    ),
    "dags": (
        lambda n: sum(
            all(a != b for a, b in reachable(n, e)) for e in subsets([*permutations(range(n), 2)])
        ),
        4,
    ),
}


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_definition_gives_what_its_name_counts(name):
    count, last = BY_COUNTING[name]
    assert all(functions(None)[name](n) == count(n) for n in range(1, last + 1))


def named(rng, name):
    scale, offset, shift = rng.choice([1, -1, 6]), rng.choice([0, 0, -1, 9]), rng.randint(0, 3)
    return [scale * functions(None)[name](n + shift) + offset for n in range(1, 41)]


def closed(rng):
    a, b, scale, ratio = rng.randint(0, 1), rng.randint(-1, 1), rng.randint(1, 9), rng.randint(1, 3)
    steep = rng.choice([lambda n: (n + a) ** (n + b), lambda n: 2 ** comb(n + a, 2)])
    other = rng.choice([factorial, lambda n: comb(2 * n, n), lambda n: n + 1, lambda n: 1])
    return [scale * ratio**n * steep(n) * other(n) for n in range(1, 41)]


@pytest.mark.parametrize("mod", [None, PRIME])
def test_random_closed_forms_are_recovered_and_one_changed_term_ends_them(mod):
    rng = Random(f"closed {mod}")
    for terms in [*(named(rng, name) for name in DEFINITIONS), *(closed(rng) for _ in range(20))]:
        law = guess(terms[:28], mod, first=1)
        assert [law.term(n) for n in range(1, 41)] == [reduced(term, mod) for term in terms]
        at = rng.choice([0, 1, 27, rng.randrange(28)])
        terms[at] += rng.choice([-1, 1, 1000])
        found = search(sequence_of(terms[:28], 1, mod))
        assert found.law is None
        assert at < 27 or found.breaking == {28: reduced(terms[at], mod)}


@pytest.mark.parametrize(
    ("terms", "formula", "following"),
    [
        ("1 1 1 3 16 125 1296 16807 262144 4782969", "a(n) = n^(n−2)", 10**8),
        ("1 1 2 8 64 1024 32768 2097152", "a(n) = 2^((n²−n)/2)", 2**28),
        ("1 1 2 5 15 52 203 877 4140", "a(n) = bell(n)", 21147),
        ("0 1 2 4 6 10 14 21 29 41 55 76", "a(n) = partitions(n+1) − 1", 100),
    ],
)
def test_a_closed_form_is_written_as_by_hand(terms, formula, following):
    found = value(None, "explore.guess", text=terms)
    assert (found["law"]["formula"], found["next"][0]) == (formula, str(following))
    assert bool(found["remarks"]) == (found["law"]["kind"] == "named")


def test_a_term_past_a_definitions_reach_is_refused():
    with pytest.raises(InputError, match="too far"):
        guess(partitions(20)).term(10**9)


def test_the_terms_that_fixed_and_confirmed_a_law_are_marked():
    marks = value(None, "explore.guess", text="7 7 5 15 45 135 405")["marks"]
    confirmed = dict.fromkeys("345", "confirmed")
    assert marks == {"2": "fixed", **confirmed, "6": "fixed"}


def test_a_definition_that_cannot_check_every_term_is_no_law():
    # The partitions of n are found by dividing by n.
    assert guess(partitions(22), 23).kind == "named"
    assert guess(partitions(40), 23) is None
