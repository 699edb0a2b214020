import csv
import io
import json
import subprocess
from fractions import Fraction

import pytest

from gridcount import fill, robots
from gridcount.cli import main
from gridcount.explore.series import ratio
from gridcount.robots.counting import closed_form
from support.calls import ask, cli, value


def test_a_modular_table_far_out_has_the_exact_recurrence():
    table = value("robots", "explore.table", rows="10^18-20..10^18", mod="9937")
    assert table["cells"][-1] == [str(robots.count(10**18, mod=9937))]
    assert table["series"]["guess"]["law"]["formula"].startswith("a(N) = 88·a(N−1) − 546·a(N−2)")
    assert table["series"]["guess"]["next"][0] == str(closed_form(10**18 + 1, 9937))
    assert table["ratios"] is table["series"]["logs"] is None


@pytest.mark.parametrize("mod", [10**9 + 7, 10**18, 2])
def test_every_law_holds_on_the_terms_shown(mod, capsys):
    laws = 0
    for first in (1, 4, 9, 10**17):
        ranges = ["--rows", "1..17", "--columns", f"{first}..{first + 11}"]
        main(["table", "fill", *ranges, "--mod", str(mod), "--recurrence", "rows", "--json"])
        table = json.loads(capsys.readouterr().out)
        for terms, law in zip(table["cells"], table["recurrences"].values(), strict=True):
            for i in range(int(law["start"]) - first, len(terms)) if law else ():
                earlier = enumerate(map(Fraction, law["coefficients"]), 1)
                gap = int(terms[i]) - sum(c * int(terms[i - k]) for k, c in earlier)
                assert gap.numerator % mod == 0
            laws += bool(law)
    assert laws > 30


def test_the_diagonal_has_a_law_too():
    table = value("fill", "explore.table", rows="1..14", columns="1..14", line=-1, mod="1e9+7")
    law = table["series"]["guess"]["law"]
    assert law["closed_form"] == "a(n) = (83·8^n + 640·2^n)/384"
    assert table["series"]["guess"]["next"][0] == str(fill.count(15, 15))


def test_a_single_value_is_no_series_and_an_export_names_its_board():
    table = value("robots", "explore.table", grid="２ × ３", across=True, line=3)
    assert not table["across"] and len(table["series"]["places"]) == 16
    assert table["title"] == "robots 2x3"
    assert all("2x3" in table["exports"][form] for form in ("markdown", "cpp", "python"))


def test_ratios():
    assert [ratio(*pair) for pair in ((9, 3), (9, 2), (2688, 912), (1, 0))] == [
        "3",
        "4.5",
        "≈2.9474",
        None,
    ]
    assert ratio(3 * 10**30 + 1, 10**30).startswith("≈3")


@pytest.mark.parametrize(
    "rows", ["2..4", "2-4", "2:4", "２～４", " 2 .. 4 ", "2到4", "2 至 4", "2 to 4", "2 – 4"]
)
def test_ranges_as_people_write_them(rows):
    assert value("fill", "explore.table", rows=rows)["rows"] == ["2", "3", "4"]


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ({"rows": "5..1"}, "explore.bad_range"),
        ({"rows": "1..201"}, "explore.bad_range"),
        *(
            ({"rows": rows}, "explore.not_a_range")
            for rows in ("1..2..3", "1,100", "1 100", "1,9", "3..", "a")
        ),
        ({"rows": "1..100", "columns": "1..100"}, "explore.too_many_cells"),
        ({"columns": "10^6"}, "explore.too_many_digits"),
        ({"rows": "0..3"}, "out_of_range"),
    ],
)
def test_refusals(args, code):
    assert ask("fill", "explore.table", **args)["error"]["code"] == code


@pytest.mark.full
@pytest.mark.parametrize("columns", ["3..5", "60..62"])
def test_every_export_holds_the_table_and_the_cli_gives_the_same(columns, tmp_path):
    table = value("fill", "explore.table", rows="2..4", columns=columns)
    cells, exports = table["cells"], table["exports"]
    assert cells[2][2] == str(fill.count(4, int(table["columns"][2])))
    for form, text in exports.items():
        assert (
            cli("table", "fill", "--rows", "2..4", "--columns", columns, "--format", form).stdout
            == text
        )

    assert [row[1:] for row in csv.reader(io.StringIO(exports["csv"]))][1:] == cells
    assert [
        line.strip("| ").split(" | ")[1:] for line in exports["markdown"].splitlines()[2:]
    ] == cells
    namespace = {}
    exec(exports["python"], namespace)
    assert [list(map(str, row)) for row in namespace["table"]] == cells
    main = "#include <iostream>\nint main() { std::cout << table[2][2]; }"
    (tmp_path / "a.cpp").write_text(exports["cpp"] + main)
    subprocess.run(["c++", "-Werror", "a.cpp"], cwd=tmp_path, check=True)
    assert subprocess.check_output([tmp_path / "a.out"], text=True) == cells[2][2]
