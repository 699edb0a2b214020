"""The three programs, and the faults of the two that are not under test."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple, TypedDict

from ..check.hints import hint_for
from ..check.problem import SOLUTION
from ..check.run import CANNOT_TELL, COMPILE_ERROR, MOST_QUOTED, RUNTIME_ERROR, CompileError, Run
from ..check.source import Source, prepared
from ..check.wording import hazard_in_words
from ..core.errors import InputError
from ..core.messages import Translated, in_every_language, translated
from .choices.capture import capturing, without_rewritten_lines

BRUTE, GENERATOR = "brute", "generator"
ROLES = (SOLUTION, BRUTE, GENERATOR)
MOST_SOURCE = 200_000
MEGABYTES = 256
PATIENCE = 5
"""A brute force and a generator get this many times a solution's time."""


def source_for(role: str, text: str, language: str | None = None) -> Source:
    """A program as it is built. With no `language`, the text decides."""
    if len(text) > MOST_SOURCE:
        raise InputError("own.long_source", name=role, most=MOST_SOURCE)
    if not text.strip():
        raise InputError("own.no_source", name=role)
    source = prepared(text, language)
    return capturing(source) if role == GENERATOR else source


class Fault(NamedTuple):
    """What went wrong with one. `kind` is a verdict, or else the end of a message key."""

    program: str
    kind: str
    input: str = ""
    run: Run | CompileError = Run()
    tries: int = 0
    seed: str = ""


class FaultError(Exception):
    """Ends a job."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.kind)
        self.fault = fault


def fault_in(program: str, given: str, run: Run) -> Fault | None:
    """Why a run that should have printed something to rely on did not."""
    crashed = run.detail or any(hazard.is_fatal for hazard in run.hazards)
    kind = run.fault or (RUNTIME_ERROR if crashed else "" if run.output.strip() else "no_output")
    return Fault(program, CANNOT_TELL if run.doubt else kind, given, run) if kind else None


def require_built(errors: Mapping[str, CompileError | None], *programs: str) -> None:
    """Raise the fault of the first of them that did not build."""
    for program in programs:
        if error := errors[program]:
            raise FaultError(
                Fault(program, CANNOT_TELL if error.doubt else COMPILE_ERROR, "", error)
            )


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


def fault_reply(fault: Fault, source: Source) -> FaultReply:
    """The fault, as the page draws it and the command line prints it."""
    program, kind, given, run, tries, seed = fault
    hazards = run.hazards if isinstance(run, Run) else ()
    line = next(filter(None, (run.line, *(hazard.line for hazard in reversed(hazards)))), None)
    remarks = []
    if kind == "same_output":
        remarks.append(translated(f"own.same_output.{program}", count=tries))
    if seed:
        remarks.append(translated("own.with_seed", seed=seed))
    if line:
        remarks.append(translated("own.at_line", name=program, line=line))
    if run.doubt:
        remarks.append(translated(f"doubt.{run.doubt}"))
    elif hint := hint_for(run.detail, run.line, source):
        remarks.append(translated(f"hint.{hint.key}", word=hint.word))
    if hazards:
        last = hazards[-1]
        remarks.append(in_every_language(partial(hazard_in_words, last.kind, last.line)))
    shows_output = kind in ("same_output", "wrong_sample", "not_a_number")
    return {
        "program": program,
        "kind": kind,
        "line": line,
        "input": given[:MOST_QUOTED] if given and program != GENERATOR else None,
        "output": run.output[:MOST_QUOTED] if isinstance(run, Run) and shows_output else None,
        "detail": without_rewritten_lines(run.detail)[:MOST_QUOTED] or None,
        "headline": translated(f"own.fault.{kind}", name=program),
        "remarks": remarks,
    }
