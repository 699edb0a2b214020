"""The law of one line of a puzzle's table is judged on cases that lie past the table."""

import json

import pytest

from gridcount import fill
from gridcount.cli import main
from support.calls import ask, value
from support.marks import in_full

LINES = {
    "a row": ("fill", {"across": True, "line": 3}),
    "a column": ("fill", {"line": 1, "rows": "1..12", "mod": "1000"}),
    "the diagonal": ("fill", {"line": -1, "rows": "1..12", "mod": "judge"}),
    "a kind of count": ("mines", {"line": 1}),
    "a table that outgrows a long long": ("robots", {}),
    "another board": ("robots", {"grid": "1x3", "mod": "judge"}),
    "a table far out": ("robots", {"rows": "10^17..100000000000000020", "mod": "9937"}),
}


def verdict(fields, source, folder, capsys):
    problem = {"format": "gridcount problem", "version": 1, "fields": fields}
    (folder / "problem.json").write_text(json.dumps(problem))
    (folder / source).write_text(fields["solution"])
    main(["judge", str(folder / source), str(folder / "problem.json"), "--json"])
    return json.loads(capsys.readouterr().out)["verdict"]


@pytest.mark.parametrize("source", ["a.py", in_full("a.cpp")])
@pytest.mark.parametrize("line", LINES)
def test_a_true_law_is_accepted(line, source, tmp_path, capsys):
    puzzle, options = LINES[line]
    fields = value(puzzle, "explore.law_problem", is_cpp=source == "a.cpp", **options)
    assert len(json.loads(fields["cases"])) > 1
    assert verdict(fields, source, tmp_path, capsys) == "accepted"


def test_the_cases_lie_past_the_table_and_have_the_solvers_answers():
    fields = value("fill", "explore.law_problem", across=True, line=3, mod="1000")
    places = [1, 13, 14, 15, 16, 17, 100, 10**3, 10**6, 10**9, 10**18]
    assert json.loads(fields["cases"]) == [
        {"input": f"4 {m}", "output": str(fill.count(4, m, mod=1000))} for m in places
    ]


def test_cases_that_stay_within_the_table_are_said_not_to_test_the_guess():
    def statement(**options):
        return value("robots", "explore.law_problem", is_cpp=True, **options)["statement"]

    assert "test the program but not the guess" in statement()
    assert "a case past the table tests the guess" in statement(mod="judge")


def test_a_line_with_no_law_has_nothing_to_judge():
    reply = ask("fill", "explore.law_problem", across=True, columns="1..2")
    assert reply["error"]["code"] == "bad_request"
