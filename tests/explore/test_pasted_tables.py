import json
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcount import InputError, fill
from gridcount.explore.export import FORMATS, export
from gridcount.explore.pasted import read_values
from gridcount.explore.values import Values
from support.calls import cli, value

CELLS = [[7, -2, 50], [4, 4, 1400], [9, 30, 1]]


def lines(pattern):
    cells = ((n, m, v) for n, row in enumerate(CELLS, 2) for m, v in enumerate(row, 5))
    return "\n".join(pattern.format(n=n, m=m, v=v) for n, m, v in cells)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("n,m=5,m=6,m=7\r\n2,7,-2,50\r\n3,4,4,1400\r\n4,9,30,1\r\n", (2, 5)),
        ("\ufeffｎ，ｍ＝５，m=6，m=7\n2，7，−2，50 \n3，4，4，1400\n4，9，30，1\n\n", (2, 5)),
        ("n\\m 5 6 7\n2 7 -2 50\n3 4 4 1400\n4 9 30 1", (2, 5)),
        ("\t5\t6\t7\n2\t7\t-2\t50\n3\t4\t4\t1,400\n4\t9\t30\t1", (2, 5)),
        ("   5  6  7\n2  7 -2 50\n3  4  4 1400\n4  9 30 1", (2, 5)),
        ("My table\nn,m=5,m=6,m=7\n2,7,-2,50\n3,4,4,1400\n4,9,30,1", (2, 5)),
        (lines("{n} {m} {v}"), (2, 5)),
        ("n,m,ans\n" + lines("{n},{m},{v}"), (2, 5)),
        ("m n ans\n" + lines("{m} {n} {v}"), (2, 5)),
        (lines("f({n}, {m}) = {v}"), (2, 5)),
        (lines("dp[{n}][{m}]={v}"), (2, 5)),
        (lines("n={n} m={m} ans={v}"), (2, 5)),
        (lines("m={m} n={n}: {v}"), (2, 5)),
        ("7 -2 50\n4 4 1400\n9 30 1", (77, 77)),
        (f"int f[3][3] = {str(CELLS).translate(str.maketrans('[]', '{}'))};", (77, 77)),
        (str(CELLS), (77, 77)),
    ],
)
def test_a_table_in_any_usual_spelling(text, first):
    values, _ = read_values(text, first="77")
    assert (values.cells, (values.rows[0], values.columns[0])) == (CELLS, first)


def test_a_triangle_with_no_indexes():
    text = "\n".join(" ".join(str(comb(n, k)) for k in range(n + 1)) for n in range(10))
    assert value(None, "explore.guess", text=text)["cases"][0][0] == "f(n, m) = C(n, m)"


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "cells",
    [
        [[5, None, -1], [10**30, 2, 0]],
        [[1, 2], [3, 4], [None, 6]],
        [["Alice", "Bob", None], ["先手", -1, "Bob"]],
        [["Yes"], ["No"], ["No"], ["Yes"], ["No"]],
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_export_of_a_table_reads_back(language, form, cells):
    name = "m" if cells[0][1:] else None
    rows, columns = range(3, 3 + len(cells)), range(1, 1 + len(cells[0])) if name else range(1)
    values = Values("program", "", "n", name, rows, columns, None, cells, frozenset({(1, 0)}))
    read, [remark] = read_values(export(values, form, language), first="77")
    assert read[2:] == values[2:] and "in doubt: 1" in remark["en"]


@pytest.mark.parametrize(
    ("text", "code", "token"),
    [
        ("1 1 1\n2 4 8\n3 9 27", "laws.two_way", "1 1 1"),
        ("n,brute,fast\n1,1,1\n2,4,4\n3,9,9", "laws.two_way", "1,1,1"),
        ("n,m=1,m=2\n1,5,6\n3,7,8", "laws.index_gap", "3"),
        ("n,m=1,m=2\n1,5,6\n2,7,8,9", "laws.uneven", "2,7,8,9"),
        ("n,m=1,m=2\n1,5,6.5\n2,7,8", "laws.not_a_term", "6.5"),
        ("n,m=1,m=2\n1,5,6\n2,x,8", "laws.not_a_term", "x"),
        ("n m ans\n1 1 5\n1 2 6\n2 1 7\n1 2 8", "laws.cell_twice", "1 2 8"),
        ("n m ans\n1 1 5\n1 2 6\n900 1 7", "laws.large_table", "7"),
        ("n,m=1,m=2\n1,Yes,No\n2,No!,No", "laws.not_a_word", "No!"),
        ("1 2 x 4 5", "laws.not_a_term", "x"),
    ],
)
def test_a_table_that_cannot_be_read_is_pointed_at(text, code, token):
    with pytest.raises(InputError) as caught:
        read_values(text)
    place = caught.value.place
    assert (caught.value.code, text[place.start : place.end]) == (code, token)


PIECES = [
    *'012 \n\n\t,,|=:?#"[](){}-\\',
    "n",
    "m=",
    "Bob",
    "Bob ",
    "None",
    "1 2 3\n",
    "n,m=1,m=2\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join), st.booleans())
def test_any_text_gives_values_or_an_error_with_a_place(text, is_table):
    try:
        assert read_values(text, is_table=is_table)[0].grid().values
    except InputError as caught:
        assert caught.place or caught.code == "laws.empty"


@pytest.mark.full
def test_the_command_predicts_one_cell_of_a_table():
    table = cli("table", "fill", "--rows", "1..8", "--columns", "1..10").stdout

    def guess(at, *more):
        return cli("guess", "--at", at, *more, stdin=table)

    far = json.loads(guess("8,1e6", "--mod", "1e9+7", "--json").stdout)
    assert far["next"] == [str(fill.count(8, 10**6, 10**9 + 7))]
    assert f"f(20, 5) = {fill.count(20, 5)}" in guess("２０，５").stdout
    done = guess("20,30", "--json")
    assert (done.returncode, json.loads(done.stdout)["next"]) == (0, [])
    assert "no value for f(20, 30)" in json.loads(done.stdout)["remarks"][-1]["en"]
    assert (guess("20").returncode, cli("guess", "--at", "1,2", stdin="1 2 3").returncode) == (2, 2)


@pytest.mark.full
def test_a_game_is_tabulated_and_its_period_found(tmp_path):
    source = tmp_path / "game.py"
    source.write_text("n, m = map(int, input().split())\nprint('Alice' if (n - m) % 3 else 'Bob')")
    table = cli("tabulate", source, "--rows", "1..5", "--columns", "1..6").stdout
    assert table.splitlines()[1] == "1,Bob,Alice,Alice,Bob,Alice,Alice"
    assert json.loads(cli("guess", "--at", "1000,1", "--json", stdin=table).stdout)["next"] == [
        "Bob"
    ]


def test_a_sequence_of_words_has_a_period_or_is_said_to_have_none():
    found = value(None, "explore.guess", text="No, No, " + "Yes, Yes, No, " * 8)
    assert found["next"] == ["Yes", "Yes", "No", "Yes", "Yes"]
    squares = " ".join("Yes" if n**0.5 % 1 else "No" for n in range(1, 18))
    assert value(None, "explore.guess", text=squares)["finding"]["en"].startswith("No period")
