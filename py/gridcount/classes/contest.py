"""The problems that a class sat. A single problem is a contest of one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..core.errors import InputError, quote
from ..core.puzzle import Puzzle
from ..jobs.puzzles import judge_of
from ..problem.formats.belonging import problem_named_by
from ..problem.formats.tasks import Task
from ..problem.model import NOIP, ONLINE, Problem
from ..problem.stored import file_name
from ..programs.cpp.dialect import standards
from .exam import Exam

_UNNAMED = "problem"


class Rules(NamedTuple):
    """The coach's choices. Where one is not made, each problem's own settings decide."""

    strict: bool | None = None
    standard: str = ""


class Contest(NamedTuple):
    """Its exams have different names."""

    title: str
    exams: Sequence[Exam]


def single_contest(
    problem: Problem,
    name: str,
    rules: Rules,
    puzzle: Puzzle | None = None,
    fields: Mapping[str, str] | None = None,
) -> Contest:
    """A puzzle's problem, or a visitor's with its `fields`. Its files may be given a `name`."""
    problem = problem._replace(files=file_name(name) or problem.files)
    if name.strip():
        names = [problem.files]
    elif puzzle:
        names = [problem.files, puzzle.id, judge_of(puzzle).title]
    else:
        names = [problem.files or _named_by_tests(problem), problem.name]
    title = problem.name or next(filter(None, names), "")
    exam = _exam(Task(title or _UNNAMED, problem), names, rules)
    return Contest(title, [exam._replace(puzzle=puzzle, fields=fields or {}, is_alone=True)])


def contest_of(title: str, tasks: Sequence[Task], rules: Rules) -> Contest:
    """Of tasks that were read together."""
    exams: dict[str, Exam] = {}
    for task in tasks:
        name = task.name or _UNNAMED
        if name.lower() in exams:
            raise InputError("grade.same_problem", token=quote(name))
        problem = task.problem
        if rules.strict is False:
            problem = problem._replace(profile=ONLINE)
        elif rules.strict and not problem.streams:
            problem = problem._replace(files=problem.files or task.name)
        names = [task.name, problem.name]
        exams[name.lower()] = _exam(task._replace(name=name, problem=problem), names, rules)
    return Contest(title, list(exams.values()))


def _exam(task: Task, names: Sequence[str], rules: Rules) -> Exam:
    problem, files = task.problem, task.problem.files
    if rules.strict and files:
        problem = problem._replace(profile=NOIP)
    if rules.standard:
        [standard] = standards("cpp", rules.standard)
        problem = problem._replace(profile=problem.profile._replace(standard=standard))
    return Exam(
        task.name,
        problem,
        list(dict.fromkeys(name.lower() for name in names if name)),
        task.places or ((f"{files}/{files}", files) if files else ()),
        bool(rules.strict or problem.real_files()),
        task.obstacle,
    )


def _named_by_tests(problem: Problem) -> str:
    """A single letter is as likely to be a student's name."""
    numbered = (test.name for test in problem.tests if any(map(str.isdigit, test.name)))
    names = {name for test in numbered if len(name := problem_named_by(test)) > 1}
    return names.pop() if len(names) == 1 else ""
