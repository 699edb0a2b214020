import json
import subprocess
import sys
from fractions import Fraction
from math import comb, factorial
from random import Random

import pytest

from gridcount import InputError, guess
from gridcount.explore.terms import read_terms
from gridcount.laws.programs import programs
from support.calls import cli, value
from support.marks import in_full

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


@pytest.mark.parametrize("sequences", [100, in_full(1000)])
def test_noise_primes_and_partitions_have_no_law(sequences):
    rng = Random(13)
    for _ in range(sequences):
        top, length = rng.choice([1, 9, 100, 10**6, 10**30]), rng.randint(4, 30)
        terms = [rng.randint(0, top) for _ in range(length if top > 1 else length + 20)]
        assert guess(terms, rng.choice([None, PRIME])) is None, terms
    for terms in (PRIMES, partitions(61), [2 ** (n * n) for n in range(61)]):
        assert [n for n in range(1, 61) if guess(terms[:n])] == []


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


def written_laws():
    rng = Random(5)
    for make, mod in zip(KINDS * 2, [None] * 4 + [10_000, 9937, 10**18, PRIME], strict=True):
        yield pytest.param([-3, *make(rng, 40)], mod, id=f"{make.__name__} {mod}")
    yield pytest.param([comb(n, 14) + 10**9 * n for n in range(41)], 10**18, id="a wide divisor")
    yield pytest.param(MOTZKIN[:41], 10**18 - 11, id="a long prime")


@pytest.mark.parametrize(("terms", "mod"), list(written_laws()))
def test_each_program_compiles_and_gives_the_terms(terms, mod, tmp_path):
    known = next((n for n, term in enumerate(terms[:30]) if not mod and abs(term) > 2**62), 30)
    written = programs(guess(terms[:30], first=1), mod, place=1)
    (tmp_path / "a.cpp").write_text(written["cpp"])
    subprocess.run(["c++", "-std=c++14", "-Wall", "-Werror", "a.cpp"], cwd=tmp_path, check=True)
    commands = {
        (tmp_path / "a.out",): range(known),
        (sys.executable, "-Sc", written["python"]): (0, 1, 7, 40),
    }
    for command, places in commands.items():
        for n in places:
            printed = subprocess.check_output(command, input=f"9 {n + 1}", text=True)
            assert int(printed) == (terms[n] % mod if mod else terms[n])


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1 -2 500 1400", None),
        ("\ufeff１，−2、500；1400。\r\n", None),
        ("1,-2,500,1400,...", None),
        ("A000108: 1, -2, 500, 1400, …", None),
        ("long long f[20] = {1LL, -2, 5e2, 1400};", None),
        ("terms = ['1', '-2', '500', '1400']", None),
        ("前四项：1 -2 500 1400", None),
        ("a(3) = 1, a(4) = -2, a(5) = 500, a(6) = 1400", 3),
        ("f[3]=1\nf[4]=-2\nf[5]=500\nf[6]=1400", 3),
        ("n=3: 1\nn=4: -2\nn=5: 500\nn=6: 1400", 3),
        ("n,count\r\n3,1\r\n4,-2\r\n5,500\r\n6,1400\r\n", 3),
        ("| N | count (2x3) |\n|---:|---:|\n| 3 | 1 |\n| 4 | -2 |\n| 5 | 500 |\n| 6 | 1400 |", 3),
        ("3.0,1\n4.0,-2\n5.0,500\n6.0,1400", 3),
        ("count,n\n1,3\n-2,4\n500,5\n1400,6", 3),
        ("n,count\n3,1\n4,-2\n5,500\n6,1400\n7,\n8,\n", 3),
        ("# a b-file\n3 1\n4 -2\n5 500\n6 1400\n", 3),
    ],
)
def test_terms_in_any_usual_spelling(text, first):
    assert read_terms(text) == ([1, -2, 500, 1400], first)


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("1, 12, 144, 1,728", "two_readings", "1,728"),
        ("1,10,100,1,000", "two_readings", "1,000"),
        ("1\n500\n1,500\n", "two_readings", "1,500"),
        ("1, 2, , 8", "laws.missing", ", ,"),
        ("1 2 ... 8", "laws.not_a_term", "..."),
        ("1 2.5", "laws.not_a_term", "2.5"),
        ("1 1.23457E+15", "laws.rounded", "1.23457E+15"),
        ("1 1\n2 4\n4 16\n5 25", "laws.index_gap", "4"),
        ("1,1\n2,\n3,9\n4,16\n5,25", "laws.half_a_row", "2"),
        ("1,1\n2,4\n3,9\n,16", "laws.half_a_row", "16"),
        ("a(1)=1,000 a(2)=5", "laws.one_each", "a(2)="),
        ("1 " * 500 + "7", "laws.too_many", "7"),
        ("9" * 2001, "laws.long_term", "9" * 2001),
    ],
    ids=lambda part: part[:16],
)
def test_terms_that_cannot_be_read_are_pointed_at(text, code, token):
    with pytest.raises(InputError) as caught:
        read_terms(text)
    place = caught.value.place
    assert (caught.value.code, text[place.start : place.end]) == (code, token)


def test_the_command():
    done = cli("guess", "--first", "1", "--next", "2", stdin="3 7 15 31 63 127 255")
    assert done.stdout.splitlines()[1:] == ["In closed form: a(n) = 2^(n+1) − 1", "Next: 511, 1023"]
    found = json.loads(cli("guess", "--json", "--mod", "1e9+7", stdin=str(CATALAN[:55])).stdout)
    assert found["next"] == [str(term % PRIME) for term in CATALAN[55:]]
    done = cli("guess", "--json", stdin=str(PRIMES))
    assert (done.returncode, json.loads(done.stdout)["next"]) == (0, [])
    assert "int main" in cli("guess", "--program", "cpp", stdin=str(CATALAN[:9])).stdout
