"""`gridcount check`."""

import re
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..check.built_in import problem_of
from ..check.checker import Checker
from ..check.native.command import Command
from ..check.native.source_file import CompiledFile, runner_for
from ..check.problem import SOLUTION
from ..check.report import Report, report
from ..check.run import ACCEPTED
from ..check.runner import Runner, drive
from ..check.source import prepared
from ..check.suite import judge_of
from ..check.wording import worded
from ..core.errors import InputError
from ..core.messages import translate
from ..core.puzzle import SEED
from ..core.reader import read_number
from .files import keep_safe
from .outcome import FAILS, FINE, Outcome
from .programs import limits_for, read_source, reported, workshop
from .verdict import as_text, show_progress


def run(arguments: Namespace) -> Outcome:
    """Check a source file or a command, and say what was found."""
    if bool(arguments.source) == bool(arguments.command):
        raise InputError("check.what_to_run")
    seed = read_number(arguments.seed, SEED)
    puzzle = registry.puzzle(arguments.puzzle)
    checker = Checker(problem_of(puzzle, seed))
    if arguments.save and arguments.save != "-":
        keep_safe(Path(arguments.save), lambda data: bool(re.fullmatch(rb"[\d\s]*", data)))
    with workshop() as folder:
        result = _check(checker, arguments, judge_of(puzzle).megabytes, folder)
    status = FINE if result["verdict"] == ACCEPTED else FAILS
    return reported(
        result, as_text(worded(result), arguments.lang), result["input"], status, arguments
    )


def _check(checker: Checker, arguments: Namespace, megabytes: int, folder: Path) -> Report:
    source = prepared(*read_source(arguments.source)) if arguments.source else None
    is_compiled = source is not None and source.language != "python"
    if arguments.std and not is_compiled:
        raise InputError("check.no_standard")
    limits = limits_for(arguments, is_compiled, megabytes)
    runner: Runner
    if source is None:
        runner = Command(arguments.command, limits)
    else:
        home = Path(arguments.source).absolute().parent
        runner = runner_for(source, folder, limits, home, arguments.std)

    def status() -> str:
        ran, tests = len(checker.outcomes), len(checker.inputs)
        return translate(f"check.{checker.phase}", arguments.lang, ran=ran, tests=tests)

    with show_progress(status) as on_run:
        drive(checker, {SOLUTION: runner}, on_run)
    return report(checker, source, runner.standard if isinstance(runner, CompiledFile) else "")
