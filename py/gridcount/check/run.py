"""One run of a program, and how a judge reads it."""

import re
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
INCOMPLETE = "incomplete"
FAULTS = (TIME_LIMIT, MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR)


class CompileError(NamedTuple):
    """Why a source gave no program. `line` is 0 if it is not known."""

    detail: str
    line: int = 0


class Run(NamedTuple):
    """`fault` is one of FAULTS, or "" if the program ended well. `line` is in its source."""

    output: str = ""
    fault: str = ""
    detail: str = ""
    line: int = 0
    seconds: float = 0.0


def significant_lines(output: str) -> list[str]:
    """What judges compare: the lines, without trailing blanks or final newlines."""
    return [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]


def verdict(run: Run, expected: str) -> str:
    """The verdict on one run."""
    same = significant_lines(run.output) == significant_lines(expected)
    return run.fault or (ACCEPTED if same else WRONG_ANSWER)


def numbers(output: str) -> list[int] | None:
    """The output as one number a line, if that is what it is."""
    lines = significant_lines(output)
    if all(re.fullmatch(r"0|-?[1-9][0-9]{0,3999}", line) for line in lines):
        return [int(line) for line in lines]
    return None
