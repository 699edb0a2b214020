"""One run of a program, and how a judge reads it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

MOST_OUTPUT = 2**20
MEMORY_MB = 256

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
FAULTS = (TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR)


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
    """`fault` is one of FAULTS, or "" if the program ended well. `line` is in its source."""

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


def answer_in(printed: str, files: Mapping[str, str]) -> str:
    """The answer file that a program wrote, else what it printed, else any file it wrote."""
    names = sorted(files)
    answers = [files[name] for name in names if name.endswith((".out", ".ans"))]
    others = [files[name] for name in sorted(names, key=lambda name: "out" not in name)]
    return next(filter(None, (*answers, printed, *others)), "")


def significant_lines(output: str) -> list[str]:
    """What judges compare: the lines, without trailing blanks or final newlines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def verdict(run: Run, expected: str) -> str:
    """The verdict on one run."""
    if not run.fault and significant_lines(run.output) == significant_lines(expected):
        return ACCEPTED
    if run.doubt:
        return CANNOT_TELL
    if any(hazard.is_fatal for hazard in run.hazards):
        return RUNTIME_ERROR
    return run.fault or WRONG_ANSWER


def numbers(output: str) -> list[int] | None:
    """The output as one number a line, if that is what it is."""
    lines = significant_lines(output)
    if all(re.fullmatch(r"0|-?[1-9][0-9]{0,3999}", line) for line in lines):
        return [int(line) for line in lines]
    return None
