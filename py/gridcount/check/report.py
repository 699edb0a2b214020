"""What a check found, as the JSON that the page draws and the CLI prints."""

import re
from collections import Counter
from typing import TypedDict

from .checker import Checker, Phase
from .problem import KINDS
from .run import WRONG_ANSWER

MOST_QUOTED = 4000

# Advice by message key: what the error must say, and what the source must hold.
_HINTS = {
    "cpp": (r"^(Syntax|Indentation)Error", r"#\s*include\s*[<\"]|\bint\s+main\s*\("),
    "python2": (
        r"Missing parentheses in call to|name '(raw_input|xrange|long|unicode)' is not defined",
        "",
    ),
    "punctuation": (r"^SyntaxError: invalid character", ""),
    "module": (r"^ModuleNotFoundError", ""),
    "recursion": (r"^RecursionError", ""),
    "stack": (r"^StackOverflow", ""),
}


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
    mistake: str | None
    minimal: bool
    phase: Phase
    seed: int
    tests: int
    ran: int
    passed: dict[str, int]
    subtasks: list[SubtaskResult]
    score: int | None


def report(checker: Checker, source: str = "") -> Report:
    """The verdict so far. The mistake and the score wait until the check is done."""
    problem, text, verdict = checker.problem, checker.counterexample, checker.verdict()
    tests = zip(problem.tests, checker.inputs, strict=True)
    passed = Counter(test.kind for test, each in tests if checker.passed(each))
    outcome = None if text is None else checker.outcomes[text]
    failure = outcome.run if outcome else checker.compile_error
    done = checker.phase == "done"
    diagnosis = problem.diagnosis if done and verdict == WRONG_ANSWER else None
    subtasks = _subtasks(checker) if done and not checker.compile_error else []
    score = sum(subtask["points"] for subtask in subtasks if subtask["passed"])
    return {
        "verdict": verdict,
        "input": text,
        "expected": outcome and outcome.expected,
        "actual": outcome and outcome.run.output[:MOST_QUOTED],
        "detail": (failure and failure.detail[:MOST_QUOTED]) or None,
        "line": (failure and failure.line) or None,
        "hint": failure and _hint(failure.detail, source),
        "mistake": diagnosis and diagnosis.mistake(checker.outcomes),
        "minimal": checker.minimal,
        "phase": checker.phase,
        "seed": problem.seed,
        "tests": len(problem.tests),
        "ran": sum(each in checker.outcomes for each in checker.inputs),
        "passed": {kind: passed[kind] for kind in KINDS},
        "subtasks": subtasks,
        "score": score if done and problem.subtasks else None,
    }


def _subtasks(checker: Checker) -> list[SubtaskResult]:
    # A failure found while shrinking counts too, though it is none of the listed tests.
    known = (text for text in (*checker.inputs, *checker.outcomes) if isinstance(text, str))
    unproven = [text for text in known if not checker.passed(text)]
    return [
        {"label": label, "points": points, "passed": not any(map(holds, unproven))}
        for label, points, holds in checker.problem.subtasks
    ]


def _hint(detail: str, source: str) -> str | None:
    for name, (in_error, in_source) in _HINTS.items():
        if re.search(in_error, detail, re.MULTILINE) and re.search(in_source, source):
            return name
    return None
