"""The faults of the programs that are not under test. None is ever the solution's verdict."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypedDict

from ..core.messages import Translated, in_every_language, translate, translated
from ..problem.limits import MOST_QUOTED
from ..problem.model import GENERATOR
from ..programs.hints import Hint, hint_for
from ..programs.program import Program
from ..programs.results import CANNOT_TELL, COMPILE_ERROR, RUNTIME_ERROR, CompileError, Result
from ..programs.source import Source
from .flaws import flaws_in_words, flaws_of

_ARGUMENT = r"argv\s*\[\s*[2-9]|\bopt\s*[<(]|\bargparse\b"
_MISSING_MODULE = r"(?m)^ModuleNotFoundError: [^'\n]*'(\w+)"


class Fault(NamedTuple):
    """What went wrong with one. `kind` is a verdict, or else the end of a message key."""

    program: Program
    kind: str
    input: str = ""
    result: Result | CompileError = Result()
    tries: int = 0
    seed: str = ""
    arguments: Sequence[str] = ()
    """The whole command line, which holds the seed."""


class FaultError(Exception):
    """Ends a job."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.kind)
        self.fault = fault


class FaultReply(TypedDict):
    """A `Fault` in words. `line` is in the source of that `program`."""

    program: str
    kind: str
    line: int | None
    input: str | None
    output: str | None
    detail: str | None
    headline: Translated
    remarks: list[Translated]


def fault_of_build(program: Program) -> Fault | None:
    """Why there is no program, if there is none."""
    error = program.error
    return error and Fault(program, CANNOT_TELL if error.doubt else COMPILE_ERROR, "", error)


def fault_in(program: Program, given: str, result: Result, may_be_silent: bool) -> Fault | None:
    """Why a run that should have printed something to rely on did not."""
    # Any input will do, whatever a judge's build of the generator would have made.
    if result.is_unreliable() and program.role != GENERATOR:
        return Fault(program, CANNOT_TELL, given, result)
    kind = result.fault or (RUNTIME_ERROR if result.has_crashed() else "")
    if not kind and not may_be_silent and not result.output.strip():
        kind = "no_output"
    return Fault(program, CANNOT_TELL if result.doubt else kind, given, result) if kind else None


def fault_reply(fault: Fault) -> FaultReply:
    """The fault, as the page draws it and the command line prints it."""
    program, kind, given, result, tries, seed, _ = fault
    role, line = program.role, line_of(result)
    remarks = []
    if kind == "same_output":
        remarks.append(translated(f"own.same_output.{role}", count=tries))
    if seed:
        remarks.append(translated("own.with_seed", seed=seed))
    if line:
        remarks.append(translated("own.at_line", name=role, line=line))
    if seed and not program.source.arguments and re.search(_ARGUMENT, program.source.text):
        remarks.append(translated("own.generator.no_arguments"))
    if role == GENERATOR and (module := re.search(_MISSING_MODULE, result.detail)):
        # No judge ever runs a generator, so the usual advice is beside the point.
        causes = [translated("own.generator.module", module=module[1])]
    else:
        causes = causes_of(result, program.source)
    shows_output = kind in ("same_output", "wrong_sample", "not_a_number", "hazard")
    return {
        "program": role,
        "kind": kind,
        "line": line,
        "input": given[:MOST_QUOTED] if given and role != GENERATOR else None,
        "output": result.output[:MOST_QUOTED]
        if isinstance(result, Result) and shows_output
        else None,
        "detail": result.detail[:MOST_QUOTED] or None,
        "headline": translated(f"own.fault.{kind}", name=role),
        "remarks": remarks + causes + flaws_in_words(flaws_of(program)),
    }


def line_of(result: Result | CompileError) -> int | None:
    """Where it went wrong, if that is known."""
    hazards = result.hazards if isinstance(result, Result) else ()
    return next(filter(None, (result.line, *(each.line for each in reversed(hazards)))), None)


def causes_of(result: Result | CompileError, source: Source) -> list[Translated]:
    """What may explain a failure: the browser, a familiar error, or the last hazard."""
    causes = []
    if result.doubt:
        causes.append(translated(f"doubt.{result.doubt}"))
    elif hint := hint_for(result.detail, result.line, source):
        causes.append(hint_in_words(hint))
    return causes + (last_hazard(result) if isinstance(result, Result) else [])


def last_hazard(result: Result) -> list[Translated]:
    """In words, if there was any."""
    return [in_every_language(partial(hazard_in_words, *each)) for each in result.hazards[-1:]]


def hint_in_words(hint: Hint) -> Translated:
    """The advice."""
    return translated(f"hint.{hint.key}", word=hint.word, line=hint.line, megabytes=hint.megabytes)


def hazard_in_words(kind: str, line: int | None, language: str) -> str:
    """What happened, and at which line of the program if not in a library."""
    where = translate("hazard.at_line" if line else "hazard.in_library", language, line=line)
    return translate(f"hazard.{kind}", language, where=where)
