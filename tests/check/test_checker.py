"""The checker itself, on programs that are plain functions."""

from contextlib import suppress

import pytest

from gridcount import registry
from gridcount.check import checker as module
from gridcount.check.checker import Checker
from gridcount.check.report import report
from gridcount.check.run import Run, verdict
from gridcount.check.suite import as_output
from gridcount.check.suite import tests as suite_of


def check(name, is_wrong, fault=Run("-1")):  # noqa: B008
    puzzle = registry.puzzle(name)
    checker = Checker(puzzle, 1)
    inputs = checker.inputs()
    with suppress(StopIteration):
        text = next(inputs)
        while True:
            right = Run(as_output(puzzle.solve(text, puzzle.modulus, {})))
            text = inputs.send(fault if is_wrong(*map(int, text.split())) else right)
    return report(checker)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("9\n1", "accepted"),
        ("9 \t\r\n1  \n\n\n", "accepted"),
        (" 9\n1\n", "wrong_answer"),
        ("9 1\n", "wrong_answer"),
        ("9\n\n1\n", "wrong_answer"),
        ("09\n1\n", "wrong_answer"),
        ("", "wrong_answer"),
    ],
)
def test_outputs_are_compared_as_judges_do(output, expected):
    assert verdict(Run(output), "9\n1\n") == expected


def test_the_tests_cover_whole_small_ranges_and_stay_within_the_judges_limits():
    mines, fill, robots = (
        {case for _, case in suite_of(registry.puzzle(name), 1)}
        for name in ("mines", "fill", "robots")
    )
    assert sum(len(case) == 4 for case in mines) == 4**4 and max(map(len, mines)) == 10_000
    assert {(n, m) for n in range(1, 9) for m in range(1, 10)} < fill
    assert max(fill) == (8, 10**6) and max(m for _, m in fill) == 10**6
    assert {(n,) for n in range(101)} < robots and max(map(max, robots)) == 100


@pytest.mark.parametrize(
    ("name", "is_wrong", "smallest"),
    [
        ("mines", lambda n, *_: n > 1000, "1001\n" + "0 " * 1000 + "0\n"),
        ("mines", lambda n, *clues: n > 6 and 3 in clues, "7\n0 0 0 0 0 0 3\n"),
        ("fill", lambda n, m: n > 2 and m > 65_535, "3 65536\n"),
        ("robots", lambda *queries: len(queries) > 30, "0\n" * 31),
        ("robots", lambda *queries: len(queries) > 1 and queries[-1] > 40, "0\n41\n"),
    ],
    ids=range(5),
)
def test_large_failures_shrink(name, is_wrong, smallest):
    found = check(name, is_wrong)
    assert (found["input"], found["minimal"], found["mistake"]) == (smallest, True, None)


def test_shrinking_that_runs_out_of_time_says_so():
    slow = Run(fault="time_limit", seconds=module.MOST_SHRINK_SECONDS)
    found = check("fill", lambda _, m: m > 100_000, slow)
    assert (found["verdict"], found["minimal"]) == ("time_limit", False)


@pytest.mark.parametrize(
    ("is_wrong", "score"),
    [
        (lambda n, m: False, 100),
        (lambda n, m: True, 0),
        (lambda n, m: max(n, m) > 3, 20),
        (lambda n, m: n > 2, 30),
        (lambda n, m: n > 3, 65),
        (lambda n, m: m > 8, 35),
    ],
)
def test_subtask_scores(is_wrong, score):
    subtasks = check("fill", is_wrong)["subtasks"]
    assert sum(subtask["points"] for subtask in subtasks if subtask["passed"]) == score


@pytest.mark.parametrize("name", ["mines", "fill", "robots"])
def test_no_mistake_is_named_for_nonsense_or_one_stray_failure(name):
    assert check(name, lambda *_: True, Run("0"))["mistake"] is None
    stray = {"mines": (3, 1, 1, 1), "fill": (5, 2), "robots": (57,)}[name]
    found = check(name, lambda *numbers: numbers == stray)
    assert (found["verdict"], found["mistake"]) == ("wrong_answer", None)
