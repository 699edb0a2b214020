"""The checker. It asks for runs and is told how they went, so it never runs anything itself.

That lets one checker serve the CLI, which starts processes, and the page, which posts to a worker.
"""

from collections.abc import Callable, Iterable
from typing import Literal

from .problem import SOLUTION, Ask, Asking, Outcome, Problem, Text, text_of
from .run import (
    ACCEPTED,
    CANNOT_TELL,
    COMPILE_ERROR,
    INCOMPLETE,
    WRONG_ANSWER,
    CompileError,
    Run,
    verdict,
)

MOST_SHRINK_RUNS = 1500
MOST_SHRINK_SECONDS = 30

Phase = Literal["testing", "shrinking", "studying", "done"]


class Checker:
    """What is known so far about one solution."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.inputs = [test.input for test in problem.tests]
        """Each test's input. A lazy one is replaced by its text when it is first needed."""
        self.outcomes: dict[str, Outcome] = {}
        self.compile_error: CompileError | None = None
        self.counterexample: str | None = None
        self.minimal = False
        self.phase: Phase = "testing"

    def check(self, compile_error: CompileError | None = None) -> Asking[None]:
        """Test, shrink what fails, and study it. A solution that did not build is never run."""
        self.compile_error = compile_error
        if not compile_error:
            yield from self._test(lambda _text: True)
        if self.counterexample is not None:
            if self.problem.smaller:
                self.phase = "shrinking"
                yield from self._shrink(self.counterexample, self.problem.smaller)
            self.phase = "studying"
            yield from self._study()
        self.phase = "done"

    def record(self, text: str, expected: str, run: Run) -> None:
        """Take note of a run. The least failing input so far is the counterexample."""
        self.outcomes[text] = Outcome(verdict(run, expected), expected, run)
        if self.failed(text):
            known = text if self.counterexample is None else self.counterexample
            self.counterexample = min(known, text, key=self.problem.size)

    def failed(self, text: Text) -> bool:
        """Has the solution been seen to fail on `text`?"""
        return text in self.outcomes and not self.passed(text)

    def passed(self, text: Text) -> bool:
        """Has the solution been seen to pass on `text`?"""
        outcome = self.outcomes.get(text) if isinstance(text, str) else None
        return outcome is not None and outcome.verdict == ACCEPTED

    def verdict(self) -> str:
        """The verdict on the counterexample; else accepted, if every test has been run."""
        if self.compile_error:
            return CANNOT_TELL if self.compile_error.doubt else COMPILE_ERROR
        if self.counterexample is not None:
            return self.outcomes[self.counterexample].verdict
        return ACCEPTED if all(map(self.passed, self.inputs)) else INCOMPLETE

    def _passes(self, text: str) -> Asking[bool]:
        if text not in self.outcomes:
            expected = yield from text_of(self.problem.expected(text))
            self.record(text, expected, (yield Ask(SOLUTION, text)))
        return self.passed(text)

    def _test(self, wanted: Callable[[str], bool]) -> Asking[None]:
        """Run the wanted tests in order, as far as the first that fails."""
        for index, lazy in enumerate(self.inputs):
            text = self.inputs[index] = yield from text_of(lazy)
            if wanted(text) and not (yield from self._passes(text)):
                return

    def _shrink(self, text: str, smaller: Callable[[str], Iterable[Text]]) -> Asking[None]:
        """Move to a smaller failing input until none is offered, or the budget is spent."""
        runs, seconds = 0, 0.0
        while True:
            for lazy in smaller(text):
                candidate = yield from text_of(lazy)
                if self.problem.size(candidate) >= self.problem.size(text):
                    continue
                if candidate not in self.outcomes:
                    if runs >= MOST_SHRINK_RUNS or seconds >= MOST_SHRINK_SECONDS:
                        return
                    yield from self._passes(candidate)
                    runs, seconds = runs + 1, seconds + self.outcomes[candidate].run.seconds
                if self.failed(candidate):
                    text = candidate
                    break
            else:
                self.minimal = True
                return

    def _study(self) -> Asking[None]:
        """Run what it takes to name the mistake and to score the subtasks."""
        if self.problem.diagnosis and self.verdict() == WRONG_ANSWER:
            for text in self.problem.diagnosis.probes:
                yield from self._passes(text)
                if self.outcomes[text].run.fault:
                    break
        for subtask in self.problem.subtasks:
            if not any(subtask.holds(text) and self.failed(text) for text in self.outcomes):
                yield from self._test(subtask.holds)
