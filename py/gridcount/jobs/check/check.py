"""Running the tests as far as one that fails, shrinking that, and studying it."""

from collections.abc import Callable
from typing import Literal

from ...problem.blob import Blob
from ...problem.model import Test
from ...programs.asks import Job
from ...programs.results import (
    ACCEPTED,
    CANNOT_TELL,
    COMPILE_ERROR,
    FINISHED,
    INCOMPLETE,
    NOT_JUDGED,
    WRONG_ANSWER,
    Result,
)
from ..judge import Judge, Judgement
from .lore import Lore

MOST_SHRINK_RUNS = 1500
MOST_SHRINK_SECONDS = 30
MOST_REPEATS = 5
MOST_REPEAT_SECONDS = 1

Phase = Literal["testing", "shrinking", "studying", "done"]


class Check:
    """What is known so far about one solution. Everything is by input."""

    def __init__(self, judge: Judge, lore: Lore = Lore()) -> None:  # noqa: B008
        self.judge, self.problem, self.lore = judge, judge.problem, lore
        self.judgements: dict[Blob, Judgement] = {}
        self.counterexample: Judgement | None = None
        self.repeat: Judgement | None = None
        """A later run on the counterexample, if it went otherwise than the first."""
        self.phase: Phase = "testing"
        self._shrunk: Blob | None = None
        self._shrink_runs, self._shrink_seconds = 0, 0.0

    def run(self) -> Job[None]:
        """Carry it through. A solution that does not build is never run."""
        yield from self.judge.build()
        yield from self.examine()

    def examine(self) -> Job[None]:
        """All that follows the build."""
        if not self.judge.solution.error:
            yield from self._test(lambda _given: True)
        if self.counterexample:
            yield from self._shrink()
            yield from self._study()
            # Studying may have come upon a lesser failure.
            yield from self._shrink()
            yield from self.look_again()
        self.phase = "done"

    def passes(self, test: Test, ready: Result | None = None) -> Job[bool]:
        """Judge the solution on the test, unless that has been done."""
        if test.input not in self.judgements:
            self.record((yield from self.judge.judge(test, ready)))
        return self.passed(test.input)

    def record(self, judgement: Judgement) -> None:
        """Take note of it. The least failing input so far is the counterexample."""
        self.judgements[judgement.test.input] = judgement
        if self.failed(judgement.test.input):
            known = self.counterexample or judgement
            self.counterexample = min(
                known, judgement, key=lambda each: self.lore.size(each.test.input)
            )

    def look_again(self) -> Job[None]:
        """See whether the counterexample fails the same way every time, and at which line."""
        first, seconds = self.counterexample, 0.0
        # A doubt claims nothing that another run could confirm.
        if not first or first.verdict == CANNOT_TELL:
            return
        for _ in range(MOST_REPEATS):
            again = yield from self.judge.judge(first.test)
            # How far a program had got when it was stopped is bound to vary.
            same_output = first.result.fault or again.result.output == first.result.output
            if again.verdict != first.verdict or not same_output:
                self.repeat = again
            seconds += again.result.seconds
            if self.repeat or seconds >= MOST_REPEAT_SECONDS:
                break
        self.counterexample = yield from self.judge.with_line(first)

    def verdict_on(self, given: Blob) -> str:
        """The verdict on one input, which is NOT_JUDGED until it has been run."""
        return self.judgements[given].verdict if given in self.judgements else NOT_JUDGED

    def failed(self, given: Blob) -> bool:
        """Has the solution been seen to fail on it?"""
        return self.verdict_on(given) not in (ACCEPTED, FINISHED, NOT_JUDGED)

    def passed(self, given: Blob) -> bool:
        """Has the solution been seen to pass on it?"""
        return self.verdict_on(given) == ACCEPTED

    def by_name(self) -> dict[str, Judgement]:
        """The judgements on the problem's own tests."""
        tests = (test for test in self.problem.tests if test.input in self.judgements)
        return {test.name: self.judgements[test.input] for test in tests}

    def verdict(self) -> str:
        """The verdict on the counterexample; else accepted, if every test has been run."""
        if error := self.judge.solution.error:
            return CANNOT_TELL if error.doubt else COMPILE_ERROR
        if self.counterexample:
            return self.counterexample.verdict
        return ACCEPTED if all(self.passed(t.input) for t in self.problem.tests) else INCOMPLETE

    def is_steady(self) -> bool:
        """Does the counterexample keep failing?"""
        return self.repeat is None or self.repeat.verdict != ACCEPTED

    def is_minimal(self) -> bool:
        """Is it steady, and did every lesser input on offer pass?"""
        least = self.counterexample
        return least is not None and least.test.input == self._shrunk and self.is_steady()

    def fails_only_in_the_gap(self) -> bool:
        """Has it passed every test, and all else that was tried, outside the problem's gap?"""
        inputs = (*(test.input for test in self.problem.tests), *self.judgements)
        unproven = [given for given in inputs if not self.passed(given)]
        return bool(self.lore.gap and unproven and all(map(self.lore.gap.holds, unproven)))

    def _test(self, wanted: Callable[[Blob], bool]) -> Job[None]:
        """Run the wanted tests in order, as far as the first that fails."""
        for test in self.problem.tests:
            if wanted(test.input) and not (yield from self.passes(test)):
                return

    def _shrink(self) -> Job[None]:
        """Move to a lesser failing input until none is offered, or the budget is spent."""
        smaller, size = self.lore.smaller, self.lore.size
        while smaller and (least := self.counterexample) and least.test.input != self._shrunk:
            self.phase = "shrinking"
            for test in smaller(least.test.input):
                if test.input in self.judgements or size(test.input) >= size(least.test.input):
                    continue
                spent = self._shrink_seconds >= MOST_SHRINK_SECONDS
                if spent or self._shrink_runs >= MOST_SHRINK_RUNS:
                    return
                passed = yield from self.passes(test)
                self._shrink_runs += 1
                self._shrink_seconds += self.judgements[test.input].result.seconds
                if not passed:
                    break
            else:
                self._shrunk = least.test.input

    def _study(self) -> Job[None]:
        """Run what it takes to give the score, to name the mistake and to speak of the gap."""
        self.phase = "studying"
        tests = {test.name: test for test in self.problem.tests}
        for subtask in self.problem.subtasks:
            for name in subtask.weights:
                yield from self.passes(tests[name])
        if self.lore.mistake and self.verdict() == WRONG_ANSWER:
            for test in self.problem.tests:
                yield from self.passes(test)
                if self.judgements[test.input].result.fault:
                    break
        if (gap := self.lore.gap) and all(map(gap.holds, filter(self.failed, self.judgements))):
            yield from self._test(lambda given: not gap.holds(given))
