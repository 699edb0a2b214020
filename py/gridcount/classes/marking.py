"""Marking one student."""

from math import floor
from typing import TypedDict

from ..core.messages import Translated, translated
from ..jobs.check.check import Check
from ..jobs.check.lore import lore_of
from ..jobs.check.report import report
from ..jobs.check.wording import Worded, elsewhere, worded
from ..jobs.faults import FaultError, fault_reply
from ..jobs.flaws import FlawFound
from ..jobs.judge import Judge
from ..jobs.puzzles import DEFAULT_SEED, problem_of
from ..jobs.score import scored
from ..jobs.stress.findings import findings
from ..jobs.stress.stress import Stress
from ..problem.files import language_named
from ..problem.limits import MOST_QUOTED, MOST_SOURCE
from ..problem.model import SOLUTION, Code, Problem
from ..programs.asks import Job
from ..programs.results import CANNOT_TELL, COMPILE_ERROR, MARKS, NOT_JUDGED, TIME_LIMIT
from .exam import Exam, Paper
from .file_rule import breaches
from .links import student_link
from .roll import Entry

NO_ENTRY = "no_entry"
STRESS_TESTS = 200
COMMAND = "gridcount grade"


class Marked(TypedDict):
    """One student's row. docs/grading.md says what each field means."""

    name: str
    file: str
    others: list[str]
    verdict: str
    score: float | None
    at_least: float
    marks: list[str]
    milliseconds: int | None
    megabytes: int | None
    input: str | None
    expected: str | None
    actual: str | None
    minimal: bool
    mistake: str | None
    hazard: str | None
    flaws: list[FlawFound]
    line: int | None
    detail: str | None
    headline: Translated
    remarks: list[Translated]
    breaches: list[Translated]
    link: str


def code_of(entry: Entry) -> Code:
    """The entry, in the language that its name speaks for."""
    return Code(entry["source"], language_named(entry["file"]))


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
        "flaws": [],
        "line": None,
        "detail": None,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": [],
        "breaches": [],
        "link": "",
    }


def _unmarked(exam: Exam, entry: Entry) -> Marked:
    """The row of a student who has no source to judge."""
    file, others = entry["file"], entry["others"]
    lack = translated(f"grade.lack.{entry['lack']}", file=file, most=MOST_SOURCE)
    seen = [translated("grade.passed_over", others=", ".join(others))] if others else []
    row = blank_row(exam.paper, entry["name"], NO_ENTRY)
    return row | {"file": file, "others": others, "score": 0, "remarks": [lack, *seen]}


def mark(exam: Exam, entry: Entry) -> Job[Marked]:
    """Check the entry, and score it. If the problem's checker fails on it, it has no score."""
    if entry["lack"]:
        return _unmarked(exam, entry)
    problem = exam.problem._replace(programs={**exam.problem.programs, SOLUTION: code_of(entry)})
    check = _check_of(exam, problem)
    try:
        yield from check.run()
        for test in () if check.judge.solution.error else problem.tests:
            yield from check.passes(test)
        broken = yield from breaches(entry["file"], check)
    except FaultError as error:
        fault = fault_reply(error.fault)
        said = [fault["headline"], *fault["remarks"]]
        row = blank_row(exam.paper, entry["name"], NOT_JUDGED)
        return row | {"file": entry["file"], "detail": fault["detail"], "remarks": said}
    found = worded(report(check) | {"standard": None}, COMMAND, summary=[])
    if exam.is_generated and found["input"] and found["verdict"] not in (TIME_LIMIT, CANNOT_TELL):
        stress = Stress(problem._replace(tests=()), DEFAULT_SEED, STRESS_TESTS)
        yield from stress.run()
        shrunk = findings(stress)
        if shrunk["input"] and len(shrunk["input"]) <= len(found["input"]):
            found = _with_hazards_of(found, shrunk)
    return _row(exam, entry, check, found) | {"breaches": broken}


def _with_hazards_of(tested: Worded, shrunk: Worded) -> Worded:
    """A smaller input may fail for another reason than the tests that cost the points."""
    told = [(each["kind"], each["line"]) for each in shrunk["hazards"]]
    seen = (*tested["hazards"], *tested["other_hazards"])
    others = [elsewhere(each) for each in seen if (each["kind"], each["line"]) not in told]
    return shrunk | {"remarks": shrunk["remarks"] + others}


def _check_of(exam: Exam, problem: Problem) -> Check:
    if exam.puzzle:
        every_test = problem_of(exam.puzzle, DEFAULT_SEED).tests
        return Check(Judge(problem._replace(tests=every_test)), lore_of(exam.puzzle, DEFAULT_SEED))
    # The shortest first, so that the first to fail is the least.
    ordered = sorted(problem.tests, key=lambda test: test.input.size)
    return Check(Judge(problem._replace(tests=ordered, subtasks=())))


def _row(exam: Exam, entry: Entry, check: Check, found: Worded) -> Marked:
    tests, judgements = exam.problem.tests, check.by_name()
    unbuilt = found["verdict"] if check.judge.solution.error else ""
    verdicts = [unbuilt or check.verdict_on(test.input) for test in tests]
    score = scored(exam.problem, judgements)
    won = score.won if exam.paper["total"] is not None else floor(score.won)
    runs = [judgements[test.name].result for test in tests if test.name in judgements]
    text, expected = found["input"], found["expected"]
    remarks = list(found["remarks"])
    if expected is not None and not expected.strip() and not exam.is_generated:
        remarks.insert(0, translated("grade.empty_answer"))
    if others := entry["others"]:
        remarks.append(translated("grade.chosen", file=entry["file"], others=", ".join(others)))
    return {
        "name": entry["name"],
        "file": entry["file"],
        "others": entry["others"],
        "verdict": found["verdict"],
        "score": None if score.score is None and unbuilt != COMPILE_ERROR else won,
        "at_least": won,
        "marks": [MARKS[verdict] for verdict in verdicts],
        "milliseconds": max((round(1000 * run.seconds) for run in runs), default=None),
        "megabytes": max((run.megabytes for run in runs), default=0) or None,
        "input": text and _cut(text),
        "expected": expected and _cut(expected),
        "actual": found["actual"],
        "minimal": found["minimal"],
        "mistake": found["mistake"],
        "hazard": found["hazards"][-1]["kind"] if found["hazards"] else None,
        "flaws": found["flaws"],
        "line": found["line"],
        "detail": found["detail"],
        "headline": found["headline"],
        "remarks": remarks,
        "breaches": [],
        "link": student_link(exam.paper, entry, text, expected),
    }


def _cut(text: str) -> str:
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"
