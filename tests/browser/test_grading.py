"""Marking a class in the page, held to the command line."""

import csv
import io

import pytest

from support.access import AXE, VIOLATIONS
from support.calls import cli
from support.classes import CLASS, LAYOUTS, RIGHT, handed_in, with_files, written, zipped
from support.grading import finished, hand_in, mark
from support.host import OFFLINE_FILE
from support.links import fields_of
from support.marks import in_full
from support.problems import in_python, run
from support.programs import right
from support.visitor import eventually
from tooling.shell import ROOT

# Times, memory and a compiler's or a crash's own words are bound to differ.
COMPARED = [
    "Student",
    "Score",
    "Verdict",
    *map(str, range(1, 21)),
    "Failing input",
    "Expected",
    "File",
]


def rows_in(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def work_in(link):
    """But for the verdict that it carries, which may quote a compiler."""
    return link and fields_of("#" + link.partition("#")[2])[1] | {"returned": ""}


def column(visitor, place):
    return visitor.page.locator(f".marks tbody tr > :nth-child({place})").all_text_contents()


def choose(visitor, name):
    visitor.click(f'[data-student="{name}"] button')
    visitor.reads("[data-testid=student] h3", name)


@pytest.mark.parametrize(
    ("layout", "names"),
    [in_full(layout, list(CLASS)) for layout in LAYOUTS],
    ids=lambda given: given if isinstance(given, str) else len(given),
)
def test_the_page_and_the_command_line_give_the_same_rows(at, tmp_path, layout, names):
    visitor, files = at("#/fill/grade"), handed_in(layout, names)
    folder = written(tmp_path / "class", files)
    if layout == "task folders":
        visitor.page.set_input_files("[data-testid=class-folder]", folder)
    else:
        visitor.choose_file("class-files", "一班.zip", zipped(files))
    mark(visitor)
    in_page = rows_in(visitor.download("grade-csv"))
    cli("grade", "fill", folder, "--csv", tmp_path / "a.csv")
    native = rows_in((tmp_path / "a.csv").read_bytes())
    assert len(native) == len(names)
    for ours, theirs in zip(in_page, native, strict=True):
        assert [ours[key] for key in COMPARED] == [theirs[key] for key in COMPARED]
        assert work_in(ours["Link"]) == work_in(theirs["Link"])
        if ours["Verdict"] in ("Accepted", "Wrong answer", "No entry"):
            assert (ours["Printed"], ours["Diagnosis"]) == (theirs["Printed"], theirs["Diagnosis"])

    choose(visitor, "<i>tags")
    visitor.reads("actual", "<img src=x>")
    assert not visitor.count("[data-testid=sheet] :is(i, img)")
    assert "&lt;i&gt;tags" in visitor.download("grade-report").decode()
    visitor.js(AXE)
    assert visitor.js(VIOLATIONS) == []
    visitor.click("sort-1")
    scores = [*map(int, column(visitor, 2))]
    assert scores == sorted(scores, reverse=True) and scores[0] == 100

    visitor.click("group-explain")
    visitor.sees("judge-input", "4 5\n", "value")
    visitor.page.go_back()
    choose(visitor, "李四")
    visitor.reads("remarks", "tripled from the square")
    visitor.click("student-link")
    visitor.sees("returned-output", "2736\n")
    visitor.sees("trial-input", "4 5\n", "value")
    assert visitor.js("() => scrollY") == 0
    visitor.reads("code", "SQUARE[n] * factor")


@pytest.mark.full
def test_the_strict_switch_marks_everyone_again(visitor, host):
    # It must end at once on an empty standard input, or each test would cost the time limit.
    no_files = RIGHT.replace("int n, m;", "int n = 1, m = 1;")
    files = {"a/game/game.cpp": no_files.encode(), "b/game/game.cpp": with_files(RIGHT).encode()}
    visitor.open(host.url + "#/fill/grade")
    hand_in(visitor, files)
    mark(visitor)
    for scores in (["100", "100"], ["0", "100"], ["100", "100"]):
        eventually(lambda: column(visitor, 2), scores.__eq__)
        finished(visitor)
        visitor.click("strict-files")


@pytest.mark.full
def test_stop_keeps_rows_and_a_doubt_is_no_zero(visitor, host):
    rope = "#include <ext/rope>\n" + with_files(RIGHT)
    hang = b"int main() { for (volatile int i = 0;; i = 1) {} }"
    files = {"a.cpp": rope.encode(), "b.cpp": RIGHT.encode(), "c.cpp": hang}
    visitor.open(host.url + "#/fill/grade")
    hand_in(visitor, files)
    visitor.click("resume")
    eventually(lambda: column(visitor, 2), ["?", "100", "–"].__eq__)
    visitor.click("[data-testid=check-progress] button")
    visitor.reads("resume", "other 1")
    visitor.click("tab-solve")
    visitor.click("tab-grade")
    choose(visitor, "b")
    visitor.click("mark-again")
    visitor.get("check-progress")
    finished(visitor)
    assert column(visitor, 2) == ["?", "100", "–"]

    visitor.choose_file("class-files", "a.zip", b"not a zip")
    visitor.reads("error", "cannot be read as a zip")
    assert column(visitor, 2) == ["?", "100", "–"]


@pytest.mark.full
def test_without_a_compiler_python_is_still_marked(visitor):
    visitor.open(OFFLINE_FILE + "#/fill/grade")
    files = {"a.cpp": RIGHT.encode(), "b.py": right("fill", "py").encode()}
    hand_in(visitor, files)
    mark(visitor)
    assert column(visitor, 2) == ["–", "100"]
    visitor.reads("error", "runs only Python")
    choose(visitor, "a")
    visitor.reads("[data-testid=student] [data-testid=error]", "runs only Python")


@pytest.mark.full
def test_a_visitors_problem_is_marked_by_its_programs_or_on_given_tests(visitor, host):
    visitor.open(host.url + "#/own/stress")
    in_python(visitor)
    examples = ROOT / "site/src/problem/examples/stairs"
    entries = {"ann.py": "brute.py", "bob.py": "solution.py"}
    files = {name: (examples / source).read_bytes() for name, source in entries.items()}
    visitor.click("tab-grade")
    hand_in(visitor, files)
    mark(visitor)
    assert column(visitor, 3) == ["Accepted", "Wrong answer"]
    choose(visitor, "bob")
    visitor.reads("student", "Smallest failing input")
    failing = visitor.get("counterexample")

    tests = {"t1.in": b"5 1\r\n3\r\n", "t1.out": b"2", "t2.in": b"1 0\n", "t2.ans": b"7\n"}
    visitor.choose_file("tests-files", "data.zip", zipped(tests))
    visitor.reads("tests-used", "you gave: 2")
    visitor.get("old-marks")
    visitor.click("mark-all")
    eventually(lambda: column(visitor, 2)[:1] == ["50"])
    finished(visitor)
    assert failing != visitor.get("counterexample")
    assert not visitor.count("old-marks")
    failing = visitor.get("counterexample")
    visitor.click("student-link")
    visitor.sees("returned-input", failing)
    assert run(visitor) == "wrong_answer"
    visitor.fill("code", "print(7)")
    assert run(visitor) == "accepted"


def test_the_first_screen_leads_to_check_and_to_your_problem(at):
    for signpost, tab in (("to-check", "tab-check"), ("to-own", "tab-start")):
        visitor = at("#/mines")
        visitor.click(signpost)
        visitor.sees(tab, "page", "aria-current")
