"""Verdicts on outputs that were made elsewhere, from the "inputs" pack."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from ...core.errors import InputError, quote
from ...core.puzzle import Puzzle
from ...core.reader import MOST_BYTES, decode
from .. import suite
from ..built_in import problem_of
from ..checker import Checker
from ..run import MOST_OUTPUT, OUTPUT_LIMIT, Run
from .formats import name_of

File = tuple[str, bytes]

_OUTPUT_NAME = re.compile(r"([a-z]*)[-_]?([0-9]{1,6})(?:\.in)?\.(?:out|ans|txt)", re.IGNORECASE)


def grade(puzzle: Puzzle, seed: int, files: Iterable[File]) -> Checker:
    """Judge files named like "mines007.out", loose or in zips. Other files are passed over."""
    checker = Checker(problem_of(puzzle, seed))
    inputs = [suite.judge_of(puzzle).write(case) for _, case in suite.tests(puzzle, seed)]
    for path, data in _unpacked(files):
        name = re.split(r"[/\\]", path)[-1]
        match = _OUTPUT_NAME.fullmatch(name)
        if not match:
            continue
        index = int(match[2]) - 1
        ours = match[1].lower() in (puzzle.id, "", "out", "output")
        if not ours or not 0 <= index < len(inputs):
            raise InputError("check.stray_output", token=quote(name), example=name_of(puzzle, 0))
        if inputs[index] in checker.outcomes:
            raise InputError("check.two_outputs", token=quote(name))
        checker.record(inputs[index], suite.right_output(puzzle, inputs[index]), _as_run(data))
    if not checker.outcomes:
        raise InputError("check.no_outputs", example=name_of(puzzle, 0))
    checker.phase = "done"
    return checker


def _as_run(data: bytes) -> Run:
    if len(data) > MOST_OUTPUT:
        return Run(fault=OUTPUT_LIMIT)
    try:
        return Run(decode(data))
    except InputError:
        return Run(data.decode(errors="replace"))


def _unpacked(files: Iterable[File]) -> Iterator[File]:
    for name, data in files:
        if not name.lower().endswith(".zip"):
            yield name, data
            continue
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MOST_BYTES:
                    raise InputError("too_large", megabytes=MOST_BYTES >> 20)
                yield from ((inner, archive.read(inner)) for inner in archive.namelist())
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
            raise InputError("check.bad_zip", token=quote(name)) from None
