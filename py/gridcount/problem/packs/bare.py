"""The formats that have no configuration."""

from ...core.errors import quote
from ...core.messages import Translated, translated
from ..comparing import Comparison
from ..limits import Limits
from ..model import CHECKER, Problem
from .checker import checker_for
from .pack import Pack, answer_of, as_json, pairs
from .settings import limits_by_test, note_profile, whole_limits


def plain(problem: Problem, notes: list[Translated]) -> Pack:
    """Flat pairs, which most judges find unaided."""
    _note_settings(problem, notes)
    _note_judging(problem, notes)
    return Pack(pairs(problem.tests), notes)


def inputs(problem: Problem, notes: list[Translated]) -> Pack:
    """For a program that is run elsewhere."""
    _note_settings(problem, notes)
    _note_judging(problem, notes)
    return Pack({f"{test.name}.in": test.input.read() for test in problem.tests}, notes)


def oj(problem: Problem, notes: list[Translated]) -> Pack:
    """For online-judge-tools, which gives a judge command testlib's arguments."""
    _note_settings(problem, notes)
    files = pairs(problem.tests, "test/")
    checker = checker_for(problem, Comparison(), notes)
    if checker and checker.protocol == "testlib":
        files |= checker.files(judge_has_testlib=False)
        is_python = checker.name.endswith(".py")
        key = "packs.oj_python" if is_python else "packs.oj_compile"
        notes.append(translated(key, source=checker.name))
    elif checker:
        notes.append(translated("packs.no_checker"))
    return Pack(files, notes)


def cph(problem: Problem, notes: list[Translated]) -> Pack:
    """The tests as Competitive Programming Helper imports them."""
    _note_settings(problem, notes)
    _note_judging(problem, notes)
    tests = [{"input": test.input.read(), "output": answer_of(test)} for test in problem.tests]
    return Pack({"tests.json": as_json(tests)}, notes, is_folder=False)


def _note_settings(problem: Problem, notes: list[Translated]) -> None:
    limits = set(limits_by_test(problem).values())
    if len(limits) > 1:
        notes.append(translated("packs.no_test_limits"))
    elif limits != {whole_limits(Limits())}:
        notes.append(translated("packs.no_limits", **limits.pop()._asdict()))
    if problem.files:
        notes.append(translated("packs.no_files", file=quote(problem.files)))
    if problem.subtasks:
        notes.append(translated("packs.no_subtasks"))
    note_profile(problem, notes)


def _note_judging(problem: Problem, notes: list[Translated]) -> None:
    if CHECKER in problem.programs:
        notes.append(translated("packs.no_checker"))
    elif problem.comparison != Comparison():
        notes.append(translated("packs.no_comparison", how=problem.comparison.spelled()))
