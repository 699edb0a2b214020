"""What a check found, as the JSON that the page draws and the CLI prints."""

import re
from collections import Counter

from ..puzzle import Json
from . import suite
from .checker import Checker
from .run import COMPILE_ERROR, Run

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


def report(checker: Checker, source: str = "") -> Json:
    """The verdict so far. The mistake and the score wait until the check is done."""
    ran = [test for test in checker.tests if test.case in checker.outcomes]
    passed = Counter(test.kind for test in ran if not checker.failed(test.case))
    result: Json = {
        "verdict": checker.verdict(),
        **dict.fromkeys(("input", "expected", "actual", "detail", "line", "hint", "mistake")),
        "minimal": checker.minimal,
        "phase": checker.phase,
        "seed": checker.seed,
        "tests": len(checker.tests),
        "ran": len(ran),
        "passed": {kind: passed[kind] for kind in suite.KINDS},
        "subtasks": [],
    }
    if checker.counterexample is not None:
        verdict, right, run = checker.outcomes[checker.counterexample]
        result |= {"detail": run.detail[:MOST_QUOTED] or None, "line": run.line or None}
        result["hint"] = _hint(run, source)
        if verdict == COMPILE_ERROR:
            return result
        result["input"] = checker.judge.write(checker.counterexample)
        result |= {"expected": suite.as_output(right), "actual": run.output[:MOST_QUOTED]}
    if checker.phase == "done":
        result |= {"mistake": checker.mistake(), "subtasks": _subtasks(checker)}
    return result


def _subtasks(checker: Checker) -> list[Json]:
    # A failure found while shrinking counts too, though it is none of the listed tests.
    unproven = [test.case for test in checker.tests if test.case not in checker.outcomes]
    unproven += filter(checker.failed, checker.outcomes)
    return [
        {"label": label, "points": points, "passed": not any(map(holds, unproven))}
        for label, points, holds in checker.judge.subtasks
    ]


def _hint(run: Run, source: str) -> str | None:
    for name, (in_error, in_source) in _HINTS.items():
        if re.search(in_error, run.detail, re.MULTILINE) and re.search(in_source, source):
            return name
    return None
