import csv
import io
import subprocess
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridcount import fill, robots
from gridcount.core.integers import MODULUS
from gridcount.core.reader import read_number
from gridcount.explore import recurrence
from gridcount.explore.series import ratio
from support.calls import ask, cli, value


def test_the_recurrence_is_found_from_where_it_starts_to_hold():
    assert recurrence.find([fill.count(4, m) for m in range(1, 13)]) == ([3], 5, 6)
    assert recurrence.find([7, 7, 1, 1, 2, 3, 5, 8, 13, 21]) == ([1, 1], 4, 4)
    assert recurrence.find([robots.count(n) for n in range(12)]) == ([88, -546, -1728, 2187], 4, 4)


@pytest.mark.parametrize(
    "terms",
    [[], [1, 2, 4, 8], [2, 3, 5, 7, 11, 13, 17, 19, 23, 29], [2 ** (n * n) for n in range(30)]],
)
def test_no_recurrence_is_claimed_without_evidence(terms):
    assert recurrence.find(terms) is None


@given(st.sets(st.integers(2, 30), min_size=1, max_size=6))
def test_a_sum_of_k_powers_needs_order_k(bases):
    found = recurrence.find([sum(base**n for base in bases) for n in range(20)])
    assert (len(found.coefficients), found.start) == (len(bases), len(bases))
    assert found.confirmed == 20 - 2 * len(bases)


def test_a_modular_table_far_out_has_the_exact_recurrence():
    table = value("robots", "explore.table", rows="10^18-20..10^18", mod="9937")
    assert table["cells"][-1] == [str(robots.count(10**18, mod=9937))]
    assert table["series"]["recurrence"]["coefficients"] == ["88", "-546", "-1728", "2187"]
    assert table["ratios"] is table["series"]["logs"] is None


@pytest.mark.parametrize("mod", ["", "1e9+7", "2"])
def test_every_law_holds_on_the_terms_shown(mod):
    laws = 0
    for n, first in product(range(1, 18), (1, 4, 9)):
        columns = f"{first}..{first + 11}"
        table = value("fill", "explore.table", rows=str(n), columns=columns, mod=mod, across=True)
        terms, law = list(map(int, table["cells"][0])), table["series"]["recurrence"]
        for i in range(int(law["start"]) - first, len(terms)) if law else ():
            gap = terms[i] - sum(
                Fraction(c) * terms[i - k] for k, c in enumerate(law["coefficients"], 1)
            )
            assert gap.numerator % read_number(mod, MODULUS) == 0 if mod else gap == 0
        laws += bool(law)
    assert laws > 20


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
