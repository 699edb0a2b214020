"""Luogu's config.yml: limits, a score and a subtask for each input file."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from ...core.errors import quote
from ...core.messages import translated
from ..files import File, in_natural_order
from ..limits import Limits
from ..model import Problem, Subtask
from .assembling import FULL_MARKS, of_pairs, shared_out, with_limits
from .handed import Handed
from .pairing import Pair
from .settings import Setting

# A pretest is judged again with the rest, so the mark changes no final score.
_KEYS = ("timeLimit", "memoryLimit", "score", "subtaskId", "isPretest")


def is_luogu(top: Setting) -> bool:
    """Its keys are the names of files, where Hydro's are plain words."""
    return any("." in key for key in top.entries())


def read_luogu(
    top: Setting, folder: tuple[str, ...], pairs: Sequence[Pair], handed: Handed
) -> Problem:
    """The problem of the settings in `folder`, with those of `pairs` that they list."""
    inputs = {pair.input for pair in pairs}
    stated: dict[File, Setting] = {}
    for name, setting in top.entries().items():
        file = handed.find(folder, name)
        if file is None or file not in inputs or file in stated:
            raise setting.error("formats.not_an_input")
        setting.allow_only(_KEYS)
        stated[file] = setting
    listed = [pair for pair in pairs if pair.input in stated]
    settings = [stated[pair.input] for pair in listed]
    problem = with_limits(of_pairs(listed, handed), [_limits(setting) for setting in settings])
    return _with_subtasks(problem, settings)


def _limits(setting: Setting) -> Limits:
    memory = setting.get("memoryLimit").megabytes(bare_unit="k")
    return Limits(setting.get("timeLimit").milliseconds(), memory or Limits().megabytes)


def _with_subtasks(problem: Problem, settings: Sequence[Setting]) -> Problem:
    scores = [setting.get("score").points() for setting in settings]
    ids = [quote(setting.get("subtaskId").text()) or "0" for setting in settings]
    if len(set(ids)) == 1 and set(scores) == {None}:
        return problem
    groups: dict[str, dict[str, Fraction]] = {
        name: {} for name in sorted(ids, key=in_natural_order)
    }
    for test, name, score in zip(problem.tests, ids, shared_out(FULL_MARKS, scores), strict=True):
        groups[name][test.name] = score
    if _are_bundled(groups):
        subtasks = [Subtask(name, max(own.values()), "min", own) for name, own in groups.items()]
        notes = [translated("formats.luogu_min")]
    else:
        subtasks = [
            Subtask(name, Fraction(sum(own.values())), "sum", own) for name, own in groups.items()
        ]
        notes = [translated("formats.luogu_sum")] if len(groups) > 1 else []
    return problem._replace(subtasks=subtasks, notes=[*problem.notes, *notes])


def _are_bundled(groups: Mapping[str, Mapping[str, Fraction]]) -> bool:
    """A subtask's rule is set on Luogu's site. Under "min", each test bears its subtask's score."""
    worths = [set(group.values()) for group in groups.values()]
    if any(len(worth) > 1 for worth in worths):
        return False
    added = sum(sum(group.values()) for group in groups.values())
    return sum(map(max, worths)) == FULL_MARKS != added
