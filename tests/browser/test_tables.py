"""A cell of the page's Tabulate is right, or is flagged."""

import json

import pytest

from support import tabulated
from support.access import AXE, VIOLATIONS
from support.links import link
from support.marks import in_full
from support.tabulated import ROWS
from support.visitor import eventually

LONG_POWERS = """#include <stdio.h>
int main() {
    long n, f = 1;
    for (scanf("%ld", &n); n; n--) f *= 3;
    printf("%ld", f);
}"""
HALVES = "n = int(input())\nprint(int(2 ** (n + 1) / 2))"


def tabulate(visitor):
    visitor.click("run-tabulate")
    eventually(lambda: visitor.count("table") and not visitor.count("check-progress"), seconds=180)
    problem = json.loads(visitor.download("download-problem"))
    return json.loads(problem["fields"]["table"])


def problem(brute, rows, columns=""):
    return link("own/tabulate", brute=brute, rows=rows, columns=columns, template="", table="")


@pytest.mark.parametrize(
    ("head", "cases", "rows"),
    [
        in_full(tabulated.CPP_HEAD, tabulated.CPP, ROWS),
        (tabulated.PYTHON_HEAD, tabulated.PYTHON, ROWS[-2:]),
    ],
    ids=["cpp", "python"],
)
def test_a_cell_is_right_or_is_in_doubt_with_its_line(at, head, cases, rows):
    ranges = f"{rows[0]}..{rows[-1]}", f"0..{len(cases) - 1}"
    table = tabulate(at(problem(tabulated.program(head, cases), *ranges)))
    tabulated.assert_right_or_in_doubt(head, cases, rows, table["cells"], table["doubts"])


def test_a_long_has_64_bits(at):
    assert tabulate(at(problem(LONG_POWERS, "38..39")))["cells"] == [[str(3**38)], [str(3**39)]]


@pytest.mark.full
def test_doubts_outlast_a_reload_and_a_link_and_are_meant_for_one_table_only(at):
    visitor = at(problem(HALVES, "44..54"))
    tabulate(visitor)
    visitor.reload()
    visitor.reads("doubts", "n = 53, 54At line 2")
    visitor.reads("td.doubtful", f"{2**53}?")
    visitor.reads("next-terms", f"{2**53}, ")
    visitor.js(f"() => {{ {AXE} }}")
    assert not visitor.js(VIOLATIONS)

    visitor.click("meant")
    visitor.reads("doubts", "You have vouched")
    assert str(2**53) not in visitor.get("next-terms")
    shared = visitor.share()
    visitor.start_afresh()
    visitor.open(shared)
    visitor.reads("doubts", "You have vouched")
    visitor.click("run-tabulate")
    visitor.reads("doubts", "the guess leaves it out")


@pytest.mark.full
def test_a_game_is_coloured_and_its_law_passes_a_stress_test(at):
    game = "n, m = map(int, input().split())\nprint('Alice' if (n + m) % 3 else 'Bob')"
    generator = "import random\nprint(random.randint(1, 999), random.randint(1, 999))"
    fields = {"rows": "1..6", "columns": "1..6", "template": "", "table": "", "cases": ""}
    visitor = at(link("own/tabulate", brute=game, generator=generator, tests="20", **fields))
    tabulate(visitor)
    visitor.reads("table-law-cases", "f(n, m) = Bob (n + m) mod 3 = 0")
    visitor.sees("td[data-mark] .word", "A")
    assert (visitor.count("td[data-mark=fixed]"), visitor.count("td[data-mark=confirmed]")) == (
        3,
        33,
    )
    visitor.js(f"() => {{ {AXE} }}")
    assert not visitor.js(VIOLATIONS)
    visitor.click("table-use-law")
    visitor.click("run-stress")
    assert visitor.verdict() == "accepted"


def test_a_rows_law_is_judged_past_the_table_in_a_problem_of_its_own(at):
    visitor = at(link("fill/explore", tableMod="1000"))
    visitor.reads("recurrence", "a(m) = 3·a(m−1)")
    visitor.page.get_by_test_id("law-language").select_option("python")
    visitor.click("use-law")
    visitor.click("run-judge")
    assert visitor.verdict() == "accepted"
    fields = json.loads(visitor.download("download-problem"))["fields"]
    assert (fields["name"], fields["brute"]) == ("A law of fill: 4 m", "")
    assert json.loads(fields["cases"])[-1]["input"] == f"4 {10**18}"


@pytest.mark.full
def test_the_filling_games_law_is_accepted_by_its_judge(at):
    visitor = at(link("fill/explore", rows="1..12", columns="1..12"))
    visitor.reads("table-law-cases", "f(n, m) = 3·f(n, m−1) n ≥ 2, m ≥ n + 2")
    visitor.click("table-use-law")
    visitor.reads("code", "f(n, m) = f(m, n)")
    visitor.click("run-check")
    assert visitor.verdict() == "accepted"
