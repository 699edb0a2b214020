"""What a check found, as the JSON that the page draws and the CLI prints."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypedDict

from ...problem.blob import Blob, both_ends
from ...problem.comparing import Difference
from ...problem.limits import MOST_OUTPUT, MOST_QUOTED
from ...programs.hints import hint_for
from ...programs.results import ACCEPTED, CANNOT_TELL, COMPILE_ERROR, WRONG_ANSWER, Hazard, Result
from ..faults import line_of
from ..flaws import FlawFound, flaws_of
from ..judge import Judgement
from ..puzzles import KINDS
from ..score import OPEN, SubtaskResult, scored
from .check import Check, Phase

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
    difference: Difference | None
    message: str | None
    answer_file: str | None
    logs: list[Log]
    repeat: Repeat | None
    detail: str | None
    line: int | None
    hint: str | None
    word: str | None
    hint_line: int | None
    array_megabytes: int | None
    doubt: str | None
    flaws: list[FlawFound]
    hazards: list[HazardFound]
    other_hazards: list[HazardFound]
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
    score: float | None


def report(check: Check) -> Report:
    """The verdict so far. The mistake and the score wait until the check is done."""
    problem, lore, solution = check.problem, check.lore, check.judge.solution
    least, repeat, verdict = check.counterexample, check.repeat, check.verdict()
    kinds = (lore.kinds.get(t.name, "sample") for t in problem.tests if check.passed(t.input))
    passed = Counter(kinds)
    shown = least or next(iter(check.judgements.values()), None)
    failure = least.result if least else solution.error or solution.error_so_far
    is_done = check.phase == "done"
    is_scored = is_done and any(subtask.name for subtask in problem.subtasks)
    is_settled = is_done and least is not None and not repeat
    diagnose = lore.mistake if is_settled and verdict == WRONG_ANSWER else None
    gap = lore.gap if is_settled and verdict != CANNOT_TELL else None
    score = scored(problem, check.by_name(), by_input=True) if is_scored else None
    doubt = failure.doubt if failure else None
    hint = hint_for(failure.detail, failure.line, solution.source) if failure else None
    return {
        "verdict": verdict,
        "input": least and _whole(least.test.input),
        "expected": _whole(least.test.answer) if least and least.test.answer else None,
        "actual": least and least.result.output[:MOST_QUOTED],
        "first_difference": least and _first_wrong_line(least, problem.comparison.unit),
        "difference": least and least.difference,
        "message": (least and least.message) or None,
        "answer_file": (shown and shown.result.answer_file) or None,
        "logs": logs_of(least.result) if least else [],
        "repeat": repeat
        and {"verdict": repeat.verdict, "actual": repeat.result.output[:MOST_QUOTED]},
        "detail": (failure and failure.detail[:MOST_QUOTED]) or None,
        "line": line_of(failure) if failure else None,
        "hint": hint.key if hint and not doubt else None,
        "word": (hint and hint.word) or None,
        "hint_line": (hint and hint.line) or None,
        "array_megabytes": (hint and hint.megabytes) or None,
        "doubt": doubt or None,
        "flaws": flaws_of(solution),
        "hazards": _hazards(check, [least] if least else check.judgements.values()),
        "other_hazards": _other_hazards(check),
        "standard": solution.standard or None,
        "notes": list(solution.source.notes),
        "mistake": diagnose and diagnose(check.judgements.values()),
        "gap": gap.name if gap and check.fails_only_in_the_gap() else None,
        "minimal": check.is_minimal(),
        "phase": check.phase,
        "seed": lore.seed,
        "tests": len(problem.tests),
        "ran": sum(test.input in check.judgements for test in problem.tests),
        "passed": {kind: passed[kind] for kind in KINDS},
        "subtasks": score.subtasks if score and not solution.error else [],
        "score": None if not score else 0 if verdict == COMPILE_ERROR else score.score,
    }


def logs_of(result: Result) -> list[Log]:
    """All that the run wrote besides its answer, unless its `detail` has it already."""
    logs: list[Log] = [
        {"stream": "file" if name else "stdout", "file": name, "text": text}
        for name, text in result.files.items()
    ]
    if result.errors.strip() not in result.detail:
        logs.insert(0, {"stream": "stderr", "file": "", "text": result.errors})
    return logs


def _whole(blob: Blob) -> str:
    """Whatever a program made is given whole. Only a large file is not."""
    return both_ends(blob.read(), 2 * MOST_OUTPUT)


def _first_wrong_line(judgement: Judgement, unit: str) -> int | None:
    """Of the output, or the one after its last if it stops short."""
    if not judgement.difference:
        return None
    actual, expected = judgement.difference["actual"], judgement.difference["expected"]
    return actual["line"] if unit == "tokens" else max(actual["line"], expected["line"])


def _other_hazards(check: Check) -> list[HazardFound]:
    """Those of the other tests that are failed, which mending the counterexample may not touch."""
    if not check.counterexample:
        return []
    judged = check.by_name()
    scored_names = {name for subtask in check.problem.subtasks for name in subtask.weights}
    tests = (judged[name] for name in judged if name in scored_names or not scored_names)
    failed = (each for each in tests if each.verdict not in (ACCEPTED, *OPEN))
    return _hazards(check, failed, check.counterexample.result.hazards)


def _hazards(
    check: Check, judgements: Iterable[Judgement], but: tuple[Hazard, ...] = ()
) -> list[HazardFound]:
    """Each once, with the least input that it was seen on."""
    suspect = [each for each in judgements if each.result.hazards]
    suspect.sort(key=lambda each: check.lore.size(each.test.input))
    least: dict[Hazard, str] = {}
    for each in suspect:
        for hazard in each.result.hazards:
            if hazard not in but:
                least.setdefault(hazard, each.input)
    return [
        {"kind": kind, "line": line or None, "input": text}
        for (kind, line), text in list(least.items())[:MOST_HAZARDS]
    ]
