"""`stress` and `tabulate`, on the page's examples and on programs that go wrong."""

import json

import pytest

from support.calls import cli
from support.marks import in_full
from tooling.shell import SITE

EXAMPLES = SITE / "src/problem/examples"
DOUBLE = "print(2 * int(input()))"
DRAW = "import random\nprint(random.randint(0, 99))"
DRAW_IN_C = '#include <stdio.h>\n#include <stdlib.h>\nint main() { printf("%d\\n", rand() % 99); }'


def stress(folder, solution, brute, generator, *options):
    names = []
    for role, text in (("a", solution), ("brute", brute), ("gen", generator)):
        names.append(role + (".cpp" if "main(" in text else ".py"))
        (folder / names[-1]).write_text(text)
    a, brute, gen = names
    return cli("stress", a, "--against", brute, "--generator", gen, *options, cwd=folder)


@pytest.mark.parametrize(
    ("name", "sample", "answer"),
    [
        in_full("pawn", "{n} 6 3 3", (6, 6)),
        in_full("walls", "{n}", (13, 3465)),
        in_full("kings", "{n} 2", (3, 16)),
        in_full("dominoes", "{n} 11", (4, 51205)),
        in_full("stack", "{n}", (3, 5)),
    ],
)
def test_an_example_gives_its_published_sample_and_has_a_mistake(name, sample, answer):
    folder, (n, right) = EXAMPLES / name, answer
    done = cli("tabulate", "brute.cpp", "--rows", n, "--input", sample, "--json", cwd=folder)
    assert json.loads(done.stdout)["cells"] == [[str(right)]]
    programs = "solution.cpp", "--against", "brute.cpp", "--generator", "generator.cpp"
    done = cli("stress", *programs, "--json", cwd=folder)
    report = json.loads(done.stdout)
    assert (done.returncode, report["fault"], report["shrunk"]) == (1, None, True)


@pytest.mark.full
def test_a_failure_is_shown_saved_and_run_first_next_time(tmp_path):
    programs = "n = int(input())\nprint(2 * n + (n > 6))", DOUBLE, DRAW_IN_C
    done = stress(tmp_path, *programs, "--save", "bad.in", "--cases", "kept")
    assert done.returncode == 1 and "»15«" in done.stdout and "»14«" in done.stdout
    assert (tmp_path / "bad.in").read_text() == (tmp_path / "kept/found1.in").read_text() == "7\n"
    report = json.loads(stress(tmp_path, *programs, "--cases", "kept", "--json").stdout)
    assert (report["input"], report["ran"]) == ("7\n", 0)
    assert stress(tmp_path, DOUBLE, DOUBLE, DRAW, "--tests", "4").returncode == 0


@pytest.mark.full
@pytest.mark.parametrize(
    ("brute", "generator", "fault"),
    [
        (DOUBLE, "n = 0\nprint(1 // n)", ("generator", "runtime_error", 2)),
        ("n = 1\nprint(n", DRAW, ("brute", "compile_error", 2)),
        ("int main() {\nint *p = 0;\nreturn *p;\n}", DRAW, ("brute", "runtime_error", 3)),
        ("while True: pass", DRAW, ("brute", "time_limit", None)),
    ],
)
def test_a_fault_names_its_program_and_line(brute, generator, fault, tmp_path):
    done = stress(tmp_path, DOUBLE, brute, generator, "--json", "--time-limit", "1000")
    report = json.loads(done.stdout)
    assert tuple(report["fault"][key] for key in ("program", "kind", "line")) == fault
    assert (done.returncode, report["error"]["code"]) == (2, "own.not_judged")


@pytest.mark.full
def test_arguments_follow_the_seed_even_if_they_look_like_options(tmp_path):
    generator = "import sys\nprint(sys.argv[1] + sys.argv[2].removeprefix('-n='))"
    options = "--arguments", "-n=77", "--seed", "5", "--json"
    done = stress(tmp_path, "input()\n1 // 0", DOUBLE, generator, *options, "--tests", "1")
    assert json.loads(done.stdout)["input"] == "577\n"


def test_a_table_goes_into_guess(tmp_path):
    (tmp_path / "a.py").write_text("n = int(input())\nprint(3**n if n < 8 else 'too many')")
    table = cli("tabulate", "a.py", "--rows", "1..8", cwd=tmp_path)
    assert table.stdout.splitlines()[-2:] == ["7,2187", "8,"] and "many" in table.stderr
    table = cli("tabulate", "a.py", "--rows", "1..7", cwd=tmp_path)
    assert "a(n) = 3^n" in cli("guess", stdin=table.stdout).stdout


def test_a_folder_of_cases_that_is_not_there_is_told(tmp_path):
    done = stress(tmp_path, DOUBLE, DOUBLE, DRAW, "--tests", "2", "--cases", "smaples")
    assert done.returncode == 0 and "no folder smaples" in done.stderr


def test_an_ans_beats_an_out_among_the_cases(tmp_path):
    (tmp_path / "kept").mkdir()
    for name, text in {"a.in": "4", "a.ans": "8", "a.out": "0"}.items():
        (tmp_path / "kept" / name).write_text(text)
    done = stress(tmp_path, DOUBLE, DOUBLE, DRAW, "--tests", "2", "--cases", "kept", "--json")
    assert (done.returncode, json.loads(done.stdout)["passed"]["sample"]) == (0, 1)


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "text"), [("notes.txt", "to do"), ("notes", "to do"), ("1.ans", "7"), ("2.in", "7")]
)
def test_saving_replaces_neither_prose_nor_a_part_of_a_test(tmp_path, name, text):
    (tmp_path / "2.out").write_text("14")
    (tmp_path / name).write_text(text)
    done = stress(tmp_path, "print(0)", DOUBLE, DRAW, "--save", name)
    assert (done.returncode, (tmp_path / name).read_text()) == (2, text)


SUMS_IN_AN_INT = """#include <cstdio>
int main() {
    int n, sum = 0;
    scanf("%d", &n);
    for (int x; n-- && scanf("%d", &x);) sum += x;
    printf("%d\\n", sum);
}"""


def test_with_no_brute_force_an_overflow_at_full_size_is_found_and_saved_whole(tmp_path):
    (tmp_path / "a.cpp").write_text(SUMS_IN_AN_INT)
    (tmp_path / "shape.txt").write_text("n 1..3000\na[n] 1..1e6\n")
    words = "stress", "a.cpp", "--shape", "shape.txt", "--save", "big.in"
    done = cli(*words, cwd=tmp_path)
    assert done.returncode == 1
    assert done.stdout.startswith("Integer overflow\nAt line 5,") and "not checked" in done.stdout
    assert (tmp_path / "big.in").read_text().split() == ["3000", *["1000000"] * 3000]
