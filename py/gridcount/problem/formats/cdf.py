"""LemonLime's contest file, which is JSON."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ...core.errors import InputError, quote
from ...core.messages import translated
from ..blob import Blob
from ..comparing import Comparison
from ..files import File, path_of
from ..limits import MOST_TEST_BYTES, Limits
from ..model import CHECKER, NOIP, Code, Problem, Protocol, Subtask, Test
from .assembling import check_count, with_limits
from .checkers import code_of, source_of
from .handed import Handed
from .pairing import short_names
from .settings import Setting, from_json
from .tasks import Task
from .texts import quote_path

USUAL_MEGABYTES = 512
LINE_TOKENS = Comparison("line-tokens")

_BINARY = b"\x20\x11\x11\x27"
_LINES, _TOKENS, _DIFF, _REALS, _LEMONS, _TESTLIB = range(6)
_PROTOCOLS: dict[int, Protocol] = {_LEMONS: "lemon", _TESTLIB: "testlib"}
_DEPENDENCY = re.compile(r"([0-9]{1,6})_lemon_SUbtaskDEPENDENCE_fLAg")
_MOST_POINTS = 10**6


class _Run(NamedTuple):
    """What makes a test. Two test cases that list the same one share it."""

    input: File
    answer: File
    limits: Limits
    full_score: int


def read_cdf(
    file: File, data: Sequence[File], checkers: Mapping[str, Code]
) -> tuple[str, list[Task]]:
    """The title and the tasks. What is wrong with one task does not stop the others."""
    name = quote_path(file.path[-1:])
    if file._replace(size=len(_BINARY)).read() == _BINARY:
        raise InputError("lemon.binary", file=name)
    top = from_json(name, Handed([file]).text(file, MOST_TEST_BYTES))
    folder = _Data(Handed(data), data[0].path[: len(file.path)] if data else ())
    tasks = [_task(each, folder, checkers) for each in top.get("tasks").items()]
    if not tasks:
        raise InputError("lemon.no_tasks", file=name)
    return top.get("contestTitle").text() or file.stem(), tasks


class _Data(NamedTuple):
    """The folder data/, which every path in the file starts from."""

    handed: Handed
    path: tuple[str, ...]

    def file(self, setting: Setting) -> File:
        """The one that it names."""
        found = self.handed.find(self.path, setting.text())
        if not found or len(found.path) != len(self.path) + len(path_of(setting.text())):
            raise setting.error("lemon.missing")
        return found


def _task(task: Setting, data: _Data, checkers: Mapping[str, Code]) -> Task:
    title = task.get("problemTitle").text()
    name = task.get("sourceFileName").text() or title
    problem = Problem(title, profile=NOIP, notes=[translated("lemon.read", file=task.file)])
    try:
        places = (f"{name}/{name}" if task.get("subFolderCheck").flag() else name,)
        if task.get("taskType").whole(0, 99, usual=0):
            raise task.get("taskType").error("lemon.task_type")
        problem = _with_files(problem, task, name)
        problem = _with_comparison(problem, task, data, checkers.get(name))
        return Task(name, _with_tests(problem, task.get("testCases").items(), data), places)
    except InputError as error:
        return Task(name, Problem(title), obstacle=error)


def _with_files(problem: Problem, task: Setting, name: str) -> Problem:
    def stream(kind: str, suffix: str) -> str:
        if task.get(f"standard{kind.title()}Check").flag():
            return ""
        setting = task.get(f"{kind}FileName")
        file = setting.text() or name + suffix
        if not re.fullmatch(r"\w[\w.+ -]{0,100}", file):
            raise setting.error("lemon.file_name")
        return file

    streams = stream("input", ".in"), stream("output", ".out")
    stem = streams[0].removesuffix(".in")
    if streams == (f"{stem}.in", f"{stem}.out"):
        return problem._replace(files=stem)
    return problem._replace(streams=streams)


def _with_comparison(problem: Problem, task: Setting, data: _Data, given: Code | None) -> Problem:
    setting = task.get("comparisonMode")
    mode = setting.whole(_LINES, _TESTLIB, usual=_TOKENS)
    if given or mode in _PROTOCOLS:
        checker = given or _checker(task.get("specialJudge"), data)
        # One that is given in its place need not be of the same kind.
        protocol = "" if given else _PROTOCOLS[mode]
        return problem._replace(programs={CHECKER: checker}, protocol=protocol)
    if mode == _DIFF:
        raise setting.error("lemon.diff")
    if mode == _REALS:
        tolerance = Decimal(10) ** -task.get("realPrecision").whole(1, 30, usual=3)
        comparison = Comparison("tokens", tolerance=tolerance, is_lemons=True)
        return problem._replace(comparison=comparison)
    exact = Comparison("lines", is_lemons=True)
    return problem._replace(comparison=exact if mode == _LINES else LINE_TOKENS)


def _checker(setting: Setting, data: _Data) -> Code:
    source = source_of((*data.path, *path_of(setting.text())), data.handed)
    if not source:
        raise InputError("formats.compiled_checker", file=quote(setting.text()))
    return code_of(source, data.handed)


def _with_tests(problem: Problem, cases: Sequence[Setting], data: _Data) -> Problem:
    """Lemon scores a test case by the least share among its tests, and those that it depends on."""
    points = [case.get("fullScore").whole(0, _MOST_POINTS) for case in cases]
    lists: list[list[_Run]] = []
    for case, worth in zip(cases, points, strict=True):
        is_told = CHECKER in problem.programs and problem.protocol != "testlib" and worth > 0
        lists.append(_runs_of(case, data, worth if is_told else 100, lists))
    runs = list(dict.fromkeys(run for each in lists for run in each))
    check_count(len(runs))
    names = dict(zip(runs, short_names([run.input for run in runs]), strict=True))
    subtasks = [
        Subtask(
            str(number),
            Fraction(worth),
            "min",
            {names[run]: Fraction(1) for run in own},
            is_whole=True,
        )
        for number, (worth, own) in enumerate(zip(points, lists, strict=True), 1)
    ]
    tests = [_test(names[run], run, data.handed) for run in runs]
    problem = problem._replace(tests=tests, subtasks=subtasks)
    return with_limits(problem, [run.limits for run in runs])


def _runs_of(case: Setting, data: _Data, full_score: int, earlier: list[list[_Run]]) -> list[_Run]:
    inputs, needed = [], []
    for each in case.get("inputFiles").items():
        if not (dependency := _DEPENDENCY.fullmatch(each.text())):
            inputs.append(each)
        elif 1 <= (number := int(dependency[1])) <= len(earlier):
            needed += earlier[number - 1]
        else:
            raise case.error("lemon.dependency", number=number)
    outputs = case.get("outputFiles").items()
    if len(inputs) != len(outputs) or not (inputs or needed):
        raise case.error("lemon.unpaired", inputs=len(inputs), outputs=len(outputs))
    megabytes = case.get("memoryLimit").megabytes() or USUAL_MEGABYTES
    limits = Limits(case.get("timeLimit").milliseconds(), megabytes)
    own = [
        _Run(data.file(given), data.file(answer), limits, full_score)
        for given, answer in zip(inputs, outputs, strict=True)
    ]
    return list(dict.fromkeys(needed + own))


def _test(name: str, run: _Run, handed: Handed) -> Test:
    # One file under two limits is two tests, and a judgement is kept by its input's key.
    given = handed.blob(run.input)
    apart = Blob(f"{given.key}:{name}", given.size, given.read)
    return Test(name, apart, handed.blob(run.answer), full_score=run.full_score)
