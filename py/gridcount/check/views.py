"""A check as the page drives it: the page makes each run in another worker, and reports back."""

from contextlib import suppress
from typing import NamedTuple, TypedDict

from ..core.errors import InputError
from ..core.puzzle import Puzzle
from .built_in import problem_of
from .checker import Checker
from .problem import Ask, Asking
from .report import report
from .run import FAULTS, CompileError, Run
from .suite import read_seed
from .wording import Worded, worded


class Progress(TypedDict):
    """The `next` run to make, or None once the check is done."""

    next: Ask | None
    report: Worded


class Dropped(TypedDict):
    """Was there such a check?"""

    found: bool


class _Session(NamedTuple):
    checker: Checker
    asks: Asking[None]
    source: str

    def progress(self, ask: Ask | None) -> Progress:
        return {"next": ask, "report": worded(report(self.checker, self.source))}


_sessions: dict[str, _Session] = {}


def start(
    puzzle: Puzzle, check: str, source: str, seed: str = "", error: str = "", line: int = 0
) -> Progress:
    """Begin a check under the name `check`. If the source did not build, `error` says why."""
    checker = Checker(problem_of(puzzle, read_seed(seed)))
    asks = checker.check(CompileError(error, line) if error else None)
    session = _sessions[check] = _Session(checker, asks, source)
    return session.progress(next(asks, None))


def step(
    check: str,
    output: str = "",
    fault: str = "",
    detail: str = "",
    line: int = 0,
    milliseconds: int = 0,
) -> Progress:
    """Report the run that was asked for."""
    if fault not in ("", *FAULTS) or abs(milliseconds) > 10**9:
        raise InputError("bad_request", detail="step")
    if check not in _sessions:
        raise InputError("check.unknown")
    session = _sessions[check]
    with suppress(StopIteration):
        return session.progress(
            session.asks.send(Run(output, fault, detail, line, milliseconds / 1000))
        )
    return session.progress(None)


def drop(check: str) -> Dropped:
    """Forget a check, finished or not."""
    return {"found": _sessions.pop(check, None) is not None}
