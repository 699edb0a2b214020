"""A puzzle's packs: which of its tests each format gets, and what they are worth.

A change to their bytes would make the packs that people already have look like files of their own.
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from ..core.messages import translated
from ..core.puzzle import Puzzle
from ..problem.limits import Limits
from ..problem.model import Problem, Subtask
from ..problem.packs import MOST_TESTS, Pack, is_sealed, lemon, written
from .puzzles import cases_of, judge_of, problem_of, right_output, seed_in

# A coach runs every test for every student, and CPH shows each test in an editor pane.
_MOST_TESTS = MOST_TESTS | {"lemon": 50, "cph": 30}
_OUR_NAME = re.compile(r"config\.ya?ml|[a-z]+[0-9]{3,}\.(?:in|out)")


def puzzle_pack(form: str, puzzle: Puzzle, seed: int) -> Pack:
    """A pack in one of FORMATS. Only Lemon's asks for the contest's files."""
    whole = problem_of(puzzle, seed)
    has_points = form in ("luogu", "hydro", "lemon")
    contest = whole.subtasks if has_points else ()
    scored = [name for subtask in contest for name in subtask.weights]
    names = _chosen(puzzle, seed, _MOST_TESTS.get(form, len(whole.tests)), scored)
    if form == "lemon":
        # It shares the points evenly, and so has no place for a test that is worth nothing.
        names = scored or names
    tests = {test.name: test for test in whole.tests}
    problem = Problem(tests=[tests[name] for name in names])
    if form == "lemon":
        return _for_lemon(problem._replace(files=whole.files or puzzle.id), whole.limits)
    if form == "luogu":
        problem = problem._replace(limits=whole.limits, subtasks=_as_one(contest))
    elif form == "hydro":
        all_or_nothing = Subtask("", Fraction(100), "min", dict.fromkeys(names, Fraction(1)))
        problem = problem._replace(limits=whole.limits, subtasks=contest or [all_or_nothing])
    return written(form, problem)


def has_our_name(name: str) -> bool:
    """Could a puzzle's pack have a file of this name?"""
    return bool(_OUR_NAME.fullmatch(name))


def ours_among(files: Mapping[str, bytes], puzzle: Puzzle) -> set[str]:
    """The names of those of one folder's `files` that a pack put there, and nobody has edited."""
    write = judge_of(puzzle).write

    @cache
    def inputs(seed: int) -> dict[str, str]:
        return {name: write(test.case) for name, test in cases_of(puzzle, seed).items()}

    def is_ours(name: str) -> bool:
        text = files[name].decode(errors="replace")
        stem, _, suffix = name.rpartition(".")
        if stem == "config":
            return is_sealed(text)
        given = inputs(seed_in(stem)).get(stem)
        if given is None:
            return False
        return text == (given if suffix == "in" else right_output(puzzle, given))

    return set(filter(is_ours, filter(has_our_name, files)))


def _chosen(puzzle: Puzzle, seed: int, most: int, scored: Sequence[str]) -> list[str]:
    """The `scored` tests, the samples, limits and smallest, and an even spread of the rest."""
    kinds = {name: test.kind for name, test in cases_of(puzzle, seed).items()}
    keep = {name for name, kind in kinds.items() if kind in ("sample", "limit")}
    keep |= {*list(kinds)[: most // 6], *scored}
    for kind, share in (("random", 2), ("small", 1), ("random", 1)):
        rest = [name for name in kinds if kinds[name] == kind and name not in keep]
        room = min((most - len(keep)) // share, len(rest))
        keep |= {rest[k * len(rest) // room] for k in range(room)}
    return [name for name in kinds if name in keep]


def _as_one(contest: Sequence[Subtask]) -> list[Subtask]:
    """The contest added up its tests' points, so one subtask scores just the same."""
    points = {name: each.points / len(each.weights) for each in contest for name in each.weights}
    return [Subtask("", sum(points.values(), Fraction(0)), "sum", points)] if contest else []


def _for_lemon(problem: Problem, limits: Limits) -> Pack:
    """Only data/, which a coach can add to a contest that has other tasks."""
    usual = problem._replace(limits=lemon.USUAL_LIMITS, comparison=lemon.USUAL_COMPARISON)
    pack = written("lemon", usual)
    if limits.megabytes != lemon.USUAL_LIMITS.megabytes:
        pack.notes.append(translated("packs.lemon_memory", megabytes=limits.megabytes))
    return pack
