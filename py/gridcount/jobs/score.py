"""A score as it is reported: subtask by subtask, and test by test."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ..problem.model import Problem, Subtask
from ..problem.scoring import Shares, as_number, as_passed_or_failed, score_of, subtasks_of
from ..programs.results import CANNOT_TELL, FINISHED, MARKS, NOT_JUDGED
from .judge import Judgement

OPEN = (NOT_JUDGED, CANNOT_TELL, FINISHED)
"""Verdicts that count neither for a program nor against it."""


class TestResult(TypedDict):
    """`mark` is the verdict as judges shorten it. `input` may be just the name again."""

    name: str
    input: str
    verdict: str
    mark: str


class SubtaskResult(TypedDict):
    """`score` of its `points` are won. `passed` is None while that hangs on an open test."""

    label: str
    points: float
    score: float
    passed: bool | None
    rule: str
    needs: list[str]
    tests: list[TestResult]


class Scored(NamedTuple):
    """`score` is None while an open test could add to what is `won`."""

    subtasks: list[SubtaskResult]
    score: float | None
    won: float
    total: float


def shares_of(judgements: Mapping[str, Judgement]) -> Shares:
    """Of the tests that are not open."""
    return {name: each.share for name, each in judgements.items() if each.verdict not in OPEN}


def scored(problem: Problem, judgements: Mapping[str, Judgement], by_input: bool = False) -> Scored:
    """The score so far, from the judgements by test name. A puzzle's tests are shown `by_input`."""
    shares = shares_of(judgements)
    subtasks, tests = subtasks_of(problem), {test.name: test for test in problem.tests}
    score = score_of(subtasks, shares)
    # A subtask that is worth nothing is still passed or failed.
    whole = score_of(as_passed_or_failed(subtasks), shares).subtasks

    def test_result(name: str) -> TestResult:
        judged = judgements.get(name)
        verdict = judged.verdict if judged else NOT_JUDGED
        text = tests[name].input.read() if by_input else name
        mark = MARKS.get(verdict, MARKS[NOT_JUDGED])
        return {"name": name, "input": text, "verdict": verdict, "mark": mark}

    def subtask_result(at: int, subtask: Subtask) -> SubtaskResult:
        least, most = whole[at]
        return {
            "label": subtask.name,
            "points": as_number(subtask.points),
            "score": as_number(score.subtasks[at].least),
            "passed": True if least == 1 else None if most == 1 else False,
            "rule": subtask.rule,
            "needs": list(subtask.needs),
            "tests": [test_result(name) for name in subtask.weights],
        }

    won = as_number(score.won.least)
    return Scored(
        [subtask_result(at, subtask) for at, subtask in enumerate(subtasks)],
        won if score.won.least == score.won.most else None,
        won,
        as_number(score.total),
    )
