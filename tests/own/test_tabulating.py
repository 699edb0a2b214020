import pytest

from gridcount import InputError
from gridcount.check.run import TIME_LIMIT, Run
from gridcount.own.stored import table_text
from gridcount.own.tabulating import Tabulation
from support.calls import value
from support.in_process import finished


class SlowProduct:
    """Prints n times m, and runs out of time past 6."""

    def __init__(self):
        self.asked = []

    def run(self, text, _argument):
        n, m = map(int, text.split())
        self.asked.append((n, m))
        return Run(f"{n * m}\n") if n * m <= 6 else Run(fault=TIME_LIMIT)


def test_small_cells_come_first_and_nothing_larger_than_a_slow_one_runs():
    program = SlowProduct()
    work = finished(Tabulation("brute", "1..3", "1..6", ""), {"brute": program})
    assert program.asked == sorted(program.asked, key=sum)
    assert [cell for cell in program.asked if cell[0] * cell[1] > 6] == [(2, 4), (3, 3)]
    table = value(None, "own.table", text=table_text(work), across=True)
    assert table["reasons"][2] == ["", "", "time_limit", "skipped", "skipped", "skipped"]
    assert work.values.cells[1] == [2, 4, 6, None, None, None]
    assert table["series"]["guess"]["law"]["formula"] == "a(m) = m"


@pytest.mark.parametrize("template", ["1\n{m} {n}", "1\\n｛M｝ { n }", "1\r\n{m} {n}\r\n"])
def test_a_template_as_people_type_it(template):
    assert Tabulation("brute", "1..2", "1..2", template).template == "1\n{m} {n}\n"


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
        Tabulation("brute", rows, columns, template)
    assert caught.value.code == code


@pytest.mark.parametrize(("rows", "columns"), [("1..10^18", ""), ("1..100", "1..100")])
def test_too_large_a_table_is_refused(rows, columns):
    with pytest.raises(InputError, match=r"limit|at most"):
        Tabulation("brute", rows, columns, "")
