"""What the commands that run a visitor's programs share."""

import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import InputError, quote
from ..core.messages import translate
from ..core.reader import decode
from ..hosts.native.host import Host, native_host
from ..jobs.check.report import Report
from ..problem.files import language_named
from ..problem.formats.reading import read_tests
from ..problem.limits import MOST_HEADER
from ..problem.model import CHECKER, GENERATOR, SHAPE, Code, Problem
from ..problem.stored import FORMAT, problem_from, read_problem, with_arguments
from ..programs.asks import Job
from ..programs.cpp.dialect import standards
from ..programs.results import ACCEPTED, CANNOT_TELL, FINISHED
from ..programs.source import prepared
from .files import keep_safe, listed_together, read_file, write_files
from .outcome import BAD_INPUT, FAILS, FINE, Outcome
from .signals import ending_as_on_ctrl_c
from .verdict import show_progress

_SETTINGS = {"time_limit": "timeLimit", "memory_limit": "memoryLimit", "compare": "compare"}


def read_code(name: str) -> Code:
    """A source file. For standard input, the text must decide its language."""
    data, language = read_file(name), language_named(name)
    if language is None and name != "-":
        raise InputError("check.unknown_language", token=quote(Path(name).name))
    return Code(decode(data), language, home=str(Path(name).absolute().parent))


def standard_for(code: Code | None, chosen: str) -> str:
    """The value of --std, if it suits the source."""
    if chosen:
        source = code and prepared(code.text, code.language)
        if not (source and source.is_compiled()):
            raise InputError("check.no_standard")
        standards(source.language, chosen)
    return chosen


def with_options(
    arguments: Namespace,
    given: Problem,
    fields: Mapping[str, str] | None = None,
    **files: str | None,
) -> Problem:
    """The problem under its `fields`, the options, and the source `files` for each role."""
    options = vars(arguments)
    settings = {field: options[name] for name, field in _SETTINGS.items() if options.get(name)}
    problem = problem_from({**(fields or {}), **settings}, given)
    programs = {role: read_code(name) for role, name in files.items() if name is not None}
    if (shape := options.get(SHAPE)) is not None:
        programs[GENERATOR] = Code(decode(read_file(shape)), SHAPE)
    if GENERATOR in programs:
        typed = options.get("arguments"), options.get("large_arguments")
        programs[GENERATOR] = with_arguments(_with_testlib(programs[GENERATOR]), *typed)
    if checker := options.get(CHECKER):
        programs[CHECKER], problem = read_checker(checker), problem._replace(protocol="")
    return problem._replace(programs={**problem.programs, **programs})


def read_given(names: Sequence[str], has_checker: bool) -> tuple[Problem, dict[str, str]]:
    """The tests in folders or files; or the fields in a problem file that the page saved."""
    paths = [*map(Path, names)]
    if len(paths) == 1 and paths[0].is_file() and paths[0].suffix.lower() != ".zip":
        data = read_file(names[0])
        if FORMAT.encode() in data.replace(b"\0", b""):
            return Problem(), read_problem(decode(data))
    inputs = [path for path in paths if path.suffix.lower() == ".in"]
    answers = [path.with_suffix(suffix) for path in inputs for suffix in (".ans", ".out")]
    return read_tests(listed_together([*paths, *filter(Path.is_file, answers)]), has_checker), {}


@contextmanager
def workshop() -> Iterator[Host]:
    """A host, of which nothing outlasts a signal."""
    with ending_as_on_ctrl_c(), native_host() as host:
        yield host


def carry_out(job: Job[None], status: Callable[[], str]) -> None:
    """Carry one job through, with a line on the terminal that says how far it has got."""
    with workshop() as host, show_progress(status) as redraw:
        host.carry_out(job, redraw)


def keep_saved_safe(name: str | None, may_be_any_text: bool) -> None:
    """Refuse a file for --save that is not an input, or is one whose answer lies beside it."""
    if not name or name == "-":
        return
    file = Path(name)
    suffix = file.suffix.lower()
    beside = (file.with_suffix(end) for end in (".ans", ".out")) if file.name else ()
    is_part_of_a_test = any(map(os.path.isfile, beside))

    def is_an_input(data: bytes) -> bool:
        is_numbers = re.fullmatch(rb"[-\d\s]*", data) is not None
        return not is_part_of_a_test and (is_numbers or (may_be_any_text and suffix == ".in"))

    keep_safe(file, is_an_input)


def status_of(verdict: str) -> int:
    """To have no verdict is not to fail."""
    return {ACCEPTED: FINE, FINISHED: FINE, CANNOT_TELL: BAD_INPUT}.get(verdict, FAILS)


def reported(report: Report, text: str, arguments: Namespace, large: str | None = None) -> Outcome:
    """The report as JSON or as `text`, once the failing input is saved if that was asked for.

    One that is `large` is not in the report.
    """
    failing, status = large or report["input"], status_of(report["verdict"])
    outcome = Outcome(report if arguments.json else f"{text}\n", status)
    if arguments.save == "-":
        # The JSON must stay one document.
        whole = outcome._replace(output=report | {"input": failing})
        return whole if arguments.json else Outcome(failing or "", status, remark=text)
    if not (arguments.save and failing):
        return outcome
    try:
        write_files({Path(arguments.save): failing.encode()})
    except InputError as error:
        return outcome._replace(error=error)
    return outcome._replace(remark=translate("check.saved", arguments.lang, file=arguments.save))


def read_checker(name: str) -> Code:
    """A real testlib.h beside it is used instead of ours."""
    return _with_testlib(read_code(name))


def _with_testlib(code: Code) -> Code:
    header = Path(code.home, "testlib.h")
    if not header.is_file():
        return code
    return code._replace(headers={header.name: decode(read_file(str(header)), MOST_HEADER)})
