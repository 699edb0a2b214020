"""`gridcount check`."""

import json
import signal
import sys
import tempfile
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from .. import registry
from ..check import wording
from ..check.checker import Checker
from ..check.process import Limits
from ..check.program import Program, from_command
from ..check.report import report
from ..check.run import ACCEPTED, RUNTIME_ERROR, Run
from ..check.source_file import COMPILERS, SourceFile
from ..errors import InputError, Limit
from ..messages import translate
from ..puzzle import SEED, Json
from ..reader import read_number
from .common import read_file, write_file

TIME = Limit("time-limit", 50, 600_000)
MEMORY = Limit("memory-limit", 16, 65_536)
MOST_LINES, MOST_COLUMNS = 20, 200


def run(arguments: Namespace) -> int:
    """Check a source file or a command, and print what was found."""
    if bool(arguments.source) == bool(arguments.command):
        raise InputError("check.what_to_run")
    checker = Checker(registry.puzzle(arguments.puzzle), read_number(arguments.seed, SEED))
    # The program has a session of its own, so only our own clean-up can end it.
    for name in {"SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="gridcount-") as folder:
        result = _check(checker, arguments, Path(folder))

    print(json.dumps(result) if arguments.json else _as_text(result, arguments.lang))
    if arguments.save and result["input"]:
        write_file(Path(arguments.save), result["input"].encode())
        print(translate("check.saved", arguments.lang, file=arguments.save), file=sys.stderr)
    return int(result["verdict"] != ACCEPTED)


def _check(checker: Checker, arguments: Namespace, folder: Path) -> Json:
    file = Path(arguments.source or "")
    usual_time = "1000" if file.suffix.lower() in COMPILERS else "3000"
    limits = Limits(
        read_number(arguments.time_limit or usual_time, TIME) / 1000,
        read_number(arguments.memory_limit, MEMORY),
    )
    source = SourceFile(file, read_file(arguments.source), folder) if arguments.source else None
    program = source.build() if source else from_command(arguments.command)
    _drive(checker, program, limits, arguments.lang)

    if source and checker.counterexample and checker.verdict() == RUNTIME_ERROR:
        case = checker.counterexample
        checker.record(case, source.locate(checker.outcomes[case].run, checker.judge.write(case)))
    return report(checker, source.text if source else "")


def _drive(checker: Checker, program: Program | Run, limits: Limits, language: str) -> None:
    def show(status: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{status:<40}\r", end="", file=sys.stderr, flush=True)

    inputs = checker.inputs()
    with suppress(StopIteration):
        text = next(inputs)
        while True:
            ran, tests = len(checker.outcomes), len(checker.tests)
            show(translate(f"check.{checker.phase}", language, ran=ran, tests=tests))
            text = inputs.send(program if isinstance(program, Run) else program.run(text, limits))
    show("")


def _as_text(result: Json, language: str) -> str:
    def say(key: str, **params: object) -> str:
        return translate(f"check.{key}", language, **params)

    parts = ["\n".join([wording.headline(result, language), *wording.remarks(result, language)])]
    if result["detail"]:
        parts.append(_indented(result["detail"]))
    if result["input"]:
        titles = {"input": "input" if result["minimal"] else "some_input"}
        for key in ("input", "expected", "actual"):
            body = _indented(result[key] or say("nothing"))
            parts.append(f"{say(titles.get(key, key))}\n{body}")
    if subtasks := result["subtasks"]:
        won = sum(subtask["points"] for subtask in subtasks if subtask["passed"])
        lines = [say("score", points=won, total=sum(subtask["points"] for subtask in subtasks))]
        for subtask in subtasks:
            outcome = say("subtask_passed" if subtask["passed"] else "subtask_failed")
            lines.append(f"    {subtask['label']:<16}{subtask['points']:>3}  {outcome}")
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def _indented(text: str) -> str:
    """A program's text for the terminal: cut short, with control characters spelled out."""
    lines = text.rstrip("\n").split("\n")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = ["…"]
    cut = (line[:MOST_COLUMNS] + "…" * (len(line) > MOST_COLUMNS) for line in lines)
    return "\n".join(
        "    " + "".join(c if c.isprintable() else repr(c)[1:-1] for c in line) for line in cut
    )
