import re
from itertools import pairwise, permutations
from math import prod
from random import Random

import pytest

from gridcount import InputError, robots
from gridcount.core.integers import digits
from gridcount.robots import naive
from gridcount.robots.board import Board, walks
from gridcount.robots.counting import by_permanent, closed_form, count_each
from gridcount.robots.permanent import permanent
from support.calls import ask, assert_even, explanation, value
from support.formulas import evaluate

BOARDS = [Board(r, c) for r in range(1, 21) for c in range(1, 21) if r * c <= 20]


@pytest.mark.parametrize("board", [board for board in BOARDS if board.size <= 6], ids=str)
def test_the_definition_agrees(board):
    for steps in range(6 if board.size <= 4 else 3):
        assert robots.count(steps, *board) == naive.count(steps, *board)


def test_the_closed_form_is_the_permanent():
    for steps in range(101):
        exact = by_permanent(steps, Board(2, 2))
        for mod in (None, 1, 32, 96, 9937, 10**18):
            assert closed_form(steps, mod) == (exact % mod if mod else exact)
    assert closed_form(10**18, 10**18) == by_permanent(10**18, Board(2, 2), 10**18)


@pytest.mark.parametrize("size", range(1, 8))
def test_the_permanent_is_the_sum_over_permutations(size):
    rng = Random(size)
    plain = [[rng.randrange(-3, 50) for _ in range(size)] for _ in range(size)]
    turned = [[plain[i][j] + plain[~i][~j] for j in range(size)] for i in range(size)]
    for matrix in (plain, turned):
        orders = permutations(range(size))
        assert permanent(matrix) == sum(prod(map(list.__getitem__, matrix, o)) for o in orders)


def test_known_values():
    assert [robots.count(n) for n in range(5)] == [1, 9, 633, 49953, 4036881]
    assert robots.count(100, mod=9937) == 8445
    assert [robots.count(n, 3, 3) for n in (1, 2)] == [229, 17753229]
    assert robots.count(1, 4, 4) == 32000
    # One step on a line of cells pairs some neighbours off, which Fibonacci numbers count.
    assert robots.count(1, 1, 20) == 10946
    assert robots.count(30, 3, 4, 10**18) == robots.count(30, 4, 3) % 10**18


@pytest.mark.full
def test_what_is_too_slow_is_refused_with_what_would_work():
    with pytest.raises(InputError, match="with a modulus, any N works") as caught:
        robots.count(10**18)
    assert 10**6 - 2 <= len(digits(robots.count(caught.value.params["most"]))) <= 10**6
    with pytest.raises(InputError, match="different values") as caught:
        count_each(range(10**5), Board(3, 3), 9937)
    most = caught.value.params["most"]
    assert len(count_each(range(10**5 - most, 10**5), Board(3, 3), 9937)) == most
    with pytest.raises(InputError, match="digits in all"):
        count_each([10**5] * 100, Board(2, 2), None)
    assert count_each([1] * 10**5, Board(4, 4), 9937) == [32000 % 9937] * 10**5


@pytest.mark.parametrize("args", [(-1,), (10**18 + 1, 2, 2, 7), (1, 0, 2), (1, 3, 7), (1.5,)])
def test_bad_arguments(args):
    with pytest.raises(InputError):
        robots.count(*args)


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_a_sampled_dance_is_a_dance(board):
    home = [divmod(cell, board.cols) for cell in range(board.size)]
    for steps in (0, 1, 6):
        frames = robots.sample(steps, Random(steps), *board)
        assert len(frames) == steps + 1 and frames[0] == home == sorted(frames[-1])
        for before, after in pairwise(frames):
            moves = zip(before, after, strict=True)
            assert all(abs(a - c) + abs(b - d) <= 1 for (a, b), (c, d) in moves)


@pytest.mark.full
@pytest.mark.parametrize(("steps", "rows", "cols"), [(2, 2, 2), (1, 2, 3), (2, 1, 3), (1, 1, 6)])
def test_sampling_is_even(steps, rows, cols):
    rng, dances = Random(1), robots.count(steps, rows, cols)
    draws = [str(robots.sample(steps, rng, rows, cols)) for _ in range(max(16 * dances, 3000))]
    assert_even(draws, dances)


@pytest.mark.parametrize("board", [Board(2, 2), Board(1, 3), Board(1, 5)], ids=str)
def test_the_ways_that_remain_in_play(board):
    rng, steps = Random(1), 3

    def review(moves):
        return value(
            "robots", "review", grid=f"{board.rows}x{board.cols}", steps=steps, moves=moves
        )

    for _ in range(3):
        moves = ""
        while (now := review(moves))["options"]:
            if now["mover"] == 0:
                assert int(now["ways"]) == naive.endings(board, now["cells"], steps - now["step"])
            following = [moves + chr(97 + cell) for cell in now["options"]]
            assert int(now["ways"]) == sum(int(review(longer)["ways"]) for longer in following)
            moves = rng.choice(following)
        assert int(now["ways"]) == (len(set(now["cells"])) == board.size)


@pytest.mark.parametrize("moves", ["d", "z", "abcda"])
def test_damaged_games(moves):
    assert ask("robots", "review", grid="", steps=1, moves=moves)["error"]["code"] == "bad_game"


@pytest.mark.parametrize(("steps", "grid"), [(0, "2x2"), (2, "2x2"), (10**18, "2x2"), (9, "2x3")])
def test_each_explanation_ends_on_the_answer(steps, grid):
    frames = explanation("robots", text=str(steps), grid=grid)
    board = map(int, re.findall(r"\d+", grid))
    assert frames[-1]["answer"] == str(robots.count(steps, *board, 9937))
    assert [len(dances) for dances in frames[0]["kinds"].values()] == [1, 4, 2, 2]
    [arrangements] = [frame for frame in frames if frame["chapter"] == "arrangements"]
    assert [group["size"] for group in arrangements["groups"]] == [1, 4, 2, 8, 4, 4, 1]
    if steps != 9:
        total = sum(group["size"] * int(group["product"]) for group in arrangements["groups"])
        assert arrangements["sum"] == frames[-1]["answer"] == str(total % 9937)
    for frame in frames:
        if frame.get("before"):
            read = sum(int(frame["before"][cell]) for cell in frame["reads"])
            assert int(frame["walks"][0]) == (read % 9937 if frame["modulus"] else read)


def test_the_formulas_that_the_explanation_shows():
    shown = value("robots", "explain", text="2", at="formula")
    for n in range(12):
        same, neighbour, _, opposite = walks(Board(2, 2), n)[0]
        entries = {name: evaluate(formula, N=n) for name, formula in shown["walks"].items()}
        assert entries == {"same": same, "neighbour": neighbour, "opposite": opposite}
        assert evaluate(shown["dances"], N=n) == by_permanent(n, Board(2, 2))
