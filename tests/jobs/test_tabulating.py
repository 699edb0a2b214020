import json
from pathlib import Path

import pytest

from gridcount import InputError
from gridcount.jobs.tables.stored import table_text
from gridcount.jobs.tables.tabulating import Tabulation
from gridcount.problem.limits import Limits
from gridcount.programs.program import Program
from gridcount.programs.results import TIME_LIMIT, Hazard, Result
from gridcount.programs.source import Source
from support.calls import ask, value
from support.in_process import finished


def tabulation(rows, columns, template, language="python"):
    return Tabulation(Program("brute", Source("it", language), Limits()), rows, columns, template)


class SlowProduct:
    """Prints n times m, and runs out of time past 6."""

    def __init__(self):
        self.asked = []

    def __call__(self, text):
        n, m = map(int, text.split())
        self.asked.append((n, m))
        return Result(f"{n * m}\n") if n * m <= 6 else Result(fault=TIME_LIMIT)


def test_small_cells_come_first_and_nothing_larger_than_a_slow_one_runs():
    program = SlowProduct()
    work = finished(tabulation("1..3", "1..6", ""), {"it": program})
    assert program.asked == sorted(program.asked, key=sum)
    assert [cell for cell in program.asked if cell[0] * cell[1] > 6] == [(2, 4), (3, 3)]
    table = value(None, "jobs.tables.table", text=table_text(work), across=True)
    assert table["reasons"][2] == ["", "", "time_limit", "skipped", "skipped", "skipped"]
    assert work.values.cells[1] == [2, 4, 6, None, None, None]
    assert table["series"]["guess"]["law"]["formula"] == "a(m) = m"


class Powers:
    """Prints 2^n, and from n = 9 on ends as `late` does."""

    def __init__(self, late=None):
        self.late = late

    def __call__(self, text):
        run = Result(f"{2 ** int(text)}\n")
        return run._replace(**self.late) if self.late and int(text) >= 9 else run


def stored_powers(watched):
    runners = {"it": Powers(), ("it", "watched"): Powers(watched)}
    return table_text(finished(tabulation("1..10", "", "", "cpp"), runners))


@pytest.mark.parametrize(
    ("watched", "kind", "line"),
    [
        ({"hazards": (Hazard("wrap", 4),)}, "wrap", 4),
        ({"output": "", "fault": TIME_LIMIT}, "too_slow", None),
        ({"output": "7"}, "unsteady", None),
    ],
)
def test_a_cell_that_the_watched_run_does_not_vouch_for_is_in_doubt(watched, kind, line):
    table = value(None, "jobs.tables.table", text=stored_powers(watched))
    assert table["cells"][-3:] == [["256"], ["512?"], ["1024?"]]
    [doubt] = table["doubts"]
    assert (doubt["kind"], doubt["line"], doubt["cells"]) == (kind, line, [[8, 0], [9, 0]])
    assert table["series"]["places"][-1] == "8"


def test_what_a_run_without_checks_missed_still_empties_its_cell():
    table = value(None, "jobs.tables.table", text=stored_powers({"hazards": (Hazard("index", 3),)}))
    assert table["reasons"][-3:] == [[""], ["hazard"], ["hazard"]]


def test_cells_that_are_meant_keep_their_reason_and_join_the_guess():
    stored = json.loads(stored_powers({"hazards": (Hazard("wrap", 4),)}))
    table = value(None, "jobs.tables.table", text=json.dumps(stored | {"meant": True}))
    assert table["series"]["places"][-1] == "10" and table["doubts"][0]["line"] == 4


def test_a_doubt_outlasts_the_loss_of_its_reason():
    stored = json.loads(stored_powers({"output": "7"}))
    for doubts in (
        [],
        [{"kind": "newer", "line": 1, "cells": [[8, 0], [99, 0]]}],
        [{"kind": "long", "line": 5, "cells": [[8, 0], [9, 0]]}],
    ):
        table = value(None, "jobs.tables.table", text=json.dumps(stored | {"doubts": doubts}))
        assert table["doubts"][0]["cells"] == [[8, 0], [9, 0]]
    damaged = ask(None, "jobs.tables.table", text=json.dumps(stored | {"doubts": [{"cells": 1}]}))
    assert damaged["error"]["code"] == "own.bad_table"


def test_a_table_from_before_doubts_opens():
    problem = json.loads((Path(__file__).parents[1] / "frozen/problem-v1.json").read_bytes())
    table = value(None, "jobs.tables.table", text=problem["fields"]["table"])
    assert (table["cells"][6], table["doubts"]) == (["140"], [])


@pytest.mark.parametrize("template", ["1\n{m} {n}", "1\\n｛M｝ { n }", "1\r\n{m} {n}\r\n"])
def test_a_template_as_people_type_it(template):
    assert tabulation("1..2", "1..2", template).template == "1\n{m} {n}\n"


@pytest.mark.parametrize(
    ("rows", "columns", "template", "code"),
    [
        ("1..3", "", "{n} {m}", "own.no_columns"),
        ("1..3", "1..3", "{n}", "own.missing_blank"),
        ("1..3", "", "{n} {k}", "own.unknown_blank"),
        ("1..3", "", "{n}" * 700, "own.long_template"),
    ],
    ids=lambda part: part[:18],
)
def test_a_template_that_cannot_be_meant_is_refused(rows, columns, template, code):
    with pytest.raises(InputError) as caught:
        tabulation(rows, columns, template)
    assert caught.value.code == code


@pytest.mark.parametrize(("rows", "columns"), [("1..10^18", ""), ("1..100", "1..100")])
def test_too_large_a_table_is_refused(rows, columns):
    with pytest.raises(InputError, match=r"limit|at most"):
        tabulation(rows, columns, "")


def test_a_word_is_a_value_and_is_never_taken_for_a_reason():
    printed = ["skipped", "先手", "7", "None", "two words", "=cmd"]
    work = finished(tabulation("0..5", "", ""), {"it": lambda text: Result(printed[int(text)])})
    table = value(None, "jobs.tables.table", text=table_text(work))
    assert [cell for [cell] in table["cells"]] == ["skipped", "先手", "7", "", "", ""]
    assert [reason for [reason] in table["reasons"]] == [""] * 3 + ["not_a_number"] * 3
    assert (table["words"], table["ratios"]) == (["7", "skipped", "先手"], None)
