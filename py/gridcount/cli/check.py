"""`gridcount check`."""

import json
import signal
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..check.built_in import problem_of
from ..check.checker import Checker
from ..check.native.process import Limits
from ..check.native.program import from_command
from ..check.native.source_file import COMPILERS, SourceFile
from ..check.problem import SOLUTION
from ..check.report import Report, report
from ..check.run import ACCEPTED
from ..check.runner import drive
from ..core.errors import InputError, Limit
from ..core.messages import translate
from ..core.puzzle import SEED
from ..core.reader import read_number
from .common import read_file, write_file
from .verdict import as_text, show_progress

TIME = Limit("time-limit", 50, 600_000)
MEMORY = Limit("memory-limit", 16, 65_536)


def run(arguments: Namespace) -> int:
    """Check a source file or a command, and print what was found."""
    if bool(arguments.source) == bool(arguments.command):
        raise InputError("check.what_to_run")
    seed = read_number(arguments.seed, SEED)
    checker = Checker(problem_of(registry.puzzle(arguments.puzzle), seed))
    # The program has a session of its own, so only our own clean-up can end it.
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="gridcount-") as folder:
        result = _check(checker, arguments, Path(folder))

    print(json.dumps(result) if arguments.json else as_text(result, arguments.lang))
    if arguments.save and result["input"]:
        write_file(Path(arguments.save), result["input"].encode())
        print(translate("check.saved", arguments.lang, file=arguments.save), file=sys.stderr)
    return int(result["verdict"] != ACCEPTED)


def _check(checker: Checker, arguments: Namespace, folder: Path) -> Report:
    file = Path(arguments.source or "")
    usual_time = "1000" if file.suffix.lower() in COMPILERS else "3000"
    limits = Limits(
        read_number(arguments.time_limit or usual_time, TIME) / 1000,
        read_number(arguments.memory_limit, MEMORY),
    )
    source = arguments.source and SourceFile(file, read_file(arguments.source), folder, limits)
    runner = source or from_command(arguments.command, limits)
    with show_progress(checker, arguments.lang) as on_run:
        drive(checker, {SOLUTION: runner}, on_run)
    return report(checker, source.text if source else "")
