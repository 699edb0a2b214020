"""Marking one student. As with a check, it asks for runs and makes none itself."""

from collections.abc import Callable
from typing import TypedDict

from ..check.checker import Checker
from ..check.problem import SOLUTION, Asking
from ..check.report import report
from ..check.run import (
    ACCEPTED,
    CANNOT_TELL,
    COMPILE_ERROR,
    MARKS,
    MOST_QUOTED,
    NOT_JUDGED,
    TIME_LIMIT,
    CompileError,
)
from ..check.source import Source, language_named, prepared
from ..check.suite import DEFAULT_SEED
from ..check.wording import Worded, worded
from ..core.messages import Translated, translated
from ..own.findings import findings
from ..own.programs import ROLES
from ..own.stress import Stress
from .exam import Exam, Paper
from .file_rule import breaches
from .links import student_link
from .roll import MOST_SOURCE_BYTES, Entry

NO_ENTRY = "no_entry"
STRESS_TESTS = 200
COMMAND = "gridcount grade"


class Marked(TypedDict):
    """One student's row. docs/grading.md says what each field means."""

    name: str
    file: str
    others: list[str]
    verdict: str
    score: int | None
    at_least: int
    marks: list[str]
    milliseconds: int | None
    megabytes: int | None
    input: str | None
    expected: str | None
    actual: str | None
    minimal: bool
    mistake: str | None
    hazard: str | None
    line: int | None
    detail: str | None
    headline: Translated
    remarks: list[Translated]
    breaches: list[Translated]
    link: str


def source_of(entry: Entry) -> Source:
    """The entry as it is built, in the language that its name speaks for."""
    return prepared(entry["source"], language_named(entry["file"]))


def blank_row(paper: Paper, name: str, verdict: str) -> Marked:
    """The row of a student whose program has not been run."""
    return {
        "name": name,
        "file": "",
        "others": [],
        "verdict": verdict,
        "score": None,
        "at_least": 0,
        "marks": [MARKS[NOT_JUDGED]] * len(paper["tests"]),
        "milliseconds": None,
        "megabytes": None,
        "input": None,
        "expected": None,
        "actual": None,
        "minimal": False,
        "mistake": None,
        "hazard": None,
        "line": None,
        "detail": None,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": [],
        "breaches": [],
        "link": "",
    }


def unmarked(exam: Exam, entry: Entry) -> Marked:
    """The row of a student who has no source to judge."""
    file, others = entry["file"], entry["others"]
    lack = translated(f"grade.lack.{entry['lack']}", file=file, most=MOST_SOURCE_BYTES)
    seen = [translated("grade.passed_over", others=", ".join(others))] * bool(others)
    row = blank_row(exam.paper, entry["name"], NO_ENTRY)
    return row | {"file": file, "others": others, "score": 0, "remarks": [lack, *seen]}


def mark(
    exam: Exam,
    entry: Entry,
    failure: CompileError | None,
    find_line: Callable[[Checker], None] = lambda _checker: None,
) -> Asking[Marked]:
    """Check the entry, which has been built unless there is a `failure`, and score it."""
    source, checker = source_of(entry), Checker(exam.problem())
    yield from checker.check(failure)
    for text in () if failure else exam.scored:
        yield from checker.passes(text)
    find_line(checker)
    found = worded(report(checker, source), COMMAND, summary=[])
    if exam.helpers and found["input"] and found["verdict"] not in (TIME_LIMIT, CANNOT_TELL):
        stress = Stress(DEFAULT_SEED, STRESS_TESTS, exam.helpers.comparison, [])
        yield from exam.helpers.one_at_a_time(stress.run(dict.fromkeys(ROLES)))
        find_line(stress.checker)
        shrunk = findings(stress, {**exam.helpers.sources, SOLUTION: source})
        if shrunk["input"] and len(shrunk["input"]) <= len(found["input"]):
            found = shrunk
    rule = exam.paper["files"]
    row = _row(exam, entry, checker, found)
    return row | {"breaches": breaches(rule, entry["file"], source)} if rule else row


def _row(exam: Exam, entry: Entry, checker: Checker, found: Worded) -> Marked:
    unbuilt = found["verdict"] if checker.compile_error else ""
    verdicts = [unbuilt or checker.verdict_on(text) for text in exam.scored]
    share = 100 * verdicts.count(ACCEPTED) // len(verdicts)
    runs = [checker.outcomes[text].run for text in exam.scored if text in checker.outcomes]
    chosen = translated("grade.chosen", file=entry["file"], others=", ".join(entry["others"]))
    text, expected = found["input"], found["expected"]
    no_answer = [translated("grade.empty_answer")] * (expected is not None and not expected.strip())
    return {
        "name": entry["name"],
        "file": entry["file"],
        "others": entry["others"],
        "verdict": found["verdict"],
        "score": None if CANNOT_TELL in verdicts else share,
        "at_least": share,
        "marks": ["CE" if verdict == COMPILE_ERROR else MARKS[verdict] for verdict in verdicts],
        "milliseconds": max((round(1000 * run.seconds) for run in runs), default=None),
        "megabytes": max((run.megabytes for run in runs), default=0) or None,
        "input": text and _cut(text),
        "expected": expected and _cut(expected),
        "actual": found["actual"],
        "minimal": found["minimal"],
        "mistake": found["mistake"],
        "hazard": found["hazards"][-1]["kind"] if found["hazards"] else None,
        "line": found["line"],
        "detail": found["detail"],
        "headline": found["headline"],
        "remarks": no_answer + found["remarks"] + [chosen] * bool(entry["others"]),
        "breaches": [],
        "link": student_link(exam.paper, entry, text, expected),
    }


def _cut(text: str) -> str:
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"
