import re

import pytest

from support.calls import value
from support.links import link
from support.visitor import cell, eventually

POSITION = "4x2x2\n1HHH\n1HHH\n"


def test_chances_reasons_painting_and_undo(at):
    visitor = at(link("minefield/solve", input=POSITION))
    visitor.sees(cell(0, 2), "25")
    assert visitor.count("[data-testid=board] .safest") == 4
    visitor.click(cell(0, 2))
    visitor.reads("chance", "1/4")

    visitor.click("brush-0")
    visitor.page.drag_and_drop(cell(0, 3), cell(1, 3))
    visitor.sees("judge-input", "4x2x2\n1HH0\n1HH0\n", "value")
    visitor.sees("answer", "0")
    visitor.reads("impossible", "Totals that would fit: 1.")
    visitor.click("undo")
    visitor.sees("answer", "8")
    assert visitor.download("save-mine").decode() == POSITION

    visitor.click("why")
    visitor.reads("explanation", "1/4")
    assert visitor.page.locator(".tabs a").all_inner_texts() == ["Solve", "Play", "Explain"]


def test_a_text_with_two_readings_lets_the_visitor_choose(at):
    visitor = at("#/minefield")
    visitor.choose_file("input-file", "board.txt", b"1.\r\n..\r\n")
    visitor.reads("error", "dotted")
    visitor.page.get_by_test_id("format").select_option("dotted")
    visitor.sees("answer", "3")


def test_only_the_visible_part_of_the_largest_board_is_drawn(at):
    visitor = at(link("minefield/solve", input="255x255x1\n" + ("H" * 255 + "\n") * 255))
    visitor.sees("answer", "65025")
    visitor.sees(cell(0, 0), "<1")
    assert visitor.count("[data-testid=board] .cell") < 2000
    visitor.page.get_by_test_id("board").evaluate("(board) => board.scrollTo(1e5, 1e5)")
    visitor.sees(cell(254, 254), "<1")


@pytest.mark.full
def test_a_board_that_needs_no_guess_is_won_by_its_live_chances(at):
    game = value("minefield", "new_game", width=9, height=9, mines=10, no_guess=True, seed=3)
    visitor = at(link("minefield/play", game=game["game"], chances="1"))
    visitor.click(cell(4, 4))
    visitor.reads("standing", "Open every cell")
    while "You win" not in visitor.get("standing"):
        safe = visitor.get("[data-testid=board] .safe", "data-cell")
        visitor.click(cell(*safe.split(",")))
        visitor.sees(cell(*safe.split(",")), re.compile("number"), "className")
    visitor.reload()
    visitor.reads("standing", "You win")


def test_a_game_is_lost_and_taken_back(at):
    visitor = at(link("minefield/play", game="1.4x3x2.r.7.Bg.g.", chances=""))
    visitor.click(cell(0, 0), button="right")
    eventually(lambda: visitor.count(".cell.flag"))
    visitor.click("undo")
    eventually(lambda: not visitor.count(".cell.flag"))
    visitor.click(cell(0, 0))
    visitor.reads("standing", "That was a mine")
    visitor.press("Control+z")
    visitor.reads("standing", "Open every cell")


def test_the_kind_of_game_applies_to_an_untouched_board_and_reset_keeps_the_mines(at):
    visitor = at("#/minefield/play")
    visitor.reads("game-kind", "may need a guess")
    visitor.click("no-guess")
    visitor.reads("game-kind", "needs no guess")
    visitor.click(cell(4, 4))
    visitor.reads("standing", "Open every cell")
    opened = visitor.get("board")
    visitor.click("no-guess")
    visitor.click("reset")
    visitor.reads("standing", "The same mines")
    visitor.click("[data-testid=board] .safe")
    visitor.sees("board", opened)
    visitor.reads("game-kind", "needs no guess")


def test_study_opens_on_a_safe_cell(at):
    at(link("minefield/explain", input="4x2x2\n0HHH\nHHHH")).reads("explanation", "is safe")


def test_a_quick_drag_skips_no_cell_and_the_total_comes_back(at):
    visitor = at(link("minefield/solve", input="9x1x7\nHHHHHHHHH"))
    visitor.click("brush-F")
    visitor.reads("brush-help", "paints it")
    visitor.page.drag_and_drop(cell(0, 1), cell(0, 7))
    visitor.sees("judge-input", "9x1x7\nHFFFFFFFH\n", "value")
    for header in ("9x1x?", "9x1x7"):
        visitor.click("use-total")
        visitor.sees("judge-input", f"{header}\nHFFFFFFFH\n", "value")
    visitor.choose_file("input-file", "game.evf", b"\0\1\2")
    visitor.reads("error", "is a replay")
