"""A check as the page drives it: the page makes each run in another worker, and reports back."""

from contextlib import suppress
from typing import NamedTuple, TypedDict

from ..core.errors import InputError
from ..core.puzzle import Puzzle
from .answer import answered
from .browser.plan import Plan, plan_for
from .browser.results import PageBuild, PageRun, Reading, failure_of
from .built_in import problem_of
from .checker import Checker
from .problem import Ask, Asking, Problem, Test
from .report import Log, logs_of, report
from .run import ACCEPTED, FINISHED, MOST_QUOTED, RUNTIME_ERROR
from .source import LANGUAGES, SUFFIXES, Source, language_named, prepared
from .suite import judge_of, read_seed
from .wording import Worded, worded


class Recognised(TypedDict):
    """The language that the text speaks for, and that the file's name does."""

    language: str
    named: str | None


class Progress(TypedDict):
    """The `next` run to make, or None once the check is done."""

    next: Ask | None
    report: Worded


class Dropped(TypedDict):
    """Was there such a check?"""

    found: bool


class Trial(TypedDict):
    """One run with no answer to compare. Its verdict is "finished" if nothing went wrong."""

    output: str | None
    errors: str
    logs: list[Log]
    report: Worded


class _Session(NamedTuple):
    checker: Checker
    asks: Asking[None]
    source: Source
    standard: str
    reading: Reading
    command: str

    def progress(self, ask: Ask | None) -> Progress:
        found = report(self.checker, self.source, self.standard)
        return {"next": ask, "report": worded(found, self.command)}


_sessions: dict[str, _Session] = {}


def recognise(source: str, name: str = "") -> Recognised:
    """Which language a source is in."""
    return {"language": prepared(source).language, "named": language_named(name)}


def plan(puzzle: Puzzle, source: str, language: str = "", standard: str = "") -> Plan:
    """How to build a source. With no `language`, the text decides."""
    guessed, megabytes = language not in LANGUAGES, judge_of(puzzle).megabytes
    return plan_for(_prepared(source, language), standard, guessed, megabytes)


def start(
    puzzle: Puzzle, check: str, source: str, build: PageBuild, language: str = "", seed: str = ""
) -> Progress:
    """Begin a check under the name `check`, of a source that the page has tried to build."""
    problem = problem_of(puzzle, read_seed(seed))
    session = _sessions[check] = _session(puzzle, problem, _prepared(source, language), build)
    return session.progress(next(session.asks, None))


def step(check: str, run: PageRun) -> Progress:
    """Report the run that was asked for."""
    if check not in _sessions:
        raise InputError("check.unknown")
    session = _sessions[check]
    with suppress(StopIteration):
        return session.progress(session.asks.send(session.reading.run(run)))
    return session.progress(None)


def drop(check: str) -> Dropped:
    """Forget a check, finished or not."""
    return {"found": _sessions.pop(check, None) is not None}


def trial(
    puzzle: Puzzle, source: str, build: PageBuild, run: PageRun, text: str, language: str = ""
) -> Trial:
    """Read one `run` on the visitor's own `text`. It is ignored if the source did not build."""
    prepared_source = _prepared(source, language)
    made = Reading(prepared_source).run(run)
    made = made._replace(fault=made.fault or (RUNTIME_ERROR if made.detail else ""))
    shown = answered(made)
    # A problem of one test, which any output passes.
    problem = Problem([Test("sample", text)], lambda _text: shown.output)
    session = _session(puzzle, problem, prepared_source, build)
    with suppress(StopIteration):
        next(session.asks)
        while True:
            session.asks.send(made)
    found = report(session.checker, session.source, session.standard)
    if found["verdict"] == ACCEPTED:
        found["verdict"] = FINISHED
    return {
        "output": None if build["errors"] else shown.output[:MOST_QUOTED],
        "errors": shown.errors,
        "logs": [log for log in logs_of(shown) if log["stream"] != "stderr"],
        "report": worded(found, session.command),
    }


def _prepared(source: str, language: str) -> Source:
    return prepared(source, language if language in LANGUAGES else None)


def _session(puzzle: Puzzle, problem: Problem, source: Source, build: PageBuild) -> _Session:
    checker = Checker(problem)
    asks = checker.check(failure_of(build, source))
    if build["staticMegabytes"] > judge_of(puzzle).megabytes:
        source = source._replace(notes=(*source.notes, "statics"))
    suffix = next(each for each, language in SUFFIXES.items() if language == source.language)
    command = f"gridcount check {puzzle.id} a{suffix}"
    return _Session(checker, asks, source, build["standard"], Reading(source), command)
