"""Who is blamed, what is compared, and what runs first."""

import pytest

from gridcount import InputError
from gridcount.own.comparing import read_comparison
from gridcount.own.findings import findings
from gridcount.own.packing import Packing
from gridcount.own.programs import MOST_SOURCE, ROLES, source_for
from gridcount.own.stored import MOST_CASES, checked_cases
from gridcount.own.supply import Case
from support.in_process import finished, runners_for, stress

DOUBLE = "print(2 * int(input()))"
SQUARE = "print(int(input()) ** 2)"
DRAW = "import random\nprint(random.randint(0, 99))"


def found(*programs, **options):
    sources = {role: source_for(role, text) for role, text in zip(ROLES, programs, strict=True)}
    return findings(stress(runners_for(*programs), **options), sources)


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
    report = found(SQUARE, DOUBLE, DRAW, cases=[Case("2\n", "4"), Case("500\n")])
    assert (report["input"], report["ran"], report["shrunk"]) == ("500\n", 0, False)
    fault = found(SQUARE, DOUBLE, DRAW, cases=[Case("3\n", "9")])["fault"]
    assert (fault["kind"], fault["input"], fault["output"]) == ("wrong_sample", "3\n", "6\n")


@pytest.mark.parametrize(
    ("output", "expected", "accepted_by"),
    [
        ("1 2 \r\n\n", "1 2\n", {"lines", "tokens", "1e-6"}),
        ("1\n2", "1 2", {"tokens", "1e-6"}),
        ("0.3333333", "0.33333333333", {"1e-6"}),
        ("1000000.5", "1000000", {"1e-6"}),
        ("0.33334", "0.33333", set()),
        ("nan", "1", set()),
        ("1e999", "2e999", set()),
        ("1", "1 2", set()),
    ],
)
def test_the_three_ways_to_compare(output, expected, accepted_by):
    for way in ("lines", "tokens", "1e-6"):
        comparison = read_comparison(way)
        assert (not comparison.differs(output, expected)) == (way in accepted_by)
        assert (comparison.difference(output, expected) is None) == (way in accepted_by)


@pytest.mark.parametrize("way", ["lines", "tokens"])
def test_the_first_difference_is_marked_however_deep(way):
    expected = ("1 " * 2000 + "1\n") * 200
    difference = read_comparison(way).difference(expected[:-4] + "77 1\n", expected)
    actual = difference["actual"]
    assert (actual["marked"], actual["line"], actual["column"]) == ("77", 200, 3999)
    assert difference["expected"]["marked"] == "1" and len(actual["before"]) < 200


def packed(case, way="lines"):
    return finished(Packing(1, 6, read_comparison(way), [case]), runners_for("1", DOUBLE, DRAW))


def test_no_pack_is_answered_by_a_brute_force_that_fails_a_sample():
    sample = Case("3\n", "6.0000001")
    assert packed(sample).fault[:3] == ("brute", "wrong_sample", "3\n")
    assert packed(sample, "1e-6").fault is None


def test_a_pack_has_the_cases_and_then_different_tests_with_their_answers():
    files = packed(Case("5000\n")).files()
    pairs = {int(files[f"test{k}.in"]): int(files[f"test{k}.out"]) for k in range(1, 7)}
    assert len(files) == 2 * len(pairs) == 12 and pairs[5000] == 10_000
    assert all(answer == 2 * given for given, answer in pairs.items())


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: source_for("brute", "#" * (MOST_SOURCE + 1)), "own.long_source"),
        (lambda: source_for("generator", " \n"), "own.no_source"),
        (
            lambda: checked_cases([{"input": "1", "output": ""}] * (MOST_CASES + 1)),
            "own.many_cases",
        ),
        (lambda: checked_cases([{"input": "1" * (2**20 + 1), "output": ""}]), "own.long_case"),
        (lambda: read_comparison("2"), "own.comparison"),
    ],
)
def test_past_a_limit_it_refuses(call, code):
    with pytest.raises(InputError) as caught:
        call()
    assert caught.value.code == code
