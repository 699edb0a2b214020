"""The proof of the closed form, term by term, against the definition and the sweep."""

from itertools import product

import pytest

from gridcount import fill
from gridcount.fill import naive
from gridcount.fill.cases import SQUARE_SUMS, WIDE_SUMS, cases
from gridcount.fill.grid import diagonal, from_text
from support.calls import explanation
from support.formulas import evaluate

SIZES = [(n, m) for n in range(3, 9) for m in range(n, 12)]


def turning_at(n, m, corners):
    """The sweep's count of the fillings with a 1 below and a 0 right of each of these cells."""
    grid = [[None] * m for _ in range(n)]
    for row, col in corners:
        if grid[row + 1][col] == 0 or grid[row][col + 1] == 1:
            return 0
        grid[row + 1][col], grid[row][col + 1] = 1, 0
    return fill.completions(grid)


def turns(grid):
    corners = product(range(len(grid) - 1), range(len(grid[0]) - 1))
    return {(i, j) for i, j in corners if grid[i + 1][j] > grid[i][j + 1]}


def sums(n, m):
    return {name: sum(term.ways() for term in terms) for name, terms in cases(n, m).items()}


@pytest.mark.parametrize(("n", "m"), SIZES)
def test_each_term_is_what_the_sweep_counts(n, m):
    for terms in cases(n, m).values():
        for term in terms:
            # The unused corners lie on one diagonal, so no filling turns at two of them.
            others = sum(turning_at(n, m, [*term.used, corner]) for corner in term.unused)
            assert term.ways() == turning_at(n, m, term.used) - others
    assert sum(sums(n, m).values()) == fill.count(n, m)


@pytest.mark.parametrize(("n", "m"), [(3, 3), (3, 4), (4, 4)])
def test_every_filling_by_the_definition_is_in_the_one_case_that_its_diagonals_name(n, m):
    for grid in naive.fillings(n, m):
        second, third = ("".join(str(grid[r][c]) for r, c in diagonal(n, m, d)) for d in (1, 2))
        named = "A" if second != "10" else {"100": "C", "110": "D"}.get(third, "B")
        turned = turns(grid)
        [(name, term)] = [
            (name, term)
            for name, terms in cases(n, m).items()
            for term in terms
            if {*term.used} <= turned and not {*term.unused} & turned
        ]
        assert name == named and turned <= {*term.used, *term.free()}


def test_the_sums_as_they_are_written():
    assert sums(4, 4) == {"A": 512, "B": 160, "C": 120, "D": 120}
    for n, m in SIZES:
        if n >= 4:
            written = SQUARE_SUMS if n == m else WIDE_SUMS
            assert {name: evaluate(text, n=n, m=m) for name, text in written.items()} == sums(n, m)


def test_one_more_column_does_to_the_terms_what_the_explanation_says():
    for n, m in SIZES:
        if 4 <= n < m:
            now, wider = (
                {name: [term.ways() for term in terms] for name, terms in cases(n, width).items()}
                for width in (m, m + 1)
            )
            assert all(wider[name] == [3 * ways for ways in now[name]] for name in "ABC")
            *rest, last_but_one, last = now["D"]
            new = 2 * (last_but_one + last)
            assert wider["D"] == [*(3 * ways for ways in rest), new, last_but_one, last]


def test_a_drawn_term_shows_digits_that_its_fillings_share():
    drawn = [term for step in explanation("fill", text="4 4") for term in step.get("terms", ())]
    assert len(drawn) == 13
    for term in drawn:
        grid = from_text(term["grid"])
        assert fill.completions(grid) == turning_at(len(grid), len(grid[0]), term["used"])
