"""Luogu: flat pairs, config.yml, and perhaps checker.cpp."""

import re
from collections.abc import Sequence

from ...core.errors import InputError, quote
from ...core.messages import Translated, translated
from ..comparing import Comparison
from ..model import Problem
from .checker import TESTLIB, checker_for
from .names import renumbered
from .pack import Files, Pack, pairs, sealed
from .settings import groups_of, limits_by_test, listed, note_profile

MOST_TESTS = 100


def written(problem: Problem, notes: list[Translated]) -> Pack:
    """Subtasks count from 0."""
    problem = _with_one_subtask_each(problem, notes)
    if len(problem.tests) > MOST_TESTS:
        raise InputError("packs.many_copies", count=len(problem.tests), most=MOST_TESTS)
    if not _are_numbered([test.name for test in problem.tests]):
        problem = renumbered(problem, notes)
    files = {"config.yml": sealed(_config(problem, notes)), **pairs(problem.tests)}
    files |= _checker(problem, notes)
    if problem.files:
        notes.append(translated("packs.no_files", file=quote(problem.files)))
    note_profile(problem, notes)
    return Pack(files, notes)


def _with_one_subtask_each(problem: Problem, notes: list[Translated]) -> Problem:
    """A test has one subtaskId, so each further subtask that has the test gets a copy."""
    originals = {test.name: test for test in problem.tests}
    tests, subtasks, seen = list(problem.tests), [], set()
    for subtask in problem.subtasks:
        weights = {}
        for name, weight in subtask.weights.items():
            if name in seen:
                # No plain name has a space, and one with a space leads to new names for all.
                tests.append(originals[name]._replace(name=f"copy {len(tests)}"))
                weights[tests[-1].name] = weight
            else:
                weights[name] = weight
                seen.add(name)
        subtasks.append(subtask._replace(weights=weights))
    if copies := len(tests) - len(problem.tests):
        notes.append(translated("packs.luogu_copies", count=copies))
    return problem._replace(tests=tests, subtasks=subtasks)


def _are_numbered(names: Sequence[str]) -> bool:
    """Luogu knows a test by the one number in its name."""
    found = [re.fullmatch(r"[A-Za-z_]*([0-9]+)", name) for name in names]
    return len({int(match[1]) for match in found if match}) == len(names)


def _config(problem: Problem, notes: list[Translated]) -> str:
    groups = groups_of(problem, notes)
    for rule in ("min", "max"):
        if places := [k for k, group in enumerate(groups) if group.rule == rule and group.points]:
            notes.append(translated(f"packs.luogu_{rule}", subtasks=listed(places)))
    if any(group.needs for group in groups):
        notes.append(translated("packs.luogu_needs"))
    place_of = {name: place for place, group in enumerate(groups) for name in group.tests}
    return "".join(
        f"{name}.in:\n  timeLimit: {milliseconds}\n  memoryLimit: {megabytes << 10}\n"
        f"  score: {groups[place_of[name]].tests[name]}\n  subtaskId: {place_of[name]}\n"
        for name, (milliseconds, megabytes) in limits_by_test(problem).items()
    )


def _checker(problem: Problem, notes: list[Translated]) -> Files:
    checker = checker_for(problem, Comparison(), notes)
    if checker is None:
        return {}
    if (checker.name, checker.protocol) != ("checker.cpp", "testlib"):
        notes.append(translated("packs.luogu_no_checker"))
        return {}
    notes.append(translated("packs.luogu_tag"))
    notes += [
        translated("packs.no_header", file=name) for name in checker.headers if name != TESTLIB
    ]
    return {checker.name: checker.text}
