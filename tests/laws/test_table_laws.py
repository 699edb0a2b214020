from functools import cache
from math import comb, factorial, gcd
from random import Random

import pytest

from gridcount import fill
from support.marks import in_full
from support.sequences import PRIME
from support.tables import KINDS, cells_of, guessed, spelled

FAR = [(31, 17), (16, 40), (25, 25), (1, 33), (29, 1)]


@pytest.mark.parametrize("laws", [1, in_full(6)])
@pytest.mark.parametrize("mod", [None, PRIME])
@pytest.mark.parametrize("make", KINDS)
def test_a_random_law_is_recovered_and_one_changed_cell_ends_it(make, mod, laws):
    rng = Random(f"{make.__name__} {mod} {laws}")
    for _ in range(laws):
        law, rows, columns = make(rng), rng.randint(12, 14), rng.randint(12, 14)
        cells = cells_of(law, rows, columns)
        found = guessed(cells, mod, FAR)
        assert found["next"] == [spelled(law(*cell), mod) for cell in FAR]
        marks = [*found["marks"].values()]
        assert len(marks) == len(cells)
        assert marks.count("confirmed") == found["law"]["confirmed"] > found["law"]["fixed"]

        # The edges and the diagonal are where an exception could hide it.
        n, m = (rng.choice([1, 2, last, rng.randint(1, last)]) for last in (rows, columns))
        cell = rng.choice([(n, m), (n, m), (min(n, m), min(n, m))])
        cells[cell] = changed(cells[cell], rng)
        assert guessed(cells, mod)["law"] is None, cell


def changed(value, rng):
    if isinstance(value, str):
        return "Bob" if value == "Alice" else "Alice"
    return value + rng.choice([-1, 1, rng.randint(2, 10**6)])


@pytest.mark.parametrize("tables", [30, in_full(1000)])
def test_a_random_table_has_no_law(tables):
    rng = Random(tables)
    for _ in range(tables):
        choices = rng.choice([["Alice", "Bob"], range(2), range(3), range(10), range(10**9)])
        rows, columns = (rng.choice([3, 4, 5, 5, 6, 7, 9]) for _ in range(2))
        cells = {(n, m): rng.choice(choices) for n in range(rows) for m in range(columns)}
        assert guessed(cells, rng.choice([None, PRIME]))["law"] is None, cells


@cache
def stirling(n, m):
    return m * stirling(n - 1, m) + stirling(n - 1, m - 1) if n and m else int(n == m)


def eulerian(n, m):
    return sum((-1) ** k * comb(n + 1, k) * (m + 1 - k) ** n for k in range(m + 1))


def delannoy(n, m):
    return sum(comb(n, k) * comb(m, k) * 2**k for k in range(n + 1))


@pytest.mark.parametrize(
    ("law", "first", "equation"),
    [
        (lambda n, m: n * m - n - m, 1, "n·m − n − m"),
        (lambda n, m: comb(n + m, n), 0, "C(n+m, n)"),
        (comb, 0, "C(n, m)"),
        (lambda n, m: m * (m - 1) ** (n - 1), 1, "m·(m − 1)^(n−1)"),
        (lambda n, m: 2 ** ((n - 1) * (m - 1)), 1, "2^(n·m−n−m+1)"),
        (lambda n, m: comb(n, m) * comb(n, m - 1) // n, 1, "C(n, m)·C(n, m−1)/n"),
        (stirling, 0, "m·f(n−1, m) + f(n−1, m−1)"),
        (lambda n, m: factorial(m) * stirling(n, m), 1, "m·f(n−1, m) + m·f(n−1, m−1)"),
        (eulerian, 1, "(m + 1)·f(n−1, m) + (n − m)·f(n−1, m−1)"),
        (delannoy, 0, "f(n−1, m) + f(n, m−1) + f(n−1, m−1)"),
        (lambda n, m: n * m // 2, 1, "f(n−2, m) + m"),
        (min, 1, "n"),
        (lambda n, m: "Alice" if (n + m) % 3 else "Bob", 1, "Bob"),
        (lambda n, m: "Bob" if n == m else "Alice", 0, "Alice"),
    ],
)
def test_a_well_known_law_is_written_as_by_hand(law, first, equation):
    found = guessed(cells_of(law, 9, 9, first), at=FAR)
    assert found["cases"][0][0] == f"f(n, m) = {equation}"
    assert found["next"] == [str(law(*cell)) for cell in FAR]


@pytest.mark.parametrize("mod", [None, PRIME])
def test_the_filling_game_has_its_whole_law(mod):
    far = [(8, 10**6 if mod else 10**3), (300, 200), (50, 50), (2, 99)]
    found = guessed(cells_of(fill.count, 12, 12), mod, far)
    assert found["cases"][:2] == [
        ("f(n, m) = 3·f(n, m−1)", "n ≥ 2, m ≥ n + 2"),
        ("f(n, m) = f(m, n)", "m ≥ 1, m < n"),
    ]
    assert found["next"] == [str(fill.count(*cell, mod)) for cell in far]


@pytest.mark.parametrize(("rows", "columns"), [(8, 9), (6, 12), (12, 6), (5, 12)])
def test_a_small_table_of_the_game_leaves_its_diagonals_open_and_says_so(rows, columns):
    found = guessed(cells_of(fill.count, rows, columns), at=[(5, 90), (90, 5), (20, 30), (20, 20)])
    assert found["next"] == [str(fill.count(5, 90))] * 2
    assert "No law was found along these lines: m = n" in found["remarks"][0]["en"]
    assert found["marks"]["5,5"] == "given"


@pytest.mark.parametrize(
    "law",
    [lambda n, m: comb(n + m, n), in_full(stirling), in_full(fill.count)],
)
def test_no_cell_on_an_edge_or_a_diagonal_can_be_changed_unseen(law):
    cells = cells_of(law, 12, 12)
    for cell in [
        (1, 1),
        (2, 2),
        (3, 3),
        (1, 2),
        (3, 4),
        (4, 4),
        (1, 12),
        (12, 1),
        (8, 8),
        (12, 12),
    ]:
        found = guessed(cells | {cell: cells[cell] + 1})
        assert found["law"] is None and found["programs"] is None, cell


def test_the_cell_that_breaks_a_law_is_named_and_lit():
    found = guessed(cells_of(lambda n, m: comb(n + m, n), 8, 8) | {(8, 7): 6434})
    assert (found["breaking"], found["marks"]) == (["8,7"], {"8,7": "breaking"})
    assert "f(8, 7) = 6434" in found["finding"]["en"]


def test_a_near_miss_with_open_lines_blames_no_cell():
    found = guessed(cells_of(lambda n, m: n // m, 6, 9))
    assert (found["law"], found["breaking"], found["marks"]) == (None, [], {})


def test_a_near_miss_does_not_say_that_right_cells_are_wrong():
    found = guessed(cells_of(lambda n, m: n % m, 8, 8))
    assert found["law"] is None and "Or the values are right" in found["finding"]["en"]


@pytest.mark.parametrize(
    "cells",
    [
        cells_of(lambda n, m: [3, 1, 4, 1, 50][n - 1] * m, 5, 30),
        cells_of(lambda n, m: ["Bob", "Tie", "Bob", "Tie", "Al", "Bob"][n - 1], 6, 9),
        cells_of(lambda n, m: 0, 9, 9),
        cells_of(lambda n, m: n * m, 3, 3),
    ],
    ids=["five rows fit any quartic", "a period seen once", "zeros", "few cells"],
)
def test_thin_evidence_predicts_no_new_row(cells):
    assert guessed(cells, at=[(20, 2)])["next"] == []


def test_a_symmetric_table_with_no_law_is_said_to_be_symmetric():
    found = guessed(cells_of(gcd, 12, 12))
    assert found["law"] is None and "symmetric" in found["remarks"][0]["en"]


def test_words_with_no_period():
    found = guessed(cells_of(lambda n, m: "Bob" if gcd(n, m) == 1 else "Alice", 12, 12))
    assert found["finding"]["en"].startswith("No period")


def test_columns_that_each_repeat_say_nothing_of_further_columns():
    rng = Random(1)
    top = [[rng.choice(["Alice", "Bob"]) for _ in range(11)] for _ in range(3)]
    found = guessed(cells_of(lambda n, m: top[n % 3][m], 15, 10), at=[(100, 4), (100, 11)])
    assert found["cases"] == [("f(n, m) = f(n−3, m)", "n ≥ 1, m ≥ 1, m ≤ 10")]
    assert found["next"] == [top[1][4]]


def test_cells_that_were_not_computed_cost_nothing():
    for law in (stirling, lambda n, m: comb(n + m, n)):
        cells = {c: v for c, v in cells_of(law, 12, 12).items() if sum(c) < 19 and c != (5, 3)}
        assert guessed(cells, at=FAR)["next"] == [str(law(*cell)) for cell in FAR]


def test_a_triangle_says_nothing_of_the_other_side():
    cells = {(n, m): n * m + 1 for n in range(9) for m in range(n + 1)}
    assert guessed(cells, at=[(30, 2), (2, 30)])["next"] == ["61"]


def test_under_a_modulus_that_is_not_prime():
    found = guessed(cells_of(delannoy, 9, 9), 9937, FAR)
    assert found["next"] == [str(delannoy(*cell) % 9937) for cell in FAR]


def test_far_cells_come_quickly_or_not_at_all():
    colourings = cells_of(lambda n, m: m * (m - 1) ** (n - 1), 7, 7)
    assert guessed(colourings, PRIME, [(10**18, 3)])["next"] == [
        str(3 * pow(2, 10**18 - 1, PRIME) % PRIME)
    ]
    assert guessed(colourings, None, [(10**18, 3), (0, 5)])["next"] == []
    assert guessed(cells_of(stirling, 9, 9), PRIME, [(10**6, 5)])["next"] == []


def test_a_table_of_two_rows_has_a_law_for_each_and_for_no_other():
    found = guessed(cells_of(lambda n, m: m * m if n == 1 else 3**m, 2, 12), at=[(2, 20), (3, 5)])
    assert found["next"] == [str(3**20)]
