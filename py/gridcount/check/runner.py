"""What makes the runs that the checker asks for. The page has its own twin of `drive`."""

from collections.abc import Callable, Mapping
from typing import Protocol

from .checker import Checker
from .problem import SOLUTION, Asking, T
from .run import RUNTIME_ERROR, CompileError, Run


class Runner(Protocol):
    """One program, from its source to its runs."""

    def build(self) -> CompileError | None:
        """Get ready to run."""

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`, with fresh state."""

    def find_line(self, text: str, argument: str = "") -> int:
        """The line at which the program crashes on `text`, or 0. It may take a slow build."""


def drive(
    checker: Checker, runners: Mapping[str, Runner], on_run: Callable[[], None] = lambda: None
) -> None:
    """Carry a check through. Programs other than the solution must be built already."""
    solution = runners[SOLUTION]
    answer(checker.check(solution.build()), runners, on_run)
    find_line_of_crash(checker, solution)


def answer(
    asks: Asking[T], runners: Mapping[str, Runner], on_run: Callable[[], None] = lambda: None
) -> T:
    """Make each run that is asked for, and give what the asking came to."""
    try:
        ask = next(asks)
        while True:
            on_run()
            ask = asks.send(runners[ask.program].run(ask.input, ask.argument))
    except StopIteration as stop:
        result: T = stop.value
        return result


def find_line_of_crash(checker: Checker, solution: Runner) -> None:
    """Add its line to the counterexample's run, if that is a crash that lacks one."""
    if (text := checker.counterexample) is not None:
        verdict, _, run = outcome = checker.outcomes[text]
        if verdict == RUNTIME_ERROR and not run.line and not run.hazards:
            checker.record(text, outcome._replace(run=run._replace(line=solution.find_line(text))))
