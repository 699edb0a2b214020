"""Verdicts on outputs that were made elsewhere, from the "inputs" pack."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Set

from ...core.errors import InputError, quote
from ...core.puzzle import Puzzle
from ...core.reader import MOST_BYTES, decode
from .. import suite
from ..built_in import problem_of
from ..checker import Checker
from ..problem import Outcome
from ..run import MOST_OUTPUT, OUTPUT_LIMIT, Run, first_difference, verdict
from .names import named_tests, seed_in

File = tuple[str, bytes]

_OUTPUT_NAME = re.compile(r"([a-z]*)[-_]?([0-9]{1,13})(?:\.in)?\.(?:out|ans|txt)")
_NO_PUZZLE = ("", "out", "output")


def grade(puzzle: Puzzle, seed: int, files: Iterable[File]) -> Checker:
    """Judge files named like "mines007.out", loose or in zips. Other files are passed over.

    Their names say which seed they are for. `seed` decides only if they leave that open.
    """
    outputs = _by_test(puzzle, files)
    seed = _seed_of(puzzle, outputs.keys(), seed)
    checker = Checker(problem_of(puzzle, seed))
    for name, test in named_tests(puzzle, seed).items():
        if name in outputs:
            text = suite.judge_of(puzzle).write(test.case)
            expected, run = suite.right_output(puzzle, text), outputs[name]
            checker.record(text, Outcome(verdict(run, expected), expected, run))
    if not checker.outcomes:
        raise InputError("check.no_outputs", example=f"{puzzle.id}001")
    checker.phase = "done"
    return checker


def _by_test(puzzle: Puzzle, files: Iterable[File]) -> dict[str, Run]:
    found = [(match, data) for path, data in _unpacked(puzzle, files) if (match := _match(path))]
    # Beside properly named outputs, a file like 1.txt is something else.
    prefixes = (puzzle.id,) if any(match[1] == puzzle.id for match, _ in found) else _NO_PUZZLE
    outputs: dict[str, Run] = {}
    for match, data in found:
        if match[1] in prefixes:
            run = _as_run(data)
            other = outputs.setdefault(f"{puzzle.id}{match[2]:0>3}", run)
            if first_difference(run.output, other.output):
                raise InputError("check.two_outputs", token=quote(match[0]))
    return outputs


def _match(path: str) -> re.Match[str] | None:
    return _OUTPUT_NAME.fullmatch(re.split(r"[/\\]", path)[-1].lower())


def _seed_of(puzzle: Puzzle, names: Set[str], chosen: int) -> int:
    """The seed that the most outputs are for."""
    named = (seed for seed, _ in Counter(map(seed_in, names)).most_common(3))
    return max((chosen, *named), key=lambda seed: len(names & named_tests(puzzle, seed).keys()))


def _as_run(data: bytes) -> Run:
    if len(data) > MOST_OUTPUT:
        return Run(fault=OUTPUT_LIMIT)
    try:
        return Run(decode(data))
    except InputError:
        return Run(data.decode(errors="replace"))


def _unpacked(puzzle: Puzzle, files: Iterable[File]) -> Iterator[File]:
    """Beside loose outputs, a zip is likely to be a pack, whose answers are not the visitor's."""
    files = list(files)
    has_loose_outputs = any((found := _match(name)) and found[1] == puzzle.id for name, _ in files)
    for name, data in files:
        if not name.lower().endswith(".zip"):
            yield name, data
        elif not has_loose_outputs:
            yield from _members(name, data)


def _members(name: str, data: bytes) -> Iterator[File]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            wanted = [entry for entry in archive.infolist() if _match(entry.filename)]
            if sum(entry.file_size for entry in wanted) > MOST_BYTES:
                raise InputError("too_large", megabytes=MOST_BYTES >> 20)
            yield from ((entry.filename, archive.read(entry)) for entry in wanted)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
        raise InputError("check.bad_zip", token=quote(name)) from None
