"""The score, as a contest gives it: test by test."""

from typing import NamedTuple, TypedDict

from .checker import Checker
from .run import ACCEPTED, CANNOT_TELL, MARKS, NOT_JUDGED

# Neither may count against the program.
_OPEN = (NOT_JUDGED, CANNOT_TELL)


class TestResult(TypedDict):
    """One of the contest's tests. `mark` is the verdict as judges shorten it."""

    input: str
    verdict: str
    mark: str


class SubtaskResult(TypedDict):
    """`score` of its `points` are won. `passed` is None while that hangs on an open test."""

    label: str
    points: int
    score: int
    passed: bool | None
    tests: list[TestResult]


class Score(NamedTuple):
    """`open_points` are those of the tests that were not judged, or that the page cannot judge."""

    subtasks: list[SubtaskResult]
    won: int
    open_points: int


def score_of(checker: Checker) -> Score:
    """The score so far."""
    results: list[SubtaskResult] = []
    open_points = 0
    for label, each, inputs in checker.problem.subtasks:
        verdicts = [checker.verdict_on(text) for text in inputs]
        passed, undecided = verdicts.count(ACCEPTED), sum(map(verdicts.count, _OPEN))
        failed = len(inputs) - passed - undecided
        open_points += each * undecided
        results.append(
            {
                "label": label,
                "points": each * len(inputs),
                "score": each * passed,
                "passed": None if undecided and not failed else not failed,
                "tests": [
                    {"input": text, "verdict": verdict, "mark": MARKS[verdict]}
                    for text, verdict in zip(inputs, verdicts, strict=True)
                ],
            }
        )
    return Score(results, sum(result["score"] for result in results), open_points)
