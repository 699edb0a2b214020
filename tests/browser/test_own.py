"""Your problem: from a brute force to an accepted program, and keeping problems."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from support import engines
from support.host import FULL_FILE
from support.links import link
from support.marks import in_full
from support.visitor import eventually

FROZEN = Path(__file__).parents[1] / "frozen"
PROBLEM = (FROZEN / "problem-v1.json").read_bytes()
KEPT = json.loads((FROZEN / "problem-v1-kept.json").read_text(encoding="utf-8"))
DOUBLE = "print(2 * int(input()))"
DRAW = "import random\nprint(random.randint(0, 10**6))"


@pytest.fixture(scope="module")
def offline(browsers):
    with engines.visit(browsers("chromium"), offline=True) as visitor:
        visitor.open(f"{FULL_FILE}#/own")
        yield visitor


def choose(visitor, problem):
    visitor.page.select_option("[data-testid=problems]", problem)


def stress(visitor):
    visitor.click("run-stress")
    return visitor.verdict()


def own(**fields):
    return link("own/stress", **{"cases": "", "generator": DRAW, "brute": DOUBLE} | fields)


IS_IN_VIEW = """(selector) => {
    const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return top < innerHeight && bottom > 0;
}"""


@pytest.mark.full
def test_from_a_brute_force_to_a_table_a_law_and_an_accepted_program(offline):
    offline.click("tab-guess")
    choose(offline, "example:stack")
    offline.click("tab-tabulate")
    offline.click("run-tabulate")
    offline.reads("recurrence", "(n + 1)·a(n) = 2·(2·n − 1)·a(n−1)")
    eventually(lambda: not offline.count("check-progress"))
    offline.reads("next-terms", "9694845, 35357670")
    eventually(lambda: offline.js(IS_IN_VIEW, "[data-testid=table]"))
    offline.click("use-law")
    assert stress(offline) == "accepted"


@pytest.mark.parametrize(
    ("name", "sample"),
    [
        in_full("pawn", ("6 6 3 3", "6")),
        in_full("walls", ("13", "3465")),
        in_full("kings", ("3 2", "16")),
        in_full("dominoes", ("4 11", "51205")),
        in_full("stack", ("3", "5")),
    ],
)
def test_an_example_passes_its_sample_and_fails_elsewhere(offline, name, sample):
    offline.click("tab-stress")
    choose(offline, f"example:{name}")
    for side, text in zip(("input", "output"), sample, strict=True):
        offline.sees(f"case-{side}-0", text, "value")
    assert stress(offline) in ("wrong_answer", "runtime_error")
    assert offline.get("counterexample").strip() != sample[0]


def test_the_opening_example_is_shrunk_and_its_failure_is_kept(at):
    visitor = at("#/own")
    assert stress(visitor) == "wrong_answer"
    failure = visitor.get("counterexample")
    assert len(failure.split()) <= 4
    assert visitor.get("[data-testid=expected] mark") != visitor.get("[data-testid=actual] mark")
    visitor.sees("case-input-1", failure, "value")
    visitor.click("run-stress")
    visitor.reads("remarks", "one of the kept cases")


def test_a_result_is_dimmed_by_a_changed_sample_and_not_by_its_own_kept_failure(at):
    visitor = at("#/own")
    stress(visitor)
    visitor.sees("case-input-1", visitor.get("counterexample"), "value")
    visitor.click("add-case")
    visitor.sees("case-input-2", "", "value")
    assert not visitor.count(".stale")
    visitor.fill("case-output-0", "12345")
    eventually(lambda: visitor.count(".stale"))


def test_a_fault_opens_its_program_at_its_line(at):
    visitor = at(own(solution=DOUBLE, generator="n = 0\nprint(1 // n)"))
    assert stress(visitor) == "not_judged"
    visitor.sees(".cm-line.at-fault", "print(1 // n)")
    visitor.sees("role-generator", "true", "aria-pressed")


@pytest.mark.full
def test_stop_keeps_the_count_and_a_pack_has_the_brute_forces_answers(at):
    visitor = at(own(solution=DOUBLE, tests="100000", packTests="3"))
    visitor.click("run-stress")
    visitor.reads("check-progress", "different inputs")
    visitor.click("[data-testid=check-progress] button")
    visitor.reads("body main", "No failure so far")
    with zipfile.ZipFile(io.BytesIO(visitor.download("make-pack"))) as pack:
        assert len(pack.namelist()) == 6
        assert int(pack.read("test3.out")) == 2 * int(pack.read("test3.in"))


def test_pasted_terms_get_a_law_or_the_reason_for_none(at):
    visitor = at("#/own/guess")
    visitor.fill("judge-input", "f[] = {3, 7, 15, 31, 63, 127, 255};")
    visitor.reads("closed-form", "a(n) = 2^(n+1) − 1")
    visitor.fill("judge-input", "2 3 5 7 11 13 17 19 23 29 31 37")
    visitor.reads("recurrence", "No law")
    assert not visitor.count("use-law")


@pytest.mark.parametrize("way", ["file", in_full("link"), in_full("shelf")])
def test_a_frozen_problem_opens_whole(at, way):
    visitor = at(KEPT["link"] if way == "link" else "#/own/guess")
    if way == "file":
        visitor.choose_file("problem-file", "a.json", b"\xef\xbb\xbf" + PROBLEM)
    if way == "shelf":
        visitor.js("(kept) => { Object.assign(localStorage, kept) }", KEPT["storage"])
    visitor.click("tab-guess" if way == "link" else "tab-stress")
    if way == "shelf":
        choose(visitor, "mine:平方和")
    visitor.click("tab-tabulate")
    visitor.reads("next-terms", "204, 285")
    assert json.loads(visitor.download("download-problem")) == json.loads(PROBLEM)


def test_several_problems_are_kept_and_a_bad_file_costs_none(at):
    visitor = at("#/own")
    for name in ("one", "two"):
        choose(visitor, "new")
        visitor.fill("problem-name", name)
        visitor.fill("code", f"print('{name}')")
        visitor.click("save-problem")
    visitor.fill("statement", "longer")
    visitor.click("save-problem")
    visitor.reads("html body", "Saved over the problem of that name")
    choose(visitor, "mine:one")
    visitor.sees(".cm-content", "print('one')")
    visitor.choose_file("problem-file", "a.json", PROBLEM[:200])
    visitor.reads("error", "not a gridcount problem file")
    visitor.sees(".cm-content", "print('one')")
    choose(visitor, "mine:two")
    visitor.sees(".cm-content", "print('two')")
