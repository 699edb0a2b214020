"""Your problem: from a brute force to an accepted program."""

import io
import zipfile

import pytest

from support import engines
from support.host import FULL_FILE
from support.links import link
from support.marks import in_full
from support.problems import choose, in_python
from support.visitor import eventually

DOUBLE = "print(2 * int(input()))"
DRAW = "import random\nprint(random.randint(0, 10**6))"


@pytest.fixture(scope="module")
def offline(browsers):
    with engines.visit(browsers("chromium"), offline=True) as visitor:
        visitor.open(f"{FULL_FILE}#/own")
        yield visitor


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


def test_an_examples_failure_is_shrunk_and_kept(at):
    visitor = in_python(at("#/own"))
    assert stress(visitor) == "wrong_answer"
    failure = visitor.get("counterexample")
    assert len(failure.split()) <= 4
    assert visitor.get("[data-testid=expected] mark") != visitor.get("[data-testid=actual] mark")
    visitor.sees("case-input-1", failure, "value")
    visitor.click("run-stress")
    visitor.reads("remarks", "one of the kept cases")


@pytest.mark.full
def test_a_result_is_dimmed_by_a_changed_sample_and_not_by_its_own_kept_failure(at):
    visitor = in_python(at("#/own"))
    stress(visitor)
    visitor.sees("case-input-1", visitor.get("counterexample"), "value")
    visitor.click("add-case")
    visitor.sees("case-input-2", "", "value")
    assert not visitor.count(".stale")
    visitor.fill("case-output-0", "12345")
    eventually(lambda: visitor.count(".stale"))


@pytest.mark.full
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
