"""The puzzles and the views, by name. Each is imported when first asked for, to start sooner."""

from importlib import import_module

from .core.errors import InputError, quote
from .core.puzzle import Puzzle, View

IDS = ("mines", "fill", "robots", "minefield")
SHARED_VIEWS = (
    "solve",
    "decode",
    "open_input",
    "explore.table",
    "explore.case",
    "explore.law",
    "explore.law_problem",
    "explore.guess",
    "problem.statement",
    "jobs.check.recognise",
    "jobs.check.pack",
    "jobs.check.outputs",
    "jobs.tables.table",
    "jobs.tables.law",
    "jobs.tests",
    "jobs.write_problem",
    "jobs.read_problem",
    "problem.shapes.review",
    "problem.shapes.propose",
    "classes.roll",
    "classes.sheet",
    "classes.export",
    "classes.handout",
    "classes.returned",
    "hosts.page.step",
    "hosts.page.standing",
    "hosts.page.drop",
)
JOBS = (
    "jobs.check.check",
    "jobs.check.trial",
    "jobs.tables.tabulate",
    "jobs.judge",
    "jobs.trial",
    "jobs.stress",
    "jobs.large",
    "jobs.pack",
    "jobs.examples",
    "classes.contest",
    "classes.mark",
)
"""Views that give work for the page's host to carry out."""


def puzzle(name: str) -> Puzzle:
    """The puzzle with this id."""
    if name not in IDS:
        raise InputError("bad_request", detail=quote(name))
    found: Puzzle = import_module(f"gridcount.{name}.puzzle").PUZZLE
    return found


def view(name: str, puzzle: Puzzle | None) -> View:
    """One of the puzzle's own views, or a shared one."""
    if puzzle and name in puzzle.views:
        return puzzle.views[name]
    if name not in SHARED_VIEWS + JOBS:
        raise InputError("bad_request", detail=quote(name))
    package, _, function = name.rpartition(".")
    found: View = getattr(import_module(f"gridcount.{package or 'core'}.views"), function)
    return found
