"""A contest as it is laid out for LemonLime: NAME.cdf, data/ and source/."""

from collections.abc import Mapping, Sequence

from ...core.errors import InputError
from ..comparing import Comparison
from ..files import File, is_source
from ..limits import Limits
from ..model import NOIP, Code
from .cdf import LINE_TOKENS, USUAL_MEGABYTES, read_cdf
from .tasks import Task, tasks_in
from .texts import quote_path

_DATA, _SOURCE = "data", "source"


def root_of(files: Sequence[File]) -> tuple[str, ...] | None:
    """The folder that holds a contest, if one does."""
    if contest_files := _contest_files(files):
        return contest_files[0].path[:-1]
    roots = sorted(_holding(files, _DATA) & _holding(files, _SOURCE), key=len)
    if not roots:
        return None
    # A student's own folder may have both, but then the class is outside it.
    is_whole = all(file.path[: len(roots[0])] == roots[0] for file in files if is_source(file))
    return roots[0] if is_whole else None


def students_in(files: Sequence[File]) -> tuple[str, ...] | None:
    """A contest's folder of students, if there is one."""
    root = root_of(files)
    inside = [] if root is None else _under(files, root, _SOURCE)
    return inside[0].path[: len(root) + 1] if inside and root is not None else None


def read_contest(files: Sequence[File], checkers: Mapping[str, Code]) -> tuple[str, list[Task]]:
    """Its title and tasks. The `checkers`, by task, take the place of their own."""
    root = root_of(files)
    if root is None:
        raise InputError("lemon.no_contest")
    data = [file for file in _under(files, root, _DATA) if file.path[-1]]
    match _contest_files(files):
        case []:
            tasks = tasks_in(data, len(root) + 1, checkers, is_even=True)
            return "".join(root[-1:]), [*map(_as_lemon_adds_it, tasks)]
        case [file]:
            return read_cdf(file, data, checkers)
        case both:
            first, second = (quote_path(file.path) for file in both[:2])
            raise InputError("lemon.two_contests", first=first, second=second)


def is_contest_file(file: File) -> bool:
    """Going by its name."""
    return file.path[-1].lower().endswith(".cdf")


def _contest_files(files: Sequence[File]) -> list[File]:
    """Those nearest the top. One that lies deeper is a backup, or a student's."""
    beside_data = _holding(files, _DATA) | _holding(files, _SOURCE)
    found = [file for file in files if is_contest_file(file) and file.path[:-1] in beside_data]
    least = min((len(file.path) for file in found), default=0)
    return sorted((file for file in found if len(file.path) == least), key=File.shown)


def _holding(files: Sequence[File], name: str) -> set[tuple[str, ...]]:
    folders = {file.path[:-1] for file in files}
    return {path[:at] for path in folders for at, part in enumerate(path) if part.lower() == name}


def _under(files: Sequence[File], root: tuple[str, ...], name: str) -> list[File]:
    depth = len(root)
    inside = (file for file in files if file.path[:depth] == root and file.path[depth + 1 :])
    return [file for file in inside if file.path[depth].lower() == name]


def _as_lemon_adds_it(task: Task) -> Task:
    """With Lemon's usual settings, wherever the tests came with none of their own."""
    problem, name = task.problem, task.problem.files or task.name
    if problem.limits == Limits():
        problem = problem._replace(limits=Limits(megabytes=USUAL_MEGABYTES))
    if problem.comparison == Comparison():
        problem = problem._replace(comparison=LINE_TOKENS)
    places = (f"{task.name}/{task.name}", task.name) if task.name else ()
    return task._replace(problem=problem._replace(files=name, profile=NOIP), places=places)
