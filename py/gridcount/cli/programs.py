"""What the commands that run a visitor's programs share."""

import tempfile
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ..check.native.limits import Limits
from ..check.source import language_named
from ..core.errors import InputError, Limit, quote
from ..core.messages import translate
from ..core.reader import decode, read_number
from .files import read_file, write_files
from .outcome import Outcome
from .signals import ending_as_on_ctrl_c

TIME = Limit("time-limit", 50, 600_000)
MEMORY = Limit("memory-limit", 16, 65_536)


def read_source(name: str) -> tuple[str, str | None]:
    """A source file's text and language. For standard input, the text must decide that."""
    data = read_file(name)
    language = language_named(name)
    if language is None and name != "-":
        raise InputError("check.unknown_language", token=quote(Path(name).name))
    return decode(data), language


def limits_for(arguments: Namespace, is_compiled: bool, megabytes: int) -> Limits:
    """A solution's limits: those asked for, or else the usual ones."""
    return Limits(
        read_number(arguments.time_limit or ("1000" if is_compiled else "3000"), TIME) / 1000,
        read_number(arguments.memory_limit or str(megabytes), MEMORY),
    )


@contextmanager
def workshop() -> Iterator[Path]:
    """A folder to build in. Neither it nor any program outlasts a signal."""
    with ending_as_on_ctrl_c(), tempfile.TemporaryDirectory(prefix="gridcount-") as folder:
        yield Path(folder)


def reported(
    report: Mapping[str, object], text: str, failing: str | None, status: int, arguments: Namespace
) -> Outcome:
    """The report as JSON or as `text`, once the `failing` input is saved if that was asked for."""
    outcome = Outcome(report if arguments.json else f"{text}\n", status)
    if arguments.save == "-":
        # The JSON holds the input already, and must stay one document.
        return outcome if arguments.json else Outcome(failing or "", status, remark=text)
    if not (arguments.save and failing):
        return outcome
    try:
        write_files({Path(arguments.save): failing.encode()})
    except InputError as error:
        return outcome._replace(error=error)
    return outcome._replace(remark=translate("check.saved", arguments.lang, file=arguments.save))
