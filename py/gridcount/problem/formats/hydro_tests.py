"""The cases and subtasks in Hydro's config.yaml, with the points that Hydro would give them."""

from collections.abc import Sequence
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, get_args

from ...core.errors import InputError, quote
from ..blob import Blob
from ..files import File
from ..limits import MOST_FILES, MOST_TESTS, Limits
from ..model import Problem, Rule, Subtask, Test
from .assembling import (
    FULL_MARKS,
    check_count,
    of_pairs,
    shared_out,
    subtask_numbers,
    with_limits,
    with_named_subtasks,
)
from .belonging import check_one_problem
from .handed import Handed
from .notes import listing
from .pairing import Pair, short_names
from .settings import Setting

_NOTHING = File.of("null", b"")


class _Case(NamedTuple):
    """One that two subtasks list alike is one test, and is run once."""

    input: File
    answer: File | None
    limits: Limits


class _Group(NamedTuple):
    """A subtask as it is stated: its cases, each with its own score if it has one."""

    name: str
    setting: Setting
    cases: list[tuple[_Case, Fraction | None]]


def read_hydro_tests(
    top: Setting, folder: tuple[str, ...], pairs: Sequence[Pair], handed: Handed, is_checked: bool
) -> Problem:
    """The tests, limits and subtasks. With a checker, a case that has no output needs none."""
    limits = _limits(top, Limits())
    stated = _stated_subtasks(top)
    if not any(setting.get("cases").is_given() for setting in stated.values()):
        return _of_names(top, stated, limits, pairs, handed)
    groups: list[_Group] = []
    for name, setting in stated.items():
        own = _limits(setting, limits)
        cases = [
            (_case(each, own, folder, handed, is_checked), each.get("score").points() or None)
            for each in setting.get("cases").items()
        ]
        groups.append(_Group(name, setting, cases))
        # Aliases let a short file list the same cases without end.
        if sum(len(group.cases) for group in groups) > MOST_FILES:
            raise InputError("formats.many_tests", most=MOST_TESTS)
    problem = _of_groups(groups, handed)
    is_overruled = top.get("cases").is_given() and top.get("subtasks").is_given()
    ignored = ["subtasks"] if is_overruled else []
    return problem._replace(notes=listing("formats.ignored_keys", ignored, file=top.file))


def _stated_subtasks(top: Setting) -> dict[str, Setting]:
    """By id. Old-style `cases` are one subtask, and on Hydro they overrule `subtasks`."""
    if top.get("cases").is_given():
        return {"1": top._replace(value={"type": "sum", "cases": top.get("cases").value})}
    stated: dict[str, Setting] = {}
    for place, setting in enumerate(top.get("subtasks").items(), 1):
        if place > MOST_TESTS:
            raise InputError("formats.many_tests", most=MOST_TESTS)
        setting.allow_only(("id", "score", "type", "if", "time", "memory", "cases"))
        name = quote(setting.get("id").text()) or str(place)
        if name in stated:
            raise setting.error("formats.same_id", id=name)
        stated[name] = setting
    return stated


def _of_names(
    top: Setting, stated: dict[str, Setting], limits: Limits, pairs: Sequence[Pair], handed: Handed
) -> Problem:
    """With no cases listed, a test is in the subtask that its name speaks of, or else in 1."""
    check_one_problem(pairs)
    found = of_pairs(pairs, handed)
    if not stated:
        return with_named_subtasks(found._replace(limits=limits), pairs)
    groups = {name: _Group(name, setting, []) for name, setting in stated.items()}
    for pair, number in zip(pairs, subtask_numbers(pairs) or [1] * len(pairs), strict=True):
        group = groups.setdefault(str(number), _Group(str(number), top._replace(value={}), []))
        group.cases.append((_Case(pair.input, pair.answer, _limits(group.setting, limits)), None))
    return _of_groups(list(groups.values()), handed)._replace(notes=found.notes)


def _limits(setting: Setting, outer: Limits) -> Limits:
    time, memory = setting.get("time").milliseconds(), setting.get("memory").megabytes()
    return Limits(time or outer.milliseconds, memory or outer.megabytes)


def _case(
    setting: Setting, outer: Limits, folder: tuple[str, ...], handed: Handed, is_checked: bool
) -> _Case:
    def file(named: Setting) -> File:
        found = _NOTHING if named.text() == "/dev/null" else handed.find(folder, named.text())
        if found is None:
            raise named.error("formats.missing_file" if named.text() else "formats.not_given")
        return found

    setting.allow_only(("id", "input", "output", "time", "memory", "score"))
    given = file(setting.get("input"))
    answer = _NOTHING if is_checked else None
    if setting.get("output").is_given():
        answer = file(setting.get("output"))
    return _Case(given, answer, _limits(setting, outer))


def _of_groups(groups: Sequence[_Group], handed: Handed) -> Problem:
    def blob(file: File) -> Blob:
        return Blob.of("") if file is _NOTHING else handed.blob(file)

    cases = list(dict.fromkeys(case for group in groups for case, _ in group.cases))
    check_count(len(cases))
    names = dict(zip(cases, short_names([case.input for case in cases]), strict=True))
    tests = [
        Test(names[case], blob(case.input), case.answer and blob(case.answer)) for case in cases
    ]
    # To Hydro, a score of 0 is no score.
    scores = [group.setting.get("score").points() or None for group in groups]
    known = {group.name for group in groups}
    subtasks = [
        _subtask(group, points, names)._replace(needs=_needs(group.setting, known))
        for group, points in zip(groups, shared_out(FULL_MARKS, scores), strict=True)
    ]
    _refuse_cycle(subtasks, groups)
    return with_limits(Problem(tests=tests, subtasks=subtasks), [case.limits for case in cases])


def _subtask(group: _Group, points: Fraction, names: dict[_Case, str]) -> Subtask:
    if not group.cases:
        raise group.setting.error("formats.empty_subtask")
    rule = _rule(group.setting.get("type"))
    scores = [score for _, score in group.cases]
    if rule == "sum":
        weights: dict[str, Fraction] = {}
        for (case, _), score in zip(group.cases, shared_out(points, scores), strict=True):
            weights[names[case]] = weights.get(names[case], 0) + score
        return Subtask(group.name, sum(weights.values(), Fraction(0)), rule, weights)
    # Hydro takes the least or the most of the cases' own scores, and ours have one worth.
    worths = {score or points for score in scores}
    if rule == "min":
        worths = {min(worth, points) for worth in worths}
    if len(worths) > 1:
        raise group.setting.error("formats.uneven_cases", rule=rule)
    return Subtask(group.name, worths.pop(), rule, {names[c]: Fraction(1) for c, _ in group.cases})


def _rule(setting: Setting) -> Rule:
    rules: tuple[Rule, ...] = get_args(Rule)
    for rule in rules:
        if rule == (setting.text() or "min"):
            return rule
    raise setting.error("formats.not_one_of", allowed=", ".join(rules))


def _needs(setting: Setting, known: set[str]) -> tuple[str, ...]:
    needed = setting.get("if").items()
    for each in needed:
        if quote(each.text()) not in known:
            raise each.error("formats.unknown_subtask")
    return tuple(dict.fromkeys(quote(each.text()) for each in needed))


def _refuse_cycle(subtasks: Sequence[Subtask], groups: Sequence[_Group]) -> None:
    try:
        TopologicalSorter({subtask.name: subtask.needs for subtask in subtasks}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        setting = next(group.setting for group in groups if group.name == cycle[0])
        raise setting.get("if").error("formats.cycle", cycle=quote(" → ".join(cycle))) from None
