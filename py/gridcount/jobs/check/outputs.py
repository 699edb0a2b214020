"""Verdicts on outputs that were made elsewhere, from a puzzle's "inputs" pack."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from contextlib import suppress

from ...core.errors import InputError, quote
from ...core.puzzle import Puzzle
from ...core.reader import MOST_BYTES, decode
from ...problem.comparing import Comparison
from ...problem.files import File, is_zip, unpacked
from ...problem.limits import MOST_OUTPUT
from ...problem.model import SOLUTION, Code
from ...programs.results import OUTPUT_LIMIT, Result
from ..judge import Judge
from ..puzzles import cases_of, problem_of, seed_in
from .check import Check
from .lore import lore_of

_OUTPUT_NAME = re.compile(r"([a-z]*)[-_]?([0-9]{1,13})(?:\.in)?\.(?:out|ans|txt)")
_NO_PUZZLE = ("", "out", "output")


def check_outputs(puzzle: Puzzle, seed: int, files: Sequence[File]) -> Check:
    """Judge files named like "mines007.out", loose or in zips. Other files are passed over.

    Their names say which seed they are for. `seed` decides only if they leave that open.
    """
    outputs = _by_test(puzzle, files)
    seed = _seed_of(puzzle, outputs.keys(), seed)
    problem = problem_of(puzzle, seed)._replace(programs={SOLUTION: Code("")})
    check = Check(Judge(problem), lore_of(puzzle, seed))
    for test in problem.tests:
        if test.name in outputs:
            # With its result ready and no checker, a test asks for nothing.
            next(check.passes(test, outputs[test.name]), None)
    if not check.judgements:
        raise InputError("check.no_outputs", example=f"{puzzle.id}001")
    check.phase = "done"
    return check


def _by_test(puzzle: Puzzle, files: Sequence[File]) -> dict[str, Result]:
    # Beside loose outputs, a zip is likely to be a pack, whose answers are not the visitor's.
    if any((match := _match(file)) and match[1] == puzzle.id for file in files):
        files = [file for file in files if not is_zip(file)]
    listed = unpacked(files, lambda file: bool(_match(file)), MOST_BYTES)
    found = [(match, file) for file in listed if (match := _match(file))]
    # Beside properly named outputs, a file like 1.txt is something else.
    prefixes = (puzzle.id,) if any(match[1] == puzzle.id for match, _ in found) else _NO_PUZZLE
    outputs: dict[str, Result] = {}
    for match, file in found:
        if match[1] in prefixes:
            result = _as_result(file)
            other = outputs.setdefault(f"{puzzle.id}{match[2]:0>3}", result)
            if Comparison().difference(result.output, other.output):
                raise InputError("check.two_outputs", token=quote(match[0]))
    return outputs


def _match(file: File) -> re.Match[str] | None:
    return _OUTPUT_NAME.fullmatch(file.path[-1].lower())


def _seed_of(puzzle: Puzzle, names: Set[str], chosen: int) -> int:
    """The seed that the most outputs are for."""
    named = (seed for seed, _ in Counter(map(seed_in, names)).most_common(3))
    return max((chosen, *named), key=lambda seed: len(names & cases_of(puzzle, seed).keys()))


def _as_result(file: File) -> Result:
    if file.size > MOST_OUTPUT:
        return Result(fault=OUTPUT_LIMIT)
    data = file.read()
    with suppress(InputError):
        return Result(decode(data))
    return Result(data.decode(errors="replace"))
