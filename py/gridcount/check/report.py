"""What a check found, as the JSON that the page draws and the CLI prints."""

from collections import Counter
from typing import Literal, TypedDict

from .checker import Checker, Phase
from .hints import hint_for
from .problem import KINDS
from .run import (
    CANNOT_TELL,
    COMPILE_ERROR,
    MOST_QUOTED,
    WRONG_ANSWER,
    Hazard,
    Run,
)
from .score import SubtaskResult, score_of
from .source import Source

MOST_HAZARDS = 4


class HazardFound(TypedDict):
    """`line` is None inside the standard library. `input` is the least that it was seen on."""

    kind: str
    line: int | None
    input: str


class Log(TypedDict):
    """Something that the program wrote besides its answer. `file` is "" for a standard stream."""

    stream: Literal["stdout", "stderr", "file"]
    file: str
    text: str


class Repeat(TypedDict):
    """How another run on the counterexample went."""

    verdict: str
    actual: str


class Report(TypedDict):
    """docs/checking.md says what each field means."""

    verdict: str
    input: str | None
    expected: str | None
    actual: str | None
    first_difference: int | None
    answer_file: str | None
    logs: list[Log]
    repeat: Repeat | None
    detail: str | None
    line: int | None
    hint: str | None
    word: str | None
    doubt: str | None
    hazards: list[HazardFound]
    standard: str | None
    notes: list[str]
    mistake: str | None
    gap: str | None
    minimal: bool
    phase: Phase
    seed: int
    tests: int
    ran: int
    passed: dict[str, int]
    subtasks: list[SubtaskResult]
    score: int | None


def report(checker: Checker, source: Source | None = None, standard: str = "") -> Report:
    """The verdict so far. The mistake and the score wait until the check is done."""
    problem, text, verdict = checker.problem, checker.counterexample, checker.verdict()
    tests = zip(problem.tests, checker.inputs, strict=True)
    passed = Counter(test.kind for test, each in tests if checker.passed(each))
    outcome = None if text is None else checker.outcomes[text]
    shown = outcome or next(iter(checker.outcomes.values()), None)
    failure = outcome.run if outcome else checker.compile_error
    done = checker.phase == "done"
    repeat = checker.repeat
    diagnose = problem.mistake if done and verdict == WRONG_ANSWER and not repeat else None
    gap = problem.gap if done and outcome and verdict != CANNOT_TELL and not repeat else None
    score = score_of(checker)
    is_scored = verdict == COMPILE_ERROR or not score.open_points
    hazards = _hazards(checker)
    lines = [failure.line, *(hazard["line"] for hazard in reversed(hazards))] if failure else []
    doubt = failure.doubt if failure else None
    hint = hint_for(failure.detail, failure.line, source) if failure and source else None
    return {
        "verdict": verdict,
        "input": text,
        "expected": outcome and outcome.expected,
        "actual": outcome and outcome.run.output[:MOST_QUOTED],
        "first_difference": (
            problem.differs(outcome.run.output, outcome.expected)
            if outcome and verdict == WRONG_ANSWER
            else None
        ),
        "answer_file": (shown and shown.run.answer_file) or None,
        "logs": logs_of(outcome.run) if outcome else [],
        "repeat": repeat and {"verdict": repeat.verdict, "actual": repeat.run.output[:MOST_QUOTED]},
        "detail": (failure and failure.detail[:MOST_QUOTED]) or None,
        "line": next(filter(None, lines), None),
        "hint": hint.key if hint and not doubt else None,
        "word": (hint and hint.word) or None,
        "doubt": doubt or None,
        "hazards": hazards,
        "standard": standard or None,
        "notes": list(source.notes) if source else [],
        "mistake": diagnose and diagnose(checker.outcomes),
        "gap": gap.name if gap and checker.fails_only_in_the_gap() else None,
        "minimal": checker.is_minimal(),
        "phase": checker.phase,
        "seed": problem.seed,
        "tests": len(problem.tests),
        "ran": sum(each in checker.outcomes for each in checker.inputs),
        "passed": {kind: passed[kind] for kind in KINDS},
        "subtasks": score.subtasks if done and not checker.compile_error else [],
        "score": score.won if done and is_scored and problem.subtasks else None,
    }


def logs_of(run: Run) -> list[Log]:
    """All that the run wrote besides its answer, unless its `detail` has it already."""
    logs: list[Log] = [
        {"stream": "file" if name else "stdout", "file": name, "text": text}
        for name, text in run.files.items()
    ]
    if run.errors.strip() not in run.detail:
        logs.insert(0, {"stream": "stderr", "file": "", "text": run.errors})
    return logs


def _hazards(checker: Checker) -> list[HazardFound]:
    """Those of the counterexample; if there is none, those of any test."""
    text = checker.counterexample
    suspect = (each for each, outcome in checker.outcomes.items() if outcome.run.hazards)
    least: dict[Hazard, str] = {}
    for each in sorted(suspect, key=checker.problem.size) if text is None else [text]:
        for hazard in checker.outcomes[each].run.hazards:
            least.setdefault(hazard, each)
    return [
        {"kind": kind, "line": line or None, "input": each[:MOST_QUOTED]}
        for (kind, line), each in list(least.items())[:MOST_HAZARDS]
    ]
