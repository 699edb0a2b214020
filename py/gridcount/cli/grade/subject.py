"""What `gridcount grade` is to mark on, and the lots of files that hold the class."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from ... import registry
from ...classes.contest import Contest, Rules, contest_of, single_contest
from ...classes.given import SEVERAL_PROBLEMS, tasks_among
from ...classes.roll import opened
from ...core.errors import InputError, quote
from ...jobs.puzzles import marked_problem
from ...problem.files import File
from ...problem.formats.lemon import is_contest_file, read_contest
from ...problem.formats.tasks import Task, wants_checker
from ...problem.model import Code
from ..files import listed
from ..programs import read_checker, read_given, with_options


def read_subject(arguments: Namespace) -> tuple[Contest, list[list[File]]]:
    """A contest by itself is its own class."""
    rules = Rules(arguments.strict_files, arguments.std)
    checkers = {name: read_checker(file) for name, file in arguments.task_checker}
    path = Path(arguments.subject)
    lots = [opened(listed(Path(each), follows_links=False)) for each in arguments.folders]
    if lots and arguments.subject in registry.IDS:
        puzzle = registry.puzzle(arguments.subject)
        given = marked_problem(puzzle)
        problem = with_options(arguments, given)._replace(subtasks=given.subtasks)
        return single_contest(problem, arguments.name, rules, puzzle), lots
    if lots and not path.exists():
        choices = ", ".join(each for each in registry.IDS if registry.puzzle(each).judge)
        raise InputError("grade.unknown_problem", token=quote(arguments.subject), choices=choices)
    if not lots or path.suffix.lower() == ".cdf" or any(path.glob("*.cdf")):
        if arguments.subject in registry.IDS and not path.exists():
            raise InputError("lemon.no_contest")
        files = _contest_files(path)
        return _several(arguments, files, checkers, rules, is_lemons=True), lots or [files]
    try:
        given, fields = read_given([arguments.subject], bool(arguments.checker))
    except InputError as error:
        if error.code not in SEVERAL_PROBLEMS:
            raise
        return _several(arguments, list(listed(path)), checkers, rules, is_lemons=False), lots
    if checkers:
        raise InputError("grade.one_checker")
    problem = with_options(arguments, given, fields)
    return single_contest(problem, arguments.name, rules, fields=fields), lots


def _contest_files(path: Path) -> list[File]:
    """A .cdf stands for its folder, without any other .cdf. Only a test may be a symbolic link."""
    folder = path.parent if path.suffix.lower() == ".cdf" and path.is_file() else path
    plain = {file.path for file in listed(folder, follows_links=False)}
    files = (
        file
        for file in listed(folder)
        if file.path in plain or "source" not in map(str.lower, file.path[1:-1])
    )
    return [
        file
        for file in opened(files)
        if folder == path or not is_contest_file(file) or file.path[1:] == (path.name,)
    ]


def _several(
    arguments: Namespace,
    files: list[File],
    checkers: Mapping[str, Code],
    rules: Rules,
    is_lemons: bool,
) -> Contest:
    """The options hold for every task, and --name leaves only one."""
    read = read_contest if is_lemons else tasks_among
    title, tasks = read(files, checkers)
    names = [task.name for task in tasks]
    for name in (*checkers, *filter(None, [arguments.name])):
        if name not in names:
            choices = ", ".join(map(quote, names))
            raise InputError("grade.no_such_problem", token=quote(name), choices=choices)
    if arguments.checker:
        problem = _checked_by_option(arguments.name, tasks)
        title, tasks = read(files, {**checkers, problem: read_checker(arguments.checker)})
    options = Namespace(**vars(arguments) | {"checker": None})
    if options.time_limit or options.memory_limit or options.compare:
        tasks = [task._replace(problem=with_options(options, task.problem)) for task in tasks]
    return contest_of(title, [task for task in tasks if arguments.name in ("", task.name)], rules)


def _checked_by_option(name: str, tasks: list[Task]) -> str:
    """The one task that --checker can be for."""
    wanting = [task.name for task in tasks if wants_checker(task.obstacle) or not tasks[1:]]
    if not name and len(wanting) != 1:
        raise InputError("grade.which_checker")
    return name or wanting[0]
