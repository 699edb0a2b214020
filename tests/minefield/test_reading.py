import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridcount import InputError
from gridcount.minefield.board import Board
from gridcount.minefield.formats.alphabets import ALPHABETS
from gridcount.minefield.formats.reading import read

ROWS = ("01H", "02F", "01H")


@pytest.mark.parametrize(
    ("text", "format", "total"),
    [
        ("3x3x2\n01H\n02F\n01H\n", "mine", 2),
        ("\ufeff3 × 3 × 2 \r\n\r\n01h\r\n02f\r\n01h", "mine", 2),
        ("```\n  3x3x2\n  01H\n  02F\n  01H\n```", "mine", 2),
        ("3x3x2\n01H\n02F\n01H\nGame 1234, saved today", "mine", 2),
        ("３ｘ３ｘ２\n０１Ｈ\n０２Ｆ\n０１Ｈ", "mine", 2),
        ("3x3x?\n01H\n02F\n01H", "mine", None),
        ("3x3\n01H\n02F\n01H", "mine", None),
        ("01H\n\n02F\n\n01H", "mine", None),
        ("0,1,H,\n0,2,F,\n0,1,H,", "mine", None),
        ("| 0 | 1 | H |\n|---|---|---|\n| 0 | 2 | F |\n| 0 | 1 | H |", "mine", None),
        (".1x\n.2*\n.1x", "minesweepr", None),
        ("3x3x2\n.1x\n.2*\n.1x", "minesweepr", 2),
        ("[[0,1,10],[0,2,11],[0,1,10]]", "toollib", None),
        ("[\n [\n  0,\n  1,\n  10\n ],\n [0, 2, 11],\n [0, 1, 10],\n]", "toollib", None),
        ("board = np.array([[ 0  1 10]\n [ 0  2 11]\n [ 0  1 10]])", "toollib", None),
        ("0\t1\t10\n0\t2\t11\n0\t1\t10", "toollib", None),
        ("[[ 0.  1. 10.]\n [ 0.  2. 11.]\n [0.0 1.0 10.0]]", "toollib", None),
        ("01?\n02F\n01?", "typed", None),
        ("0 1 #\n0 2 *\n0 1 ?", "typed", None),
        (". 1 #\n. 2 F\n. 1 #", "typed", None),
        ("3x3x2\n01#\n02F\n01#", "typed", 2),
        ("0️⃣1️⃣⬜\n0️⃣2️⃣🚩\n0️⃣1️⃣#️⃣", "typed", None),
        ("0️⃣ 1️⃣ ❓\n0️⃣ 2️⃣ 🚩\n0️⃣ 1️⃣ ❓", "typed", None),
    ],
)
def test_one_board_in_many_forms(text, format, total):
    assert read(text) == Board(ROWS, total, True, format)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("2x1x1\n1?", ("1?",)),
        ("[[10],[12],[1]]", ("H", "S", "1")),
        ("10\n11", ("10", "11")),
        ("[[14, 15, 16, 18]]", ("S??H",)),
        ("2x2\n1?\n??", ("1H", "HH")),
        ("2 3\n1 H H\nH H H", ("1HH", "HHH")),
        ("|  |  |\n|---|---|\n| 0 | H |", ("0H",)),
        ("1.0,H\n1.0,H", ("1H", "1H")),
        ("\t1 H\n\tH H", ("1H", "HH")),
        ("rows: 1\ncolumns: 4\nmines: 2\n[view]\n#XU@\n[real]\n1*2*", ("S?H?",)),
        ("1x1\nxxx", ("1H1", "HHH")),
        ("3x1\nxxx", ("3H1", "HHH")),
        ("1x1", ("1H1",)),
        ("5x1x0\n00000", ("00000",)),
    ],
)
def test_look_alikes(text, rows):
    assert read(text).rows == rows


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1.\n..", {"minesweepr": ("10", "00"), "dotted": ("1H", "HH")}),
        ("1.\n??", {"typed": ("10", "HH"), "dotted": ("1H", "HH")}),
        ("1?\nHH", {"mine": ("1?", "HH"), "typed": ("1H", "HH")}),
        ("np.array([['?', 'H']])", {"mine": ("?H",), "typed": ("HH",)}),
        ("3x1\n111", {"mine": ("111",), "minesweepr": ("3H1", "111")}),
    ],
)
def test_two_readings_are_offered(text, readings):
    with pytest.raises(InputError) as caught:
        read(text)
    assert caught.value.params["formats"].split(", ") == list(readings)
    assert {format: read(text, format).rows for format in readings} == readings


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "token"),
    [
        ("1HH\n1H\nHHH", "minefield.ragged", 2, 1, "1H"),
        ("3x2x1\n1H\nHHH", "minefield.ragged", 2, 1, "1H"),
        ("[[1,10],[10],[1,1]]", "minefield.ragged", 1, 10, "10"),
        ("2x3x1\n1HH\nHHH", "minefield.header", 1, 1, "2x3x1"),
        ("2x1x1\n1H\nHH", "minefield.header", 1, 1, "2x1x1"),
        ("9x9x10", "minefield.header", 1, 1, "9x9x10"),
        ("5x5x0\n00000", "minefield.header_or_row", 1, 1, "5x5x0"),
        ("256x1x1\nH", "out_of_range", 1, 1, "256"),
        ("1x1x-1\nH", "out_of_range", 1, 5, "-1"),
        ("1H\r\nH9", "minefield.unknown_cell", 2, 2, "9"),
        ("1️⃣ 9️⃣", "minefield.unknown_cell", 1, 5, "9️⃣"),
        ("[[10, 10, 9]]", "minefield.unknown_cell", 1, 11, "9"),
        ("1\ue000", "minefield.unknown_cell", 1, 2, "\ue000"),
        ("HHH\nH1x", "minefield.foreign_cell", 2, 3, "x"),
        ("[[10, 13]]", "minefield.not_one_cell", 1, 7, "13"),
        ("1 HH\n1 HH", "minefield.not_one_cell", 1, 3, "HH"),
        ('["1 H", "1 H"]', "minefield.not_one_cell", 1, 2, '"1 H"'),
        ("1\tH\n1\tH\n\t\n", "minefield.empty_cell", 3, 1, "\t"),
        ("  1 H\n1 H  ", "minefield.empty_cell", 1, 1, " "),
        ("1\n\nH", "minefield.empty_cell", 2, 1, ""),
        ("2 2\nH H\nH H", "minefield.size_or_row", 1, 1, "2 2"),
        ("4 3 1\n1HH\nHHH", "minefield.header", 1, 1, "4 3 1"),
        ("1 H H\n2 H H", "minefield.row_labels", 1, 1, "1"),
        ("?w=3&h=1&mines=1&board=1x", "minefield.header", 1, 24, "1x"),
        ("rows: 1\ncolumns: 1\nmines: 1\n[real]\n*", "minefield.one_view", 4, 1, "[real]"),
        ("1\t\tH\n\t1\tH", "minefield.empty_cell", 1, 2, "\t\t"),
        ("1,,H\n1,,H", "minefield.empty_cell", 1, 2, ",,"),
        ("[[1, 10], [10, 10]", "minefield.brackets", 1, 1, "["),
        ("[[1, 10], 3]", "minefield.brackets", 1, 11, "3"),
        ("[[1]]\n[[10]]", "minefield.brackets", 2, 2, "[10]"),
        ("1H\nHH\n\n2H\nHH", "minefield.gap", 4, 1, "2H"),
        ("H" * 256, "minefield.too_wide", 1, 1, "H" * 256),
        ("H\n" * 5000, "minefield.too_tall", 256, 1, "H"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_errors_have_a_place(text, code, line, column, token):
    with pytest.raises(InputError) as caught:
        read(text)
    error = caught.value
    assert (error.code, error.place.line, error.place.column) == (code, line, column)
    assert text[error.place.start : error.place.end] == token
    assert error.message("en") != error.message("zh")


def test_the_largest_array_fits_but_not_any_text():
    assert read(json.dumps([[10] * 255] * 255, indent=8)).rows == ("H" * 255,) * 255
    with pytest.raises(InputError, match="2 MB"):
        read("H" + " " * 2**21)


def test_options():
    text = "2x1x1\n1F"
    assert read(text, "", "", "") == read(text) == Board(("1F",), 1)
    assert read(text, flags="ignore", total="none") == Board(("1F",), None, False)
    assert read(text, total=0).total == read(text, total=" 0 ").total == 0


@pytest.mark.parametrize(
    "options",
    [{"format": "png"}, {"format": "minesweepr"}, {"flags": "no"}, {"total": "x"}, {"total": -1}],
)
def test_bad_options(options):
    with pytest.raises(InputError):
        read("1H", **options)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.data(), st.integers(1, 7), st.none() | st.integers(0, 12))
def test_written_boards_read_back(data, width, total):
    row = st.text("012345678HF?S", min_size=width, max_size=width)
    board = Board(tuple(data.draw(st.lists(row, min_size=1, max_size=4))), total)
    assert read(board.text()) == board


PIECES = [*"0138HFx?.*#[], \n\n\n|", "10", "3x1", "2x2x1\n", "🚩", "\ufe0f", "\r\n", "---", "ab"]


def test_any_text_gives_a_board_or_an_input_error():
    boards = []

    @settings(max_examples=700)
    @given(
        st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=10),
        st.sampled_from(["", "", "", *ALPHABETS]),
    )
    def attempt(text, format):
        with suppress(InputError):
            boards.append(read(text, format))

    attempt()
    assert len(boards) > 20
    assert all(read(board.text()).rows == board.rows for board in boards)
