"""Marking one entry."""

from collections.abc import Callable, Sequence
from math import floor

from ..core.messages import translated
from ..jobs.check.check import Check
from ..jobs.check.lore import lore_of
from ..jobs.check.report import report
from ..jobs.check.wording import Worded, elsewhere, worded
from ..jobs.faults import FaultError, fault_reply
from ..jobs.judge import Judge
from ..jobs.puzzles import DEFAULT_SEED, problem_of
from ..jobs.score import Scored, scored, shares_of
from ..jobs.stress.findings import findings
from ..jobs.stress.stress import Stress
from ..problem.files import language_named
from ..problem.limits import MOST_QUOTED
from ..problem.model import SOLUTION, Code, Problem, Test
from ..problem.scoring import subtasks_of, telling_tests
from ..programs.asks import Job, together
from ..programs.cpp.dialect import name_of
from ..programs.results import CANNOT_TELL, COMPILE_ERROR, MARKS, NOT_JUDGED, TIME_LIMIT, Result
from .exam import Exam
from .file_rule import breaches, under_the_rule
from .links import with_link
from .marks import blank_mark, mark_without_running
from .records import Entry, Mark, Paper, SubtaskScore

STRESS_TESTS = 200
COMMAND = "gridcount grade"


def code_of(entry: Entry) -> Code:
    """The entry, in the language that its name speaks for."""
    return Code(entry["source"], language_named(entry["file"]), entry["headers"])


def mark(exam: Exam, paper: Paper, entry: Entry, cores: Callable[[], int] = lambda: 1) -> Job[Mark]:
    """Score the entry, and check it. If the problem's checker fails on it, it has no score.

    `cores` says how many of its tests may run at once, for the moment.
    """
    if known := mark_without_running(paper, entry):
        return known
    problem = exam.problem._replace(programs={**exam.problem.programs, SOLUTION: code_of(entry)})
    check = _check_of(exam, problem)
    try:
        yield from check.judge.build()
        if not check.judge.solution.error:
            yield from _run_for_the_score(check, problem, cores)
        yield from check.examine()
        broken = yield from breaches(check)
    except FaultError as error:
        fault = fault_reply(error.fault)
        said = [fault["headline"], *fault["remarks"]]
        return blank_mark(paper, NOT_JUDGED) | {"detail": fault["detail"], "remarks": said}
    found = worded(report(check) | {"standard": None}, COMMAND, summary=[])
    if exam.can_shrink() and found["input"] and found["verdict"] not in (TIME_LIMIT, CANNOT_TELL):
        stress = Stress(problem._replace(tests=()), DEFAULT_SEED, STRESS_TESTS, at_full_size=False)
        yield from stress.run()
        shrunk = findings(stress)
        if shrunk["input"] and len(shrunk["input"]) <= len(found["input"]):
            found = _with_hazards_of(found, shrunk)
    given = under_the_rule(_mark(exam, paper, check, found), paper, entry, broken)
    return with_link(given, paper, entry, found["input"], found["expected"])


def every_test(exam: Exam) -> Sequence[Test]:
    """All that an entry may be checked on, which for a puzzle is more than is scored."""
    return problem_of(exam.puzzle, DEFAULT_SEED).tests if exam.puzzle else exam.problem.tests


def _with_hazards_of(tested: Worded, shrunk: Worded) -> Worded:
    """A smaller input may fail for another reason than the tests that cost the points."""
    told = [(each["kind"], each["line"]) for each in shrunk["hazards"]]
    seen = (*tested["hazards"], *tested["other_hazards"])
    others = [elsewhere(each) for each in seen if (each["kind"], each["line"]) not in told]
    return shrunk | {"remarks": shrunk["remarks"] + others}


def _check_of(exam: Exam, problem: Problem) -> Check:
    if exam.puzzle:
        judge = Judge(problem._replace(tests=every_test(exam)))
        return Check(judge, lore_of(exam.puzzle, DEFAULT_SEED))
    return Check(Judge(problem._replace(tests=_shortest_first(problem.tests), subtasks=())))


def _shortest_first(tests: Sequence[Test]) -> list[Test]:
    """So that the first to fail is the least, and is the soonest to settle its subtask."""
    return sorted(tests, key=lambda test: test.input.size)


def _run_for_the_score(check: Check, problem: Problem, cores: Callable[[], int]) -> Job[None]:
    """Run each test, unless by its turn it can no longer change any subtask's points."""
    subtasks, waiting = subtasks_of(problem), _shortest_first(problem.tests)
    while waiting:
        turn = waiting[: cores()]
        results = (yield from _side_by_side(check.judge, turn)) if turn[1:] else [None]
        for test, result in zip(turn, results, strict=True):
            # One that was run ahead may be needless by now. To drop it keeps the rows the same
            # on any number of cores.
            if test not in waiting:
                continue
            waiting.remove(test)
            if not (yield from check.passes(test, result)):
                telling = telling_tests(subtasks, shares_of(check.by_name()))
                waiting = [each for each in waiting if each.name in telling]


def _side_by_side(judge: Judge, tests: Sequence[Test]) -> Job[Sequence[Result | None]]:
    calls = (
        judge.call_for(test, test.input.read(), len(test.answer.read() if test.answer else ""))
        for test in tests
    )
    return (yield from together([judge.solution.run(c._replace(is_apart=True)) for c in calls]))


def _mark(exam: Exam, paper: Paper, check: Check, found: Worded) -> Mark:
    tests, judgements, solution = exam.problem.tests, check.by_name(), check.judge.solution
    unbuilt = found["verdict"] if solution.error else ""
    verdicts = [unbuilt or check.verdict_on(test.input) for test in tests]
    score = scored(exam.problem, judgements)
    won = score.won if paper["total"] is not None else floor(score.won)
    runs = [judgements[test.name].result for test in tests if test.name in judgements]
    text, expected = found["input"], found["expected"]
    failed = _shortest_first([test for test in check.problem.tests if check.failed(test.input)])
    remarks = list(found["remarks"])
    if expected is not None and not expected.strip() and not exam.generated:
        remarks.insert(0, translated("grade.empty_answer"))
    return blank_mark(paper, found["verdict"]) | {
        "score": None if score.score is None and unbuilt != COMPILE_ERROR else won,
        "at_least": won,
        "marks": [MARKS[verdict] for verdict in verdicts],
        "subtasks": _subtasks(score, tests),
        "milliseconds": max((round(1000 * run.seconds) for run in runs), default=None),
        "megabytes": max((run.megabytes for run in runs), default=0) or None,
        "standard": name_of(solution.standard) or None,
        "test": failed[0].name if failed else None,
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
    }


def _subtasks(score: Scored, tests: Sequence[Test]) -> list[SubtaskScore]:
    """None, if they say no more than the tests do."""
    if not any(each["label"] and each["tests"][1:] for each in score.subtasks):
        return []
    places = {test.name: place for place, test in enumerate(tests)}
    return [
        {
            "label": each["label"],
            "points": each["points"],
            "score": each["score"],
            "tests": [places[test["name"]] for test in each["tests"]],
        }
        for each in score.subtasks
    ]


def _cut(text: str) -> str:
    return text if len(text) <= MOST_QUOTED else f"{text[:MOST_QUOTED]}…"
