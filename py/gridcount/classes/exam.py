"""What a class is marked on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from ..core.errors import InputError, quote
from ..core.puzzle import Puzzle
from ..jobs.packing import USUAL_TESTS, Packing
from ..jobs.puzzles import DEFAULT_SEED, judge_of
from ..jobs.stress.stress import is_constant
from ..problem.model import BRUTE, CHECKER, GENERATOR, NOIP, Problem, Test
from ..problem.scoring import as_number, score_of, subtasks_of
from ..problem.stored import file_name, settings_of
from ..programs.asks import Job

# What a student's link carries of a visitor's problem, besides its settings.
_SHARED = ("name", "statement", BRUTE, GENERATOR, "bruteLanguage", "generatorLanguage", "terms")


class Paper(TypedDict):
    """What the sheet needs to know of an exam."""

    puzzle: str
    """A puzzle's id, or "own"."""
    title: str
    tests: list[str]
    """Each scored test, by its input or by its file."""
    total: float | None
    """The points, if subtasks or a checker give them. Otherwise the tests share 100."""
    files: str
    """The name that the contest's rule gives the source, input and output, if there is a rule."""
    strict: bool
    fields: dict[str, str]
    """What a student's link carries besides their own work."""


class Exam(NamedTuple):
    """The tests of `problem` make up the score. Those of a `puzzle` are only some of its own."""

    paper: Paper
    problem: Problem
    puzzle: Puzzle | None = None
    is_generated: bool = False
    """If so, a failure can be shrunk."""


def file_names(puzzle: Puzzle | None, given: str = "") -> list[str]:
    """What an entry may be called, without its suffix: the name `given`, or else the puzzle's."""
    usual = [judge_of(puzzle).files, puzzle.id] if puzzle else []
    return [name.lower() for name in ([file_name(given)] if given.strip() else usual) if name]


def under_the_rule(problem: Problem, name: str, strict: bool) -> Problem:
    """The problem with the coach's name for its files, judged as in NOIP if that is `strict`."""
    problem = problem._replace(files=file_name(name) or problem.files)
    return problem._replace(profile=NOIP) if strict and problem.files else problem


def generated_tests(problem: Problem) -> Job[Sequence[Test]]:
    """Its kept cases and what its generator makes; or none, if it has tests that are scored.

    Either way, its other programs are seen to work before any student is marked.
    """
    if problem.subtasks and (lacking := [t for t in _scored(problem) if not t.answer]):
        raise InputError("grade.no_answer", file=quote(lacking[0].name))
    packing = Packing(problem, DEFAULT_SEED, max(USUAL_TESTS, len(problem.tests)))
    yield from packing.run()
    if packing.fault:
        raise InputError("grade.faulty_problem", name=packing.fault.program.role)
    if problem.subtasks:
        return []
    if GENERATOR in packing.judge.programs and len(packing.tests) == 1:
        raise InputError("grade.faulty_problem", name=GENERATOR)
    if GENERATOR in packing.judge.programs and is_constant(packing.judge):
        raise InputError("grade.faulty_problem", name=BRUTE)
    return packing.problem().tests


def exam_on(
    problem: Problem,
    strict: bool,
    puzzle: Puzzle | None = None,
    fields: Mapping[str, str] | None = None,
    generated: Sequence[Test] = (),
) -> Exam:
    """An exam on a puzzle's problem, or on a visitor's, which came as these `fields`."""
    problem = problem._replace(tests=generated or _scored(problem))
    has_points = CHECKER in problem.programs or any(each.name for each in problem.subtasks)
    total = as_number(score_of(subtasks_of(problem), {}).total)
    is_by_input = puzzle or generated
    shared = {name: (fields or {}).get(name, "") for name in _SHARED} | settings_of(problem)
    if not generated:
        # A given test may be beyond the brute force, whose fault would then hide the student's.
        shared |= {BRUTE: "", GENERATOR: ""}
    paper: Paper = {
        "puzzle": puzzle.id if puzzle else "own",
        "title": problem.name or problem.files,
        "tests": [_in_brief(t.input.read()) if is_by_input else t.name for t in problem.tests],
        "total": total if has_points and not puzzle else None,
        "files": problem.files,
        "strict": strict or problem.has_real_files(),
        "fields": {} if puzzle else shared,
    }
    return Exam(paper, problem, puzzle, bool(generated) and GENERATOR in problem.programs)


def _scored(problem: Problem) -> list[Test]:
    names = {name for subtask in subtasks_of(problem) for name in subtask.weights}
    return [test for test in problem.tests if test.name in names]


def _in_brief(text: str) -> str:
    line = " ↵ ".join(text.strip().split("\n"))
    return line if len(line) <= 40 else f"{line[:39]}…"
