"""What a puzzle's Check tab asks for."""

from contextlib import suppress
from typing import TypedDict

from ...core.errors import InputError
from ...core.puzzle import Puzzle
from ...problem.blob import Blob
from ...problem.files import SUFFIXES, Dropped, language_named, listed
from ...problem.model import SOLUTION, Code, Problem, Test
from ...problem.packs import FORMATS
from ...problem.stored import as_typed
from ...programs.asks import Work
from ...programs.source import prepared
from ..judge import Judge
from ..puzzle_packs import puzzle_pack
from ..puzzles import problem_of, read_seed, right_output
from .check import Check
from .lore import lore_of
from .outputs import check_outputs
from .report import report
from .trial import Trial, Tried
from .wording import Worded, worded


class Recognised(TypedDict):
    """The language that the text speaks for, and that the file's name does."""

    language: str
    named: str | None


class PackFile(TypedDict):
    """A file to save."""

    data: bytes


def recognise(source: str, name: str = "") -> Recognised:
    """Which language a source is in."""
    return {"language": prepared(source).language, "named": language_named(name)}


def check(
    puzzle: Puzzle, source: str, language: str = "", standard: str = "", seed: str = ""
) -> Work[Worded]:
    """Check a source. While it is still "incomplete", a `detail` is what one standard said."""
    number = read_seed(seed)
    judge = _judge(problem_of(puzzle, number), source, language, standard)
    work, command = Check(judge, lore_of(puzzle, number)), _command(judge)

    def standing() -> Worded:
        return worded(report(work), command, [] if judge.solution.error_so_far else None)

    return Work(work.run(), standing)


def trial(
    puzzle: Puzzle, source: str, text: str, language: str = "", standard: str = ""
) -> Work[Tried]:
    """Run a source once, on the visitor's own `text`."""
    given, answer = text and as_typed(text), None
    with suppress(InputError):
        answer = Blob.of(right_output(puzzle, given))
    test = Test("", Blob.of(given), answer)
    problem = problem_of(puzzle, read_seed(""))._replace(tests=[test], subtasks=())
    judge = _judge(problem, source, language, standard)
    work = Trial(judge, test, _command(judge))
    return Work(work.run(), work.standing)


def pack(puzzle: Puzzle, form: str, seed: str = "") -> PackFile:
    """The puzzle's tests in one of FORMATS."""
    if form not in FORMATS:
        raise InputError("bad_request", detail="form")
    return {"data": puzzle_pack(form, puzzle, read_seed(seed)).as_one_file()}


def outputs(puzzle: Puzzle, files: list[Dropped], seed: str = "") -> Worded:
    """The verdict on dropped outputs."""
    found = report(check_outputs(puzzle, read_seed(seed), listed(files)))
    if found["seed"] != read_seed(seed):
        found["notes"].append("other_seed")
    return worded(found)


def _judge(problem: Problem, source: str, language: str, standard: str) -> Judge:
    code = Code(source, language if language in SUFFIXES.values() else None)
    return Judge(problem._replace(programs={SOLUTION: code}), standard=standard)


def _command(judge: Judge) -> str:
    """One that can tell what the page cannot."""
    suffix = next(end for end, each in SUFFIXES.items() if each == judge.solution.source.language)
    return f"gridcount check {judge.problem.name} a{suffix}"
