import json
from collections import Counter
from fractions import Fraction
from math import comb, factorial
from random import Random

import pytest

from gridcount import InputError, guess
from gridcount.core.integers import reduced
from gridcount.laws.algebra import evaluate
from gridcount.laws.guessing import search, sequence_of
from support.calls import cli, value
from support.sequences import CATALAN, DERANGED, KINDS, MOTZKIN, PRIME, PRIMES


@pytest.mark.parametrize("mod", [None, PRIME])
@pytest.mark.parametrize("make", KINDS)
def test_random_laws_are_recovered_even_if_they_start_late(make, mod):
    rng = Random(make.__name__)
    for _ in range(40):
        terms, late, first = make(rng, 60), rng.choice([0, 0, 1, 3]), rng.randint(-2, 5)
        terms[:late] = [term + rng.randint(1, 9) for term in terms[:late]]
        law = guess(terms[:32], mod, first=first)
        assert law.kind == make.__name__ and law.skipped <= late
        assert law.skipped + law.fixed + law.confirmed == 32
        assert [law.term(first + n) for n in range(60)] == [t % mod if mod else t for t in terms]


def assert_it_predicts(law, terms, first, mod):
    """From its start, each term follows from those before it by a division that can be made."""
    is_recurrence = law.kind in ("linear", "varying")
    for n in range(law.start, first + len(terms)):
        if is_recurrence:
            lead, right = evaluate(law.rule.lead, n), law.rule.right_side(n, terms[: n - first])
        else:
            numerators, denominator = law.polynomials()
            lead, right = 1, evaluate(numerators[n % len(numerators)], n) // denominator
        assert reduced(lead, mod) and not reduced(lead * terms[n - first] - right, mod)
    # Nor does it count, as evidence, terms from before its start.
    lead_in = len(law.rule.earlier) if is_recurrence else 0
    assert law.fixed + law.confirmed == first + len(terms) - law.start + lead_in


@pytest.mark.full
@pytest.mark.parametrize("mod", [None, PRIME])
@pytest.mark.parametrize("make", KINDS)
def test_a_changed_term_is_never_explained_away(make, mod):
    rng = Random(f"changed {make.__name__}")
    outcomes = Counter()
    for at in [*range(1, 32), 31, 31, 31]:
        terms, first = make(rng, 32), rng.randint(-2, 5)
        terms[at] += rng.choice([-1, 1, rng.randint(2, 10**6)])
        found = search(sequence_of(terms, first, mod))
        if found.law:
            assert found.law.start > first + at
            assert_it_predicts(found.law, terms, first, mod)
        if found.breaking or at >= 28:
            assert found.breaking == {first + at: reduced(terms[at], mod)}
        outcomes["law" if found.law else "broken" if found.breaking else "none"] += 1
    assert outcomes["law"] >= 5 and outcomes["broken"] >= 10


def as_int(number):
    return (number + 2**31) % 2**32 - 2**31


@pytest.mark.parametrize(
    ("terms", "breaking", "named"),
    [
        ([2**n for n in range(1, 10)] + [1023], [10], "a(10) = 1023 breaks"),
        ([as_int(factorial(n)) for n in range(1, 16)], [13, 14, 15], "a(13) = 1932053504, a(14)"),
        ([as_int(factorial(n)) for n in range(1, 41)], range(13, 41), "28 later ones"),
        ([as_int(2**n) for n in range(1, 121)], range(31, 121), "a(32) = 0, a(33) = 0, …"),
    ],
    ids=["the last", "three", "most", "into zeros"],
)
def test_terms_that_break_a_law_are_named(terms, breaking, named):
    found = value(None, "explore.guess", text=str(terms), first="1")
    assert (found["law"], found["next"], found["programs"]) == (None, [], None)
    assert found["breaking"] == [str(n) for n in breaking]
    assert named in found["finding"]["en"] and "overflow" in found["finding"]["en"]


def test_a_value_past_a_gap_must_fit_too():
    sequence = sequence_of([3**n for n in range(9)], 0, None)
    assert search(sequence, {10: 3**10}).law
    assert search(sequence, {10: 3**10, 12: 7}) == (None, 0, {12: 7})


@pytest.mark.full
def test_the_josephus_sequence_has_no_law():
    survivors = [2 * (n - 2 ** (n.bit_length() - 1)) + 1 for n in range(1, 41)]
    assert [n for n in range(1, 41) if guess(survivors[:n], first=1)] == []


@pytest.mark.parametrize(
    "terms", [[0] * 30, [1, 5, 3] + [0] * 40, [0, 0, 0, 5, 0, 0, 0, 0, 900, 0, 0, 0, 0]]
)
def test_a_run_of_zeros_confirms_nothing(terms):
    assert guess(terms) is None


@pytest.mark.parametrize(
    "term",
    [
        lambda n: int(n % 5 == 0),
        lambda n: 2 ** (n // 3) if n % 3 == 2 else 0,
        lambda n: comb(10, n),
        lambda n: comb(n, 2) * factorial(n),
        lambda n: 0 if n % 2 else CATALAN[n // 2],
    ],
)
def test_a_law_with_zeros_in_it_is_still_found(term):
    law = guess(map(term, range(20)))
    assert [law.term(n) for n in range(40)] == [term(n) for n in range(40)]


def test_a_bad_modulus_for_the_program_costs_only_the_program():
    found = value(None, "explore.guess", text=str(CATALAN[:12]), program_mod="abc")
    assert found["law"] and found["programs"] is None and "abc" in found["remarks"][0]["en"]


@pytest.mark.full
def test_noise_and_primes_have_no_law():
    rng = Random(13)
    for _ in range(1000):
        top, length = rng.choice([1, 9, 100, 10**6, 10**30]), rng.randint(4, 30)
        terms = [rng.randint(0, top) for _ in range(length if top > 1 else length + 20)]
        assert guess(terms, rng.choice([None, PRIME])) is None, terms
    assert [n for n in range(1, 61) if guess(PRIMES[:n])] == []


@pytest.mark.parametrize(
    ("terms", "formula", "closed_form"),
    [
        ([0, 1, 3, 6, 10, 15], "a(n) = (n^2 + n)/2", None),
        (
            [n // 2 for n in range(20)],
            "a(n) = n/2 (n mod 2 = 0); a(n) = (n − 1)/2 (n mod 2 = 1)",
            None,
        ),
        ([1, 1, 2, 3, 5, 8, 13, 21], "a(n) = a(n−1) + a(n−2)", None),
        ([7, 7, 5, 15, 45, 135, 405], "a(n) = 3·a(n−1)", "a(n) = 5·3^(n−2)"),
        (
            [n * 2**n - 1 for n in range(9)],
            "a(n) = 5·a(n−1) − 8·a(n−2) + 4·a(n−3)",
            "a(n) = n·2^n − 1",
        ),
        ([2**n * 3 ** (6 - n) for n in range(7)], "3·a(n) = 2·a(n−1)", "a(n) = 729·(2/3)^n"),
        (CATALAN[:8], "(n + 1)·a(n) = 2·(2·n − 1)·a(n−1)", None),
        (MOTZKIN[:11], "(n + 2)·a(n) = (2·n + 1)·a(n−1) + 3·(n − 1)·a(n−2)", None),
        (DERANGED[:11], "a(n) = (n − 1)·a(n−1) + (n − 1)·a(n−2)", None),
    ],
)
def test_a_law_is_written_as_by_hand(terms, formula, closed_form):
    found = value(None, "explore.guess", text=str(terms))
    assert (found["law"]["formula"], found["law"]["closed_form"]) == (formula, closed_form)
    assert found["finding"]["en"].startswith("A guess")


def test_with_too_few_terms_it_says_how_many_more():
    found = value(None, "explore.guess", text="1 1 2 3 5 8")
    assert (found["law"], found["next"], found["more"]) == (None, [], 2)
    assert guess([1, 1, 2, 3, 5, 8, 13, 21]) and not guess([1, 1, 2, 3, 5, 8, 13])


def test_under_a_modulus_that_is_not_prime():
    walls = [1, 1, 2]
    while len(walls) < 40:
        walls.append(2 * walls[-1] + walls[-3])
    assert guess(walls[:20], 10_000).term(39) == walls[39] % 10_000
    found = value(None, "explore.guess", text=str(CATALAN[:30]), mod="10000")
    assert found["law"] is None and "10000 is not prime" in found["remarks"][0]["en"]
    found = value(None, "explore.guess", text=str(CATALAN[:30]), program_mod="10000")
    assert found["programs"] is None and "divides" in found["remarks"][0]["en"]


def test_far_terms_come_quickly_or_are_refused():
    doubling = [2**n + 1 for n in range(9)]
    assert guess(doubling, PRIME).term(10**18) == pow(2, 10**18, PRIME) + 1
    assert guess([64, 32, 16, 8, 4, 2]).term(8) == Fraction(1, 4)
    for terms, mod, n in [(doubling, None, 10**18), (CATALAN, PRIME, 10**7), (CATALAN, 101, 200)]:
        with pytest.raises(InputError):
            guess(terms, mod).term(n)


@pytest.mark.parametrize("terms", [[], "1 2 3", [1, "2"], [1.5], range(501), [10**2000]])
def test_what_is_no_sequence_is_refused(terms):
    with pytest.raises(InputError):
        guess(terms)


@pytest.mark.full
def test_the_command():
    done = cli("guess", "--first", "1", "--next", "2", stdin="3 7 15 31 63 127 255")
    assert done.stdout.splitlines()[1:] == ["In closed form: a(n) = 2^(n+1) − 1", "Next: 511, 1023"]
    found = json.loads(cli("guess", "--json", "--mod", "1e9+7", stdin=str(CATALAN[:55])).stdout)
    assert found["next"] == [str(term % PRIME) for term in CATALAN[55:]]
    done = cli("guess", "--json", stdin=str(PRIMES))
    assert (done.returncode, json.loads(done.stdout)["next"]) == (0, [])
    assert "int main" in cli("guess", "--program", "cpp", stdin=str(CATALAN[:9])).stdout
