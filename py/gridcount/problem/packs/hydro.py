"""Hydro: flat pairs, config.yaml, and perhaps a checker."""

from collections.abc import Mapping, Sequence

from ...core.messages import Translated, translated
from ..comparing import Comparison
from ..model import Problem
from .checker import checker_for, note_words
from .pack import Files, Pack, pairs, sealed
from .settings import Group, WholeLimits, groups_of, limits_by_test, note_profile, whole_limits

# What an installation takes until its owner raises them.
_MOST_FILES, _MOST_CASES, _MOST_SECONDS = 99, 100, 60
MOST_TESTS = (_MOST_FILES - 1) // 2


def written(problem: Problem, notes: list[Translated]) -> Pack:
    """Subtasks count from 1. What Hydro would assume anyway is left out."""
    usual, limits = whole_limits(problem.limits), limits_by_test(problem)
    groups = groups_of(problem, notes)
    lines = ["type: default", f"time: {_time(usual)}", f"memory: {usual.megabytes}m"]
    if problem.files:
        lines.append(f"filename: {_quoted(problem.files)}")
    checker_lines, checker_files = _checker(problem, notes)
    lines += [*checker_lines, "subtasks:"]
    is_numbered = any(group.needs for group in groups)
    for number, group in enumerate(groups, 1):
        head = [f"id: {number}"] if is_numbered else []
        lines += _item(head + _subtask(group, usual, limits))
    config = sealed("".join(f"{line}\n" for line in lines))
    files = {"config.yaml": config, **pairs(problem.tests), **checker_files}
    _note_scoring(groups, notes)
    times = [limits[name].milliseconds for group in groups for name in group.tests]
    if len(files) > _MOST_FILES or len(times) > _MOST_CASES or sum(times) > 1000 * _MOST_SECONDS:
        seconds = f"{sum(times) / 1000:g}"
        notes.append(
            translated("packs.hydro_caps", files=len(files), cases=len(times), seconds=seconds)
        )
    note_profile(problem, notes)
    return Pack(files, notes)


def _checker(problem: Problem, notes: list[Translated]) -> tuple[list[str], Files]:
    checker = checker_for(problem, Comparison(), notes)
    if checker is None:
        return [], {}
    note_words(checker, "Hydro", notes)
    files = checker.files(judge_has_testlib=checker.protocol == "testlib")
    lines = [f"checker_type: {checker.protocol}", f"checker: {checker.name}"]
    if headers := [name for name in files if name != checker.name]:
        lines += ["judge_extra_files:", *(f"  - {_quoted(name)}" for name in headers)]
    return lines, files


def _subtask(group: Group, usual: WholeLimits, limits: Mapping[str, WholeLimits]) -> list[str]:
    lines = [f"score: {group.points}", f"type: {group.rule}"]
    if group.needs:
        lines.append(f"if: {[place + 1 for place in group.needs]}")
    lines.append("cases:")
    is_even = len(set(group.tests.values())) == 1
    for name, points in group.tests.items():
        case = [f"input: {name}.in", f"output: {name}.out"]
        if not is_even:
            case.append(f"score: {points}")
        if limits[name].milliseconds != usual.milliseconds:
            case.append(f"time: {_time(limits[name])}")
        if limits[name].megabytes != usual.megabytes:
            case.append(f"memory: {limits[name].megabytes}m")
        lines += _item(case)
    return lines


def _note_scoring(groups: Sequence[Group], notes: list[Translated]) -> None:
    spare = 100 - sum(group.points for group in groups)
    if spare > 0 and not all(group.points for group in groups):
        notes.append(translated("packs.hydro_spare", points=spare))
    if any(groups[place].rule == "max" for group in groups for place in group.needs):
        notes.append(translated("packs.hydro_needs_max"))


def _item(lines: Sequence[str]) -> list[str]:
    """As one item of a list in YAML."""
    return [f"  - {lines[0]}", *(f"    {line}" for line in lines[1:])]


def _time(limits: WholeLimits) -> str:
    seconds, rest = divmod(limits.milliseconds, 1000)
    return f"{limits.milliseconds}ms" if rest else f"{seconds}s"


def _quoted(text: str) -> str:
    """So that YAML reads a text, be it `no`, `1e3` or several lines."""
    escaped = (c if c.isprintable() and c not in '"\\' else f"\\U{ord(c):08x}" for c in text)
    return f'"{"".join(escaped)}"'
