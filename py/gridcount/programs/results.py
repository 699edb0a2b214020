"""How a build or a run went, and the verdicts."""

from collections.abc import Mapping
from typing import NamedTuple

ACCEPTED = "accepted"
PARTIALLY_CORRECT = "partially_correct"
WRONG_ANSWER = "wrong_answer"
TIME_LIMIT = "time_limit"
MEMORY_LIMIT = "memory_limit"
OUTPUT_LIMIT = "output_limit"
RUNTIME_ERROR = "runtime_error"
COMPILE_ERROR = "compile_error"
CANNOT_TELL = "cannot_tell"
INCOMPLETE = "incomplete"
FINISHED = "finished"
NOT_JUDGED = "not_judged"
HAZARD = "hazard"
"""The verdict on a run that had one, if there is no answer to show that it did no harm."""
FAULTS = (TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR)
UNRELIABLE = ("unset", "format", "order")
"""Doubts that leave a run with no verdict even if its output is right. Each is a kind of `Flaw`."""
MARKS = {
    ACCEPTED: "AC",
    PARTIALLY_CORRECT: "PC",
    WRONG_ANSWER: "WA",
    TIME_LIMIT: "TLE",
    MEMORY_LIMIT: "MLE",
    OUTPUT_LIMIT: "OLE",
    RUNTIME_ERROR: "RE",
    COMPILE_ERROR: "CE",
    HAZARD: "UB",
    FINISHED: "OK",
    CANNOT_TELL: "?",
    NOT_JUDGED: "–",
}


class CompileError(NamedTuple):
    """Why a source gave no program. `line` is 0 if it is not known."""

    detail: str
    line: int = 0
    doubt: str = ""
    """Why the host, and not the source, may be at fault."""


class Flaw(NamedTuple):
    """Something in a C or C++ source that compiles, but is wrong.

    `kind` is "unset", "format", "constant" or "order". `word` is the variable that is unset.
    """

    kind: str
    line: int
    word: str = ""


class Built(NamedTuple):
    """`program` is the host's name for it, or "" if there is none."""

    program: str = ""
    standard: str = ""
    error: CompileError | None = None
    is_final: bool = False
    """Is no other standard worth trying?"""
    flaws: tuple[Flaw, ...] = ()


class Hazard(NamedTuple):
    """Something that a C or C++ program did, whose result the language leaves undefined."""

    kind: str
    line: int

    @property
    def is_fatal(self) -> bool:
        """What follows one of these is chance: a crash, an endless loop or any output."""
        return self.kind in ("return", "division", "null")


class Opened(NamedTuple):
    """A file that a program opened: to "read" or "write", or as its "stdin" or "stdout".

    One that is "misopened" was given to one of those in the other's mode.
    """

    how: str
    name: str


class Result(NamedTuple):
    """`fault` is one of FAULTS, or "" if the program ended well. `line` is in its source.

    A `detail` with no fault is an error that ended only a thread.
    """

    output: str = ""
    fault: str = ""
    detail: str = ""
    line: int = 0
    seconds: float = 0.0
    errors: str = ""
    """What it wrote to standard error."""
    hazards: tuple[Hazard, ...] = ()
    doubt: str = ""
    """Why the browser, and not the program, may be at fault if this run fails.

    After one of UNRELIABLE, a judge's run may go otherwise even if this one did not fail.
    """
    files: Mapping[str, str] = {}
    """What it wrote to files, by name. Each may be cut, once it is past the limit on output."""
    opened: tuple[Opened, ...] = ()
    answer_file: str = ""
    """The file that `output` was taken from. Standard output is then among `files`, as ""."""
    borderline: bool = False
    """Was it out of time only just, or before a browser had optimised it?"""
    megabytes: int = 0
    """The memory that it used; 0 if that could not be measured."""
    status: int | None = None
    """What it exited with. None if it crashed, was stopped, or ended on an exception."""

    def is_unreliable(self) -> bool:
        """May a judge's run go otherwise, however this one went?"""
        return self.doubt in UNRELIABLE

    def has_crashed(self) -> bool:
        """Even if it went on: after a fatal hazard, or an error in a thread."""
        return bool(self.detail) or any(hazard.is_fatal for hazard in self.hazards)
