"""The one protocol: a job asks for builds and runs, and a host answers.

A job is a generator. It yields a batch of asks, and is sent an answer for each. Builds, and the
runs of different programs, may be made side by side. One program makes its runs in turn, as far as
the first that has a fault: the answer to the rest is None.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..problem.limits import MOST_OUTPUT, Limits
from .source import Source

STAND_IN = "game.in"
"""What a program gets if it opens a file that is not there: see cpp/runtime.c."""
REAL_FILES = ".gridcount-real-files"
"""If a run has a file of this name, nothing stands in, and a path means just what it says."""

BuildKind = Literal["checked", "plain", "sanitized", "watched"]
"""With the checks of cpp/hazards.py; without; to find the line of a crash; or as in watch/."""


class Build(NamedTuple):
    """Answered with a `Built`. A host that cannot make this `kind` gives no program."""

    source: Source
    kind: BuildKind
    standard: str
    is_chosen: bool
    """Was the standard asked for? If not, a compiler may use one of its own."""
    defines: tuple[str, ...]
    megabytes: int
    is_shared: bool
    """May other jobs want the same program?"""


class Run(NamedTuple):
    """Answered with a `Result`. `input` is on standard input, and `files` are in its folder."""

    program: str
    input: str
    arguments: Sequence[str]
    files: Mapping[str, str]
    limits: Limits
    most_output: int = MOST_OUTPUT
    is_alone: bool = False
    """Where only the clock tells time, nothing else may run meanwhile."""
    is_apart: bool = False
    """May it be made beside its program's other runs, whatever they come to?"""
    is_timed: bool = False
    """Is its time to be shown? Then it is worth more runs to find the true one."""


Ask = Build | Run
A = TypeVar("A")
T = TypeVar("T")
Batches = Generator[list[A], list[Any], T]
Job = Batches[Ask, T]


class Work(NamedTuple, Generic[T]):
    """A job as the page follows it. `standing` says how far it has got, at any moment."""

    job: Job[None]
    standing: Callable[[], T]


def together(jobs: Sequence[Batches[A, T]]) -> Batches[A, list[T]]:
    """Several jobs as one. Each batch holds the next asks of all that have any."""
    values: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(jobs)))
    while True:
        batches = {}
        for number, answer in answers.items():
            try:
                batches[number] = jobs[number].send(answer)
            except StopIteration as stop:
                values[number] = stop.value
        if not batches:
            return [values[number] for number in range(len(jobs))]
        given = iter((yield [ask for batch in batches.values() for ask in batch]))
        answers = {number: [next(given) for _ in batch] for number, batch in batches.items()}
