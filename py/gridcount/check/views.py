"""What the Check tab asks for. The page runs each input in another worker, and reports back."""

import binascii
import json
from collections.abc import Generator
from typing import NamedTuple

from ..errors import InputError
from ..messages import LANGUAGES
from ..puzzle import SEED, Json, Puzzle
from ..reader import read_number
from . import wording
from .checker import Checker
from .report import report
from .run import FAULTS, Run
from .suite import DEFAULT_SEED


class _Session(NamedTuple):
    checker: Checker
    inputs: Generator[str, Run, None]
    source: str


# Starting a check drops the one before it, so there is at most one for each puzzle.
_sessions: dict[str, _Session] = {}


def start(puzzle: Puzzle, source: str, seed: str = "") -> Json:
    """Begin a check. The reply's "next" is the first input to run."""
    checker = Checker(puzzle, _read_seed(seed))
    session = _sessions[puzzle.id] = _Session(checker, checker.inputs(), source)
    return {"next": next(session.inputs), "report": _worded(checker, source)}


def step(
    puzzle: Puzzle,
    output: str = "",
    fault: str = "",
    detail: str = "",
    line: int = 0,
    milliseconds: int = 0,
) -> Json:
    """Report a run. The reply's "next" is the next input, or null when the check is done."""
    if puzzle.id not in _sessions or fault not in ("", *FAULTS) or abs(milliseconds) > 10**9:
        raise InputError("bad_request", detail="step")
    checker, inputs, source = _sessions[puzzle.id]
    try:
        following = inputs.send(Run(output, fault, detail, line, milliseconds / 1000))
    except StopIteration:
        following = None
        del _sessions[puzzle.id]
    return {"next": following, "report": _worded(checker, source)}


def pack(puzzle: Puzzle, form: str, seed: str = "") -> Json:
    """A test pack, in base 64."""
    # Imported late, as in `grade`: the zip module is slow to load and most checks never need it.
    from .packs import FORMATS

    if form not in FORMATS:
        raise InputError("bad_request", detail="form")
    data = FORMATS[form](puzzle, _read_seed(seed))
    return {"data": binascii.b2a_base64(data, newline=False).decode()}


def grade(puzzle: Puzzle, files: str, seed: str = "") -> Json:
    """Judge dropped files: a JSON list of [name, contents in base 64]."""
    from . import outputs

    try:
        dropped = [(str(name), binascii.a2b_base64(data)) for name, data in json.loads(files)]
    except (ValueError, TypeError, RecursionError):
        raise InputError("bad_request", detail="files") from None
    return {"report": _worded(outputs.grade(puzzle, _read_seed(seed), dropped), "")}


def _read_seed(seed: str) -> int:
    return read_number(seed, SEED) if seed.strip() else DEFAULT_SEED


def _worded(checker: Checker, source: str) -> Json:
    result = report(checker, source)
    return result | {
        "headline": {language: wording.headline(result, language) for language in LANGUAGES},
        "remarks": {language: wording.remarks(result, language) for language in LANGUAGES},
    }
