from fractions import Fraction
from itertools import product
from random import Random

import pytest

from gridcount import InputError
from gridcount.core.messages import catalogue
from gridcount.minefield import analyse, chances, views
from gridcount.minefield.puzzle import PUZZLE
from minefield import boards


def test_a_picture():
    assert views.picture("1xxx\n1xxx", total="2") == {
        "form": {"rows": ["1HHH", "1HHH"], "total": 2},
        "format": "minesweepr",
        "text": "4x2x2\n1HHH\n1HHH\n",
        "status": "solved",
        "count": "8",
        "heat": {
            "labels": [[None, "50", "25", "25"], [None, "50", "25", "25"]],
            "safe": [],
            "mines": [],
            "safest": [(0, 2), (0, 3), (1, 2), (1, 3)],
        },
    }


@pytest.mark.parametrize(("total", "label"), [(0, "0"), (1, "<1"), (399, ">99"), (400, "100")])
def test_only_a_certain_cell_shows_0_or_100(total, label):
    assert views.picture(("H" * 20 + "\n") * 20, total=str(total))["heat"]["labels"][3][4] == label


@pytest.mark.parametrize("seed", range(5))
def test_the_heat_map_and_the_details_match_the_analysis(seed):
    board = boards.played(Random(seed), 30, 16, 99, 4, flagged=True)
    analysis = analyse(board.text())
    hidden = {
        (row, col): analysis.chance(row, col)
        for row, col in product(range(16), range(30))
        if board.rows[row][col] == "H"
    }
    picture = views.picture(board.text())
    least = min(chance for chance in hidden.values() if chance)
    for key, wanted in (("safe", 0), ("mines", 1), ("safest", least)):
        assert picture["heat"][key] == [cell for cell, chance in hidden.items() if chance == wanted]
    details = PUZZLE.details(board.text(), {})
    fractions = list(map(Fraction, details["fractions"]))
    assert fractions == sorted(set(hidden.values()))
    for row, col in product(range(16), range(30)):
        index = details["chances"][row][col]
        assert hidden.get((row, col)) == (None if index is None else fractions[index])


def test_details_are_bounded(monkeypatch):
    monkeypatch.setattr(chances, "MOST_DIGITS", 10)
    with pytest.raises(InputError, match="more than 10 digits"):
        PUZZLE.details(PUZZLE.example, {})


def test_the_last_analysis_is_not_reused_under_other_options():
    text = "3x1x1\nFHH"
    options = [{}, {"flags": "ignore"}, {"total": "none"}, {"total": "2", "flags": ""}]
    assert [PUZZLE.solve(text, None, each) for each in options] == [[1], [3], [4], [2]]
    assert PUZZLE.solve(text, 3, {"total": "none"}) == [1]


def test_a_wrong_total_is_reported_and_kept():
    picture = views.picture("3x1x3\n1HH")
    assert (picture["status"], picture["count"]) == ("wrong_total", "0")
    assert (picture["form"]["total"], picture["why"]["totals"]) == (3, [(1, 2)])


def test_a_position_that_is_too_hard_is_still_drawn():
    board = boards.lattice(Random(1), 20, 40, 40, 450)
    picture = views.picture(board.text())
    assert (picture["status"], picture["form"]["rows"]) == ("too_hard", list(board.rows))
    with pytest.raises(InputError, match="too hard"):
        PUZZLE.solve(board.text(), None, {})


def test_the_editors_position_is_written_as_a_mine_file():
    assert views.write(["1H", "F?"], "3") == {"text": "2x2x3\n1H\nFM\n"}
    assert views.write(["1HH"], "0") == {"text": "3x1x0\n1HH\n"}
    assert views.write(["1HH"]) == {"text": "3x1x?\n1HH\n"}


def test_presets():
    pictures = {each["id"]: views.picture(each["text"]) for each in views.presets()["positions"]}
    assert pictures.pop("impossible")["status"] == "conflict"
    assert all(picture["heat"]["safest"] for picture in pictures.values())
    assert pictures["no_total"]["form"]["total"] is None
    assert pictures["example"]["heat"]["safe"]
    assert pictures["example"]["heat"]["mines"]


def test_both_languages_have_every_message():
    keys = [{key for key in catalogue(each) if "minefield" in key} for each in ("en", "zh")]
    assert keys[0] == keys[1] != set()
