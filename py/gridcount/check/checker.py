"""The checker. It asks for runs and is told how they went, so it never runs anything itself.

That lets one checker serve the CLI, which starts processes, and the page, which posts to a worker.
"""

from collections.abc import Generator, Iterable
from itertools import chain
from typing import NamedTuple

from ..puzzle import Case, Observation, Puzzle
from . import suite
from .run import ACCEPTED, COMPILE_ERROR, WRONG_ANSWER, Run, numbers, verdict

MOST_SHRINK_RUNS = 1500
MOST_SHRINK_SECONDS = 30


class Outcome(NamedTuple):
    """How the program did on one case."""

    verdict: str
    right: list[int]
    run: Run


class Checker:
    """What is known so far about one program."""

    def __init__(self, puzzle: Puzzle, seed: int) -> None:
        self.puzzle = puzzle
        self.judge = suite.judge_of(puzzle)
        self.seed = seed
        self.tests = suite.tests(puzzle, seed)
        self.outcomes: dict[Case, Outcome] = {}
        self.counterexample: Case | None = None
        self.minimal = False
        self.phase = "testing"

    def inputs(self) -> Generator[str, Run, None]:
        """Yields each input to run, and must be sent the Run that came of it."""
        for test in self.tests:
            if not (yield from self._passes(test.case)):
                break
        if self.counterexample is not None and self.verdict() != COMPILE_ERROR:
            self.phase = "shrinking"
            yield from self._shrink(self.counterexample)
            self.phase = "studying"
            yield from self._study()
        self.phase = "done"

    def record(self, case: Case, run: Run) -> None:
        """Take note of a run. The least failing case so far is the counterexample."""
        right = suite.right_counts(self.puzzle, case)
        self.outcomes[case] = Outcome(verdict(run, suite.as_output(right)), right, run)
        if self.failed(case):
            self.counterexample = min(self.counterexample or case, case, key=self.judge.size)

    def failed(self, case: Case) -> bool:
        """Has the program been seen to fail `case`?"""
        return case in self.outcomes and self.outcomes[case].verdict != ACCEPTED

    def verdict(self) -> str:
        """The verdict on the counterexample; else accepted, if every test has been run."""
        if self.counterexample is not None:
            return self.outcomes[self.counterexample].verdict
        return ACCEPTED if all(test.case in self.outcomes for test in self.tests) else "incomplete"

    def mistake(self) -> str | None:
        """The first known mistake that explains everything the program printed."""
        if self.verdict() != WRONG_ANSWER:
            return None
        seen = [
            Observation(case, outcome.right, numbers(outcome.run.output))
            for case, outcome in self.outcomes.items()
            if not outcome.run.fault
        ]
        return next((name for name, fits in self.judge.mistakes.items() if fits(seen)), None)

    def _passes(self, case: Case) -> Generator[str, Run, bool]:
        if case not in self.outcomes:
            self.record(case, (yield self.judge.write(case)))
        return not self.failed(case)

    def _small_cases(self) -> list[Case]:
        cases = (test.case for test in self.tests if test.kind in ("sample", "small"))
        return sorted(cases, key=self.judge.size)

    def _shrink(self, case: Case) -> Generator[str, Run, None]:
        """Move to a smaller failing case until none is offered, or the budget is spent."""
        runs, seconds = 0, 0.0
        # A sample may have failed before the smaller cases of the whole range had their turn.
        candidates: Iterable[Case] = chain(self._small_cases(), self.judge.smaller(case))
        while True:
            size = self.judge.size(case)
            for candidate in (c for c in candidates if self.judge.size(c) < size):
                if candidate not in self.outcomes:
                    if runs >= MOST_SHRINK_RUNS or seconds >= MOST_SHRINK_SECONDS:
                        return
                    yield from self._passes(candidate)
                    runs, seconds = runs + 1, seconds + self.outcomes[candidate].run.seconds
                if self.failed(candidate):
                    case, candidates = candidate, self.judge.smaller(candidate)
                    break
            else:
                self.minimal = True
                return

    def _study(self) -> Generator[str, Run, None]:
        """Run what it takes to name the mistake and to score the subtasks."""
        if self.verdict() == WRONG_ANSWER:
            for case in self._small_cases():
                yield from self._passes(case)
                if self.outcomes[case].run.fault:
                    break
        for subtask in self.judge.subtasks:
            if not any(subtask.holds(case) and self.failed(case) for case in self.outcomes):
                for test in self.tests:
                    if subtask.holds(test.case) and not (yield from self._passes(test.case)):
                        break
