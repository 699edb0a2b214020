"""A whole contest: its settings, its totals, what is refused, and what is handed back."""

import io
import json
import shlex
import zipfile

import pytest

from gridcount import InputError
from gridcount.classes import views
from gridcount.classes.contest import Rules, contest_of
from gridcount.classes.exam import set_exam
from gridcount.classes.marking import mark
from gridcount.problem.files import File
from gridcount.problem.formats.lemon import read_contest
from gridcount.programs.results import TIME_LIMIT, Result
from support import contest
from support.calls import ask, cli, dropped, value
from support.classes import written, zipped
from support.contest import case, cdf, cpp, data, task
from support.in_process import carried_out
from support.links import fields_of
from support.rolls import roll_of
from tooling.shell import ROOT

SUM = "print(sum(map(int, input().split())))"
STREAMS = {"standardInputCheck": True, "standardOutputCheck": True}
SUMS = {f"add/add{n}": (f"{n} {n}", 2 * n) for n in range(1, 5)}
ADD = task("add", *(case(25, name) for name in SUMS), **STREAMS)


def graded(folder, files, *args, status=0):
    written(
        folder,
        {path: each if isinstance(each, bytes) else each.encode() for path, each in files.items()},
    )
    done = cli("grade", *args, "--json", cwd=folder)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout) | {"said": done.stderr}


def scores(sheet):
    return {
        row["name"]: {name: cell["score"] for name, cell in row["problems"].items()}
        for row in sheet["students"]
    }


def tasks_of(files):
    return read_contest([File.of(path, content) for path, content in files.items()], {})[1]


def test_the_totals_are_those_that_the_rules_give(tmp_path):
    options = ("--sort", "rank", "--handouts", "out", "--csv", "marks.csv")
    sheet = graded(tmp_path, contest.files(), "mock", *options)
    rows = {row["name"]: row for row in sheet["students"]}
    assert scores(sheet) == contest.SCORES and sheet["title"] == contest.TITLE
    assert {name: row["score"] for name, row in rows.items()} == contest.TOTALS
    assert [(name, row["rank"]) for name, row in rows.items()] == [*contest.RANKS.items()]
    assert {*contest.STRAYS} <= {*sheet["unused"]}
    lines = (tmp_path / "marks.csv").read_text(encoding="utf-8")
    assert f"\n'007,168,2,50,48,40,30,{contest.TITLE},{sheet['date']}," in lines

    add, big = (rows["007"]["problems"][name] for name in ("add", "big"))
    assert (add["marks"], add["standard"]) == (["AC"] * 4 + ["WA", "–"], "C++14")
    assert [each["score"] for each in add["subtasks"]] == [20, 30, 0]
    route, fields = fields_of(add["link"])
    assert route == "own/judge" and json.loads(fields["cases"])[0]["input"] == fields["trial"]
    assert value(None, "classes.returned", text=fields["returned"])["actual"] == "-294967296\n"

    assert big["needs_file"] and not add["needs_file"] and len(big["link"]) < 3000
    assert "too long for the link, so give each their file too: 007." in sheet["said"]
    handout = zipfile.ZipFile(tmp_path / "out/007.zip")
    assert handout.read("big/big.in") == (tmp_path / "mock/data/big/big2.in").read_bytes()
    assert "甲" not in handout.read("report.html").decode()


def test_the_page_gets_the_same_from_its_views_and_marks_only_what_changed():
    files = {"k/a.cdf": cdf(ADD)} | {f"k/{path}": each for path, each in data(SUMS).items()}
    files |= {"k/source/甲/add.py": SUM.encode(), "k/source/乙/add.py": b"print(4)"}
    subject = {
        "fields": {},
        "files": [],
        "name": "",
        "strict": None,
        "standard": "",
        "checkers": {},
    }

    def finished(work):
        carried_out(work.job)
        return work.standing()

    def keys(files):
        lots = [dropped({"k.zip": zipped(files)})]
        [paper] = finished(views.contest(subject, lots))["papers"]
        students = value(None, "classes.roll", lots=lots, papers=[paper], corrections=[])[
            "students"
        ]
        return lots, paper, students, [each["entries"]["add"]["key"] for each in students]

    lots, paper, students, before = keys(files)
    marks = {
        entry["key"]: finished(views.mark(subject, lots, [], paper, entry))["mark"]
        for entry in (each["entries"]["add"] for each in students)
    }
    known = {"papers": [paper], "students": students, "marks": marks}
    marked = json.dumps({"title": "k", "date": "2026-10-17", **known})
    assert scores(value(None, "classes.sheet", marked=marked)) == {
        "甲": {"add": 100},
        "乙": {"add": 25},
    }
    assert (
        value(None, "classes.export", marked=marked, form="xlsx")["name"]
        == "k marks 2026-10-17.xlsx"
    )
    handout = value(
        None,
        "classes.handout",
        subject=subject,
        lots=lots,
        generated=[],
        marked=marked,
        student="乙",
    )
    assert zipfile.ZipFile(io.BytesIO(handout["data"])).read("add/add.in") == b"1 1\n"

    assert keys(files)[3] == before
    after = keys(files | {"k/source/乙/add.py": b"print(6)"})[3]
    assert after[0] == before[0] and after[1] != before[1]
    assert not {*keys(files | {"k/data/add/add1.ans": b"3\n"})[3]} & {*before}


@pytest.mark.full
def test_with_no_contest_file_each_folder_is_a_task_under_the_rule_on_files(tmp_path):
    opens = (
        'a, b = map(int, open("{0}.in").read().split())\nprint(a {1} b, file=open("{0}.out", "w"))'
    )
    tests = {"add/1-1": ("1 2", 3), "add/1-2": ("2 2", 5), "mul/1": ("2 3", 6), "mul/2": ("0 1", 0)}
    files = data(tests) | {
        "source/a/add.py": opens.format("add", "+"),
        "source/a/mul/mul.py": opens.format("mul", "*"),
        "source/b/add.py": SUM,
        # It wins a test without reading anything, as it would in Lemon.
        "source/b/mul.py": 'print(0, file=open("mul.out", "w"))',
    }
    right = {"add": 50, "mul": 100}
    assert scores(graded(tmp_path, files, ".")) == {"a": right, "b": {"add": 0, "mul": 50}}
    lenient = graded(tmp_path, {}, ".", "--no-strict-files")
    assert scores(lenient) == {"a": right, "b": {"add": 50, "mul": 50}}
    assert scores(graded(tmp_path, {}, ".", "--name", "mul"))["a"] == {"mul": 100}


@pytest.mark.parametrize("form", ["{}/1", "{}1"])
def test_the_tests_of_two_problems_are_two_problems(tmp_path, form):
    files = data({form.format("add"): ("1 2", 3), form.format("mul"): ("2 3", 6)})
    files |= {"class/a/add.py": SUM, "class/a/mul.py": "print(6)", "class/b/add.py": SUM}
    assert scores(graded(tmp_path, files, "data", "class")) == {
        "a": {"add": 100, "mul": 100},
        "b": {"add": 100, "mul": 0},
    }


@pytest.mark.full
def test_a_task_that_cannot_be_judged_is_never_a_zero(tmp_path):
    checked = task("odd", case(7, "add/add1"), case(9, "add/add2"), **STREAMS)
    checked |= {"comparisonMode": 4, "specialJudge": "add/spj.exe"}
    files = {"a.cdf": cdf(ADD, checked), **data(SUMS), "data/add/spj.exe": b"MZ"}
    files |= {"source/a/add.py": SUM, "source/a/odd.py": SUM, "source/b/add.py": "print(2)"}
    sheet = graded(tmp_path, files, ".", status=2)
    assert scores(sheet) == {"a": {"add": 100, "odd": None}, "b": {"add": 25, "odd": None}}
    assert [(row["score"], row["score_text"], row["rank"]) for row in sheet["students"]] == [
        (None, "≥100", 1),
        (None, "≥25", 2),
    ]
    assert "spj.exe" in sheet["said"] and "--task-checker odd FILE" in sheet["said"]

    # It gives 7 whatever the test is worth, so it must be told the truth.
    checker = {"../checker.py": 'import sys\nprint(7, file=open(sys.argv[5], "w"))'}
    sheet = graded(tmp_path / "data", checker, "../a.cdf", "--task-checker", "odd", "../checker.py")
    assert scores(sheet)["a"] == {"add": 100, "odd": 14}


def test_a_standard_can_be_chosen_and_is_shown(tmp_path):
    newer = cpp(f"std::gcd(1, 1); {contest.ADD}", head='#include <numeric>\n#include "my.h"')
    files = {"a.cdf": cdf(ADD), **data(SUMS), "source/a/add.cpp": newer, "source/a/my.h": "int x;"}
    [row] = graded(tmp_path, files, ".", "--std", "c++17")["students"]
    assert (row["score"], row["standard"]) == (100, "C++17")


def test_a_refusal_names_each_reading_and_the_option_that_settles_it(tmp_path):
    files = data(SUMS) | {f"class/{path}": SUM for path in ("a/add.py", "x y/甲.py", "x y/乙.py")}
    refused = graded(tmp_path, files, "data", "class", status=2)
    assert refused["error"]["code"] == "grade.questions" and "students" not in refused
    one, several = (line.partition(": ")[2] for line in refused["said"].splitlines()[1:3])
    assert one == '--folder "class/x y" student'
    options = [*shlex.split(several), "--rename", "x y 甲", "甲", "--rename", "a", ""]
    assert scores(graded(tmp_path, {}, "data", "class", *options)).keys() == {"甲", "x y 乙"}
    late = cli("grade", "data", "class/a", "class/a/add.py", "--roll", cwd=tmp_path)
    assert (
        late.returncode == 2 and "--whose add.py NAME" in late.stderr and "a/add.py" in late.stdout
    )


@pytest.mark.parametrize(
    ("settings", "code", "place"),
    [
        ({"taskType": 2}, "lemon.task_type", "tasks[2].taskType"),
        ({"comparisonMode": 2}, "lemon.diff", "tasks[2].comparisonMode"),
        ({"comparisonMode": 9}, "formats.not_whole", "tasks[2].comparisonMode"),
        ({"subFolderCheck": "maybe"}, "formats.not_flag", "tasks[2].subFolderCheck"),
        ({"inputFileName": "../x"}, "lemon.file_name", "tasks[2].inputFileName"),
        ({"testCases": [case(5, "add1")]}, "lemon.missing", "testCases[1].inputFiles[1]"),
        ({"testCases": [case(5, "add/add1", needs=[1])]}, "lemon.dependency", "testCases[1]"),
        ({"testCases": [case(5, "add/add1") | {"outputFiles": []}]}, "lemon.unpaired", "[1]"),
        ({"testCases": [case(5, "add/add1", milliseconds=1)]}, "formats.not_time", "timeLimit"),
    ],
)
def test_a_bad_setting_is_named_and_stops_only_its_task(settings, code, place):
    good, bad = tasks_of(
        {"a.cdf": cdf(ADD, task("b", case(5, "add/add1")) | settings), **data(SUMS)}
    )
    assert not good.obstacle and bad.obstacle.code == code
    assert all(place in bad.obstacle.message(language) for language in ("en", "zh"))


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"a.cdf": b"\x20\x11\x11\x27\0\0"}, "lemon.binary"),
        ({"a.cdf": b"{\n,"}, "formats.bad_syntax"),
        ({"a.cdf": cdf()}, "lemon.no_tasks"),
        ({"a.cdf": cdf(ADD), "b.cdf": cdf(ADD)}, "lemon.two_contests"),
        ({}, "lemon.no_contest"),
    ],
)
def test_what_is_no_contest_is_refused(files, code):
    with pytest.raises(InputError) as caught:
        tasks_of(files | data(SUMS))
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("mode", "answer", "right", "wrong"),
    [
        (0, "1 2\n3\n", "1 2\r\n3", "1 2 \n3\n"),
        (0, "1\n", "1\n", "1 \n"),
        (1, "1 2\n3\n", "1  2 \n3", "1 2 3\n"),
        (3, "10000 0.5\n", "10010\n0.501", "10011 0.5\n"),
    ],
)
def test_lemons_comparisons(mode, answer, right, wrong):
    [read] = tasks_of({"a.cdf": cdf(ADD | {"comparisonMode": mode}), **data(SUMS)})
    comparison = read.problem.comparison
    assert not comparison.difference(right, answer) and comparison.difference(wrong, answer)


def marked_by(function, *cases, cores=1):
    """The mark of a program that `function` stands in for."""
    tests = {f"add/add{n}": (n, n) for n in range(1, 9)}
    tasks = tasks_of({"a.cdf": cdf(task("add", *cases, **STREAMS)), **data(tests)})
    exam, paper = carried_out(set_exam(contest_of("", tasks, Rules()).exams[0]))
    [student] = roll_of({"a.py": b"pass"}, papers=[paper])["students"]
    return carried_out(
        mark(exam, paper, student["entries"]["add"], lambda: cores), {"pass": function}
    )


@pytest.mark.parametrize("cores", [1, 3])
def test_only_the_tests_that_can_change_no_points_are_skipped(cores):
    def wrong_on_two(given):
        return Result("0" if given == "2\n" else given)

    names = [f"add/add{n}" for n in range(1, 9)]
    cases = case(10, *names[:4]), case(20, *names[4:6], needs=[1]), case(70, names[3], *names[6:])
    found = marked_by(wrong_on_two, *cases, cores=cores)
    assert (found["score"], " ".join(found["marks"])) == (70, "AC WA – AC – – AC AC")


def test_a_program_that_seems_to_loop_is_run_on_every_test_that_counts():
    def ends_on_the_last(given):
        return Result(given) if given == "8\n" else Result(fault=TIME_LIMIT)

    found = marked_by(ends_on_the_last, *(case(5, f"add/add{n}") for n in range(1, 9)))
    assert (found["score"], found["marks"]) == (5, ["TLE"] * 7 + ["AC"])


def test_a_returned_verdict_of_version_1_still_opens_and_a_damaged_one_does_not():
    text = (ROOT / "tests/frozen/returned-v1.json").read_text(encoding="utf-8")
    assert value(None, "classes.returned", text=text)["score_text"] == "50"
    for damage in ({"version": 2}, {"remarks": "x"}, {"headline": None}):
        reply = ask(None, "classes.returned", text=json.dumps(json.loads(text) | damage))
        assert reply["error"]["code"] == "grade.bad_verdict"
