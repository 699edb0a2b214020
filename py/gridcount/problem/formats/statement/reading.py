"""A statement's text -> its name, its samples, its limits, and what the reader must be told."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ....core.errors import InputError
from ....core.messages import Translated, translated
from ....core.reader.source import plain
from ...blob import Blob
from ...limits import MOST_STATEMENT, Limits
from ...model import Problem, Test
from ...stored import KeptCase, as_typed
from ..texts import clean
from . import header
from .samples import read_samples

SUFFIXES = (".md", ".markdown", ".txt")

# Each makes a right program differ from a sample. None is put plainly enough to be acted on.
_WARNINGS = {
    "statement.interactive": r"interactive (?:problem|task)|交互题|インタラクティブ",
    "statement.any_answer": (
        r"special judge|\bspj\b|(?:print|output) any\b(?! (?:extra|letter))|any of them"
        r"|输出任[意一]|任意一[种个组]|どれを出力|いずれを出力"
    ),
    "statement.tolerance": r"(?:absolute|relative) error|[绝相]对误差|[絶相]対誤差",
    "statement.any_case": r"in any case \(|(?:letter|answer|no\W?) in any case|大小写不敏感",
}


class Statement(NamedTuple):
    """What it does not state is empty. So is a sample's output whose end could not be told."""

    name: str = ""
    samples: Sequence[KeptCase] = ()
    milliseconds: int | None = None
    megabytes: int | None = None
    files: str = ""
    notes: Sequence[Translated] = ()


def read_statement(text: str) -> Statement:
    """Any text has a reading, unless it is too long or holds two problems."""
    if len(text) > MOST_STATEMENT:
        raise InputError("statement.too_long", megabytes=MOST_STATEMENT >> 20)
    lines = as_typed(clean(text)).split("\n")
    samples, start, notes = read_samples(lines)
    # Luogu's page has its limits above the statement or below it, by the width of the window.
    whole = plain("\n".join(lines))
    milliseconds, about_time = header.limit(whole, header.TIME)
    megabytes, about_memory = header.limit(whole, header.MEMORY)
    warnings = [
        translated(key) for key, words in _WARNINGS.items() if re.search(words, whole, re.I)
    ]
    return Statement(
        name=header.name(lines[:start]),
        samples=samples,
        milliseconds=milliseconds,
        megabytes=megabytes,
        files=header.file_name(plain("\n".join(lines[:start]))),
        notes=[*notes, *about_time, *about_memory, *warnings],
    )


def as_problem(statement: Statement, file: str) -> Problem:
    """The problem whose tests are the samples of the statement in `file`."""
    if not statement.samples:
        raise InputError("statement.no_samples", file=file)
    notes = [translated("statement.read", file=file, count=len(statement.samples))]
    stated = {"time": statement.milliseconds, "memory": statement.megabytes}
    for limit, value in stated.items():
        key = f"statement.{limit}" if value else f"statement.no_{limit}"
        notes.append(translated(key, value=value or 0))
    return Problem(
        name=statement.name,
        limits=Limits(statement.milliseconds, statement.megabytes or Limits().megabytes),
        files=statement.files,
        tests=[_test(str(number), each) for number, each in enumerate(statement.samples, 1)],
        notes=[*notes, *statement.notes],
    )


def _test(name: str, sample: KeptCase) -> Test:
    answer = Blob.of(sample["output"] + "\n") if sample["output"] else None
    return Test(name, Blob.of(sample["input"] + "\n"), answer)
