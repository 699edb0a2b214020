"""Several problems' tests in one folder, with no contest file to say which is whose."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...core.errors import InputError, quote
from ..files import File, in_natural_order
from ..model import CHECKER, Code, Problem
from ..scoring import subtasks_of
from .belonging import problem_named_by
from .notes import listing
from .pairing import name_of
from .reading import read_tests

_CURED_BY_A_CHECKER = ("formats.compiled_checker", "lemon.diff", "grade.faulty_checker")


class Task(NamedTuple):
    """One problem of a contest. If there is an `obstacle`, nobody can be judged on it."""

    name: str
    """What its sources are called, without a suffix."""
    problem: Problem
    places: tuple[str, ...] = ()
    """Where in a student's folder the contest wants the source, without a suffix, if it says."""
    obstacle: InputError | None = None


def wants_checker(obstacle: InputError | None) -> bool:
    """Would the source of a checker remove it?"""
    return obstacle is not None and obstacle.code in _CURED_BY_A_CHECKER


def tasks_in(
    files: Sequence[File], depth: int, checkers: Mapping[str, Code], is_even: bool = False
) -> list[Task]:
    """A task for each folder at this `depth` of the paths, and for each name of the loose tests."""
    groups: dict[str, list[File]] = defaultdict(list)
    for file in files:
        is_loose = len(file.path) == depth + 1
        groups[problem_named_by(file.stem()) if is_loose else file.path[depth]].append(file)
    names = sorted((name for name in groups if _has_tests(groups[name])), key=in_natural_order)
    if not names:
        raise InputError("formats.no_tests")
    rest = [file for name in groups if name not in names for file in groups[name]]
    if names[1:] and "" in names:
        # These could be any problem's, so that none of the others is sure to be whole.
        first, second = (quote(groups[name][0].shown()) for name in names[:2])
        raise InputError("formats.two_problems", first=first, second=second)
    if len(names) == 1:
        groups[names[0]] += (file for file in rest if len(file.path) == depth + 1)
    tasks = [_task(name, groups[name], checkers.get(name), is_even) for name in names]
    others = sorted({quote(file.path[depth]) for file in rest if file not in groups[names[0]]})
    notes = listing("lemon.no_tests", others)
    return [
        task._replace(problem=task.problem._replace(notes=[*task.problem.notes, *notes]))
        for task in tasks
    ]


def _has_tests(files: Sequence[File]) -> bool:
    return any((name := name_of(file)) and name.role != "bare" for file in files)


def _task(name: str, files: Sequence[File], checker: Code | None, is_even: bool) -> Task:
    try:
        problem = read_tests(files, checker is not None, is_even)
    except InputError as error:
        return Task(name, Problem(), obstacle=error)
    programs = {CHECKER: checker} if checker else problem.programs
    return Task(name, problem._replace(programs=programs, subtasks=subtasks_of(problem)))
