"""`gridcount judge`: real tests, checkers and subtasks."""

import json
import shutil

import pytest

from gridcount.cli import main
from support import pairs
from support.calls import cli
from support.classes import written, zipped

ADD = "print(sum(map(int, input().split())))"
TESTS = {"add1.in": b"1 2\n", "add1.ans": b"3\n", "add2.in": b"5 5\n", "add2.ans": b"10\n"}
TESTS |= {"add10.in": b"-1 0\r\n", "add10.ans": b"-1\r\n", "add10.out": b"left by a run"}


@pytest.fixture
def judge(tmp_path):
    """Gives the exit status and the JSON. `more` are files beside the solution."""

    def run(source, tests=TESTS, *options, more=None, name="tests"):
        file = "add.cpp" if "main(" in source else "add.py"
        written(tmp_path, {file: source.encode(), **(more or {})})
        written(tmp_path / "tests", tests)
        done = cli("judge", file, name, "--json", *options, cwd=tmp_path)
        return done.returncode, json.loads(done.stdout)

    return run


def verdicts(judged):
    return [row["verdict"] for row in judged["tests"]]


def said(judged):
    return " ".join(remark["en"] for remark in judged["remarks"])


def test_every_test_has_a_row_and_a_failure_stops_none(judge):
    status, judged = judge("a, b = map(int, input().split())\nprint(1 // (a > 0) * (a + 2))")
    assert (status, judged["verdict"], judged["score"]) == (1, "wrong_answer", 33.33)
    assert [row["name"] for row in judged["tests"]] == ["add1", "add2", "add10"]
    assert verdicts(judged) == ["accepted", "wrong_answer", "runtime_error"]
    _, wrong, crashed = judged["tests"]
    assert [wrong["difference"][side]["marked"] for side in ("actual", "expected")] == ["7", "10"]
    assert crashed["line"] == 2 and wrong["milliseconds"] > 0
    assert "add10.out" in said(judged)


COMPANION = {"name": "A", "timeLimit": 1500, "tests": [{"input": "1 2\n", "output": "3\n"}]}
FIELDS = {"cases": json.dumps(COMPANION["tests"]), "timeLimit": "1500"}


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "data", "limit"),
    [
        ("a.zip", zipped(TESTS), "3000 ms"),
        ("a.json", json.dumps(COMPANION).encode(), "1500 ms"),
        ("a.prob", json.dumps(COMPANION).encode(), "1500 ms"),
        (
            "a.gridcount.json",
            json.dumps({"format": "gridcount problem", "version": 1, "fields": FIELDS}).encode(),
            "1500 ms",
        ),
    ],
    ids=["zip", "Companion", "CPH", "ours"],
)
def test_tests_in_one_file(judge, name, data, limit):
    status, judged = judge(ADD, more={name: data}, name=name)
    assert (status, judged["verdict"], judged["score"]) == (0, "accepted", 100)
    assert limit in said(judged)


@pytest.mark.full
@pytest.mark.parametrize(
    ("solution", "large"),
    [(pairs.HALF, False), (pairs.RIGHT, True), (pairs.NO_MINUS, True)],
    ids=["half", "right", "no minus"],
)
def test_a_checker_and_subtasks(judge, solution, large):
    status, judged = judge(solution.source, pairs.files(large))
    assert {row["name"]: row["share"] for row in judged["tests"]} == solution.rows(large)
    assert (status, judged["score"]) == (int(solution.score < 100), solution.score)
    assert all(row["message"] for row in judged["tests"])


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "checker"), [("spj.cpp", pairs.LEMON_CHECKER), ("spj.py", pairs.PYTHON_CHECKER)]
)
def test_a_checkers_protocol_is_observed(judge, name, checker):
    more = {name: checker.encode()}
    _, judged = judge(pairs.HALF.source, pairs.files(False), "--checker", name, more=more)
    assert {row["name"]: row["share"] for row in judged["tests"]} == pairs.HALF.rows(False)


@pytest.mark.full
@pytest.mark.parametrize(
    ("checker", "kind"),
    [
        ("1 // 0", "runtime_error"),
        ("print(", "compile_error"),
        ("exit(3)", "no_ruling"),
        ("import sys\nopen(sys.argv[5], 'w').write('many')", "no_ruling"),
    ],
)
def test_a_checker_that_fails_is_blamed_itself(judge, checker, kind):
    status, judged = judge(ADD, TESTS, "--checker", "c.py", more={"c.py": checker.encode()})
    assert (status, judged["fault"]["program"], judged["fault"]["kind"]) == (2, "checker", kind)
    assert {judged["verdict"], *verdicts(judged)} == {"not_judged"} and judged["score"] is None


def test_a_real_testlib_beside_the_checker_is_used(judge):
    more = {
        "c.cpp": b'#include "testlib.h"\nint main() { return THEIRS; }',
        "testlib.h": b"#define THEIRS 0\n" + b"//\n" * 100_000,
    }
    assert judge("print(0)", TESTS, "--checker", "c.cpp", more=more)[1]["verdict"] == "accepted"


@pytest.mark.full
def test_a_checker_serves_stress_and_grade_too(tmp_path):
    last = pairs.BRUTE.replace("combinations(", "reversed_pairs(").replace(
        "from itertools import combinations",
        "from itertools import combinations\n"
        "def reversed_pairs(*given): return reversed([*combinations(*given)])",
    )
    sources = {"brute.py": pairs.BRUTE, "gen.py": pairs.GENERATOR, "c.py": pairs.PYTHON_CHECKER}
    sources |= {"class/last.py": last, "class/half.cpp": pairs.HALF.source}
    written(tmp_path, {name: text.encode() for name, text in sources.items()})
    written(tmp_path / "tests", pairs.files(False))
    options = "--against", "brute.py", "--generator", "gen.py", "--tests", "16", "--checker", "c.py"
    assert cli("stress", "class/last.py", *options, cwd=tmp_path).returncode == 0
    done = cli("stress", "class/half.cpp", *options, cwd=tmp_path)
    assert done.stdout.startswith("Partially correct\nThe checker says: bad pair")
    sheet = json.loads(cli("grade", "tests", "class", "--json", cwd=tmp_path).stdout)
    assert [(row["name"], row["score"]) for row in sheet["students"]] == [
        ("half", 70),
        ("last", 100),
    ]


def test_a_setting_that_cannot_be_honoured_gives_no_verdict(judge):
    status, judged = judge(ADD, TESTS | {"config.yaml": b"type: interactive\ninteractor: i.cpp"})
    assert (status, judged.keys()) == (2, {"error"})


def test_a_test_with_no_answer_gives_no_verdict(judge):
    status, judged = judge(ADD, TESTS | {"add3.in": b"2 2\n"})
    assert (status, judged["verdict"], judged["score"]) == (2, "incomplete", None)
    assert judged["tests"][2]["actual"] == "4\n"


def test_a_time_out_on_a_large_input_is_a_time_out(judge):
    large = {"1.in": b"1 " * 2**20, "1.out": b"0"}
    assert judge("while True: pass", large, "--time-limit", "200")[1]["verdict"] == "time_limit"


def test_a_large_answer_is_judged_whole_and_shown_by_its_ends(judge):
    lines = b"".join(b"%d\n" % k for k in range(500_000))
    tests = {"1.in": b"500000", "1.out": lines, "2.in": b"499999", "2.out": lines}
    _, judged = judge("print('\\n'.join(map(str, range(int(input())))))", tests)
    assert verdicts(judged) == ["accepted", "wrong_answer"]
    assert judged["tests"][1]["difference"]["expected"]["line"] == 500_000
    assert len(json.dumps(judged)) < 10_000 and judged["tests"][0]["expected"].endswith("499999\n")


@pytest.mark.parametrize("command", ["judge a.py tests", "grade tests class"])
def test_a_full_disk_is_no_verdict(tmp_path, monkeypatch, capsys, command):
    written(tmp_path, {"a.py": ADD.encode(), "class/a.py": ADD.encode()})
    written(tmp_path / "tests", TESTS)
    monkeypatch.chdir(tmp_path)
    full = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: full)
    assert main([*command.split(), "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["error"]["code"] == "host.disk_full"


def test_the_comparison_is_told_in_words(judge):
    _, judged = judge(ADD, TESTS, "--compare", "1e-6,ignore-case")
    assert "word by word, ignoring case, with a tolerance of 1e-6." in said(judged)
    assert any("忽略大小写，允许误差 1e-6" in remark["zh"] for remark in judged["remarks"])


def test_the_rows_in_words(tmp_path):
    written(tmp_path, {"a.py": b"print('\\x1b[2J' if input()[0] == '5' else 3)", **TESTS})
    text = cli("judge", "a.py", ".", cwd=tmp_path).stdout
    assert "add10  line 1: 3, expected -1\n" in text and "\x1b" not in text
    assert text.endswith("Wrong answer\nScore: 33.33 of 100\n")


def test_loose_files_are_tests_and_an_input_brings_its_answer(tmp_path):
    written(tmp_path, {"add.py": ADD.encode(), **TESTS})

    def rows(*names):
        judged = json.loads(cli("judge", "add.py", *names, "--json", cwd=tmp_path).stdout)
        return [(row["name"], row["verdict"]) for row in judged["tests"]]

    assert rows("add10.in") == [("add10", "accepted")]
    assert rows("add2.in", "add1.ans", "add1.in") == [("add1", "accepted"), ("add2", "accepted")]


def test_loose_files_of_one_name_in_two_folders_are_not_mixed(tmp_path):
    files = {"subtask1/1.in": b"1 2", "subtask1/1.ans": b"3"}
    files |= {"subtask2/1.in": b"2 2", "subtask2/1.ans": b"5"}
    written(tmp_path, {"add.py": ADD.encode(), **files})
    done = cli("judge", "add.py", *files, "--json", cwd=tmp_path)
    assert verdicts(json.loads(done.stdout)) == ["accepted", "wrong_answer"]


def test_an_empty_answer_is_pointed_out(judge):
    _, judged = judge(ADD, {**TESTS, "add2.ans": b""})
    assert verdicts(judged) == ["accepted", "wrong_answer", "accepted"]
    assert "empty, so only a program that prints nothing passes: add2." in said(judged)
