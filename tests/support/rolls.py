"""Reading a roll from a few paths."""

from gridcount import registry
from gridcount.classes.contest import Rules, single_contest
from gridcount.classes.exam import paper_of
from gridcount.classes.roll import opened, read_roll
from gridcount.jobs.puzzles import marked_problem
from gridcount.problem.files import File

_PUZZLE = registry.puzzle("fill")
[FILL_EXAM] = single_contest(marked_problem(_PUZZLE), "", Rules(), _PUZZLE).exams
FILL = paper_of(FILL_EXAM)


def paper(name, **changes):
    own = {"name": name, "title": name, "key": name, "names": [name]}
    return FILL | own | {"places": [f"{name}/{name}", name]} | changes


def code_in(paths):
    """A different source at each path, in which ␣ is a blank."""
    return {path.replace("␣", " "): f"// {path}\n".encode() for path in paths.split()}


def correction(kind, about, value):
    return {"kind": kind, "about": about, "value": value}


def roll_of(*lots, papers, corrections=()):
    """Each lot is bytes by path, or just paths."""
    every = (lot if isinstance(lot, dict) else code_in(lot) for lot in lots)
    files = [opened(File.of(path, data) for path, data in lot.items()) for lot in every]
    return read_roll(files, papers, corrections)


def taken(roll, problem=None):
    """Each student's file, for that problem or else for the first."""
    return {
        student["name"]: student["entries"][problem or next(iter(student["entries"]))]["file"]
        for student in roll["students"]
    }
