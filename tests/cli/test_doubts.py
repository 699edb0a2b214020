"""A cell of `gridcount tabulate` is right, or is flagged."""

import json

import pytest

from support import tabulated
from support.calls import cli
from support.marks import in_full
from support.tabulated import ROWS


def table(folder, name, text, *options, **environment):
    (folder / name).write_text(text, encoding="utf-8")
    return cli("tabulate", name, *options, cwd=folder, **environment)


@pytest.mark.parametrize(
    ("name", "head", "cases", "rows"),
    [
        in_full("a.cpp", tabulated.CPP_HEAD, tabulated.CPP, ROWS),
        ("a.py", tabulated.PYTHON_HEAD, tabulated.PYTHON, ROWS[-2:]),
    ],
    ids=["cpp", "python"],
)
def test_a_cell_is_right_or_is_in_doubt_with_its_line(name, head, cases, rows, tmp_path):
    ranges = "--rows", f"{rows[0]}..{rows[-1]}", "--columns", f"0..{len(cases) - 1}"
    done = table(tmp_path, name, tabulated.program(head, cases), *ranges, "--json")
    found = json.loads(done.stdout)
    tabulated.assert_right_or_in_doubt(head, cases, rows, found["cells"], found["doubts"])


def test_a_doubt_in_c_is_marked_and_explained_and_an_overflow_leaves_no_value(tmp_path):
    source = """#include <stdio.h>
    #include <stdlib.h>
    int main() {
        long n, *f = malloc(sizeof *f);
        scanf("%lld", &n);
        for (*f = 1; n; n--) *f *= n;
        printf("%lld\\n", (long)(int)*f);
    }"""
    done = table(tmp_path, "a.c", source, "--rows", "12..21")
    lines = done.stdout.splitlines()
    assert (done.returncode, lines[1:3], lines[-1]) == (
        0,
        ["12,479001600", "13,1932053504?"],
        "21,",
    )
    assert "In doubt: n = 13, 14, 15, … (8 cells)\nAt line 7, a value is put into" in done.stderr
    assert "At line 6, a signed integer overflows" in done.stderr


def test_what_cannot_be_checked_is_in_doubt(tmp_path):
    # No reference can be bound to a bit-field, as the check of += would.
    source = "#include <cstdio>\nstruct { int x : 3; } s;\n"
    source += 'int main() { s.x += 9; printf("%d", s.x); }'
    done = table(tmp_path, "a.cpp", source, "--rows", "1")
    assert done.stdout.splitlines()[1] == "1,1?" and "unchecked" in done.stderr


@pytest.mark.full
def test_cells_are_still_checked_after_one_whose_checks_ran_out_of_time(tmp_path):
    source = """#include <cstdio>
    int a[3], b[9];
    int main() {
        int n;
        scanf("%d", &n);
    #ifdef _GLIBCXX_ASSERTIONS
        for (volatile int slow = n == 1; slow;) {}
    #endif
        printf("%d", n + a[n]);
    }"""
    done = table(tmp_path, "a.cpp", source, "--rows", "0..4", "--time-limit", "200", "--json")
    found = json.loads(done.stdout)
    assert found["cells"] == [["0"], ["1?"], ["2"], [None], [None]]
    assert [doubt["kind"] for doubt in found["doubts"]] == ["too_slow"]
