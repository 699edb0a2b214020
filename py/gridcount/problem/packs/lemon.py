"""LemonLime: data/TASK/, and a contest file unless Lemon's own defaults say it all."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...core.messages import Translated, translated
from ..comparing import Comparison
from ..limits import Limits
from ..model import CHECKER, Problem
from .checker import Checker, checker_for, note_words
from .names import is_plain
from .pack import Pack, as_json, pairs
from .settings import Group, WholeLimits, groups_of, limits_by_test, note_profile, whole_limits

USUAL_LIMITS = Limits(1000, 512)
# Its other comparisons are not ours. By lines, it minds blanks at a line's end; by reals, it lets
# one large integer pass for another.
USUAL_COMPARISON = Comparison("line-tokens")

_MODES = {"": 1, "lemon": 4, "testlib": 5}
_DEPENDENCY = "{}_lemon_SUbtaskDEPENDENCE_fLAg"
# Windows wants the suffix, and other systems do not mind it.
_COMPILED = "checker.exe"


class _Case(NamedTuple):
    """What Lemon calls a test case. It scores the least of its tests, and counts from 1."""

    points: int
    tests: list[str]
    limits: WholeLimits
    needs: list[int]


def written(problem: Problem, notes: list[Translated]) -> Pack:
    """The task's name is the one that Lemon expects of a student's source."""
    task = next(filter(is_plain, (problem.files, problem.name)), "problem")
    if task != (problem.files or problem.name):
        notes.append(translated("packs.lemon_task", task=task))
    folder = f"data/{task}/"
    files = pairs(problem.tests, folder)
    cases = _cases(groups_of(problem, notes), limits_by_test(problem), notes)
    checker = checker_for(problem, USUAL_COMPARISON, notes)
    if checker:
        files |= checker.files(judge_has_testlib=False, folder=folder)
        how = "packs.lemon_python" if checker.name.endswith(".py") else "packs.lemon_compile"
        notes.append(translated(how, folder=folder, source=checker.name, program=_COMPILED))
        note_words(checker, "Lemon", notes)
    if CHECKER in problem.programs and any(case.needs for case in cases):
        notes.append(translated("packs.lemon_needs"))
    note_profile(problem, notes)
    if checker or problem.files != task or problem.name not in ("", task) or not _are_usual(cases):
        files = {f"{task}.cdf": _contest(problem, task, cases, checker), **files}
    return Pack(files, notes)


def _cases(
    groups: Sequence[Group], limits: Mapping[str, WholeLimits], notes: list[Translated]
) -> list[_Case]:
    cases: list[_Case] = []
    numbers: list[range] = []
    for group in groups:
        first = len(cases) + 1
        needs = [number for place in group.needs for number in numbers[place]]
        if group.rule == "sum" or not group.points:
            cases += [
                _Case(each, [name], limits[name], needs) for name, each in group.tests.items()
            ]
        else:
            own = {limits[name] for name in group.tests}
            widest = WholeLimits(max(each[0] for each in own), max(each[1] for each in own))
            cases.append(_Case(group.points, list(group.tests), widest, needs))
            if len(own) > 1:
                notes.append(translated("packs.lemon_limits", case=first))
            if group.rule == "max" and len(group.tests) > 1:
                notes.append(translated("packs.lemon_max", case=first))
        numbers.append(range(first, len(cases) + 1))
    return cases


def _are_usual(cases: Sequence[_Case]) -> bool:
    """Are they what Lemon makes of a folder: each test once, with an even share of 100 points?"""
    return len({case.tests[0] for case in cases}) == len(cases) and all(
        case.points * len(cases) == 100
        and len(case.tests) == 1
        and case.limits == whole_limits(USUAL_LIMITS)
        and not case.needs
        for case in cases
    )


def _contest(problem: Problem, task: str, cases: Sequence[_Case], checker: Checker | None) -> str:
    title = problem.name or task
    settings = {
        "problemTitle": title,
        "sourceFileName": task,
        "inputFileName": f"{problem.files or task}.in",
        "outputFileName": f"{problem.files or task}.out",
        "standardInputCheck": not problem.files,
        "standardOutputCheck": not problem.files,
        "taskType": 0,
        "subFolderCheck": False,
        "comparisonMode": _MODES[checker.protocol if checker else ""],
        "diffArguments": "--ignore-space-change --text --brief",
        "realPrecision": 3,
        "specialJudge": f"{task}/{_COMPILED}" if checker else "",
        "compilerConfiguration": {},
        "answerFileExtension": "out",
        "testCases": [_test_case(task, case) for case in cases],
    }
    return as_json(
        {"version": "1.0", "contestTitle": title, "tasks": [settings], "contestants": []}
    )


def _test_case(task: str, case: _Case) -> dict[str, object]:
    inputs = [f"{task}/{name}.in" for name in case.tests]
    return {
        "fullScore": case.points,
        "timeLimit": case.limits.milliseconds,
        "memoryLimit": case.limits.megabytes,
        "inputFiles": inputs + [_DEPENDENCY.format(number) for number in case.needs],
        "outputFiles": [f"{task}/{name}.out" for name in case.tests],
    }
