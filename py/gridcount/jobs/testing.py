"""Running a solution on every test, as a judge does."""

from typing import TypedDict

from ..core.errors import InputError, quote
from ..core.messages import Translated, in_every_language, translate, translated
from ..problem.comparing import Comparison
from ..problem.limits import MOST_QUOTED
from ..problem.model import BRUTE, CHECKER, SOLUTION, Problem
from ..programs.asks import Job
from ..programs.cpp.dialect import name_of
from ..programs.results import (
    ACCEPTED,
    CANNOT_TELL,
    COMPILE_ERROR,
    FINISHED,
    INCOMPLETE,
    NOT_JUDGED,
)
from .faults import FaultError, FaultReply, causes_of, fault_reply, line_of
from .file_rule import breaches_in, said
from .flaws import FlawFound, flaws_in_words, flaws_of
from .judge import Judge, Judgement, require_code, with_line
from .rows import TestRow, remarks_on, row_of
from .score import OPEN, SubtaskResult, scored


class Judged(TypedDict):
    """docs/judging.md says what each field means."""

    verdict: str
    score: float | None
    at_least: float
    total: float
    tests: list[TestRow]
    subtasks: list[SubtaskResult]
    done: int
    is_done: bool
    line: int | None
    detail: str | None
    flaws: list[FlawFound]
    fault: FaultReply | None
    headline: Translated
    scoreline: Translated
    remarks: list[Translated]


class Testing:
    """A failure does not stop the rest. A test with no answer gets the brute force's, if any."""

    def __init__(self, problem: Problem, standard: str = "") -> None:
        require_code(problem, SOLUTION)
        if not problem.tests:
            raise InputError("judge.no_tests")
        is_answered = all(test.answer for test in problem.tests)
        roles = [SOLUTION] if is_answered or BRUTE not in problem.programs else [SOLUTION, BRUTE]
        self.judge = Judge(problem, roles, standard)
        self.judge.is_timed = True
        self.judgements: dict[str, Judgement] = {}
        self._faults: dict[str, FaultReply] = {}
        """By the name of the test that it left with no verdict, or "" if it left all."""
        self._is_done = False

    def run(self) -> Job[None]:
        """Carry it through."""
        judge = self.judge
        try:
            yield from judge.build()
        except FaultError as error:
            self._faults[""] = fault_reply(error.fault)
        for test in () if self._faults or judge.solution.error else judge.problem.tests:
            try:
                self.judgements[test.name] = yield from judge.with_line(
                    (yield from judge.judge(test))
                )
            except FaultError as error:
                self._faults[test.name] = fault_reply((yield from with_line(error.fault)))
        self._is_done = True

    def standing(self) -> Judged:
        """The rows so far."""
        problem, error = self.judge.problem, self.judge.solution.error
        verdict, score = self._verdict(), scored(problem, self.judgements)
        fault = next(iter(self._faults.values()), None)
        points = 0 if verdict == COMPILE_ERROR else score.score
        scoreline = "check.score_so_far" if points is None else "check.score"
        return {
            "verdict": verdict,
            "score": points,
            "at_least": score.won,
            "total": score.total,
            "tests": [self._row(test.name) for test in problem.tests],
            "subtasks": [each for each in score.subtasks if each["label"]],
            "done": len(self.judgements.keys() | self._faults.keys() - {""}),
            "is_done": self._is_done,
            "line": line_of(error) if error else None,
            "detail": error.detail[:MOST_QUOTED] if error else None,
            "flaws": flaws_of(self.judge.solution),
            "fault": fault,
            "headline": translated(f"verdict.{verdict}"),
            "scoreline": translated(scoreline, points=score.won, total=score.total),
            "remarks": self._remarks(),
        }

    def _verdict(self) -> str:
        """That of the first test that is failed. With none, all must be passed to be accepted."""
        if error := self.judge.solution.error:
            return CANNOT_TELL if error.doubt else COMPILE_ERROR
        verdicts = [each.verdict for each in self.judgements.values()]
        if failed := [each for each in verdicts if each not in (ACCEPTED, *OPEN)]:
            return failed[0]
        if self._faults or CANNOT_TELL in verdicts:
            return NOT_JUDGED if self._faults else CANNOT_TELL
        return ACCEPTED if verdicts.count(ACCEPTED) == len(self.judge.problem.tests) else INCOMPLETE

    def _row(self, name: str) -> TestRow:
        judged, fault = self.judgements.get(name), self._faults.get(name)
        verdict = judged.verdict if judged and judged.verdict != FINISHED else NOT_JUDGED
        if self.judge.solution.error:
            verdict = self._verdict()
        remarks = [fault["headline"]] if fault else self._remarks_on(judged) if judged else []
        return row_of(name, verdict, judged, remarks)

    def _remarks_on(self, judged: Judgement) -> list[Translated]:
        if judged.verdict == FINISHED:
            return [translated("judge.no_answer")]
        return remarks_on(judged.verdict, judged.result, self.judge.solution.source)

    def _remarks(self) -> list[Translated]:
        """What holds for every test: why there is no program, and how it was built and judged."""
        problem, solution = self.judge.problem, self.judge.solution
        results = [each.result for each in self.judgements.values()]
        remarks = causes_of(solution.error, solution.source) if solution.error else []
        remarks += flaws_in_words(flaws_of(solution))
        if problem.has_real_files():
            remarks.append(translated("judge.real_files", file=problem.files))
            remarks += (said("judge.breach", each) for each in breaches_in(results, problem.files))
        remarks += (translated(f"note.{note}") for note in solution.source.notes)
        if file := next(filter(None, (result.answer_file for result in results)), None):
            remarks.append(translated("note.answer_file", file=quote(file)))
        if solution.standard:
            remarks.append(translated("note.standard", standard=name_of(solution.standard)))
        return [*remarks, _rules(problem, solution.source.is_compiled()), *problem.notes]


def _rules(problem: Problem, is_compiled: bool) -> Translated:
    key = "judge.by_checker" if CHECKER in problem.programs else "judge.by_comparison"
    return in_every_language(
        lambda language: translate(
            key,
            language,
            milliseconds=round(1000 * problem.limits.seconds(is_compiled)),
            megabytes=problem.limits.megabytes,
            comparison=_in_words(problem.comparison, language),
        )
    )


def _in_words(comparison: Comparison, language: str) -> str:
    keys = [f"judge.by_{comparison.unit}"]
    if comparison.ignores_case:
        keys.append("judge.in_any_case")
    if comparison.tolerance:
        keys.append("judge.within")
    return "".join(translate(key, language, tolerance=f"{comparison.tolerance:e}") for key in keys)
