"""`gridcount check`."""

import re
import tempfile
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..check.built_in import problem_of
from ..check.checker import Checker
from ..check.native.command import Command
from ..check.native.limits import Limits
from ..check.native.source_file import CompiledFile, PythonFile
from ..check.problem import SOLUTION
from ..check.report import Report, report
from ..check.run import ACCEPTED
from ..check.runner import Runner, drive
from ..check.source import Source, language_named, prepared
from ..check.suite import judge_of
from ..core.errors import InputError, Limit, quote
from ..core.messages import translate
from ..core.puzzle import SEED
from ..core.reader import decode, read_number
from .files import keep_safe, read_file, write_files
from .outcome import FAILS, FINE, Outcome
from .signals import ending_as_on_ctrl_c
from .verdict import as_text, show_progress

TIME = Limit("time-limit", 50, 600_000)
MEMORY = Limit("memory-limit", 16, 65_536)


def run(arguments: Namespace) -> Outcome:
    """Check a source file or a command, and say what was found."""
    if bool(arguments.source) == bool(arguments.command):
        raise InputError("check.what_to_run")
    seed = read_number(arguments.seed, SEED)
    puzzle = registry.puzzle(arguments.puzzle)
    checker = Checker(problem_of(puzzle, seed))
    if arguments.save and arguments.save != "-":
        keep_safe(Path(arguments.save), lambda data: bool(re.fullmatch(rb"[\d\s]*", data)))
    with ending_as_on_ctrl_c(), tempfile.TemporaryDirectory(prefix="gridcount-") as folder:
        result = _check(checker, arguments, judge_of(puzzle).megabytes, Path(folder))
    return _outcome(result, arguments)


def _outcome(result: Report, arguments: Namespace) -> Outcome:
    status = FINE if result["verdict"] == ACCEPTED else FAILS
    text = as_text(result, arguments.lang)
    outcome = Outcome(result if arguments.json else f"{text}\n", status)
    if arguments.save == "-":
        # The JSON holds the input already, and must stay one document.
        return outcome if arguments.json else Outcome(result["input"] or "", status, remark=text)
    if not (arguments.save and result["input"]):
        return outcome
    try:
        write_files({Path(arguments.save): result["input"].encode()})
    except InputError as error:
        return outcome._replace(error=error)
    return outcome._replace(remark=translate("check.saved", arguments.lang, file=arguments.save))


def _check(checker: Checker, arguments: Namespace, megabytes: int, folder: Path) -> Report:
    source = _read_source(arguments.source) if arguments.source else None
    is_compiled = source is not None and source.language != "python"
    if arguments.std and not is_compiled:
        raise InputError("check.no_standard")
    limits = Limits(
        read_number(arguments.time_limit or ("1000" if is_compiled else "3000"), TIME) / 1000,
        read_number(arguments.memory_limit or str(megabytes), MEMORY),
    )
    home = Path(arguments.source or "").absolute().parent
    runner: Runner
    if source is None:
        runner = Command(arguments.command, limits)
    elif is_compiled:
        runner = CompiledFile(source, folder, limits, home, arguments.std)
    else:
        runner = PythonFile(source, folder, limits, home)
    with show_progress(checker, arguments.lang) as on_run:
        drive(checker, {SOLUTION: runner}, on_run)
    return report(checker, source, runner.standard if isinstance(runner, CompiledFile) else "")


def _read_source(name: str) -> Source:
    data = read_file(name)
    language = language_named(name)
    if language is None and name != "-":
        raise InputError("check.unknown_language", token=quote(Path(name).name))
    return prepared(decode(data), language)
