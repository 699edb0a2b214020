"""What a check found, as the JSON that the page draws and the CLI prints."""

from collections import Counter
from typing import TypedDict

from .checker import Checker, Phase
from .hints import hint_for
from .problem import KINDS
from .run import CANNOT_TELL, WRONG_ANSWER, Hazard
from .source import Source

MOST_QUOTED = 4000

MOST_HAZARDS = 4


class HazardFound(TypedDict):
    """`line` is None inside the standard library. `input` is the least that it was seen on."""

    kind: str
    line: int | None
    input: str


class SubtaskResult(TypedDict):
    """A subtask's points are won whole or not at all."""

    label: str
    points: int
    passed: bool


class Report(TypedDict):
    """docs/checking.md says what each field means."""

    verdict: str
    input: str | None
    expected: str | None
    actual: str | None
    detail: str | None
    line: int | None
    hint: str | None
    word: str | None
    doubt: str | None
    hazards: list[HazardFound]
    standard: str | None
    notes: list[str]
    mistake: str | None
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
    failure = outcome.run if outcome else checker.compile_error
    done = checker.phase == "done"
    diagnosis = problem.diagnosis if done and verdict == WRONG_ANSWER else None
    # A score must not count against the program what may be the browser's doing.
    scored = (
        done
        and verdict != CANNOT_TELL
        and all(o.verdict != CANNOT_TELL for o in checker.outcomes.values())
    )
    subtasks = _subtasks(checker) if scored and not checker.compile_error else []
    hazards = _hazards(checker)
    lines = [failure.line, *(hazard["line"] for hazard in reversed(hazards))] if failure else []
    doubt = failure.doubt if failure else None
    hint = hint_for(failure.detail, failure.line, source) if failure and source else None
    score = sum(subtask["points"] for subtask in subtasks if subtask["passed"])
    return {
        "verdict": verdict,
        "input": text,
        "expected": outcome and outcome.expected,
        "actual": outcome and outcome.run.output[:MOST_QUOTED],
        "detail": (failure and failure.detail[:MOST_QUOTED]) or None,
        "line": next(filter(None, lines), None),
        "hint": hint.key if hint and not doubt else None,
        "word": (hint and hint.word) or None,
        "doubt": doubt or None,
        "hazards": hazards,
        "standard": standard or None,
        "notes": list(source.notes) if source else [],
        "mistake": diagnosis and diagnosis.mistake(checker.outcomes),
        "minimal": checker.minimal,
        "phase": checker.phase,
        "seed": problem.seed,
        "tests": len(problem.tests),
        "ran": sum(each in checker.outcomes for each in checker.inputs),
        "passed": {kind: passed[kind] for kind in KINDS},
        "subtasks": subtasks,
        "score": score if scored and problem.subtasks else None,
    }


def _subtasks(checker: Checker) -> list[SubtaskResult]:
    # A failure found while shrinking counts too, though it is none of the listed tests.
    known = (text for text in (*checker.inputs, *checker.outcomes) if isinstance(text, str))
    unproven = [text for text in known if not checker.passed(text)]
    return [
        {"label": label, "points": points, "passed": not any(map(holds, unproven))}
        for label, points, holds in checker.problem.subtasks
    ]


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
