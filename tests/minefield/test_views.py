import json
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcount import InputError
from gridcount.core.messages import catalogue
from gridcount.minefield import analyse, chances, views
from gridcount.minefield.presets import POSITIONS
from gridcount.minefield.puzzle import PUZZLE
from minefield import boards


def test_a_picture():
    assert views.picture("1xxx\n1xxx", total="2") == {
        "form": {"rows": ["1HHH", "1HHH"], "total": 2},
        "format": "minesweepr",
        "text": "4x2x2\n1HHH\n1HHH\n",
        "status": "solved",
        "count": "8",
        "labels": [[None, "50", "25", "25"], [None, "50", "25", "25"]],
        "safe": [],
        "mines": [],
        "safest": [[0, 2], [0, 3], [1, 2], [1, 3]],
    }


@pytest.mark.parametrize(("total", "label"), [(0, "0"), (1, "<1"), (399, ">99"), (400, "100")])
def test_only_a_certain_cell_shows_0_or_100(total, label):
    assert views.picture(("H" * 20 + "\n") * 20, total=str(total))["labels"][3][4] == label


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
        assert picture[key] == [list(cell) for cell, chance in hidden.items() if chance == wanted]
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
    assert (picture["form"]["total"], picture["totals"]) == (3, [[1, 2]])


def test_a_position_that_is_too_hard_is_still_drawn():
    board = boards.lattice(Random(1), 20, 40, 40, 450)
    picture = views.picture(board.text())
    assert (picture["status"], picture["form"]["rows"]) == ("too_hard", list(board.rows))
    with pytest.raises(InputError, match="too hard"):
        PUZZLE.solve(board.text(), None, {})


def test_presets():
    pictures = {each["id"]: views.picture(each["text"]) for each in views.presets()["positions"]}
    assert pictures.pop("impossible")["status"] == "conflict"
    assert all(picture["safest"] for picture in pictures.values())
    assert pictures["no_total"]["form"]["total"] is None
    assert pictures["example"]["safe"]
    assert pictures["example"]["mines"]


def test_both_languages_have_every_message():
    keys = [{key for key in catalogue(each) if "minefield" in key} for each in ("en", "zh")]
    assert keys[0] == keys[1] != set()


NUMBERS = st.integers(0, 3) | st.integers(-1, 9) | st.integers()
STRINGS = {
    "text": [*POSITIONS.values(), "", "1."],
    "game": ["1.4x3x2.r.7.Bg.g.B", "1.9x9x10.n.123...", "1.1x1x0.n.0...", "1.2x1x1.r.0.B.D."],
    "action": ["open", "flag", "chord"],
    "format": ["", "", "mine"],
    "flags": ["", "ignore"],
    "total": ["", "none", "7"],
}


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.sampled_from(sorted(PUZZLE.views)), st.data())
def test_any_arguments_give_json_or_an_input_error(name, data):
    view = PUZZLE.views[name]
    parameters = {key: kind for key, kind in view.__annotations__.items() if key != "return"}
    spoilt = data.draw(st.none() | st.sampled_from([None, *parameters]))
    arguments = {}
    for key, kind in parameters.items():
        if kind is str:
            values = st.text(max_size=8) if key == spoilt else st.sampled_from(STRINGS[key])
        else:
            values = {int: NUMBERS, bool: st.booleans()}[kind]
        arguments[key] = data.draw(values)
    with suppress(InputError):
        reply = view(**arguments)
        assert json.loads(json.dumps(reply)) == reply
