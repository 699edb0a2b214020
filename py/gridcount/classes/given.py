"""Tests that were given for a class, and turn out to be those of several problems."""

from collections.abc import Iterable, Mapping

from ..problem.files import File
from ..problem.formats.lemon import read_contest, root_of
from ..problem.formats.pairing import name_of, shared_depth
from ..problem.formats.tasks import Task, tasks_in
from ..problem.model import Code
from .roll import opened

SEVERAL_PROBLEMS = ("formats.two_problems", "formats.two_settings")
"""The errors by which the reader of one problem's tests says so."""


def tasks_among(files: Iterable[File], checkers: Mapping[str, Code]) -> tuple[str, list[Task]]:
    """A title, and the tasks: those of a contest, or else one for each folder or name of tests."""
    every = opened(files)
    if root_of(every) is not None:
        return read_contest(every, checkers)
    every = [file for file in every if file.path[-1]]
    tests = [file for file in every if (name := name_of(file)) and name.role != "bare"]
    depth = shared_depth([file.path[:-1] for file in tests])
    top = tests[0].path[:depth] if tests else ()
    inside = [file for file in every if file.path[:-1][:depth] == top]
    return "".join(top[-1:]), tasks_in(inside, depth, checkers)
