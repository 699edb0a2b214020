"""The contest's rule on files: game.cpp reads game.in and writes game.out."""

from pathlib import PurePath

from ..core.errors import quote
from ..core.messages import Translated, translated
from ..jobs.check.check import Check
from ..jobs.file_rule import breaches_in
from ..jobs.judge import Judge
from ..problem.model import NOIP, ONLINE
from ..programs.asks import Job


def breaches(file: str, check: Check) -> Job[list[Translated]]:
    """How the entry at the path `file` was seen to break the rule, in the runs of its check."""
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
    return _misnamed(file, problem.files) + found


def _misnamed(file: str, name: str) -> list[Translated]:
    _student, *path = file.split("/")
    suffix = PurePath(file).suffix
    wanted = name + (suffix if suffix in (".c", ".py") else ".cpp")
    # A loose file is named after its student, by the coach.
    if not path or path in ([wanted], [name, wanted]):
        return []
    return [translated("grade.rule.name", file=quote("/".join(path)), wanted=wanted, folder=name)]
