"""What a class is marked on: a problem, and the tests that make up the score."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypedDict

from ..check import suite
from ..check.built_in import problem_of
from ..check.problem import Ask, Asking, Batches, Problem, T, Test
from ..check.run import CompileError, Run
from ..check.source import LANGUAGES, Source
from ..core.errors import InputError
from ..core.puzzle import Puzzle
from ..own.comparing import Comparison, read_comparison
from ..own.packing import USUAL_PACK_TESTS, Packing
from ..own.programs import BRUTE, GENERATOR, MEGABYTES, source_for
from ..own.stored import read_cases
from .data import GivenTest

# With no contest to follow: this many of the least tests, and then of each kind an even spread.
_LEAST = 8
_SPREAD = {"small": 4, "random": 5, "limit": 3}


class Paper(TypedDict):
    """What the sheet needs to know of an exam."""

    puzzle: str
    """A puzzle's id, or "own"."""
    title: str
    tests: list[str]
    """Each scored test, by its input or by its file."""
    files: str
    """The name that the contest's rule gives the source, input and output, if there is a rule."""
    fields: dict[str, str]
    """What a student's link carries besides their own work."""


class Helpers(NamedTuple):
    """A brute force and a generator, with the runs of theirs that the whole class can share."""

    sources: Mapping[str, Source]
    comparison: Comparison
    runs: dict[Ask, Run]

    def one_at_a_time(self, batches: Batches[T]) -> Asking[T]:
        """The same work, asking only for what no student has needed before."""
        try:
            asks = next(batches)
            while True:
                made: dict[Ask, Run] = {}
                failed = set()
                for ask in asks:
                    if ask.program not in failed:
                        run = made[ask] = self.runs.get(ask) or (yield ask)
                        if run.fault:
                            failed.add(ask.program)
                        elif ask.program in self.sources:
                            self.runs[ask] = run
                asks = batches.send(made)
        except StopIteration as stop:
            result: T = stop.value
            return result


class Exam(NamedTuple):
    """Each of `scored` is worth the same. `problem` gives a new one for each check."""

    paper: Paper
    problem: Callable[[], Problem]
    scored: Sequence[str]
    megabytes: int
    helpers: Helpers | None = None


def file_names(puzzle: Puzzle | None, given: str = "") -> list[str]:
    """What an entry may be called, without its suffix: the name `given`, or else the puzzle's."""
    usual = [suite.judge_of(puzzle).files, puzzle.id] if puzzle else []
    return [name.lower() for name in ([task_name(given)] if given.strip() else usual) if name]


def task_name(given: str) -> str:
    """`game`, whether it was typed so or as `game.cpp`."""
    return given.strip().partition(".")[0]


def of_puzzle(puzzle: Puzzle, name: str = "") -> Exam:
    """The contest's tests if it had a score, and otherwise twenty of our own."""
    judge, problem = suite.judge_of(puzzle), problem_of(puzzle, suite.DEFAULT_SEED)
    scored = [text for subtask in problem.subtasks for text in subtask.inputs]
    if not scored:
        tests = [(kind, text) for kind, text in problem.tests if isinstance(text, str)]
        scored = [text for _, text in tests[:_LEAST]]
        for kind, count in _SPREAD.items():
            scored += _spread([text for each, text in tests[_LEAST:] if each == kind], count)
    paper: Paper = {
        "puzzle": puzzle.id,
        "title": puzzle.id,
        "tests": [_in_brief(text) for text in scored],
        "files": task_name(name) or judge.files,
        "fields": {},
    }
    return Exam(paper, lambda: problem_of(puzzle, suite.DEFAULT_SEED), scored, judge.megabytes)


def of_tests(tests: Sequence[GivenTest], fields: Mapping[str, str], name: str = "") -> Exam:
    """A visitor's problem, whose `fields` say how to compare, on these tests."""
    if not tests:
        raise InputError("grade.no_tests")
    right = {test["input"]: test["output"] for test in tests}
    differs = read_comparison(fields.get("compare", "")).differs
    # The shortest first, so that the first to fail is the least.
    ordered = [Test("sample", text) for text in sorted(right, key=len)]
    problem = Problem(ordered, right.__getitem__, differs=differs)
    shared = (
        "name",
        "statement",
        "compare",
        BRUTE,
        GENERATOR,
        "bruteLanguage",
        "generatorLanguage",
    )
    paper: Paper = {
        "puzzle": "own",
        "title": fields.get("name", "").strip() or task_name(name),
        "tests": [test["name"] for test in tests],
        "files": task_name(name),
        "fields": {field: fields.get(field, "") for field in (*shared, "terms")},
    }
    return Exam(paper, lambda: problem, [test["input"] for test in tests], MEGABYTES)


def helper_sources(fields: Mapping[str, str]) -> dict[str, Source]:
    """The brute force and the generator of a visitor's problem."""
    languages = {role: fields.get(f"{role}Language") for role in (BRUTE, GENERATOR)}
    return {
        role: source_for(role, fields.get(role, ""), language if language in LANGUAGES else None)
        for role, language in languages.items()
    }


def of_programs(
    fields: Mapping[str, str], built: Mapping[str, CompileError | None], name: str = ""
) -> Asking[Exam]:
    """A visitor's problem, on its kept cases and on tests that its generator makes."""
    sources, cases = helper_sources(fields), read_cases(fields.get("cases", ""))
    helpers = Helpers(sources, read_comparison(fields.get("compare", "")), {})
    packing = Packing(
        suite.DEFAULT_SEED, max(USUAL_PACK_TESTS, len(cases)), helpers.comparison, cases
    )
    yield from helpers.one_at_a_time(packing.run(built))
    if packing.fault:
        raise InputError("grade.faulty_problem", name=packing.fault.program)
    right = packing.supply.right
    if packing.supply.is_constant():
        raise InputError("grade.faulty_problem", name=BRUTE if len(right) > 1 else GENERATOR)
    tests: list[GivenTest] = [
        {"name": _in_brief(text), "input": text, "output": right[text]}
        for text in sorted(right, key=len)
    ]
    return of_tests(tests, fields, name)._replace(helpers=helpers)


def _spread(items: Sequence[T], count: int) -> list[T]:
    return [items[-(-len(items) * step // count) - 1] for step in range(1, count + 1)]


def _in_brief(text: str) -> str:
    line = " ↵ ".join(text.strip().split("\n"))
    return line if len(line) <= 40 else f"{line[:39]}…"
