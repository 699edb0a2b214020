"""What a program reads and writes is seen as it runs."""

import json

import pytest

from support.calls import cli
from support.classes import written

IN, OUT = 'freopen("add.in", "r", stdin);', 'freopen("add.out", "w", stdout);'
READ, WRITE = 'scanf("%d%d", &a, &b);', 'printf("%d\\n", a + b);'
TESTS = {"add1.in": b"1 2\n", "add1.ans": b"3\n", "add2.in": b"5 6\n", "add2.ans": b"11\n"}


def cpp(*statements, head=""):
    return f"#include <cstdio>\n{head}\nint a, b;\nint main() {{\n{' '.join(statements)}\n}}\n"


STREAMS = 'std::ifstream("add.in") >> a >> b; std::ofstream("add.out") << a + b;'
OPENED = 'FILE *in = fopen("add.in", "r"), *out = fopen("add.out", "w");'
# By name: the source, its score as it is pasted, and its score under the rule.
PROGRAMS = {
    "plain": (cpp(IN, OUT, READ, WRITE, head="bool open[9], dup2;"), 100, 100),
    "streams": (cpp(STREAMS, 'puts("done");', head="#include <fstream>"), 100, 100),
    "guarded": (cpp(f"\n#ifndef ONLINE_JUDGE\n{IN} {OUT}\n#endif\n", READ, WRITE), 100, 100),
    "python": (
        'n = "add"\ngiven = open(n + ".in").read().split()\n'
        'print(sum(map(int, given)), file=open(n + ".out", "w"))',
        100,
        100,
    ),
    "no files": (cpp(READ, WRITE), 100, 0),
    "wrong mode": (cpp(IN.replace('"r"', '"w"'), OUT, READ, WRITE), 100, 0),
    "right on the screen": (cpp(IN, READ, WRITE, 'fputs("0", fopen("add.out", "w"));'), 0, 0),
    "fopen and printf": (cpp(OPENED, 'fscanf(in, "%d%d", &a, &b);', WRITE), 0, 0),
    "fopen and scanf": (cpp(OPENED, READ, 'fprintf(out, "%d", a + b);'), 100, 0),
    "reads first": (cpp(READ, IN, OUT, WRITE), 100, 0),
    "prints first": (cpp(IN, READ, WRITE, "fflush(stdout);", OUT), 0, 0),
    "second input": (cpp(IN, OUT, IN.replace("add", "add2"), READ, WRITE), 100, 0),
    "second output": (cpp(IN, OUT, OUT.replace("add", "my"), READ, WRITE), 0, 0),
    "debugging": (
        cpp(IN, OUT, READ, '\n#ifndef ONLINE_JUDGE\nputs("here");\n#endif\n', WRITE),
        100,
        0,
    ),
    "newer": (cpp(IN, OUT, READ, "a += std::gcd(0, 0);", WRITE, head="#include <numeric>"), 100, 0),
}
WARNED = {"no files": "neither add.in nor add.out", "wrong mode": 'freopen("add.in", "r", stdin)'}


@pytest.mark.full
@pytest.mark.parametrize("strict", [False, True])
def test_each_way_of_using_files(tmp_path, strict):
    written(tmp_path / "tests", TESTS)
    for name, (source, *_) in PROGRAMS.items():
        file = "add.cpp" if "main(" in source else "add.py"
        written(tmp_path / "class" / name, {file: source.encode()})
    written(tmp_path / "class", {"misnamed/Add.cpp": PROGRAMS["plain"][0].encode()})
    options = ["--name", "add", "--json", *["--strict-files"] * strict]
    sheet = json.loads(cli("grade", "tests", "class", *options, cwd=tmp_path).stdout)
    rows = {row["name"]: row for row in sheet["students"]}
    scores = {name: scores[strict] for name, (_, *scores) in PROGRAMS.items()}
    assert {name: row["score"] for name, row in rows.items()} == scores | {
        "misnamed": 0 if strict else 100
    }
    breaches = {name: row["breaches"][0]["en"] for name, row in rows.items() if row["breaches"]}
    assert breaches.keys() == {*WARNED, "misnamed"}
    assert all(words in breaches[name] for name, words in WARNED.items())


def test_judge_under_the_rule_takes_the_name_from_the_source(tmp_path):
    written(tmp_path, {"add.cpp": PROGRAMS["no files"][0].encode(), **TESTS})
    done = cli("judge", "add.cpp", ".", "--strict-files", cwd=tmp_path)
    assert done.returncode == 1 and "neither add.in nor add.out" in done.stdout


@pytest.mark.full
def test_the_output_file_of_the_input_that_was_read_is_the_answer(tmp_path):
    ferry = 'a, b = map(int, open("ferry.in").read().split())\nprint(3)\n'
    ferry += 'print(a + b, file=open("ferry.out", "w"))'
    programs = {"a.py": "print(sum(map(int, input().split())))", "ferry.py": ferry}
    programs["gen.py"] = "import random\nprint(random.randint(1, 9), 2)"
    written(tmp_path, {name: text.encode() for name, text in programs.items()} | TESTS)
    assert cli("judge", "ferry.py", ".", cwd=tmp_path).returncode == 0
    options = "--against", "ferry.py", "--generator", "gen.py", "--tests", "12"
    assert cli("stress", "a.py", *options, cwd=tmp_path).returncode == 0
