import json
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import ms_toollib
import pytest

from gridcount import InputError, mines
from gridcount.minefield import analyse
from gridcount.minefield.board import Board
from gridcount.minefield.formats.reading import read
from gridcount.minefield.solver import naive
from gridcount.minefield.solver.analysis import Analysis
from gridcount.minefield.solver.work import TooHardError, Work
from minefield import boards

COUNTS = json.loads((boards.POSITIONS / "counts.json").read_text())


def cells(board):
    return product(range(board.height), range(board.width))


def position(name):
    return read((boards.POSITIONS / f"{name}.mine").read_text())


def test_small_boards_agree_with_brute_force():
    rng = Random(1)
    possible = 0
    for _ in range(900):
        board = boards.small(rng)
        layouts = list(naive.layouts(board))
        analysis = analyse(board.text(), flags="trust" if board.trust_flags else "ignore")
        assert analysis.count == len(layouts), board
        possible += bool(layouts)
        for cell in cells(board) if layouts else ():
            mined = sum(cell in layout for layout in layouts)
            assert analysis.chance(*cell) == Fraction(mined, len(layouts)), (board, cell)
    assert 300 < possible < 800


def test_strips_agree_with_the_strip_puzzle():
    rng = Random(2)
    for _ in range(300):
        column = [rng.randint(0, 1) for _ in range(rng.choice([1, 2, 3, 8, 30, 200]))]
        clues = [sum(column[max(row - 1, 0) : row + 2]) for row in range(len(column))]
        clues = [None if rng.random() < 0.4 else clue for clue in clues]
        if rng.random() < 0.3:
            clues[rng.randrange(len(clues))] = rng.randint(0, 4)
        rows = tuple("H" + ("S" if clue is None else str(clue)) for clue in clues)
        assert analyse(Board(rows).text()).count == mines.count(clues), clues


@pytest.mark.parametrize("name", COUNTS)
def test_recorded_counts(name):
    assert analyse((boards.POSITIONS / f"{name}.mine").read_text()).count == int(COUNTS[name])


@pytest.mark.parametrize(
    "board",
    [position(name) for name in COUNTS if name not in ("lattice-4", "lattice-5")]
    + [boards.played(Random(seed), 30, 16, 99, 5, flagged=seed % 2) for seed in range(10)],
)
def test_chances_agree_with_ms_toollib(board):
    theirs, _ = ms_toollib.cal_probability_onboard(boards.for_toollib(board), board.total)
    analysis = Analysis(board)
    for row, col in cells(board):
        if board.rows[row][col] == "H":
            assert float(analysis.chance(row, col)) == pytest.approx(theirs[row][col], abs=1e-9)


@pytest.mark.parametrize(
    "board",
    [position("lattice-5"), *(boards.scattered(Random(n), 40, 30, 250, n / 10) for n in (1, 2, 5))],
)
def test_a_chance_is_the_count_with_a_flag_there_over_the_count(board):
    analysis = Analysis(board)
    assert sum(analysis.chance(*cell) for cell in cells(board)) == board.total
    uncertain = [cell for cell in cells(board) if 0 < analysis.chance(*cell) < 1]
    for row, col in Random(3).sample(uncertain, 5):
        rows = list(board.rows)
        rows[row] = rows[row][:col] + "F" + rows[row][col + 1 :]
        flagged = Analysis(board._replace(rows=tuple(rows)))
        assert analysis.chance(row, col) == Fraction(flagged.count, analysis.count)


def test_counts_by_total_add_up_to_the_count_without_one():
    text = boards.scattered(Random(4), 12, 10, 25, 0.25).text()
    by_total = [analyse(text, total=total).count for total in range(121)]
    assert sum(by_total) == analyse(text, total="none").count


def test_the_largest_board():
    text = ("H" * 200 + "\n") * 200
    analysis = analyse(text, total=10_000)
    assert analysis.count == comb(40_000, 10_000)
    assert analysis.chance(199, 199) == Fraction(1, 4)
    assert analyse(text).count == 2**40_000


def test_a_position_past_the_budget_is_refused():
    board = position("lattice-5")
    with pytest.raises(TooHardError, match="no estimate"):
        Analysis(board, Work(10**7))


def test_the_work_on_typical_positions_stays_small():
    for name in COUNTS:
        Analysis(position(name), Work(10**7 if name.startswith("expert") else 10**8))


@pytest.mark.parametrize("cell", [(-1, 0), (0, 2), (1, 0), (0.5, 0)])
def test_a_cell_off_the_board_has_no_chance(cell):
    with pytest.raises(InputError):
        analyse("1H").chance(*cell)


def test_an_impossible_position_has_no_chances():
    with pytest.raises(InputError, match="No layout"):
        analyse("2H").chance(0, 1)
