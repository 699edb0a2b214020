"""One problem as a class is marked on it, and the paper that describes it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..core.errors import InputError, quote
from ..core.messages import in_every_language
from ..core.puzzle import Puzzle
from ..jobs.packing import USUAL_TESTS, Packing
from ..jobs.puzzles import DEFAULT_SEED
from ..jobs.stress.sameness import is_constant
from ..problem.blob import Blob
from ..problem.formats.tasks import wants_checker
from ..problem.model import BRUTE, CHECKER, GENERATOR, Problem, Test
from ..problem.scoring import as_number, score_of, subtasks_of
from ..problem.stored import settings_of
from ..programs.asks import Job
from .records import Paper

# What a student's link carries of a visitor's problem, besides its settings.
_SHARED = (
    *("name", "statement", "terms", BRUTE, "bruteLanguage"),
    *(GENERATOR, "generatorLanguage", "generatorArguments", "largeArguments"),
)
# It is part of every key. A release that marks otherwise raises it, and so keeps no earlier mark.
_MARKING_VERSION = 1


class Exam(NamedTuple):
    """The tests of `problem` make up the score. Those of a `puzzle` are only some of its own.

    The fields that a `Paper` has too mean the same.
    """

    name: str
    problem: Problem
    names: Sequence[str]
    places: Sequence[str]
    strict: bool
    obstacle: InputError | None = None
    puzzle: Puzzle | None = None
    fields: Mapping[str, str] = {}
    is_alone: bool = False
    """Was it given by itself? Then an obstacle is an error, since nothing else can be marked."""
    generated: Sequence[Test] = ()

    def on(self, generated: Sequence[Test]) -> "Exam":
        """With just the tests that are scored, which are those `generated` if there are any."""
        scored = {name for subtask in subtasks_of(self.problem) for name in subtask.weights}
        tests = generated or [test for test in self.problem.tests if test.name in scored]
        return self._replace(problem=self.problem._replace(tests=tests), generated=generated)

    def can_shrink(self) -> bool:
        """Can a generator look for a lesser failure?"""
        return bool(self.generated) and GENERATOR in self.problem.programs


def set_exam(exam: Exam) -> Job[tuple[Exam, Paper]]:
    """Make its tests, and see that they and its other programs work before anyone is marked."""
    if not exam.obstacle:
        try:
            exam = exam.on([]) if exam.puzzle else (yield from _on_generated_tests(exam))
            return exam, paper_of(exam)
        except InputError as error:
            if exam.is_alone:
                raise
            exam = exam._replace(problem=Problem(exam.problem.name), obstacle=error)
    return exam, paper_of(exam)


def paper_of(exam: Exam) -> Paper:
    """Of an exam that is `on` its tests. Every one of them is read."""
    problem, puzzle, obstacle = exam.problem, exam.puzzle, exam.obstacle
    has_points = CHECKER in problem.programs or any(each.name for each in problem.subtasks)
    total = as_number(score_of(subtasks_of(problem), {}).total)
    is_by_input = puzzle or exam.generated
    title = problem.name or exam.name
    shared = {name: exam.fields.get(name, "") for name in _SHARED} | settings_of(problem)
    if not exam.generated:
        # A given test may be beyond the brute force, whose fault would then hide the student's.
        shared |= {BRUTE: "", GENERATOR: ""}
    return {
        "name": exam.name,
        "puzzle": puzzle.id if puzzle else "own",
        "title": title,
        "key": _key_of(exam),
        "names": list(exam.names),
        "places": list(exam.places),
        "tests": [_in_brief(t.input.read()) if is_by_input else t.name for t in problem.tests],
        "total": total if (has_points or total != 100) and not puzzle else None,
        "files": problem.files,
        "strict": exam.strict,
        "fields": {} if puzzle else shared | {"name": shared["name"] or title},
        "notes": list(problem.notes),
        "obstacle": in_every_language(obstacle.message) if obstacle else None,
        "wants_checker": wants_checker(obstacle),
    }


def _on_generated_tests(exam: Exam) -> Job[Exam]:
    """Its kept cases and what its generator makes; or none, if it has tests that are scored."""
    problem = exam.on([]).problem
    if problem.subtasks and (lacking := [test for test in problem.tests if not test.answer]):
        raise InputError("grade.no_answer", file=quote(lacking[0].name))
    packing = Packing(problem, DEFAULT_SEED, max(USUAL_TESTS, len(problem.tests)))
    yield from packing.run()
    if packing.fault and packing.fault.program.role == CHECKER:
        said = packing.fault.result.detail if packing.fault.result else ""
        raise InputError("grade.faulty_checker", said=" ".join(map(quote, said.split()[:30])))
    if packing.fault:
        raise InputError("grade.faulty_problem", name=packing.fault.program.role)
    if problem.subtasks:
        return exam.on([])
    if GENERATOR in packing.judge.programs and len(packing.tests) == 1:
        raise InputError("grade.faulty_problem", name=GENERATOR)
    if GENERATOR in packing.judge.programs and is_constant(packing.judge):
        raise InputError("grade.faulty_problem", name=BRUTE)
    noted = exam.problem._replace(notes=[*problem.notes, *packing.notes])
    return exam._replace(problem=noted).on(packing.problem().tests)


def _key_of(exam: Exam) -> str:
    """A file's own key is only its path, so its text is read. A puzzle's answers follow."""

    def content(blob: Blob | None) -> str:
        return "" if blob is None else blob.key if exam.puzzle else Blob.of(blob.read()).key

    problem = exam.problem
    tests = [
        (test.name, content(test.input), content(test.answer), test.limits, test.full_score)
        for test in problem.tests
    ]
    roles = (CHECKER, BRUTE, GENERATOR) if exam.can_shrink() else (CHECKER,)
    programs = {role: problem.programs[role] for role in roles if role in problem.programs}
    rest = problem._replace(name="", tests=(), notes=(), programs=programs)
    return Blob.of(ascii((_MARKING_VERSION, rest, tests, exam.places, exam.strict))).key


def _in_brief(text: str) -> str:
    line = " ↵ ".join(text.strip().split("\n"))
    return line if len(line) <= 40 else f"{line[:39]}…"
