"""A built-in puzzle as a problem. Its judge works on numbers, and the checker on their text."""

from collections.abc import Iterator, Mapping
from itertools import chain

from ..core.puzzle import Case, Observation, Puzzle
from . import suite
from .problem import Gap, Outcome, Problem, Subtask, Test
from .run import numbers


def problem_of(puzzle: Puzzle, seed: int) -> Problem:
    """The puzzle's tests for this seed, with its shrinking, subtasks and known mistakes."""
    judge = suite.judge_of(puzzle)
    tests = suite.tests(puzzle, seed)
    small = sorted((case for kind, case in tests if kind in ("sample", "small")), key=judge.size)
    cases: dict[str, Case] = {}

    def written(case: Case) -> str:
        text = judge.write(case)
        cases[text] = case
        return text

    def smaller(text: str) -> Iterator[str]:
        # A sample may have failed before the smaller cases of the whole range had their turn.
        return chain(small_texts, map(written, judge.smaller(cases[text])))

    def mistake(outcomes: Mapping[str, Outcome]) -> str | None:
        seen = [
            Observation(
                cases[text],
                [*map(int, expected.split())],
                None if run.fault else numbers(run.output),
                not run.fault,
            )
            for text, (_, expected, run) in outcomes.items()
        ]
        return next((name for name, explains in judge.mistakes.items() if explains(seen)), None)

    gap = judge.gap
    small_texts = [written(case) for case in small]
    return Problem(
        tests=[Test(kind, written(case)) for kind, case in tests],
        expected=lambda text: suite.right_output(puzzle, text),
        seed=seed,
        size=lambda text: judge.size(cases[text]),
        smaller=smaller,
        subtasks=[
            Subtask(label, each, [*map(written, members)])
            for label, each, members in judge.subtasks
        ],
        gap=gap and Gap(gap.name, lambda text: gap.holds(cases[text])),
        mistake=mistake,
    )
