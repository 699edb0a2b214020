"""Verdicts on outputs that were made elsewhere, from the "inputs" pack."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from ..errors import InputError, quote
from ..puzzle import Puzzle
from ..reader import MOST_BYTES, decode
from .checker import Checker
from .packs import name_of
from .run import MOST_OUTPUT, OUTPUT_LIMIT, Run

File = tuple[str, bytes]

_OUTPUT_NAME = re.compile(r"([a-z]*)[-_]?([0-9]{1,6})(?:\.in)?\.(?:out|ans|txt)", re.IGNORECASE)


def grade(puzzle: Puzzle, seed: int, files: Iterable[File]) -> Checker:
    """Judge files named like "mines007.out", loose or in zips. Other files are passed over."""
    checker = Checker(puzzle, seed)
    for path, data in _unpacked(files):
        name = re.split(r"[/\\]", path)[-1]
        match = _OUTPUT_NAME.fullmatch(name)
        if not match:
            continue
        index = int(match[2]) - 1
        ours = match[1].lower() in (puzzle.id, "", "out", "output")
        if not ours or not 0 <= index < len(checker.tests):
            raise InputError("check.stray_output", token=quote(name), example=name_of(puzzle, 0))
        if checker.tests[index].case in checker.outcomes:
            raise InputError("check.two_outputs", token=quote(name))
        checker.record(checker.tests[index].case, _as_run(data))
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
