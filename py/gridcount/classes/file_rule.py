"""The contest's rule on files: game.cpp reads game.in and writes game.out."""

from collections.abc import Sequence
from pathlib import PurePath

from ..core.errors import quote
from ..core.messages import Translated, translated
from ..jobs.check.check import Check
from ..jobs.file_rule import breaches_in, said
from ..jobs.judge import Judge
from ..problem.model import NOIP, ONLINE
from ..programs.asks import Job
from .marks import FILE_RULE
from .records import Entry, Mark, Paper


def breaches(check: Check) -> Job[list[Translated]]:
    """How an entry was seen to break the rule, in the runs of its check."""
    problem, judge = check.problem, check.judge
    if not problem.files:
        return []
    found = breaches_in([each.result for each in check.judgements.values()], problem.files)
    # Its freopen may be left out just where it was built for an online judge.
    may_differ = any(name in judge.solution.source.text for name in ONLINE.defines)
    if found and may_differ and not problem.has_real_files():
        judge = Judge(problem._replace(profile=NOIP))
        yield from judge.build()
        if not judge.solution.error:
            as_in_the_contest = yield from judge.judge(problem.tests[0])
            found = breaches_in([as_in_the_contest.result], problem.files)
    return found


def under_the_rule(mark: Mark, paper: Paper, entry: Entry, seen: list[Translated]) -> Mark:
    """If the paper is strict, a misplaced source scores 0. Otherwise every breach is a warning.

    What is `seen` of a strict paper's runs has already cost what it would in the contest. So it
    only explains a 0: a program may win points without ever opening its input.
    """
    is_strict = paper["strict"]
    found = _misplaced(paper, entry) + ([] if is_strict and mark["at_least"] else seen)
    remarks = [said("grade.zero" if is_strict else "grade.warning", each) for each in found]
    if not (is_strict and found):
        return mark | {"breaches": found, "remarks": mark["remarks"] + remarks}
    return mark | {
        "verdict": FILE_RULE,
        "headline": translated("verdict.file_rule"),
        "score": 0,
        "at_least": 0,
        "subtasks": [each | {"score": 0} for each in mark["subtasks"]],
        "breaches": found,
        "remarks": remarks + mark["remarks"],
    }


def is_in_place(path: Sequence[str], paper: Paper) -> bool:
    """Does the rule allow this path in a student's folder? A loose file has none."""
    return not path or not paper["places"] or "/".join(path) in _wanted(paper, path[-1])


def _wanted(paper: Paper, file: str) -> list[str]:
    suffix = PurePath(file).suffix
    return [place + (suffix if suffix in (".c", ".py") else ".cpp") for place in paper["places"]]


def _misplaced(paper: Paper, entry: Entry) -> list[Translated]:
    if not (path := entry["misplaced"]):
        return []
    wanted = _wanted(paper, path)
    key = "grade.rule.name" if wanted[1:] else "grade.rule.place"
    return [translated(key, file=quote(path), first=wanted[0], second=wanted[-1])]
