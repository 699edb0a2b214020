"""The checker. It asks for runs and is told how they went, so it never runs anything itself.

That lets one checker serve the CLI, which starts processes, and the page, which posts to a worker.
"""

from collections.abc import Callable
from typing import Literal

from .answer import answered
from .problem import SOLUTION, Ask, Asking, Outcome, Problem, Text, text_of
from .run import (
    ACCEPTED,
    CANNOT_TELL,
    COMPILE_ERROR,
    INCOMPLETE,
    NOT_JUDGED,
    TIME_LIMIT,
    WRONG_ANSWER,
    CompileError,
    verdict,
)

MOST_SHRINK_RUNS = 1500
MOST_SHRINK_SECONDS = 30
TRIES_NEAR_THE_TIME_LIMIT = 3
MOST_REPEATS = 5
MOST_REPEAT_SECONDS = 1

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
        self.repeat: Outcome | None = None
        """A later run on the counterexample, if it went otherwise than the first."""
        self.phase: Phase = "testing"
        self._shrunk: str | None = None
        self._shrink_runs, self._shrink_seconds = 0, 0.0
        self._answer_file: str | None = None

    def check(self, compile_error: CompileError | None = None) -> Asking[None]:
        """Test, shrink what fails, and study it. A solution that did not build is never run."""
        self.compile_error = compile_error
        if not compile_error:
            yield from self._test(lambda _text: True)
        if self.counterexample is not None:
            yield from self._shrink()
            yield from self._study()
            # Studying may have come upon a lesser failure.
            yield from self._shrink()
            yield from self.run_again(self.counterexample)
        self.phase = "done"

    def record(self, text: str, outcome: Outcome) -> None:
        """Take note of a run. The least failing input so far is the counterexample."""
        self.outcomes[text] = outcome
        if self.failed(text):
            known = text if self.counterexample is None else self.counterexample
            self.counterexample = min(known, text, key=self.problem.size)

    def verdict_on(self, text: Text) -> str:
        """The verdict on one input, which is NOT_JUDGED until it has been run."""
        outcome = self.outcomes.get(text) if isinstance(text, str) else None
        return outcome.verdict if outcome else NOT_JUDGED

    def failed(self, text: Text) -> bool:
        """Has the solution been seen to fail on `text`?"""
        return self.verdict_on(text) not in (ACCEPTED, NOT_JUDGED)

    def passed(self, text: Text) -> bool:
        """Has the solution been seen to pass on `text`?"""
        return self.verdict_on(text) == ACCEPTED

    def verdict(self) -> str:
        """The verdict on the counterexample; else accepted, if every test has been run."""
        if self.compile_error:
            return CANNOT_TELL if self.compile_error.doubt else COMPILE_ERROR
        if self.counterexample is not None:
            return self.verdict_on(self.counterexample)
        return ACCEPTED if all(map(self.passed, self.inputs)) else INCOMPLETE

    def is_minimal(self) -> bool:
        """Does the counterexample keep failing, and did every lesser input on offer pass?"""
        steady = self.repeat is None or self.repeat.verdict != ACCEPTED
        return steady and self._shrunk is not None and self._shrunk == self.counterexample

    def fails_only_in_the_gap(self) -> bool:
        """Has it passed every test, and all else that was tried, outside the problem's gap?"""
        gap = self.problem.gap
        unproven = [text for text in (*self.inputs, *self.outcomes) if not self.passed(text)]
        return bool(gap and unproven and all(isinstance(t, str) and gap.holds(t) for t in unproven))

    def _run(self, text: str, expected: str) -> Asking[Outcome]:
        run = answered((yield Ask(SOLUTION, text)), expected, self._answer_file)
        outcome = Outcome(verdict(run, expected, self.problem.differs), expected, run)
        if outcome.verdict == ACCEPTED:
            self._answer_file = run.answer_file
        return outcome

    def passes(self, text: str) -> Asking[bool]:
        """Judge the solution on `text`, unless that has been done."""
        if text not in self.outcomes:
            expected = yield from text_of(self.problem.expected(text))
            for attempt in range(TRIES_NEAR_THE_TIME_LIMIT):
                outcome = yield from self._run(text, expected)
                # One stall of the machine must not be all that fails a program.
                decisive = self.counterexample is None and not attempt
                if outcome.verdict != TIME_LIMIT or not (outcome.run.borderline or decisive):
                    break
            self.record(text, outcome)
        return self.passed(text)

    def _test(self, wanted: Callable[[str], bool]) -> Asking[None]:
        """Run the wanted tests in order, as far as the first that fails."""
        for index, lazy in enumerate(self.inputs):
            text = self.inputs[index] = yield from text_of(lazy)
            if wanted(text) and not (yield from self.passes(text)):
                return

    def _shrink(self) -> Asking[None]:
        """Move to a lesser failing input until none is offered, or the budget is spent."""
        smaller, size = self.problem.smaller, self.problem.size
        while smaller and (text := self.counterexample) is not None and text != self._shrunk:
            self.phase = "shrinking"
            for lazy in smaller(text):
                candidate = yield from text_of(lazy)
                if candidate in self.outcomes or size(candidate) >= size(text):
                    continue
                spent = self._shrink_seconds >= MOST_SHRINK_SECONDS
                if spent or self._shrink_runs >= MOST_SHRINK_RUNS:
                    return
                passed = yield from self.passes(candidate)
                self._shrink_runs += 1
                self._shrink_seconds += self.outcomes[candidate].run.seconds
                if not passed:
                    break
            else:
                self._shrunk = text

    def _study(self) -> Asking[None]:
        """Run what it takes to give the score, to name the mistake and to speak of the gap."""
        self.phase = "studying"
        problem = self.problem
        for subtask in problem.subtasks:
            for text in subtask.inputs:
                yield from self.passes(text)
        if problem.mistake and self.verdict() == WRONG_ANSWER:
            for lazy in self.inputs:
                text = yield from text_of(lazy)
                yield from self.passes(text)
                if self.outcomes[text].run.fault:
                    break
        if (gap := problem.gap) and all(map(gap.holds, filter(self.failed, self.outcomes))):
            yield from self._test(lambda text: not gap.holds(text))

    def run_again(self, text: str) -> Asking[None]:
        """See whether the counterexample fails the same way every time."""
        first, seconds = self.outcomes[text], 0.0
        # A doubt claims nothing that another run could confirm.
        for _ in range(0 if first.verdict == CANNOT_TELL else MOST_REPEATS):
            again = yield from self._run(text, first.expected)
            # How far a program had got when it was stopped is bound to vary.
            same_output = first.run.fault or again.run.output == first.run.output
            if again.verdict != first.verdict or not same_output:
                self.repeat = again
            seconds += again.run.seconds
            if self.repeat or seconds >= MOST_REPEAT_SECONDS:
                return
