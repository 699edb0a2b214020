from itertools import product
from random import Random

import pytest

from gridcount import mines
from gridcount.mines import deduction, naive, play
from gridcount.mines.text import shown
from support.calls import ask, value


@pytest.mark.parametrize("level", play.LEVELS)
def test_generated_strips_have_exactly_one_layout(level):
    for seed, size in product(range(8), (4, 5, 8, 11, 60)):
        clues = play.generate(size, level, Random(seed))
        assert len(clues) == size and None in clues
        assert (len(naive.layouts(clues)) if size < 12 else mines.count(clues)) == 1
        assert deduction.solvable(clues, play.LEVELS[level][0])


def forced_by(clues, marks, first, last):
    """By brute force, the unmarked cells that clues `first` to `last` settle."""
    visible = [clue if first <= i <= last else None for i, clue in enumerate(clues)]
    fitting = [
        layout
        for layout in naive.layouts(visible)
        if all(mark in (".", str(cell)) for mark, cell in zip(marks, layout, strict=True))
    ]
    values = [{layout[i] for layout in fitting} for i in range(len(clues))]
    return {i: min(values[i]) for i in range(len(clues)) if marks[i] == "." and len(values[i]) == 1}


def test_hints_are_true_and_simplest_on_every_small_game():
    for clues in product((0, 1, 2, 3, None), repeat=5):
        if mines.count(clues) != 1:
            continue
        written, marks = "".join(map(shown, clues)), "....."
        while (hint := play.hint(written, marks))["reason"] != "done":
            cell, first, last = hint["cell"], hint["first"], hint["last"]
            assert forced_by(clues, marks, first, last)[cell] == hint["value"]
            if width := last - first:
                assert not any(forced_by(clues, marks, i, i + width - 1) for i in range(6 - width))
            marks = f"{marks[:cell]}{hint['value']}{marks[cell + 1 :]}"
        assert [tuple(map(int, marks))] == naive.layouts(clues)


def test_a_wrong_mark_is_counted_and_pointed_at():
    game = {"clues": "2?10", "marks": "10.."}
    assert value("mines", "review", **game) == {"wrong": 1, "left": 2}
    assert value("mines", "hint", **game) == {"reason": "wrong", "cell": 1, "value": 1}


@pytest.mark.parametrize("game", [("????", "...."), ("2?10", "..."), ("2x10", "...."), ("", "")])
def test_damaged_games(game):
    assert ask("mines", "review", clues=game[0], marks=game[1])["error"]["code"] == "bad_game"
