from functools import cache
from itertools import product
from random import Random

import pytest

from gridcount import InputError, fill
from gridcount.core.integers import digits
from gridcount.fill import naive, sweep, views
from gridcount.fill.grid import from_text
from support.calls import assert_even, explanation, value
from support.formulas import evaluate

fillings = cache(naive.fillings)
SMALL = [(n, m) for n in range(1, 9) for m in range(1, 9) if n * m <= 16]


def blank(n, m):
    return [[None] * m for _ in range(n)]


def grids(n, m, symbols):
    return product(product(symbols, repeat=m), repeat=n)


def assert_breaks_the_rule(grid, pair):
    assert set(pair) <= set(naive.paths(len(grid), len(grid[0])))
    assert pair[0] > pair[1] and naive.digits(grid, pair[0]) > naive.digits(grid, pair[1])


@pytest.mark.parametrize(("n", "m"), SMALL)
def test_definition_sweep_and_closed_form_agree(n, m):
    assert len(fillings(n, m)) == fill.completions(blank(n, m)) == fill.count(n, m)


def test_the_closed_form_is_what_the_sweep_counts():
    for n, m in product(range(1, 41), repeat=2):
        exact = fill.completions(blank(n, m))
        assert fill.count(n, m) == exact
        for mod in (1, 2, 384, 9937, 10**18):
            assert fill.count(n, m, mod) == exact % mod


def test_the_formula_that_the_explanation_marks_gives_the_count():
    cases = set()
    for n, m in product(range(1, 10), repeat=2):
        last = value("fill", "explain", text=f"{n} {m}", at="answer")
        marked = last["formulas"][last["case"]]
        assert evaluate(marked, n=int(last["n"]), m=int(last["m"])) == fill.completions(blank(n, m))
        cases.add(last["case"])
    assert cases == last["formulas"].keys()


def test_known_values():
    known = {(2, 2): 12, (3, 3): 112, (5, 5): 7136, (4, 5): 2688, (8, 8): 3626752, (9, 8): 10879488}
    assert {size: fill.count(*size) for size in known} == known


def test_the_largest_sweep():
    assert fill.completions(blank(200, 200)) == fill.count(200, 200)
    assert max(map(len, sweep.layers(200, 200))) <= 16


def test_the_limit_on_digits_is_exact():
    assert len(digits(fill.count(1, 3_321_928))) == 10**6
    for size in ((1, 3_321_929), (10**18, 10**18)):
        with pytest.raises(InputError, match="Any modulus will work"):
            fill.count(*size)
    mod = 10**9 + 7
    assert fill.count(9, 10**18, mod) == 3 * fill.count(10**18 - 1, 9, mod) % mod


@pytest.mark.full
def test_completions_and_forced_cells_of_part_filled_grids():
    rng = Random(1)
    partial = [*grids(3, 3, (0, 1, None)), *grids(2, 4, (0, 1, None))]
    partial += [[rng.choices((0, 1, None), (1, 1, 5), k=4) for _ in range(4)] for _ in range(200)]
    for grid in partial:
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        given = [(r, c) for r, c in cells if grid[r][c] is not None]
        fitting = fillings(len(grid), len(grid[0]))
        for r, c in given:
            fitting = [full for full in fitting if full[r][c] == grid[r][c]]
        values = {(r, c): {full[r][c] for full in fitting} for r, c in cells if (r, c) not in given}
        assert fill.completions(grid) == len(fitting)
        assert sweep.forced(grid) == {cell: min(v) for cell, v in values.items() if len(v) == 1}


@pytest.mark.full
@pytest.mark.parametrize(("n", "m"), [(1, 3), (3, 1), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4)])
def test_every_invalid_grid_has_a_witness_and_no_valid_one_does(n, m):
    valid = set(fillings(n, m))
    for grid in grids(n, m, (0, 1)):
        pair = fill.violation(grid)
        assert (pair is None) == (grid in valid)
        if pair:
            assert_breaks_the_rule(grid, pair)


@pytest.mark.full
def test_a_witness_through_blanks_holds_however_they_are_filled():
    for grid in grids(3, 3, (0, 1, None)):
        if pair := fill.violation(grid):
            blanks = [(r, c) for r, c in product(range(3), repeat=2) if grid[r][c] is None]
            for choice in product((0, 1), repeat=len(blanks)):
                chosen = dict(zip(blanks, choice, strict=True))
                full = [[chosen.get((r, c), grid[r][c]) for c in range(3)] for r in range(3)]
                assert_breaks_the_rule(full, pair)


@pytest.mark.full
def test_play_always_shows_paths_when_nothing_remains():
    for grid in grids(3, 3, "01."):
        review = views.review("/".join(map("".join, grid)))
        assert (review["completions"] == "0") == (review["witness"] is not None)
        assert (review["completions"] == "0") == (review["standing"] in ("broken", "supposed"))


@pytest.mark.parametrize(
    ("grid", "standing"), [("1./..", "open"), ("10/10", "valid"), (".1/0.", "broken")]
)
def test_how_a_grid_stands(grid, standing):
    assert views.review(grid)["standing"] == standing


def test_sampling_is_even():
    rng = Random(1)
    draws = [tuple(map(tuple, fill.sample(3, 4, rng))) for _ in range(20_000)]
    assert set(draws) == set(fillings(3, 4))
    assert_even(draws, 336)


def test_the_corner_shown_of_a_huge_grid_can_be_completed():
    for seed in range(5):
        corner = from_text(value("fill", "picture", text="10^18 10^18", seed=seed)["grid"])
        grid = [row + [None] * 28 for row in corner] + blank(28, 40)
        assert fill.completions(grid) > 0


@pytest.mark.parametrize("grid", [[], [[]], [[0, 1], [0]], [[2]], [["1"]], blank(201, 1)])
def test_bad_grids(grid):
    for function in (fill.completions, fill.violation):
        with pytest.raises(InputError):
            function(grid)


@pytest.mark.parametrize(("n", "m"), [(1, 1), (2, 5), (5, 3), (4, 4), (8, 9), (10**18, 7)])
def test_each_explanation_ends_on_the_answer(n, m):
    frames = explanation("fill", text=f"{n} {m}")
    assert frames[-1]["answer"] == str(fill.count(n, m, 10**9 + 7))
    last_of = {frame["chapter"]: frame for frame in frames}
    assert last_of["search"]["ways"] == str(fill.count(min(n, 8), min(m, 8)))
    examples = ("definition", "descending", "tied", "equal", "proof")
    valid = [naive.is_valid(from_text(last_of[chapter]["grid"])) for chapter in examples]
    assert valid == [True, False, True, False, True]
