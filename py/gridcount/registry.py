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
    "explore.guess",
    "check.recognise",
    "check.plan",
    "check.trial",
    "check.start",
    "check.step",
    "check.drop",
    "check.packs.make",
    "check.packs.grade",
    "own.plan",
    "own.watch",
    "own.stress",
    "own.tabulate",
    "own.pack",
    "own.step",
    "own.standing",
    "own.drop",
    "own.table",
    "own.write_problem",
    "own.read_problem",
    "grade.wanted",
    "grade.roll",
    "grade.tests",
    "grade.begin",
    "grade.plan",
    "grade.start",
    "grade.step",
    "grade.drop",
    "grade.sheet",
    "grade.export",
)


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
    if name not in SHARED_VIEWS:
        raise InputError("bad_request", detail=quote(name))
    package, _, function = name.rpartition(".")
    found: View = getattr(import_module(f"gridcount.{package or 'core'}.views"), function)
    return found
