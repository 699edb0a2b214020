"""One run of a program, and how a judge reads it."""

import re
from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import NamedTuple

MOST_OUTPUT = 2**20
MOST_QUOTED = 4000

ACCEPTED = "accepted"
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
FAULTS = (TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR)
MARKS = {
    ACCEPTED: "AC",
    WRONG_ANSWER: "WA",
    TIME_LIMIT: "TLE",
    MEMORY_LIMIT: "MLE",
    OUTPUT_LIMIT: "OLE",
    RUNTIME_ERROR: "RE",
    CANNOT_TELL: "?",
    NOT_JUDGED: "–",
}


class CompileError(NamedTuple):
    """Why a source gave no program. `line` is 0 if it is not known."""

    detail: str
    line: int = 0
    doubt: str = ""
    """Why the browser, and not the source, may be at fault."""


class Hazard(NamedTuple):
    """Something that a C or C++ program did, whose result the language leaves undefined."""

    kind: str
    line: int

    @property
    def is_fatal(self) -> bool:
        """What follows one of these is chance: a crash, an endless loop or any output."""
        return self.kind in ("return", "division", "null")


class Run(NamedTuple):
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
    """Why the browser, and not the program, may be at fault if this run fails."""
    files: Mapping[str, str] = {}
    """What it wrote to files, by name. Each may be cut, once it is past MOST_OUTPUT."""
    answer_file: str = ""
    """The file that `output` was taken from. Standard output is then among `files`, as ""."""
    borderline: bool = False
    """Did it end only just after the time limit?"""
    megabytes: int = 0
    """The memory that it used; 0 if that could not be measured."""


def both_ends(text: str) -> str:
    """Enough of a log to quote. A sanitizer names the place first, and Python last."""
    return text if len(text) < 3700 else f"{text[:2400]}\n…\n{text[-1200:]}"


def significant_lines(output: str) -> list[str]:
    """What judges compare: the lines, without trailing blanks or final newlines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def first_difference(output: str, expected: str) -> int:
    """The number of the first line that a judge would find wrong, or 0."""
    pairs = zip_longest(significant_lines(output), significant_lines(expected))
    return next((number for number, (a, b) in enumerate(pairs, 1) if a != b), 0)


Differs = Callable[[str, str], int]
"""(output, expected) -> the first line of the output that is wrong, or 0."""


def verdict(run: Run, expected: str, differs: Differs = first_difference) -> str:
    """The verdict on one run."""
    if not run.fault and not differs(run.output, expected):
        return ACCEPTED
    if run.doubt:
        return CANNOT_TELL
    if any(hazard.is_fatal for hazard in run.hazards):
        return RUNTIME_ERROR
    return run.fault or (RUNTIME_ERROR if run.detail else WRONG_ANSWER)


def numbers(output: str) -> list[int] | None:
    """The output as one number a line, if that is what it is."""
    lines = significant_lines(output)
    if all(re.fullmatch(r"0|-?[1-9][0-9]{0,3999}", line) for line in lines):
        return [int(line) for line in lines]
    return None
