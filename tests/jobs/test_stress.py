"""Who is blamed, what is compared, and what runs first."""

import json

import pytest

from gridcount import InputError
from gridcount.jobs.packing import Packing
from gridcount.jobs.stress.findings import findings
from gridcount.problem.comparing import read_comparison
from gridcount.problem.limits import MOST_CASES, MOST_SOURCE
from gridcount.problem.model import Code
from gridcount.problem.stored import problem_from
from support.in_process import case, finished, problem_with, stress

DOUBLE = "print(2 * int(input()))"
SQUARE = "print(int(input()) ** 2)"
DRAW = "import random\nprint(random.randint(0, 99))"


def found(*programs, **options):
    return findings(stress(programs, **options))


def test_a_right_solution_is_accepted_on_no_more_than_was_tried():
    report = found(DOUBLE, DOUBLE, "import random\nprint(random.randint(1, 12))", tests=1000)
    assert (report["verdict"], report["distinct"]) == ("accepted", 12)
    assert "all 12 different" in report["remarks"][0]["en"] and report["ran"] < 1000


@pytest.mark.parametrize(
    ("brute", "generator", "program", "kind"),
    [
        ("print(1 // (int(input()) < 50))", DRAW, "brute", "runtime_error"),
        ("input()", DRAW, "brute", "no_output"),
        ("print(7)", DRAW, "brute", "same_output"),
        (DOUBLE, "print(1 // 0)", "generator", "runtime_error"),
        (DOUBLE, "import random", "generator", "no_output"),
        (DOUBLE, "print(4)", "generator", "same_output"),
    ],
)
def test_a_fault_of_another_program_is_not_the_solutions(brute, generator, program, kind):
    solution = "print(int(int(input()) < 50))" if "50" in brute else DOUBLE
    report = found(solution, brute, generator)
    assert (report["fault"]["program"], report["fault"]["kind"]) == (program, kind)
    assert (report["verdict"], report["input"]) == ("not_judged", None)


def test_kept_cases_run_first_and_a_sample_checks_the_brute_force():
    report = found(SQUARE, DOUBLE, DRAW, cases=[case("2\n", "4"), case("500\n")])
    assert (report["input"], report["ran"], report["shrunk"]) == ("500\n", 0, False)
    fault = found(SQUARE, DOUBLE, DRAW, cases=[case("3\n", "9")])["fault"]
    assert (fault["kind"], fault["input"], fault["output"]) == ("wrong_sample", "3\n", "6\n")


OVERFLOWS = Code("""#include <cstdio>
int main() {
    int n; scanf("%d", &n);
    printf("%d\\n", n * 100000000);
}""")
TIMES = "print(int(input()) * 10**8)"


def test_a_brute_force_that_overflows_is_blamed_itself():
    report = found(TIMES, OVERFLOWS, DRAW)
    fault = report["fault"]
    assert (report["verdict"], fault["program"], fault["kind"]) == ("not_judged", "brute", "hazard")
    assert fault["line"] == 4 and int(fault["input"]) > 21


def test_a_brute_force_that_overflows_answers_no_pack():
    assert finished(Packing(problem_with("", OVERFLOWS, DRAW), 1, 20)).fault.kind == "hazard"


def test_an_empty_answer_is_an_answer():
    evens = "print(*range(2, int(input()) // 20, 2), end='')"
    assert found(evens, evens, DRAW)["verdict"] == "accepted"
    report = found(f"{evens}\nprint(0)", evens, DRAW)
    assert (report["verdict"], report["input"], report["expected"]) == ("wrong_answer", "0\n", "")


def test_a_crash_is_the_solutions_own_though_the_brute_force_always_says_no():
    report = found("assert int(input()) < 50\nprint('NO')", "print('NO')", DRAW)
    assert (report["verdict"], report["input"], report["fault"]) == ("runtime_error", "50\n", None)


def cases(*pairs):
    return {"cases": json.dumps([{"input": given, "output": output} for given, output in pairs])}


@pytest.mark.parametrize("blank", ["\xa0", "\u3000", " \u200b"])
def test_a_pasted_answer_has_plain_blanks(blank):
    tests = problem_from(cases(("3", f"3{blank}3{blank}"))).tests
    assert found("print(*[input()] * 2)", cases=tests)["verdict"] == "accepted"


def test_two_samples_may_have_one_input():
    tests = problem_from(cases(("3", ""), ("3\n", "6"), ("3", "6 "))).tests
    assert found(DOUBLE, DOUBLE, DRAW, cases=tests)["verdict"] == "accepted"
    with pytest.raises(InputError, match="#1 and #2 have the same input"):
        problem_from(cases(("3", "6"), ("3", "7")))


def packed(sample, way="lines"):
    return finished(Packing(problem_with("", DOUBLE, DRAW, compare=way, tests=[sample]), 1, 6))


def test_no_pack_is_answered_by_a_brute_force_that_fails_a_sample():
    sample = case("3\n", "6.0000001")
    assert packed(sample).fault[1:3] == ("wrong_sample", "3\n")
    assert packed(sample, "1e-6").fault is None


def test_a_pack_has_the_cases_and_then_different_tests_with_their_answers():
    tests = packed(case("5000\n")).problem().tests
    pairs = {int(test.input.read()): int(test.answer.read()) for test in tests}
    assert [test.name for test in tests] == [f"test{k}" for k in range(1, 7)]
    assert len(pairs) == 6 and 5000 in pairs
    assert all(answer == 2 * given for given, answer in pairs.items())


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: stress([DOUBLE, "#" * (MOST_SOURCE + 1), DRAW]), "own.long_source"),
        (lambda: stress([DOUBLE, DOUBLE, " \n"]), "own.no_source"),
        (lambda: problem_from(cases(*[("1", "")] * (MOST_CASES + 1))), "own.many_cases"),
        (lambda: problem_from(cases(("1" * (2**20 + 1), ""))), "own.long_case"),
        (lambda: read_comparison("2"), "problem.comparison"),
    ],
)
def test_past_a_limit_it_refuses(call, code):
    with pytest.raises(InputError) as caught:
        call()
    assert caught.value.code == code
