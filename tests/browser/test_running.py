"""What the page's workers bring back from a run: long outputs, exit statuses and files."""

import pytest

from support.classes import written
from support.cpp_programs import EVERYTHING
from support.grading import mark
from support.links import link
from support.problems import in_python

LINES = 1_500_000
REPEATING = f"""{EVERYTHING}
int main() {{ %s int n; scanf("%%d", &n); while (n--) puts("123456"); }}"""
REDIRECTS = 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);'
IN_PYTHON = """out = %s
for _ in range(int(input()) // 50):
    print("123456\\n" * 50, end="", file=out)"""


@pytest.mark.full
def test_ten_megabytes_are_written_within_the_time_limit(at, tmp_path):
    entries = {
        "a.cpp": REPEATING % "",
        "b.cpp": REPEATING % REDIRECTS,
        "c.py": IN_PYTHON % "None",
        "d.py": IN_PYTHON % "open('a.out', 'w')",
    }
    tests = {"t1.in": f"{LINES}\n", "t1.out": "123456\n" * LINES}
    written(tmp_path, {name: text.encode() for name, text in (entries | tests).items()})
    visitor = in_python(at("#/own/grade"))
    visitor.choose_from_disk("tests-files", *(tmp_path / name for name in tests))
    visitor.reads("tests-used", "you gave: 1")
    visitor.choose_from_disk("class-files", *(tmp_path / name for name in entries))
    mark(visitor)
    assert visitor.count("[data-student][data-verdict=accepted]") == len(entries)


BY_TESTLIB = """#include "testlib.h"
using namespace std;
%s
int main(int argc, char *argv[]) {
    registerTestlibCmd(argc, argv);
    int n = inf.readInt();
    if (ouf.readInt() < ans.readInt()) quitf(_wa, "too small for %%d", n);
    quitf(_ok, "fine");
}"""
READS = "import sys\nn, output, answer = (int(open(name).read()) for name in sys.argv[1:4])\n"
BY_STATUS = f"""{READS}if output < answer:
    print("too small for", n, file=sys.stderr)
    sys.exit(1)"""
BY_FILES = f"""{READS}open(sys.argv[5], "w").write("0" if output < answer else sys.argv[4])
open(sys.argv[6], "w").write(f"too small for {{n}}")"""


@pytest.mark.full
@pytest.mark.parametrize(
    "checker",
    [
        pytest.param(BY_STATUS, id="status"),
        pytest.param(BY_FILES, id="files", marks=pytest.mark.full),
        pytest.param(BY_TESTLIB % "", id="testlib", marks=pytest.mark.full),
        pytest.param(
            BY_TESTLIB % "int mt19937; int one() { return mt19937; }",
            id="a name of its own",
            marks=pytest.mark.full,
        ),
    ],
)
def test_a_checker_is_heard(at, checker):
    programs = {
        "solution": "print(6)",
        "brute": "print(input())",
        "generator": "import random\nprint(random.randint(1, 9))",
    }
    visitor = at(link("own/stress", **programs, checker=checker, cases=""))
    visitor.click("run-stress")
    assert (visitor.verdict(), visitor.get("counterexample")) == ("wrong_answer", "7\n")
    assert "too small for 7" in visitor.get("remarks")
