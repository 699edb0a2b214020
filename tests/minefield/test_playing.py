from random import Random

import pytest

from gridcount import InputError
from gridcount.minefield.game import deal, views
from gridcount.minefield.game.deal import Field
from gridcount.minefield.game.rules import Game, move, new_game
from gridcount.minefield.game.saved import load, save
from gridcount.minefield.solver.analysis import NEVER, Analysis
from gridcount.minefield.solver.work import Work
from support.calls import value

# Stored in version 1. Never change these: visitors hold links like them.
FROZEN = "1.4x3x2.r.7.Bg.g.B"
FROZEN_READY = "1.9x9x10.n.123..."


def after(game, *moves):
    for action, row, col in moves:
        game = views.move(game, action, row, col)["game"]
    return views.show_game(game)


def test_frozen_games_still_open():
    game = Game(Field(4, 3, 2), False, 7, frozenset({0, 11}), frozenset({5}), frozenset({0}))
    assert load(FROZEN) == game
    assert save(game) == FROZEN
    assert views.show_game(FROZEN)["rows"] == ["FHHH", "H1HH", "HHHH"]
    assert load(FROZEN_READY) == new_game(9, 9, 10, True, 123)


def test_a_chord_floods_and_wins():
    shown = after(FROZEN, ("chord", 1, 1))
    assert shown["rows"] == ["F100", "1111", "001F"]
    assert (shown["status"], shown["mines_left"]) == ("won", 0)


def test_a_chord_on_a_wrong_flag_loses():
    shown = after(FROZEN, ("flag", 0, 0), ("flag", 0, 1), ("chord", 1, 1))
    assert shown["rows"] == ["?X00", "1111", "001M"]
    assert shown["status"] == "lost"
    assert after(shown["game"], ("flag", 2, 3), ("open", 2, 3)) == shown


@pytest.mark.parametrize(
    "forbidden", [("open", 0, 0), ("open", 1, 1), ("flag", 1, 1), ("chord", 2, 2)]
)
def test_a_forbidden_move_changes_nothing(forbidden):
    assert after(FROZEN, forbidden)["game"] == FROZEN


def test_a_chord_needs_the_right_number_of_flags():
    assert after(FROZEN, ("flag", 0, 0), ("chord", 1, 1))["rows"] == ["HHHH", "H1HH", "HHHH"]


def test_live_chances_do_not_trust_flags():
    chances = views.show_game(FROZEN, chances=True)["chances"]
    assert chances["heat"]["labels"][0] == ["13", "13", "13", "33"]
    assert views.show_game(FROZEN)["chances"] is None


def test_the_first_click_is_safe_and_opens_an_area_where_there_is_room():
    rng = Random(7)
    for seed in range(200):
        width, height = rng.randint(1, 7), rng.randint(1, 7)
        total, row, col = rng.randrange(width * height), rng.randrange(height), rng.randrange(width)
        game = move(new_game(width, height, total, False, seed), "open", row, col)
        assert game.status in ("playing", "won")
        assert len(game.mines) == total
        assert game.number(row * width + col) == 0 or total > width * height - 9
        assert load(save(game)) == game


@pytest.mark.parametrize(
    ("field", "games"), [((9, 9, 10), 20), ((8, 8, 20), 20), ((16, 16, 40), 5), ((30, 16, 99), 5)]
)
def test_a_board_without_guesses_falls_to_certain_cells_alone(field, games):
    for seed in range(games):
        game = move(new_game(*field, True, seed), "open", seed % 8, seed % 5)
        assert len(game.mines) == field[2]
        while game.status == "playing":
            board = game.board()
            safe = [cell for cell, ratio in Analysis(board).ratios.items() if ratio == NEVER]
            assert safe
            for cell in safe:
                game = move(game, "open", *board.place(cell))
        assert game.status == "won"


def test_a_board_that_must_need_a_guess_is_refused(monkeypatch):
    monkeypatch.setattr(deal, "Work", lambda: Work(10**7))
    with pytest.raises(InputError, match="without guessing"):
        move(new_game(2, 2, 1, True, 0), "open", 0, 0)


@pytest.mark.parametrize(
    "text",
    [
        "",
        FROZEN[:-2],
        "2" + FROZEN[1:],
        "3.4x3x2.r.7.5.Bg.g.B",
        "2.4x3x2.r.7.0.Bg.g.B",
        "2.4x3x2.r.7.12.Bg.g.B",
        "1.4x3x3.r.7.Bg.g.B",
        "1.4x3x2.r.7.Bg.g.g",
        "1.4x3x2.r.7.Bg.g.AAB",
        "1.4x3x2.r.7.Bg..",
        "1.0x3x2.r.7...",
    ],
)
def test_a_damaged_game_is_refused(text):
    with pytest.raises(InputError, match="damaged"):
        load(text)


def test_reset_keeps_the_mines_and_ticks_the_first_cell():
    game = move(new_game(255, 255, 9000, False, 1), "open", 254, 254)
    again = load(value("minefield", "restart", game=save(game))["game"])
    assert (again.mines, again.status) == (game.mines, "ready")
    assert move(again, "open", 3, 3).mines == game.mines
    assert value("minefield", "restart", game=FROZEN)["rows"] == ["HHHH", "HSHH", "HHHH"]


def test_both_frozen_versions_open():
    assert load("2.4x3x2.r.7.5.Bg.g.B") == load(FROZEN)._replace(first=5)
    assert save(load("2.4x3x2.n.7.5.Bg..")) == "2.4x3x2.n.7.5.Bg.."
